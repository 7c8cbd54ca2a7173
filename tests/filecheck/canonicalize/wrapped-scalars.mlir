// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// Tensors of one element that only wrap a scalar, as tracing leaves them.

!ints = !torch.list<int>

// CHECK-LABEL: @a_wrapped_int_is_unwrapped(
// CHECK: return %arg0 :
func.func @a_wrapped_int_is_unwrapped(%a: !torch.int) -> !torch.int {
  %wrapped = torch.prim.NumToTensor.Scalar %a : !torch.int -> !torch.vtensor<[],si64>
  %result = torch.aten.Int.Tensor %wrapped : !torch.vtensor<[],si64> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @an_int_narrowed_to_32_bits_stays_wrapped(
// CHECK: %[[WRAPPED:.*]] = torch.prim.NumToTensor.Scalar %arg0 :
// CHECK: %[[INT:.*]] = torch.aten.Int.Tensor %[[WRAPPED]] :
// CHECK: return %[[INT]] :
func.func @an_int_narrowed_to_32_bits_stays_wrapped(%a: !torch.int) -> !torch.int {
  %wrapped = torch.prim.NumToTensor.Scalar %a : !torch.int -> !torch.vtensor<[],si32>
  %result = torch.aten.Int.Tensor %wrapped : !torch.vtensor<[],si32> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_wrapped_float_is_unwrapped(
// CHECK: return %arg0 :
func.func @a_wrapped_float_is_unwrapped(%a: !torch.float) -> !torch.float {
  %wrapped = torch.prim.NumToTensor.Scalar %a : !torch.float -> !torch.vtensor<[],f64>
  %result = torch.aten.Float.Tensor %wrapped : !torch.vtensor<[],f64> -> !torch.float
  return %result : !torch.float
}

// CHECK-LABEL: @a_float_rounded_to_32_bits_stays_wrapped(
// CHECK: %[[WRAPPED:.*]] = torch.prim.NumToTensor.Scalar %arg0 :
// CHECK: %[[FLOAT:.*]] = torch.aten.Float.Tensor %[[WRAPPED]] :
// CHECK: return %[[FLOAT]] :
func.func @a_float_rounded_to_32_bits_stays_wrapped(%a: !torch.float) -> !torch.float {
  %wrapped = torch.prim.NumToTensor.Scalar %a : !torch.float -> !torch.vtensor<[],f32>
  %result = torch.aten.Float.Tensor %wrapped : !torch.vtensor<[],f32> -> !torch.float
  return %result : !torch.float
}

// CHECK-LABEL: @a_wrapped_bool_is_unwrapped(
// CHECK: return %arg0 :
func.func @a_wrapped_bool_is_unwrapped(%a: !torch.bool) -> !torch.bool {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %wrapped = torch.aten.tensor.bool %a, %none, %none, %false : !torch.bool, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],i1>
  %result = torch.aten.Bool.Tensor %wrapped : !torch.vtensor<[],i1> -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @a_wrapped_int_read_as_a_float_stays(
// CHECK: %[[WRAPPED:.*]] = torch.aten.scalar_tensor %arg0, %int4, %none, %none, %none :
// CHECK: %[[FLOAT:.*]] = torch.aten.Float.Tensor %[[WRAPPED]] :
// CHECK: return %[[FLOAT]] :
func.func @a_wrapped_int_read_as_a_float_stays(%a: !torch.int) -> !torch.float {
  %c4 = torch.constant.int 4
  %none = torch.constant.none
  %wrapped = torch.aten.scalar_tensor %a, %c4, %none, %none, %none : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[],si64>
  %result = torch.aten.Float.Tensor %wrapped : !torch.vtensor<[],si64> -> !torch.float
  return %result : !torch.float
}

// CHECK-LABEL: @the_item_of_one_filled_element_is_the_fill(
// CHECK: return %arg0 :
func.func @the_item_of_one_filled_element_is_the_fill(%a: !torch.int) -> !torch.int {
  %c1 = torch.constant.int 1
  %none = torch.constant.none
  %sizes = torch.prim.ListConstruct %c1 : (!torch.int) -> !ints
  %filled = torch.aten.full %sizes, %a, %none, %none, %none, %none : !ints, !torch.int, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[1],si64>
  %result = torch.aten.item %filled : !torch.vtensor<[1],si64> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @the_item_of_two_elements_stays(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int2 :
// CHECK: %[[FILLED:.*]] = torch.aten.full %[[SIZES]], %arg0, %none, %none, %none, %none :
// CHECK: %[[ITEM:.*]] = torch.aten.item %[[FILLED]] :
// CHECK: return %[[ITEM]] :
func.func @the_item_of_two_elements_stays(%a: !torch.int) -> !torch.int {
  %c2 = torch.constant.int 2
  %none = torch.constant.none
  %sizes = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  %filled = torch.aten.full %sizes, %a, %none, %none, %none, %none : !ints, !torch.int, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
  %result = torch.aten.item %filled : !torch.vtensor<[2],si64> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_mutable_wrapper_may_have_changed(
// CHECK: %[[WRAPPED:.*]] = torch.prim.NumToTensor.Scalar %arg0 :
// CHECK: torch.aten.add_.Scalar %[[WRAPPED]], %int1, %int1 :
// CHECK: %[[ITEM:.*]] = torch.aten.item %[[WRAPPED]] :
// CHECK: return %[[ITEM]] :
func.func @a_mutable_wrapper_may_have_changed(%a: !torch.int) -> !torch.int {
  %c1 = torch.constant.int 1
  %wrapped = torch.prim.NumToTensor.Scalar %a : !torch.int -> !torch.tensor<[],si64>
  %written = torch.aten.add_.Scalar %wrapped, %c1, %c1 : !torch.tensor<[],si64>, !torch.int, !torch.int -> !torch.tensor<[],si64>
  %result = torch.aten.item %wrapped : !torch.tensor<[],si64> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @the_item_of_true_is_one(
// CHECK: return %int1 :
func.func @the_item_of_true_is_one() -> !torch.int {
  %literal = torch.vtensor.literal(dense<true> : tensor<i1>) : !torch.vtensor<[],i1>
  %result = torch.aten.item %literal : !torch.vtensor<[],i1> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_reversed_subtraction_is_done_on_the_ints(
// CHECK: %[[PRODUCT:.*]] = torch.aten.mul.int %arg0, %int2 :
// CHECK: %[[DIFFERENCE:.*]] = torch.aten.sub.int %int7, %[[PRODUCT]] :
// CHECK: return %[[DIFFERENCE]] :
func.func @a_reversed_subtraction_is_done_on_the_ints(%a: !torch.int) -> !torch.int {
  %c2 = torch.constant.int 2
  %c7 = torch.constant.int 7
  %wrapped = torch.prim.NumToTensor.Scalar %a : !torch.int -> !torch.vtensor<[],si64>
  %difference = torch.aten.rsub.Scalar %wrapped, %c7, %c2 : !torch.vtensor<[],si64>, !torch.int, !torch.int -> !torch.vtensor<[],si64>
  %result = torch.aten.item %difference : !torch.vtensor<[],si64> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_sum_of_wrapped_ints_is_done_on_the_ints(
// CHECK: %[[SUM:.*]] = torch.aten.add.int %arg0, %arg1 :
// CHECK: %[[WRAPPED:.*]] = torch.prim.NumToTensor.Scalar %[[SUM]] :
// CHECK: return %[[WRAPPED]] :
func.func @a_sum_of_wrapped_ints_is_done_on_the_ints(%a: !torch.int, %b: !torch.int) -> !torch.vtensor<[],si64> {
  %c1 = torch.constant.int 1
  %left = torch.prim.NumToTensor.Scalar %a : !torch.int -> !torch.vtensor<[],si64>
  %right = torch.prim.NumToTensor.Scalar %b : !torch.int -> !torch.vtensor<[],si64>
  %result = torch.aten.add.Tensor %left, %right, %c1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],si64>
  return %result : !torch.vtensor<[],si64>
}

// CHECK-LABEL: @a_sum_with_a_real_tensor_stays(
// CHECK: %[[WRAPPED:.*]] = torch.prim.NumToTensor.Scalar %arg0 :
// CHECK: %[[ADD:.*]] = torch.aten.add.Tensor %[[WRAPPED]], %arg1, %int1 :
// CHECK: return %[[ADD]] :
func.func @a_sum_with_a_real_tensor_stays(%a: !torch.int, %x: !torch.vtensor<[],si64>) -> !torch.vtensor<[],si64> {
  %c1 = torch.constant.int 1
  %wrapped = torch.prim.NumToTensor.Scalar %a : !torch.int -> !torch.vtensor<[],si64>
  %result = torch.aten.add.Tensor %wrapped, %x, %c1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],si64>
  return %result : !torch.vtensor<[],si64>
}

// CHECK-LABEL: @a_difference_scales_its_second_operand(
// CHECK: %[[PRODUCT:.*]] = torch.aten.mul.int %arg1, %int3 :
// CHECK: %[[DIFFERENCE:.*]] = torch.aten.sub.int %arg0, %[[PRODUCT]] :
// CHECK: %[[WRAPPED:.*]] = torch.prim.NumToTensor.Scalar %[[DIFFERENCE]] :
// CHECK: return %[[WRAPPED]] :
func.func @a_difference_scales_its_second_operand(%a: !torch.int, %b: !torch.int) -> !torch.vtensor<[],si64> {
  %c3 = torch.constant.int 3
  %wrapped = torch.prim.NumToTensor.Scalar %a : !torch.int -> !torch.vtensor<[],si64>
  %result = torch.aten.sub.Scalar %wrapped, %b, %c3 : !torch.vtensor<[],si64>, !torch.int, !torch.int -> !torch.vtensor<[],si64>
  return %result : !torch.vtensor<[],si64>
}

// CHECK-LABEL: @a_product_with_a_literal_is_done_on_the_ints(
// CHECK: %[[PRODUCT:.*]] = torch.aten.mul.int %arg0, %int3 :
// CHECK: %[[WRAPPED:.*]] = torch.prim.NumToTensor.Scalar %[[PRODUCT]] :
// CHECK: return %[[WRAPPED]] :
func.func @a_product_with_a_literal_is_done_on_the_ints(%a: !torch.int) -> !torch.vtensor<[],si64> {
  %wrapped = torch.prim.NumToTensor.Scalar %a : !torch.int -> !torch.vtensor<[],si64>
  %other = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %result = torch.aten.mul.Tensor %wrapped, %other : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  return %result : !torch.vtensor<[],si64>
}

// CHECK-LABEL: @a_product_in_32_bits_stays(
// CHECK: %[[WRAPPED:.*]] = torch.prim.NumToTensor.Scalar %arg0 :
// CHECK: %[[MUL:.*]] = torch.aten.mul.Scalar %[[WRAPPED]], %int3 :
// CHECK: return %[[MUL]] :
func.func @a_product_in_32_bits_stays(%a: !torch.int) -> !torch.vtensor<[],si32> {
  %c3 = torch.constant.int 3
  %wrapped = torch.prim.NumToTensor.Scalar %a : !torch.int -> !torch.vtensor<[],si32>
  %result = torch.aten.mul.Scalar %wrapped, %c3 : !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],si32>
  return %result : !torch.vtensor<[],si32>
}

// CHECK-LABEL: @a_remainder_is_taken_of_the_int(
// CHECK: %[[REMAINDER:.*]] = torch.aten.remainder.int %arg0, %int3 :
// CHECK: %[[WRAPPED:.*]] = torch.prim.NumToTensor.Scalar %[[REMAINDER]] :
// CHECK: return %[[WRAPPED]] :
func.func @a_remainder_is_taken_of_the_int(%a: !torch.int) -> !torch.vtensor<[],si64> {
  %c3 = torch.constant.int 3
  %wrapped = torch.prim.NumToTensor.Scalar %a : !torch.int -> !torch.vtensor<[],si64>
  %result = torch.aten.remainder.Scalar %wrapped, %c3 : !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],si64>
  return %result : !torch.vtensor<[],si64>
}

// CHECK-LABEL: @a_floor_division_is_done_on_the_ints(
// CHECK: %[[QUOTIENT:.*]] = torch.aten.floordiv.int %arg0, %int2 :
// CHECK: %[[WRAPPED:.*]] = torch.prim.NumToTensor.Scalar %[[QUOTIENT]] :
// CHECK: return %[[WRAPPED]] :
func.func @a_floor_division_is_done_on_the_ints(%a: !torch.int) -> !torch.vtensor<[],si64> {
  %c2 = torch.constant.int 2
  %floor = torch.constant.str "floor"
  %wrapped = torch.prim.NumToTensor.Scalar %a : !torch.int -> !torch.vtensor<[],si64>
  %result = torch.aten.div.Scalar_mode %wrapped, %c2, %floor : !torch.vtensor<[],si64>, !torch.int, !torch.str -> !torch.vtensor<[],si64>
  return %result : !torch.vtensor<[],si64>
}

// CHECK-LABEL: @a_truncating_division_stays(
// CHECK: %[[TRUNC:.*]] = torch.constant.str "trunc"
// CHECK: %[[WRAPPED:.*]] = torch.prim.NumToTensor.Scalar %arg0 :
// CHECK: %[[DIV:.*]] = torch.aten.div.Scalar_mode %[[WRAPPED]], %int2, %[[TRUNC]] :
// CHECK: return %[[DIV]] :
func.func @a_truncating_division_stays(%a: !torch.int) -> !torch.vtensor<[],si64> {
  %c2 = torch.constant.int 2
  %trunc = torch.constant.str "trunc"
  %wrapped = torch.prim.NumToTensor.Scalar %a : !torch.int -> !torch.vtensor<[],si64>
  %result = torch.aten.div.Scalar_mode %wrapped, %c2, %trunc : !torch.vtensor<[],si64>, !torch.int, !torch.str -> !torch.vtensor<[],si64>
  return %result : !torch.vtensor<[],si64>
}
