// RUN: torch-opt --torch-decompose-complex-ops --verify-diagnostics %s | filecheck %s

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

// CHECK-LABEL: @training
// CHECK: torch.aten.dropout %arg0
func.func @training(%x: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32> {
  %p = torch.constant.float 0.5
  %true = torch.constant.bool true
  %y = torch.aten.dropout %x, %p, %true : !torch.vtensor<[3],f32>, !torch.float, !torch.bool -> !torch.vtensor<[3],f32>
  return %y : !torch.vtensor<[3],f32>
}

// CHECK-LABEL: @a_copy_of_a_mutable_tensor
// CHECK-NEXT: torch.aten.detach_copy %arg0
func.func @a_copy_of_a_mutable_tensor(%x: !torch.tensor<[3],f32>) -> !torch.tensor<[3],f32> {
  %y = torch.aten.detach_copy %x : !torch.tensor<[3],f32> -> !torch.tensor<[3],f32>
  return %y : !torch.tensor<[3],f32>
}

// CHECK-LABEL: @a_copy_that_is_written_to
// CHECK-NEXT: torch.aten.detach_copy %arg0
func.func @a_copy_that_is_written_to(%x: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32> {
  %y = torch.aten.detach_copy %x : !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  // expected-warning @+1 {{nothing is decomposed beside an op that changes a value tensor in place}}
  %z = torch.operator "torch.aten.neg_"(%y) : (!torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32>
  return %x : !torch.vtensor<[3],f32>
}

// CHECK-LABEL: @but_detaching_writes_nothing
// CHECK-NEXT: torch.operator "torch.aten.detach_"(%arg0)
func.func @but_detaching_writes_nothing(%x: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32> {
  %y = torch.aten.detach_copy %x : !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  %z = torch.operator "torch.aten.detach_"(%y) : (!torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32>
  return %z : !torch.vtensor<[3],f32>
}
