// RUN: torch-opt --torch-refine-shapes %s | filecheck %s

// The result has 4 elements, but what enters the loop need not.
// CHECK-LABEL: @replaced_on_the_first_trip
// CHECK-NOT: tensor_static_info_cast %arg0
// CHECK: torch.prim.Loop %{{.*}}, init(%arg0)
func.func @replaced_on_the_first_trip(%x: !torch.vtensor<[?],f32>, %y: !torch.vtensor<[?],f32>, %trips: !torch.int) -> !torch.vtensor<[?],f32> {
  %true = torch.constant.bool true
  %last = torch.prim.Loop %trips, %true, init(%x) {
  ^bb0(%i: !torch.int, %carried: !torch.vtensor<[?],f32>):
    torch.prim.Loop.condition %true, iter(%y : !torch.vtensor<[?],f32>)
  } : (!torch.int, !torch.bool, !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
  %four = torch.symbolic_int "four" {min_val = 4, max_val = 4} : !torch.int
  torch.bind_symbolic_shape %last, [%four], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  return %last : !torch.vtensor<[?],f32>
}
