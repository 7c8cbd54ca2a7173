// RUN: torch-opt --torch-refine-public-return %s | filecheck %s

// CHECK-LABEL: func.func @a_cast_goes(%arg0: !torch.vtensor<[2,?],f32>) -> !torch.vtensor<[2,?],f32>
// CHECK-NEXT: return %arg0
func.func @a_cast_goes(%x: !torch.vtensor<[2,?],f32>) -> !torch.vtensor {
  %0 = torch.tensor_static_info_cast %x : !torch.vtensor<[2,?],f32> to !torch.vtensor
  return %0 : !torch.vtensor
}

// CHECK-LABEL: func.func @a_mutable_copy_goes(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32>
// CHECK-NEXT: return %arg0
func.func @a_mutable_copy_goes(%x: !torch.vtensor<[2],f32>) -> !torch.tensor<[2],f32> {
  %0 = torch.copy.to_tensor %x : !torch.tensor<[2],f32>
  return %0 : !torch.tensor<[2],f32>
}

// CHECK-LABEL: func.func @a_copy_that_is_written_stays(%arg0: !torch.vtensor<[2],f32>) -> !torch.tensor<[2],f32>
// CHECK: %[[COPY:.*]] = torch.copy.to_tensor
// CHECK: return %[[COPY]]
func.func @a_copy_that_is_written_stays(%x: !torch.vtensor<[2],f32>) -> !torch.tensor<[2],f32> {
  %0 = torch.copy.to_tensor %x : !torch.tensor<[2],f32>
  %1 = torch.aten.tanh_ %0 : !torch.tensor<[2],f32> -> !torch.tensor<[2],f32>
  return %0 : !torch.tensor<[2],f32>
}

// CHECK-LABEL: func.func private @a_private_function_stays(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor {
func.func private @a_private_function_stays(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor {
  %0 = torch.tensor_static_info_cast %x : !torch.vtensor<[2],f32> to !torch.vtensor
  return %0 : !torch.vtensor
}
