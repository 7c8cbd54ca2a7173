// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// What docs/differences.md lists. The TORCH-MLIR lines are its answers: the oracle tests check
// those against torch-mlir-opt, and ours against PyTorch.

// CHECK-LABEL: @a_negative_remainder(
// CHECK: return %int2 :
// TORCH-MLIR-LABEL: @a_negative_remainder(
// TORCH-MLIR: return %int-1 :
func.func @a_negative_remainder() -> !torch.int {
  %minus7 = torch.constant.int -7
  %c3 = torch.constant.int 3
  %result = torch.aten.remainder.int %minus7, %c3 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_quotient_past_53_bits(
// CHECK: return %int9007199254740993 :
// TORCH-MLIR-LABEL: @a_quotient_past_53_bits(
// TORCH-MLIR: return %int9007199254740992 :
func.func @a_quotient_past_53_bits() -> !torch.int {
  %c1 = torch.constant.int 1
  %huge = torch.constant.int 9007199254740993
  %result = torch.aten.floordiv.int %huge, %c1 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_tensor_of_negative_remainders(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<[2, 1]> : tensor<2xsi64>)
// CHECK: return %[[LITERAL]] :
// TORCH-MLIR-LABEL: @a_tensor_of_negative_remainders(
// TORCH-MLIR: %[[LITERAL:.*]] = torch.vtensor.literal(dense<[-1, 1]> : tensor<2xsi64>)
// TORCH-MLIR: return %[[LITERAL]] :
func.func @a_tensor_of_negative_remainders() -> !torch.vtensor<[2],si64> {
  %c3 = torch.constant.int 3
  %literal = torch.vtensor.literal(dense<[-7, 7]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %result = torch.aten.remainder.Scalar %literal, %c3 : !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],si64>
  return %result : !torch.vtensor<[2],si64>
}

// CHECK-LABEL: @a_tensor_of_negative_quotients(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<[-4, 3]> : tensor<2xsi64>)
// CHECK: return %[[LITERAL]] :
// TORCH-MLIR-LABEL: @a_tensor_of_negative_quotients(
// TORCH-MLIR: %[[LITERAL:.*]] = torch.vtensor.literal(dense<[-9223372036854775808, 3]> : tensor<2xsi64>)
// TORCH-MLIR: return %[[LITERAL]] :
func.func @a_tensor_of_negative_quotients() -> !torch.vtensor<[2],si64> {
  %floor = torch.constant.str "floor"
  %literal = torch.vtensor.literal(dense<[-7, 7]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %other = torch.vtensor.literal(dense<2> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %result = torch.aten.div.Tensor_mode %literal, %other, %floor : !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64>, !torch.str -> !torch.vtensor<[2],si64>
  return %result : !torch.vtensor<[2],si64>
}

// CHECK-LABEL: @true_as_an_int(
// CHECK: return %int1 :
// TORCH-MLIR-LABEL: @true_as_an_int(
// TORCH-MLIR: return %int-1 :
func.func @true_as_an_int() -> !torch.int {
  %literal = torch.vtensor.literal(dense<true> : tensor<i1>) : !torch.vtensor<[],i1>
  %result = torch.aten.item %literal : !torch.vtensor<[],i1> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_scalar_outside_the_dtype(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<false> : tensor<i1>)
// CHECK: return %[[LITERAL]] :
// TORCH-MLIR-LABEL: @a_scalar_outside_the_dtype(
// TORCH-MLIR: %[[LITERAL:.*]] = torch.vtensor.literal(dense<true> : tensor<i1>)
// TORCH-MLIR: return %[[LITERAL]] :
func.func @a_scalar_outside_the_dtype() -> !torch.vtensor<[],i1> {
  %c128 = torch.constant.int 128
  %literal = torch.vtensor.literal(dense<5> : tensor<si8>) : !torch.vtensor<[],si8>
  %result = torch.aten.lt.Scalar %literal, %c128 : !torch.vtensor<[],si8>, !torch.int -> !torch.vtensor<[],i1>
  return %result : !torch.vtensor<[],i1>
}

// CHECK-LABEL: @a_division_by_zero(
// CHECK: %[[QUOTIENT:.*]] = torch.aten.floordiv.int %int3, %int0 :
// CHECK: return %[[QUOTIENT]] :
// TORCH-MLIR-LABEL: @a_division_by_zero(
// TORCH-MLIR: return %int-9223372036854775808 :
func.func @a_division_by_zero() -> !torch.int {
  %c0 = torch.constant.int 0
  %c3 = torch.constant.int 3
  %result = torch.aten.floordiv.int %c3, %c0 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_nan_compared_with_itself(
// CHECK: %[[GE:.*]] = torch.aten.ge.float %arg0, %arg0 :
// CHECK: return %[[GE]] :
// TORCH-MLIR-LABEL: @a_nan_compared_with_itself(
// TORCH-MLIR: return %true :
func.func @a_nan_compared_with_itself(%a: !torch.float) -> !torch.bool {
  %result = torch.aten.ge.float %a, %a : !torch.float, !torch.float -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @a_tensor_of_nans_compared_with_itself(
// CHECK: %[[EQ:.*]] = torch.aten.eq.Tensor %arg0, %arg0 :
// CHECK: return %[[EQ]] :
// TORCH-MLIR-LABEL: @a_tensor_of_nans_compared_with_itself(
// TORCH-MLIR: %[[LITERAL:.*]] = torch.vtensor.literal(dense<true> : tensor<1xi1>)
// TORCH-MLIR: return %[[LITERAL]] :
func.func @a_tensor_of_nans_compared_with_itself(%x: !torch.vtensor<[1],f32>) -> !torch.vtensor<[1],i1> {
  %result = torch.aten.eq.Tensor %x, %x : !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[1],i1>
  return %result : !torch.vtensor<[1],i1>
}

// CHECK-LABEL: @zero_over_a_nan(
// CHECK: %[[FLOAT:.*]] = torch.constant.float 0.000000e+00
// CHECK: %[[DIV:.*]] = torch.aten.div.float %[[FLOAT]], %arg0 :
// CHECK: return %[[DIV]] :
// TORCH-MLIR-LABEL: @zero_over_a_nan(
// TORCH-MLIR: %[[FLOAT:.*]] = torch.constant.float 0.000000e+00
// TORCH-MLIR: return %[[FLOAT]] :
func.func @zero_over_a_nan(%a: !torch.float) -> !torch.float {
  %zero = torch.constant.float 0.000000e+00
  %result = torch.aten.div.float %zero, %a : !torch.float, !torch.float -> !torch.float
  return %result : !torch.float
}

// CHECK-LABEL: @a_product_that_wraps(
// CHECK: %[[PRODUCT:.*]] = torch.aten.mul.int %arg0, %int4 :
// CHECK: %[[QUOTIENT:.*]] = torch.aten.floordiv.int %[[PRODUCT]], %int4 :
// CHECK: return %[[QUOTIENT]] :
// TORCH-MLIR-LABEL: @a_product_that_wraps(
// TORCH-MLIR: return %arg0 :
func.func @a_product_that_wraps(%a: !torch.int) -> !torch.int {
  %c4 = torch.constant.int 4
  %product = torch.aten.mul.int %a, %c4 : !torch.int, !torch.int -> !torch.int
  %result = torch.aten.floordiv.int %product, %c4 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_float_rounded_to_32_bits(
// CHECK: %[[WRAPPED:.*]] = torch.prim.NumToTensor.Scalar %arg0 :
// CHECK: %[[FLOAT:.*]] = torch.aten.Float.Tensor %[[WRAPPED]] :
// CHECK: return %[[FLOAT]] :
// TORCH-MLIR-LABEL: @a_float_rounded_to_32_bits(
// TORCH-MLIR: torch.prim.NumToTensor.Scalar %arg0 :
// TORCH-MLIR: return %arg0 :
func.func @a_float_rounded_to_32_bits(%a: !torch.float) -> !torch.float {
  %wrapped = torch.prim.NumToTensor.Scalar %a : !torch.float -> !torch.vtensor<[],f32>
  %result = torch.aten.Float.Tensor %wrapped : !torch.vtensor<[],f32> -> !torch.float
  return %result : !torch.float
}

// CHECK-LABEL: @a_condition_that_stretches_equal_sides(
// CHECK: %[[WHERE:.*]] = torch.aten.where.self %arg1, %arg0, %arg0 :
// CHECK: return %[[WHERE]] :
// TORCH-MLIR-LABEL: @a_condition_that_stretches_equal_sides(
// TORCH-MLIR: return %arg0 :
func.func @a_condition_that_stretches_equal_sides(%x: !torch.vtensor<[?],f32>, %mask: !torch.vtensor<[?],i1>) -> !torch.vtensor<[?],f32> {
  %result = torch.aten.where.self %mask, %x, %x : !torch.vtensor<[?],i1>, !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @a_slice_that_contradicts_its_type(
// CHECK: %[[SLICE:.*]] = torch.aten.slice.Tensor %arg0, %int0, %int0, %int-1, %int1 :
// CHECK: return %[[SLICE]] :
// TORCH-MLIR-LABEL: @a_slice_that_contradicts_its_type(
// TORCH-MLIR: return %arg0 :
func.func @a_slice_that_contradicts_its_type(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  %minus1 = torch.constant.int -1
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %result = torch.aten.slice.Tensor %x, %c0, %c0, %minus1, %c1 : !torch.vtensor<[4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4],f32>
  return %result : !torch.vtensor<[4],f32>
}

// CHECK-LABEL: @a_cat_that_copies(
// CHECK: %[[TENSORS:.*]] = torch.prim.ListConstruct %arg0 :
// CHECK: %[[CAT:.*]] = torch.aten.cat %[[TENSORS]], %int0 :
// CHECK: return %[[CAT]] :
// TORCH-MLIR-LABEL: @a_cat_that_copies(
// TORCH-MLIR: return %arg0 :
func.func @a_cat_that_copies(%x: !torch.tensor<[2],f32>) -> !torch.tensor<[2],f32> {
  %c0 = torch.constant.int 0
  %tensors = torch.prim.ListConstruct %x : (!torch.tensor<[2],f32>) -> !torch.list<tensor>
  %result = torch.aten.cat %tensors, %c0 : !torch.list<tensor>, !torch.int -> !torch.tensor<[2],f32>
  return %result : !torch.tensor<[2],f32>
}

// CHECK-LABEL: @an_exponent_of_one_half(
// CHECK: %[[EXPONENT:.*]] = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>)
// CHECK: %[[POW:.*]] = torch.aten.pow.Tensor_Tensor %arg0, %[[EXPONENT]] :
// CHECK: return %[[POW]] :
// TORCH-MLIR-LABEL: @an_exponent_of_one_half(
// TORCH-MLIR: %[[EXPONENT:.*]] = torch.constant.float 5.000000e-01
// TORCH-MLIR: %[[POW:.*]] = torch.aten.pow.Tensor_Scalar %arg0, %[[EXPONENT]] :
// TORCH-MLIR: return %[[POW]] :
func.func @an_exponent_of_one_half(%x: !torch.vtensor<[1],f32>) -> !torch.vtensor<[1],f32> {
  %exponent = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
  %result = torch.aten.pow.Tensor_Tensor %x, %exponent : !torch.vtensor<[1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1],f32>
  return %result : !torch.vtensor<[1],f32>
}

// CHECK-LABEL: @a_float_exponent_of_integers(
// CHECK: %[[EXPONENT:.*]] = torch.constant.float 2.000000e+00
// CHECK: %[[POW:.*]] = torch.aten.pow.Tensor_Scalar %arg0, %[[EXPONENT]] :
// CHECK: return %[[POW]] :
// TORCH-MLIR-LABEL: @a_float_exponent_of_integers(
// TORCH-MLIR: %[[POW:.*]] = torch.aten.pow.Tensor_Scalar %arg0, %int2 :
// TORCH-MLIR: return %[[POW]] :
func.func @a_float_exponent_of_integers(%x: !torch.vtensor<[1],si64>) -> !torch.vtensor {
  %two = torch.constant.float 2.000000e+00
  %result = torch.aten.pow.Tensor_Scalar %x, %two : !torch.vtensor<[1],si64>, !torch.float -> !torch.vtensor
  return %result : !torch.vtensor
}
