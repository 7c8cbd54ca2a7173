// RUN: torch-opt --torch-decompose-complex-ops --mlir-print-debuginfo %s | filecheck %s

// CHECK: torch.aten.permute {{.*}} loc(#[[LOC:loc[0-9]*]])
// CHECK: torch.aten.mm {{.*}} loc(#[[LOC]])
// CHECK: #[[LOC]] = loc("model.py":7:3)
func.func @main(%x: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[3,3],f32> {
  %none = torch.constant.none
  %y = torch.aten.linear %x, %x, %none : !torch.vtensor<[3,4],f32>, !torch.vtensor<[3,4],f32>, !torch.none -> !torch.vtensor<[3,3],f32> loc("model.py":7:3)
  return %y : !torch.vtensor<[3,3],f32>
}
