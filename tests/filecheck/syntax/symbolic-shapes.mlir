// RUN: torch-opt %s | filecheck %s
// RUN: torch-opt --mlir-print-op-generic %s | torch-opt | filecheck %s
// RUN: torch-opt --mlir-print-debuginfo %s | torch-opt | filecheck %s

// CHECK: func.func @bindings(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
func.func @bindings(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
  // CHECK: %0 = torch.symbolic_int "s" {min_val = 0, max_val = 3} {x} : !torch.int
  %0 = torch.symbolic_int "s" {min_val = 0, max_val = 3} {x} : !torch.int
  // CHECK: torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0)> {x} : !torch.vtensor<[?],f32>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0)> {x} : !torch.vtensor<[?],f32>
  // CHECK: torch.bind_symbolic_shape %arg1, [], affine_map<() -> (3)> : !torch.vtensor<[?],f32>
  torch.bind_symbolic_shape %arg1, [], affine_map<() -> (3)> : !torch.vtensor<[?],f32>
  return
}

// CHECK: func.func @expressions(%arg0: !torch.vtensor<[?,?,?],f32>) {
func.func @expressions(%arg0: !torch.vtensor<[?,?,?],f32>) {
  // CHECK: %0 = torch.symbolic_int "a" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %0 = torch.symbolic_int "a" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  // CHECK: %1 = torch.symbolic_int "b" {min_val = 0, max_val = 8} : !torch.int
  %1 = torch.symbolic_int "b" {min_val = 0, max_val = 8} : !torch.int
  // CHECK: torch.bind_symbolic_shape %arg0, [%0, %1], affine_map<()[s0, s1] -> (s0 * s1 - 1, s0 floordiv 2, s1 mod 3)> : !torch.vtensor<[?,?,?],f32>
  torch.bind_symbolic_shape %arg0, [%0, %1], affine_map<()[s0, s1] -> (s0 * s1 - 1, s0 floordiv 2, s1 mod 3)> : !torch.vtensor<[?,?,?],f32>
  return
}
