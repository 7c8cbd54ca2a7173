// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// A tensor operand with one known element becomes a scalar.

// CHECK-LABEL: @a_literal_fill_is_a_scalar(
// CHECK: %[[VALUE:.*]] = torch.constant.float -2.000000e+00
// CHECK: %[[MASKED_FILL:.*]] = torch.aten.masked_fill.Scalar %arg0, %arg1, %[[VALUE]] :
// CHECK: return %[[MASKED_FILL]] :
func.func @a_literal_fill_is_a_scalar(%x: !torch.vtensor<[2],f32>, %mask: !torch.vtensor<[2],i1>) -> !torch.vtensor<[2],f32> {
  %value = torch.vtensor.literal(dense<-2.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %result = torch.aten.masked_fill.Tensor %x, %mask, %value : !torch.vtensor<[2],f32>, !torch.vtensor<[2],i1>, !torch.vtensor<[],f32> -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_wrapped_fill_is_unwrapped(
// CHECK: %[[MASKED_FILL:.*]] = torch.aten.masked_fill.Scalar %arg0, %arg1, %arg2 :
// CHECK: return %[[MASKED_FILL]] :
func.func @a_wrapped_fill_is_unwrapped(%x: !torch.vtensor<[2],si64>, %mask: !torch.vtensor<[2],i1>, %fill: !torch.int) -> !torch.vtensor<[2],si64> {
  %wrapped = torch.prim.NumToTensor.Scalar %fill : !torch.int -> !torch.vtensor<[],si64>
  %result = torch.aten.masked_fill.Tensor %x, %mask, %wrapped : !torch.vtensor<[2],si64>, !torch.vtensor<[2],i1>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],si64>
  return %result : !torch.vtensor<[2],si64>
}

// CHECK-LABEL: @an_unknown_fill_stays(
// CHECK: %[[MASKED_FILL:.*]] = torch.aten.masked_fill.Tensor %arg0, %arg1, %arg2 :
// CHECK: return %[[MASKED_FILL]] :
func.func @an_unknown_fill_stays(%x: !torch.vtensor<[2],f32>, %mask: !torch.vtensor<[2],i1>, %fill: !torch.vtensor<[],f32>) -> !torch.vtensor<[2],f32> {
  %result = torch.aten.masked_fill.Tensor %x, %mask, %fill : !torch.vtensor<[2],f32>, !torch.vtensor<[2],i1>, !torch.vtensor<[],f32> -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_literal_exponent_is_a_scalar(
// CHECK: %[[POW:.*]] = torch.aten.pow.Tensor_Scalar %arg0, %int3 :
// CHECK: return %[[POW]] :
func.func @a_literal_exponent_is_a_scalar(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %exponent = torch.vtensor.literal(dense<3.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %result = torch.aten.pow.Tensor_Tensor %x, %exponent : !torch.vtensor<[2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// PyTorch takes a square root for a scalar 0.5, which differs from the power at -inf.
// CHECK-LABEL: @an_exponent_of_one_half_stays(
// CHECK: %[[EXPONENT:.*]] = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>)
// CHECK: %[[POW:.*]] = torch.aten.pow.Tensor_Tensor %arg0, %[[EXPONENT]] :
// CHECK: return %[[POW]] :
func.func @an_exponent_of_one_half_stays(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %exponent = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
  %result = torch.aten.pow.Tensor_Tensor %x, %exponent : !torch.vtensor<[2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @an_exponent_that_adds_a_dimension_stays(
// CHECK: %[[EXPONENT:.*]] = torch.vtensor.literal(dense<3.000000e+00> : tensor<1xf32>)
// CHECK: %[[POW:.*]] = torch.aten.pow.Tensor_Tensor %arg0, %[[EXPONENT]] :
// CHECK: return %[[POW]] :
func.func @an_exponent_that_adds_a_dimension_stays(%x: !torch.vtensor<[],f32>) -> !torch.vtensor<[1],f32> {
  %exponent = torch.vtensor.literal(dense<3.000000e+00> : tensor<1xf32>) : !torch.vtensor<[1],f32>
  %result = torch.aten.pow.Tensor_Tensor %x, %exponent : !torch.vtensor<[],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[1],f32>
  return %result : !torch.vtensor<[1],f32>
}

// CHECK-LABEL: @an_exponent_of_half_floats_stays(
// CHECK: %[[EXPONENT:.*]] = torch.vtensor.literal(dense<3.000000e+00> : tensor<f32>)
// CHECK: %[[POW:.*]] = torch.aten.pow.Tensor_Tensor %arg0, %[[EXPONENT]] :
// CHECK: return %[[POW]] :
func.func @an_exponent_of_half_floats_stays(%x: !torch.vtensor<[2],f16>) -> !torch.vtensor<[2],f16> {
  %exponent = torch.vtensor.literal(dense<3.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %result = torch.aten.pow.Tensor_Tensor %x, %exponent : !torch.vtensor<[2],f16>, !torch.vtensor<[],f32> -> !torch.vtensor<[2],f16>
  return %result : !torch.vtensor<[2],f16>
}

// CHECK-LABEL: @a_whole_exponent_of_floats_is_an_int(
// CHECK: %[[POW:.*]] = torch.aten.pow.Tensor_Scalar %arg0, %int2 :
// CHECK: return %[[POW]] :
func.func @a_whole_exponent_of_floats_is_an_int(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %two = torch.constant.float 2.000000e+00
  %result = torch.aten.pow.Tensor_Scalar %x, %two : !torch.vtensor<[2],f32>, !torch.float -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_fractional_exponent_stays(
// CHECK: %[[EXPONENT:.*]] = torch.constant.float 2.500000e+00
// CHECK: %[[POW:.*]] = torch.aten.pow.Tensor_Scalar %arg0, %[[EXPONENT]] :
// CHECK: return %[[POW]] :
func.func @a_fractional_exponent_stays(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %exponent = torch.constant.float 2.500000e+00
  %result = torch.aten.pow.Tensor_Scalar %x, %exponent : !torch.vtensor<[2],f32>, !torch.float -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_float_exponent_of_integers_decides_the_dtype(
// CHECK: %[[EXPONENT:.*]] = torch.constant.float 2.000000e+00
// CHECK: %[[POW:.*]] = torch.aten.pow.Tensor_Scalar %arg0, %[[EXPONENT]] :
// CHECK: return %[[POW]] :
func.func @a_float_exponent_of_integers_decides_the_dtype(%x: !torch.vtensor<[2],si64>) -> !torch.vtensor<[2],f32> {
  %two = torch.constant.float 2.000000e+00
  %result = torch.aten.pow.Tensor_Scalar %x, %two : !torch.vtensor<[2],si64>, !torch.float -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}
