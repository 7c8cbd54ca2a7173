// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// Arithmetic that leaves every element as it is.

// CHECK-LABEL: @adding_zero_to_integers_goes(
// CHECK: return %arg0 :
func.func @adding_zero_to_integers_goes(%x: !torch.vtensor<[?],si64>) -> !torch.vtensor<[?],si64> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %result = torch.aten.add.Scalar %x, %c0, %c1 : !torch.vtensor<[?],si64>, !torch.int, !torch.int -> !torch.vtensor<[?],si64>
  return %result : !torch.vtensor<[?],si64>
}

// -0.0 + 0 is 0.0.
// CHECK-LABEL: @adding_zero_to_floats_stays(
// CHECK: %[[ADD:.*]] = torch.aten.add.Scalar %arg0, %int0, %int1 :
// CHECK: return %[[ADD]] :
func.func @adding_zero_to_floats_stays(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %result = torch.aten.add.Scalar %x, %c0, %c1 : !torch.vtensor<[?],f32>, !torch.int, !torch.int -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @subtracting_zeros_goes(
// CHECK: return %arg0 :
func.func @subtracting_zeros_goes(%x: !torch.vtensor<[2],si64>) -> !torch.vtensor<[2],si64> {
  %c1 = torch.constant.int 1
  %other = torch.vtensor.literal(dense<0> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %result = torch.aten.sub.Tensor %x, %other, %c1 : !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],si64>
  return %result : !torch.vtensor<[2],si64>
}

// CHECK-LABEL: @subtracting_zeros_that_broadcast_stays(
// CHECK: %[[OTHER:.*]] = torch.vtensor.literal(dense<0> : tensor<2xsi64>)
// CHECK: %[[SUB:.*]] = torch.aten.sub.Tensor %arg0, %[[OTHER]], %int1 :
// CHECK: return %[[SUB]] :
func.func @subtracting_zeros_that_broadcast_stays(%x: !torch.vtensor<[?],si64>) -> !torch.vtensor<[2],si64> {
  %c1 = torch.constant.int 1
  %other = torch.vtensor.literal(dense<0> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %result = torch.aten.sub.Tensor %x, %other, %c1 : !torch.vtensor<[?],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],si64>
  return %result : !torch.vtensor<[2],si64>
}

// CHECK-LABEL: @multiplying_by_one_goes(
// CHECK: return %arg0 :
func.func @multiplying_by_one_goes(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %c1 = torch.constant.int 1
  %result = torch.aten.mul.Scalar %x, %c1 : !torch.vtensor<[?],f32>, !torch.int -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @multiplying_integers_by_a_float_one_stays(
// CHECK: %[[OTHER:.*]] = torch.constant.float 1.000000e+00
// CHECK: %[[MUL:.*]] = torch.aten.mul.Scalar %arg0, %[[OTHER]] :
// CHECK: return %[[MUL]] :
func.func @multiplying_integers_by_a_float_one_stays(%x: !torch.vtensor<[?],si64>) -> !torch.vtensor<[?],f32> {
  %one = torch.constant.float 1.000000e+00
  %result = torch.aten.mul.Scalar %x, %one : !torch.vtensor<[?],si64>, !torch.float -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @multiplying_by_a_partial_one_stays(
// CHECK: %[[OTHER:.*]] = torch.vtensor.literal(dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>)
// CHECK: %[[MUL:.*]] = torch.aten.mul.Tensor %arg0, %[[OTHER]] :
// CHECK: return %[[MUL]] :
func.func @multiplying_by_a_partial_one_stays(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %other = torch.vtensor.literal(dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>) : !torch.vtensor<[2],f32>
  %result = torch.aten.mul.Tensor %x, %other : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @dividing_floats_by_one_goes(
// CHECK: return %arg0 :
func.func @dividing_floats_by_one_goes(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %c1 = torch.constant.int 1
  %result = torch.aten.div.Scalar %x, %c1 : !torch.vtensor<[?],f32>, !torch.int -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @dividing_floats_by_one_with_rounding_stays(
// CHECK: %[[FLOOR:.*]] = torch.constant.str "floor"
// CHECK: %[[DIV:.*]] = torch.aten.div.Scalar_mode %arg0, %int1, %[[FLOOR]] :
// CHECK: return %[[DIV]] :
func.func @dividing_floats_by_one_with_rounding_stays(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %c1 = torch.constant.int 1
  %floor = torch.constant.str "floor"
  %result = torch.aten.div.Scalar_mode %x, %c1, %floor : !torch.vtensor<[?],f32>, !torch.int, !torch.str -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @floor_dividing_integers_by_one_goes(
// CHECK: return %arg0 :
func.func @floor_dividing_integers_by_one_goes(%x: !torch.vtensor<[?],si64>) -> !torch.vtensor<[?],si64> {
  %other = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %result = torch.aten.floor_divide %x, %other : !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],si64>
  return %result : !torch.vtensor<[?],si64>
}

// CHECK-LABEL: @floor_dividing_floats_by_one_stays(
// CHECK: %[[OTHER:.*]] = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>)
// CHECK: %[[FLOOR_DIVIDE:.*]] = torch.aten.floor_divide %arg0, %[[OTHER]] :
// CHECK: return %[[FLOOR_DIVIDE]] :
func.func @floor_dividing_floats_by_one_stays(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %other = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %result = torch.aten.floor_divide %x, %other : !torch.vtensor<[?],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @the_first_power_goes(
// CHECK: return %arg0 :
func.func @the_first_power_goes(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %c1 = torch.constant.int 1
  %result = torch.aten.pow.Tensor_Scalar %x, %c1 : !torch.vtensor<[?],f32>, !torch.int -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @the_second_power_stays(
// CHECK: %[[POW:.*]] = torch.aten.pow.Tensor_Scalar %arg0, %int2 :
// CHECK: return %[[POW]] :
func.func @the_second_power_stays(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %c2 = torch.constant.int 2
  %result = torch.aten.pow.Tensor_Scalar %x, %c2 : !torch.vtensor<[?],f32>, !torch.int -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @the_floor_of_integers_goes(
// CHECK: return %arg0 :
func.func @the_floor_of_integers_goes(%x: !torch.vtensor<[?],si64>) -> !torch.vtensor<[?],si64> {
  %result = torch.aten.floor %x : !torch.vtensor<[?],si64> -> !torch.vtensor<[?],si64>
  return %result : !torch.vtensor<[?],si64>
}

// CHECK-LABEL: @every_rounding_of_integers_goes(
// CHECK: return %arg0 :
func.func @every_rounding_of_integers_goes(%x: !torch.vtensor<[?],si32>) -> !torch.vtensor<[?],si32> {
  %up = torch.aten.ceil %x : !torch.vtensor<[?],si32> -> !torch.vtensor<[?],si32>
  %nearest = torch.aten.round %up : !torch.vtensor<[?],si32> -> !torch.vtensor<[?],si32>
  %result = torch.aten.trunc %nearest : !torch.vtensor<[?],si32> -> !torch.vtensor<[?],si32>
  return %result : !torch.vtensor<[?],si32>
}

// CHECK-LABEL: @the_floor_of_floats_stays(
// CHECK: %[[FLOOR:.*]] = torch.aten.floor %arg0 :
// CHECK: return %[[FLOOR]] :
func.func @the_floor_of_floats_stays(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %result = torch.aten.floor %x : !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}
