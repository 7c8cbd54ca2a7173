// RUN: torch-opt %s | filecheck %s
// RUN: torch-opt --mlir-print-op-generic %s | torch-opt | filecheck %s
// RUN: torch-opt --mlir-print-debuginfo %s | torch-opt | filecheck %s

// CHECK: func.func @tensors(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
func.func @tensors(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
  // CHECK: %0 = torch.copy.to_tensor %arg1 : !torch.tensor<[?],f32>
  %0 = torch.copy.to_tensor %arg1 : !torch.tensor<[?],f32>
  // CHECK: torch.overwrite.tensor.contents %arg1 overwrites %0 : !torch.vtensor<[?],f32>, !torch.tensor<[?],f32>
  torch.overwrite.tensor.contents %arg1 overwrites %0 : !torch.vtensor<[?],f32>, !torch.tensor<[?],f32>
  // CHECK: %1 = torch.copy.to_vtensor %0 : !torch.vtensor<[?],f32>
  %1 = torch.copy.to_vtensor %0 : !torch.vtensor<[?],f32>
  // CHECK: %2 = torch.tensor_static_info_cast %1 : !torch.vtensor<[?],f32> to !torch.vtensor
  %2 = torch.tensor_static_info_cast %1 : !torch.vtensor<[?],f32> to !torch.vtensor
  return
}

// CHECK: func.func @optionals(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
func.func @optionals(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
  // CHECK: %0 = torch.derefine %arg0 : !torch.int to !torch.optional<int>
  %0 = torch.derefine %arg0 : !torch.int to !torch.optional<int>
  // CHECK: %1 = torch.prim.unchecked_cast %0 : !torch.optional<int> -> !torch.int
  %1 = torch.prim.unchecked_cast %0 : !torch.optional<int> -> !torch.int
  return
}

// CHECK: func.func @builtin(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>, %arg5: !torch.float) {
func.func @builtin(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>, %arg5: !torch.float) {
  // CHECK: %0 = torch_c.to_builtin_tensor %arg1 : !torch.vtensor<[?],f32> -> tensor<?xf32>
  %0 = torch_c.to_builtin_tensor %arg1 : !torch.vtensor<[?],f32> -> tensor<?xf32>
  // CHECK: %1 = torch_c.get_next_seed : () -> i64
  %1 = torch_c.get_next_seed : () -> i64
  // CHECK: %2 = torch_c.i64_to_generator %1
  %2 = torch_c.i64_to_generator %1
  // CHECK: %3 = torch_c.generator_to_i64 %2
  %3 = torch_c.generator_to_i64 %2
  // CHECK: %4 = torch_c.from_i64 %1
  %4 = torch_c.from_i64 %1
  // CHECK: %5 = torch_c.from_builtin_tensor %0 : tensor<?xf32> -> !torch.vtensor<[?],f32>
  %5 = torch_c.from_builtin_tensor %0 : tensor<?xf32> -> !torch.vtensor<[?],f32>
  // CHECK: %6 = torch_c.to_i1 %arg2
  %6 = torch_c.to_i1 %arg2
  // CHECK: %7 = torch_c.from_i1 %6
  %7 = torch_c.from_i1 %6
  // CHECK: %8 = torch_c.to_f64 %arg5
  %8 = torch_c.to_f64 %arg5
  // CHECK: %9 = torch_c.from_f64 %8
  %9 = torch_c.from_f64 %8
  // CHECK: %10 = torch_c.to_i64 %arg0
  %10 = torch_c.to_i64 %arg0
  return
}
