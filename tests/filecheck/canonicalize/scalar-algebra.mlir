// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// Identities on scalars that are not constant. An int may wrap around, and a float may be a NaN.

// CHECK-LABEL: @adding_zero_gives_the_int(
// CHECK: return %arg0 :
func.func @adding_zero_gives_the_int(%a: !torch.int) -> !torch.int {
  %c0 = torch.constant.int 0
  %result = torch.aten.add.int %c0, %a : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @subtracting_from_zero_stays(
// CHECK: %[[DIFFERENCE:.*]] = torch.aten.sub.int %int0, %arg0 :
// CHECK: return %[[DIFFERENCE]] :
func.func @subtracting_from_zero_stays(%a: !torch.int) -> !torch.int {
  %c0 = torch.constant.int 0
  %result = torch.aten.sub.int %c0, %a : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @an_int_minus_itself_is_zero(
// CHECK: return %int0 :
func.func @an_int_minus_itself_is_zero(%a: !torch.int) -> !torch.int {
  %result = torch.aten.sub.int %a, %a : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @an_int_minus_another_stays(
// CHECK: %[[DIFFERENCE:.*]] = torch.aten.sub.int %arg0, %arg1 :
// CHECK: return %[[DIFFERENCE]] :
func.func @an_int_minus_another_stays(%a: !torch.int, %b: !torch.int) -> !torch.int {
  %result = torch.aten.sub.int %a, %b : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @the_larger_of_an_int_and_itself_is_that_int(
// CHECK: return %arg0 :
func.func @the_larger_of_an_int_and_itself_is_that_int(%a: !torch.int) -> !torch.int {
  %result = torch.prim.max.int %a, %a : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @the_larger_of_an_int_and_zero_stays(
// CHECK: %[[MAX:.*]] = torch.prim.max.int %arg0, %int0 :
// CHECK: return %[[MAX]] :
func.func @the_larger_of_an_int_and_zero_stays(%a: !torch.int) -> !torch.int {
  %c0 = torch.constant.int 0
  %result = torch.prim.max.int %a, %c0 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @constant_factors_combine(
// CHECK: %[[PRODUCT:.*]] = torch.aten.mul.int %arg0, %int30 :
// CHECK: return %[[PRODUCT]] :
func.func @constant_factors_combine(%a: !torch.int) -> !torch.int {
  %c5 = torch.constant.int 5
  %c6 = torch.constant.int 6
  %product = torch.aten.mul.int %c5, %a : !torch.int, !torch.int -> !torch.int
  %result = torch.aten.mul.int %product, %c6 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @combined_factors_wrap_as_the_product_would(
// CHECK: %[[PRODUCT:.*]] = torch.aten.mul.int %arg0, %int-9223372036854775808 :
// CHECK: return %[[PRODUCT]] :
func.func @combined_factors_wrap_as_the_product_would(%a: !torch.int) -> !torch.int {
  %c6 = torch.constant.int 6
  %huge = torch.constant.int 4611686018427387904
  %product = torch.aten.mul.int %a, %huge : !torch.int, !torch.int -> !torch.int
  %result = torch.aten.mul.int %product, %c6 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_product_with_another_user_stays(
// CHECK: %[[PRODUCT:.*]] = torch.aten.mul.int %arg0, %int5 :
// CHECK: %[[PRODUCT2:.*]] = torch.aten.mul.int %[[PRODUCT]], %int6 :
// CHECK: return %[[PRODUCT]], %[[PRODUCT2]] :
func.func @a_product_with_another_user_stays(%a: !torch.int) -> (!torch.int, !torch.int) {
  %c5 = torch.constant.int 5
  %c6 = torch.constant.int 6
  %product = torch.aten.mul.int %a, %c5 : !torch.int, !torch.int -> !torch.int
  %result = torch.aten.mul.int %product, %c6 : !torch.int, !torch.int -> !torch.int
  return %product, %result : !torch.int, !torch.int
}

// CHECK-LABEL: @a_multiple_of_a_size_divides_exactly(
// CHECK: %[[SIZE:.*]] = torch.aten.size.int %arg0, %int0 :
// CHECK: return %[[SIZE]] :
func.func @a_multiple_of_a_size_divides_exactly(%x: !torch.vtensor<[?],f32>) -> !torch.int {
  %c0 = torch.constant.int 0
  %c5 = torch.constant.int 5
  %size = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %product = torch.aten.mul.int %size, %c5 : !torch.int, !torch.int -> !torch.int
  %result = torch.aten.floordiv.int %product, %c5 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_multiple_of_any_int_may_have_wrapped(
// CHECK: %[[PRODUCT:.*]] = torch.aten.mul.int %arg0, %int5 :
// CHECK: %[[QUOTIENT:.*]] = torch.aten.floordiv.int %[[PRODUCT]], %int5 :
// CHECK: return %[[QUOTIENT]] :
func.func @a_multiple_of_any_int_may_have_wrapped(%a: !torch.int) -> !torch.int {
  %c5 = torch.constant.int 5
  %product = torch.aten.mul.int %a, %c5 : !torch.int, !torch.int -> !torch.int
  %result = torch.aten.floordiv.int %product, %c5 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @the_successor_of_a_size_is_larger(
// CHECK: return %true :
func.func @the_successor_of_a_size_is_larger(%x: !torch.vtensor<[?],f32>) -> !torch.bool {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %size = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %sum = torch.aten.add.int %size, %c1 : !torch.int, !torch.int -> !torch.int
  %result = torch.aten.gt.int %sum, %size : !torch.int, !torch.int -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @the_successor_of_any_int_may_have_wrapped(
// CHECK: %[[SUM:.*]] = torch.aten.add.int %arg0, %int1 :
// CHECK: %[[GT:.*]] = torch.aten.gt.int %[[SUM]], %arg0 :
// CHECK: return %[[GT]] :
func.func @the_successor_of_any_int_may_have_wrapped(%a: !torch.int) -> !torch.bool {
  %c1 = torch.constant.int 1
  %sum = torch.aten.add.int %a, %c1 : !torch.int, !torch.int -> !torch.int
  %result = torch.aten.gt.int %sum, %a : !torch.int, !torch.int -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @no_size_is_negative(
// CHECK: return %true :
func.func @no_size_is_negative(%x: !torch.tensor, %d: !torch.int) -> !torch.bool {
  %c0 = torch.constant.int 0
  %size = torch.aten.size.int %x, %d : !torch.tensor, !torch.int -> !torch.int
  %result = torch.aten.ge.int %size, %c0 : !torch.int, !torch.int -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @an_int_may_be_negative(
// CHECK: %[[GE:.*]] = torch.aten.ge.int %arg0, %int0 :
// CHECK: return %[[GE]] :
func.func @an_int_may_be_negative(%a: !torch.int) -> !torch.bool {
  %c0 = torch.constant.int 0
  %result = torch.aten.ge.int %a, %c0 : !torch.int, !torch.int -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @false_or_a_bool_is_that_bool(
// CHECK: return %arg0 :
func.func @false_or_a_bool_is_that_bool(%a: !torch.bool) -> !torch.bool {
  %false = torch.constant.bool false
  %result = torch.aten.__or__.bool %false, %a : !torch.bool, !torch.bool -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @an_or_of_two_unknowns_stays(
// CHECK: %[[OR:.*]] = torch.aten.__or__.bool %arg0, %arg1 :
// CHECK: return %[[OR]] :
func.func @an_or_of_two_unknowns_stays(%a: !torch.bool, %b: !torch.bool) -> !torch.bool {
  %result = torch.aten.__or__.bool %a, %b : !torch.bool, !torch.bool -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @one_true_item_decides_any(
// CHECK: return %true :
func.func @one_true_item_decides_any(%a: !torch.bool) -> !torch.bool {
  %true = torch.constant.bool true
  %list = torch.prim.ListConstruct %a, %true : (!torch.bool, !torch.bool) -> !torch.list<bool>
  %result = torch.aten.any.bool %list : !torch.list<bool> -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @one_true_item_does_not_decide_all(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %arg0, %true, %arg1 :
// CHECK: %[[ALL:.*]] = torch.aten.all.bool %[[LIST]] :
// CHECK: return %[[ALL]] :
func.func @one_true_item_does_not_decide_all(%a: !torch.bool, %b: !torch.bool) -> !torch.bool {
  %true = torch.constant.bool true
  %list = torch.prim.ListConstruct %a, %true, %b : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result = torch.aten.all.bool %list : !torch.list<bool> -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @no_float_is_less_than_itself(
// CHECK: return %false :
func.func @no_float_is_less_than_itself(%a: !torch.float) -> !torch.bool {
  %result = torch.aten.lt.float %a, %a : !torch.float, !torch.float -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @no_float_is_greater_than_itself(
// CHECK: return %false :
func.func @no_float_is_greater_than_itself(%a: !torch.float) -> !torch.bool {
  %result = torch.aten.gt.float %a, %a : !torch.float, !torch.float -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @a_nan_is_not_equal_to_itself(
// CHECK: %[[EQ:.*]] = torch.aten.eq.float %arg0, %arg0 :
// CHECK: return %[[EQ]] :
func.func @a_nan_is_not_equal_to_itself(%a: !torch.float) -> !torch.bool {
  %result = torch.aten.eq.float %a, %a : !torch.float, !torch.float -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @a_nan_is_not_at_least_itself(
// CHECK: %[[GE:.*]] = torch.aten.ge.float %arg0, %arg0 :
// CHECK: return %[[GE]] :
func.func @a_nan_is_not_at_least_itself(%a: !torch.float) -> !torch.bool {
  %result = torch.aten.ge.float %a, %a : !torch.float, !torch.float -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @zero_over_a_float_may_be_a_nan(
// CHECK: %[[FLOAT:.*]] = torch.constant.float 0.000000e+00
// CHECK: %[[DIV:.*]] = torch.aten.div.float %[[FLOAT]], %arg0 :
// CHECK: return %[[DIV]] :
func.func @zero_over_a_float_may_be_a_nan(%a: !torch.float) -> !torch.float {
  %zero = torch.constant.float 0.000000e+00
  %result = torch.aten.div.float %zero, %a : !torch.float, !torch.float -> !torch.float
  return %result : !torch.float
}

// CHECK-LABEL: @a_string_equals_itself(
// CHECK: return %true :
func.func @a_string_equals_itself(%a: !torch.str) -> !torch.bool {
  %result = torch.aten.eq.str %a, %a : !torch.str, !torch.str -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @a_string_never_differs_from_itself(
// CHECK: return %false :
func.func @a_string_never_differs_from_itself(%a: !torch.str) -> !torch.bool {
  %result = torch.aten.ne.str %a, %a : !torch.str, !torch.str -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @two_unknown_strings_may_differ(
// CHECK: %[[EQ:.*]] = torch.aten.eq.str %arg0, %arg1 :
// CHECK: return %[[EQ]] :
func.func @two_unknown_strings_may_differ(%a: !torch.str, %b: !torch.str) -> !torch.bool {
  %result = torch.aten.eq.str %a, %b : !torch.str, !torch.str -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @a_float_needs_no_conversion_to_float(
// CHECK: return %arg0 :
func.func @a_float_needs_no_conversion_to_float(%a: !torch.float) -> !torch.float {
  %result = torch.aten.Float.Scalar %a : !torch.float -> !torch.float
  return %result : !torch.float
}

// CHECK-LABEL: @an_int_needs_no_conversion_to_int(
// CHECK: return %arg0 :
func.func @an_int_needs_no_conversion_to_int(%a: !torch.int) -> !torch.int {
  %result = torch.aten.Int.Scalar %a : !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_conversion_of_a_float_to_int_stays(
// CHECK: %[[INT:.*]] = torch.aten.Int.Scalar %arg0 :
// CHECK: return %[[INT]] :
func.func @a_conversion_of_a_float_to_int_stays(%a: !torch.float) -> !torch.int {
  %result = torch.aten.Int.Scalar %a : !torch.float -> !torch.int
  return %result : !torch.int
}
