// RUN: torch-opt --torch-specialize-inputs='shapes=f32[3,32];*' --torch-simplify-shapes --torch-refine-public-return %s | filecheck %s
// RUN: torch-opt --torch-specialize-inputs='shapes=f32[batch<=4,?];*' --print-shapes %s | filecheck %s --check-prefix=NAMED
// RUN: not torch-opt --torch-specialize-inputs='shapes=f32[9,32];*' %s 2>&1 | filecheck %s --check-prefix=RANGE
// RUN: not torch-opt --torch-specialize-inputs='shapes=f32[3,30];*' %s 2>&1 | filecheck %s --check-prefix=STEP

// CHECK: @main(%arg0: !torch.vtensor<[3,32],f32>, %arg1: !torch.int) -> !torch.vtensor<[32,3],f32>
// CHECK-NOT: symbolic
// NAMED: // arg0: f32[batch<=4,
// NAMED: torch.symbolic_int "batch" {min_val = 0, max_val = 4}
// RANGE: error: size 0 of input 0 cannot be 9: it is rows, from 1 to 8
// RANGE: note: rows is declared to be from 1 to 8
// STEP: error: size 1 of input 0 cannot be 30: it is 4*groups, from 8 to 64
func.func @main(%x: !torch.vtensor<[?,?],f32>, %unused: !torch.int) -> !torch.vtensor<[?,?],f32> {
  %rows = torch.symbolic_int "rows" {min_val = 1, max_val = 8} : !torch.int
  %groups = torch.symbolic_int "groups" {min_val = 2, max_val = 16} : !torch.int
  torch.bind_symbolic_shape %x, [%rows, %groups], affine_map<()[s0, s1] -> (s0, s1 * 4)> : !torch.vtensor<[?,?],f32>
  %t = torch.aten.t %x : !torch.vtensor<[?,?],f32> -> !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %t, [%rows, %groups], affine_map<()[s0, s1] -> (s1 * 4, s0)> : !torch.vtensor<[?,?],f32>
  return %t : !torch.vtensor<[?,?],f32>
}
