// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s

// CHECK-LABEL: @a_size_from_outside_is_checked
// CHECK: cf.assert %{{.*}}, "aten.zeros:
// CHECK: tensor.empty(%{{.*}}) : tensor<?x4xf32>
// CHECK: return
func.func @a_size_from_outside_is_checked(%n: !torch.int) -> !torch.vtensor<[?,4],f32> {
  %int4 = torch.constant.int 4
  %list0 = torch.prim.ListConstruct %n, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %0 = torch.aten.zeros %list0, %none, %none, %none, %none : !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[?,4],f32>
  return %0 : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @a_range_is_its_index
// CHECK: %[[R:.*]] = linalg.generic
// CHECK: linalg.index 0
// CHECK: return %[[R]]
func.func @a_range_is_its_index() -> !torch.vtensor<[100],si64> {
  %int100 = torch.constant.int 100
  %none = torch.constant.none
  %0 = torch.aten.arange %int100, %none, %none, %none, %none : !torch.int, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[100],si64>
  return %0 : !torch.vtensor<[100],si64>
}
