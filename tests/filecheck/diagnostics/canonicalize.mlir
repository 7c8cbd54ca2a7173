// RUN: torch-opt --canonicalize --split-input-file --verify-diagnostics %s

func.func @f(%x: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[3,8],f32> {
  %int3 = torch.constant.int 3
  %int12 = torch.constant.int 12
  %sizes = torch.prim.ListConstruct %int3, %int12 : (!torch.int, !torch.int) -> !torch.list<int>
  // expected-warning @+1 {{dimension 1 of the view computes to 12, but its type says 8; using [3,8]}}
  %0 = torch.aten.view %x, %sizes : !torch.vtensor<[4,6],f32>, !torch.list<int> -> !torch.vtensor<[3,8],f32>
  return %0 : !torch.vtensor<[3,8],f32>
}

// -----

func.func @f(%x: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[5,4],f32> {
  %int5 = torch.constant.int 5
  %int4 = torch.constant.int 4
  %sizes = torch.prim.ListConstruct %int5, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  // expected-warning @+1 {{cannot view [4,6] as [5,4], which has 20 elements}}
  %0 = torch.aten.view %x, %sizes : !torch.vtensor<[4,6],f32>, !torch.list<int> -> !torch.vtensor<[5,4],f32>
  return %0 : !torch.vtensor<[5,4],f32>
}
