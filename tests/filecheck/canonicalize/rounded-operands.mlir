// RUN: torch-opt --canonicalize %s | filecheck %s

// In f32 the odd exponent is even.
// CHECK-LABEL: @exponent_is_rounded
// CHECK: %[[EVEN:.*]] = torch.constant.int 16777216
// CHECK: torch.aten.pow.Tensor_Scalar %{{.*}}, %[[EVEN]]
func.func @exponent_is_rounded(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %odd = torch.vtensor.literal(dense<16777217> : tensor<si64>) : !torch.vtensor<[],si64>
  %y = torch.aten.pow.Tensor_Tensor %x, %odd : !torch.vtensor<[2],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],f32>
  return %y : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @exponent_that_rounds_to_a_half_is_no_square_root
// CHECK: torch.aten.pow.Tensor_Tensor
func.func @exponent_that_rounds_to_a_half_is_no_square_root(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %half = torch.vtensor.literal(dense<0.500000000001> : tensor<f64>) : !torch.vtensor<[],f64>
  %y = torch.aten.pow.Tensor_Tensor %x, %half : !torch.vtensor<[2],f32>, !torch.vtensor<[],f64> -> !torch.vtensor<[2],f32>
  return %y : !torch.vtensor<[2],f32>
}
