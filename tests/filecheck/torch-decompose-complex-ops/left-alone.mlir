// RUN: torch-opt --torch-decompose-complex-ops --split-input-file %s | filecheck %s

// CHECK-LABEL: @no_core_op_shows_the_sign_of_a_nan
// CHECK-NEXT: torch.aten.copysign.Tensor %arg0, %arg0
// CHECK-NEXT: return
func.func @no_core_op_shows_the_sign_of_a_nan(%x: !torch.vtensor<[3],f16>) -> !torch.vtensor<[3],f16> {
  %y = torch.aten.copysign.Tensor %x, %x : !torch.vtensor<[3],f16>, !torch.vtensor<[3],f16> -> !torch.vtensor<[3],f16>
  return %y : !torch.vtensor<[3],f16>
}

// CHECK-LABEL: @the_rank_is_not_known
// CHECK-NEXT: torch.aten.t %arg0
// CHECK-NEXT: return
func.func @the_rank_is_not_known(%x: !torch.vtensor<*,f32>) -> !torch.vtensor<*,f32> {
  %y = torch.aten.t %x : !torch.vtensor<*,f32> -> !torch.vtensor<*,f32>
  return %y : !torch.vtensor<*,f32>
}

// CHECK-LABEL: @a_copy_of_a_mutable_tensor
// CHECK-NEXT: torch.aten.detach_copy %arg0
func.func @a_copy_of_a_mutable_tensor(%x: !torch.tensor<[3],f32>) -> !torch.tensor<[3],f32> {
  %y = torch.aten.detach_copy %x : !torch.tensor<[3],f32> -> !torch.tensor<[3],f32>
  return %y : !torch.tensor<[3],f32>
}

// -----

// CHECK-LABEL: @a_write_to_a_copy_does_not_reach_the_operand
// CHECK-NOT: neg
// CHECK: return %arg0
func.func @a_write_to_a_copy_does_not_reach_the_operand(%x: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32> {
  %y = torch.aten.detach_copy %x : !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  %z = torch.operator "torch.aten.neg_"(%y) : (!torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32>
  return %x : !torch.vtensor<[3],f32>
}
