// RUN: torch-opt --canonicalize %s | filecheck %s

!row = !torch.vtensor<[?],f32>

// CHECK-LABEL: @bindings
// CHECK-NEXT: %[[N:.*]] = torch.symbolic_int "n"
// CHECK-NEXT: torch.bind_symbolic_shape %arg0, [%[[N]]], affine_map<()[s0] -> (s0)>
// CHECK-NEXT: torch.bind_symbolic_shape %arg1, [%[[N]]], affine_map<()[s0] -> (s0 * 2)>
// CHECK-NEXT: %[[RELU:.*]] = torch.aten.relu %arg0
// CHECK-NEXT: torch.bind_symbolic_shape %[[RELU]], [%[[N]]]
// CHECK-NEXT: return %[[RELU]]
func.func @bindings(%x: !row, %unused: !row) -> !row {
  %n = torch.symbolic_int "n" {min_val = 0, max_val = 9} : !torch.int
  %m = torch.symbolic_int "m" {min_val = 0, max_val = 9} : !torch.int
  torch.bind_symbolic_shape %x, [%n], affine_map<()[s0] -> (s0)> : !row
  torch.bind_symbolic_shape %unused, [%n], affine_map<()[s0] -> (s0 * 2)> : !row
  %dead = torch.aten.tanh %x : !row -> !row
  torch.bind_symbolic_shape %dead, [%m], affine_map<()[s0] -> (s0)> : !row
  %same = torch.aten.alias %x : !row -> !row
  torch.bind_symbolic_shape %same, [%n], affine_map<()[s0] -> (s0)> : !row
  %relu = torch.aten.relu %same : !row -> !row
  %moved = torch.aten.detach %relu : !row -> !row
  torch.bind_symbolic_shape %moved, [%n], affine_map<()[s0] -> (s0)> : !row
  return %moved : !row
}
