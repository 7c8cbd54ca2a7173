// RUN: torch-opt --inline --torch-simplify-shapes %s | filecheck %s

// The callee calls its size `s0` in both calls, but the two sizes need not be equal.
// CHECK-LABEL: func.func @main
// CHECK-DAG: %[[A:.*]] = torch.aten.size.int %arg0
// CHECK-DAG: %[[B:.*]] = torch.aten.size.int %arg1
// CHECK: return %[[A]], %[[B]]
func.func @main(%a: !torch.vtensor<[?],f32>, %b: !torch.vtensor<[?],f32>) -> (!torch.int, !torch.int) {
  %0 = call @length(%a) : (!torch.vtensor<[?],f32>) -> !torch.int
  %1 = call @length(%b) : (!torch.vtensor<[?],f32>) -> !torch.int
  return %0, %1 : !torch.int, !torch.int
}
func.func private @length(%x: !torch.vtensor<[?],f32>) -> !torch.int {
  %s0 = torch.symbolic_int "s0" {min_val = 0, max_val = 100} : !torch.int
  torch.bind_symbolic_shape %x, [%s0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  %zero = torch.constant.int 0
  %0 = torch.aten.size.int %x, %zero : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  return %0 : !torch.int
}
