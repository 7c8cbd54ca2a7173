// RUN: torch-opt --torch-simplify-shapes %s | filecheck %s

// The cube of the counter overflows within 3000 trips, and its square does not.
// CHECK-LABEL: @loop_counter
// CHECK: %[[FALSE:.*]] = torch.constant.bool false
// CHECK: %[[WRAPS:.*]] = torch.aten.{{[lg]}}t.int
// CHECK: torch.prim.Print(%[[FALSE]], %[[WRAPS]])
func.func @loop_counter() {
  %true = torch.constant.bool true
  %zero = torch.constant.int 0
  %trips = torch.constant.int 3000
  %factor = torch.constant.int 1000000007
  torch.prim.Loop %trips, %true, init() {
  ^bb0(%i: !torch.int):
    %scaled = torch.aten.mul.int %i, %factor : !torch.int, !torch.int -> !torch.int
    %square = torch.aten.mul.int %scaled, %i : !torch.int, !torch.int -> !torch.int
    %cube = torch.aten.mul.int %square, %i : !torch.int, !torch.int -> !torch.int
    %never = torch.aten.lt.int %square, %zero : !torch.int, !torch.int -> !torch.bool
    %wraps = torch.aten.lt.int %cube, %zero : !torch.int, !torch.int -> !torch.bool
    torch.prim.Print(%never, %wraps) : !torch.bool, !torch.bool
    torch.prim.Loop.condition %true, iter()
  } : (!torch.int, !torch.bool) -> ()
  return
}

// A size fits si32, but its square need not.
// CHECK-LABEL: @narrow_product
// CHECK-DAG: %[[SIZE:.*]] = torch.aten.size.int
// CHECK-DAG: %[[SQUARE:.*]] = torch.aten.mul.Tensor {{.*}} -> !torch.vtensor<[],si32>
// CHECK: %[[WRAPPED:.*]] = torch.aten.item %[[SQUARE]]
// CHECK: return %[[SIZE]], %[[WRAPPED]]
func.func @narrow_product(%x: !torch.vtensor<[?],f32>) -> (!torch.int, !torch.int) {
  %none = torch.constant.none
  %zero = torch.constant.int 0
  %si32 = torch.constant.int 3
  %n = torch.aten.size.int %x, %zero : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %narrow = torch.aten.scalar_tensor %n, %si32, %none, %none, %none : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[],si32>
  %square = torch.aten.mul.Tensor %narrow, %narrow : !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[],si32>
  %same = torch.aten.item %narrow : !torch.vtensor<[],si32> -> !torch.int
  %wrapped = torch.aten.item %square : !torch.vtensor<[],si32> -> !torch.int
  return %same, %wrapped : !torch.int, !torch.int
}
