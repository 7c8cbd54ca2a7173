// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// Scalar ops on constants fold with PyTorch's arithmetic. One that must fail stays.

// CHECK-LABEL: @floor_division_rounds_down(
// CHECK: return %int-4 :
func.func @floor_division_rounds_down() -> !torch.int {
  %minus7 = torch.constant.int -7
  %c2 = torch.constant.int 2
  %result = torch.aten.floordiv.int %minus7, %c2 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @floor_division_is_exact_past_53_bits(
// CHECK: return %int9007199254740993 :
func.func @floor_division_is_exact_past_53_bits() -> !torch.int {
  %c1 = torch.constant.int 1
  %huge = torch.constant.int 9007199254740993
  %result = torch.aten.floordiv.int %huge, %c1 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_division_by_zero_stays(
// CHECK: %[[QUOTIENT:.*]] = torch.aten.floordiv.int %int3, %int0 :
// CHECK: return %[[QUOTIENT]] :
func.func @a_division_by_zero_stays() -> !torch.int {
  %c0 = torch.constant.int 0
  %c3 = torch.constant.int 3
  %result = torch.aten.floordiv.int %c3, %c0 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_remainder_has_the_sign_of_the_divisor(
// CHECK: return %int2 :
func.func @a_remainder_has_the_sign_of_the_divisor() -> !torch.int {
  %minus7 = torch.constant.int -7
  %c3 = torch.constant.int 3
  %result = torch.aten.remainder.int %minus7, %c3 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_remainder_by_zero_stays(
// CHECK: %[[REMAINDER:.*]] = torch.aten.remainder.int %int7, %int0 :
// CHECK: return %[[REMAINDER]] :
func.func @a_remainder_by_zero_stays() -> !torch.int {
  %c0 = torch.constant.int 0
  %c7 = torch.constant.int 7
  %result = torch.aten.remainder.int %c7, %c0 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_sum_wraps_at_64_bits(
// CHECK: return %int-9223372036854775808 :
func.func @a_sum_wraps_at_64_bits() -> !torch.int {
  %c1 = torch.constant.int 1
  %max = torch.constant.int 9223372036854775807
  %result = torch.aten.add.int %max, %c1 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_range_may_count_down(
// CHECK: return %int3 :
func.func @a_range_may_count_down() -> !torch.int {
  %minus2 = torch.constant.int -2
  %c0 = torch.constant.int 0
  %c5 = torch.constant.int 5
  %result = torch.aten.__range_length %c5, %c0, %minus2 : !torch.int, !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_range_without_a_step_stays(
// CHECK: %[[RANGE_LENGTH:.*]] = torch.aten.__range_length %int5, %int0, %int0 :
// CHECK: return %[[RANGE_LENGTH]] :
func.func @a_range_without_a_step_stays() -> !torch.int {
  %c0 = torch.constant.int 0
  %c5 = torch.constant.int 5
  %result = torch.aten.__range_length %c5, %c0, %c0 : !torch.int, !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_folded_number_keeps_its_type(
// CHECK: %[[OPTIONAL:.*]] = torch.derefine %int5 : !torch.int to !torch.number
// CHECK: return %[[OPTIONAL]] :
func.func @a_folded_number_keeps_its_type() -> !torch.number {
  %c2 = torch.constant.int 2
  %c3 = torch.constant.int 3
  %result = torch.aten.add %c2, %c3 : !torch.int, !torch.int -> !torch.number
  return %result : !torch.number
}

// CHECK-LABEL: @a_true_division_of_ints_gives_a_float(
// CHECK: %[[FLOAT:.*]] = torch.constant.float 2.500000e-01
// CHECK: return %[[FLOAT]] :
func.func @a_true_division_of_ints_gives_a_float() -> !torch.float {
  %c1 = torch.constant.int 1
  %c4 = torch.constant.int 4
  %result = torch.aten.div %c1, %c4 : !torch.int, !torch.int -> !torch.float
  return %result : !torch.float
}

// CHECK-LABEL: @negating_zero_keeps_the_sign(
// CHECK: %[[FLOAT:.*]] = torch.constant.float -0.000000e+00
// CHECK: return %[[FLOAT]] :
func.func @negating_zero_keeps_the_sign() -> !torch.float {
  %zero = torch.constant.float 0.000000e+00
  %result = torch.aten.neg.float %zero : !torch.float -> !torch.float
  return %result : !torch.float
}

// CHECK-LABEL: @a_float_is_truncated_to_an_int(
// CHECK: return %int-2 :
func.func @a_float_is_truncated_to_an_int() -> !torch.int {
  %number = torch.constant.float -2.500000e+00
  %result = torch.aten.Int.float %number : !torch.float -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @constant_strings_compare(
// CHECK: return %true :
func.func @constant_strings_compare() -> !torch.bool {
  %a = torch.constant.str "a"
  %b = torch.constant.str "b"
  %result = torch.aten.ne.str %a, %b : !torch.str, !torch.str -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @an_unknown_string_may_be_any(
// CHECK: %[[STR:.*]] = torch.constant.str "b"
// CHECK: %[[NE:.*]] = torch.aten.ne.str %arg0, %[[STR]] :
// CHECK: return %[[NE]] :
func.func @an_unknown_string_may_be_any(%a: !torch.str) -> !torch.bool {
  %b = torch.constant.str "b"
  %result = torch.aten.ne.str %a, %b : !torch.str, !torch.str -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @a_device_takes_its_index(
// CHECK: %[[DEVICE:.*]] = torch.constant.device "cuda:1"
// CHECK: return %[[DEVICE]] :
func.func @a_device_takes_its_index() -> !torch.Device {
  %c1 = torch.constant.int 1
  %cuda = torch.constant.str "cuda"
  %result = torch.aten.device.with_index %cuda, %c1 : !torch.str, !torch.int -> !torch.Device
  return %result : !torch.Device
}

// CHECK-LABEL: @an_unknown_device_index_stays(
// CHECK: %[[CUDA:.*]] = torch.constant.str "cuda"
// CHECK: %[[DEVICE:.*]] = torch.aten.device.with_index %[[CUDA]], %arg0 :
// CHECK: return %[[DEVICE]] :
func.func @an_unknown_device_index_stays(%i: !torch.int) -> !torch.Device {
  %cuda = torch.constant.str "cuda"
  %result = torch.aten.device.with_index %cuda, %i : !torch.str, !torch.int -> !torch.Device
  return %result : !torch.Device
}
