// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// A tensor whose elements are all equal folds at any size.

!ints = !torch.list<int>

// CHECK-LABEL: @a_filled_tensor_is_a_splat(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<2.500000e+00> : tensor<900x90xf16>)
// CHECK: return %[[LITERAL]] :
func.func @a_filled_tensor_is_a_splat() -> !torch.vtensor<[900,90],f16> {
  %c90 = torch.constant.int 90
  %c900 = torch.constant.int 900
  %fill_fill = torch.constant.float 2.500000e+00
  %none = torch.constant.none
  %sizes = torch.prim.ListConstruct %c900, %c90 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.full %sizes, %fill_fill, %none, %none, %none, %none : !ints, !torch.float, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[900,90],f16>
  return %result : !torch.vtensor<[900,90],f16>
}

// CHECK-LABEL: @an_unknown_fill_stays(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int900, %int90 :
// CHECK: %[[FILLED:.*]] = torch.aten.full %[[SIZES]], %arg0, %none, %none, %none, %none :
// CHECK: return %[[FILLED]] :
func.func @an_unknown_fill_stays(%fill: !torch.float) -> !torch.vtensor<[900,90],f32> {
  %c90 = torch.constant.int 90
  %c900 = torch.constant.int 900
  %none = torch.constant.none
  %sizes = torch.prim.ListConstruct %c900, %c90 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.full %sizes, %fill, %none, %none, %none, %none : !ints, !torch.float, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[900,90],f32>
  return %result : !torch.vtensor<[900,90],f32>
}

// CHECK-LABEL: @zeros_like_needs_only_the_sizes(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<0.000000e+00> : tensor<900xf32>)
// CHECK: return %[[LITERAL]] :
func.func @zeros_like_needs_only_the_sizes(%x: !torch.vtensor<[900],f32>) -> !torch.vtensor<[900],f32> {
  %none = torch.constant.none
  %result = torch.aten.zeros_like %x, %none, %none, %none, %none, %none : !torch.vtensor<[900],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[900],f32>
  return %result : !torch.vtensor<[900],f32>
}

// CHECK-LABEL: @zeros_of_a_dynamic_size_stay(
// CHECK: %[[ZEROS_LIKE:.*]] = torch.aten.zeros_like %arg0, %none, %none, %none, %none, %none :
// CHECK: return %[[ZEROS_LIKE]] :
func.func @zeros_of_a_dynamic_size_stay(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %none = torch.constant.none
  %result = torch.aten.zeros_like %x, %none, %none, %none, %none, %none : !torch.vtensor<[?],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @splats_broadcast_and_promote(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<4.500000e+00> : tensor<900x90xf32>)
// CHECK: return %[[LITERAL]] :
func.func @splats_broadcast_and_promote() -> !torch.vtensor<[900,90],f32> {
  %literal = torch.vtensor.literal(dense<1.500000e+00> : tensor<900x1xf32>) : !torch.vtensor<[900,1],f32>
  %other = torch.vtensor.literal(dense<3> : tensor<90xsi64>) : !torch.vtensor<[90],si64>
  %result = torch.aten.mul.Tensor %literal, %other : !torch.vtensor<[900,1],f32>, !torch.vtensor<[90],si64> -> !torch.vtensor<[900,90],f32>
  return %result : !torch.vtensor<[900,90],f32>
}

// CHECK-LABEL: @a_product_with_unequal_elements_stays(
// CHECK-DAG: %[[LITERAL:.*]] = torch.vtensor.literal(dense<1.500000e+00> : tensor<900x1xf32>)
// CHECK-DAG: %[[OTHER:.*]] = torch.vtensor.literal(dense<[3, 4]> : tensor<2xsi64>)
// CHECK: %[[MUL:.*]] = torch.aten.mul.Tensor %[[LITERAL]], %[[OTHER]] :
// CHECK: return %[[MUL]] :
func.func @a_product_with_unequal_elements_stays() -> !torch.vtensor<[900,2],f32> {
  %literal = torch.vtensor.literal(dense<1.500000e+00> : tensor<900x1xf32>) : !torch.vtensor<[900,1],f32>
  %other = torch.vtensor.literal(dense<[3, 4]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %result = torch.aten.mul.Tensor %literal, %other : !torch.vtensor<[900,1],f32>, !torch.vtensor<[2],si64> -> !torch.vtensor<[900,2],f32>
  return %result : !torch.vtensor<[900,2],f32>
}

// CHECK-LABEL: @a_sum_wraps_in_the_dtype_of_the_ranked_operand(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<44> : tensor<900xui8>)
// CHECK: return %[[LITERAL]] :
func.func @a_sum_wraps_in_the_dtype_of_the_ranked_operand() -> !torch.vtensor<[900],ui8> {
  %c1 = torch.constant.int 1
  %literal = torch.vtensor.literal(dense<200> : tensor<900xui8>) : !torch.vtensor<[900],ui8>
  %other = torch.vtensor.literal(dense<100> : tensor<si64>) : !torch.vtensor<[],si64>
  %result = torch.aten.add.Tensor %literal, %other, %c1 : !torch.vtensor<[900],ui8>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[900],ui8>
  return %result : !torch.vtensor<[900],ui8>
}

// CHECK-LABEL: @a_remainder_by_zero_stays(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<3> : tensor<900xsi64>)
// CHECK: %[[REMAINDER:.*]] = torch.aten.remainder.Scalar %[[LITERAL]], %int0 :
// CHECK: return %[[REMAINDER]] :
func.func @a_remainder_by_zero_stays() -> !torch.vtensor<[900],si64> {
  %c0 = torch.constant.int 0
  %literal = torch.vtensor.literal(dense<3> : tensor<900xsi64>) : !torch.vtensor<[900],si64>
  %result = torch.aten.remainder.Scalar %literal, %c0 : !torch.vtensor<[900],si64>, !torch.int -> !torch.vtensor<[900],si64>
  return %result : !torch.vtensor<[900],si64>
}

// CHECK-LABEL: @a_cast_truncates_the_element(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<-1> : tensor<900xsi64>)
// CHECK: return %[[LITERAL]] :
func.func @a_cast_truncates_the_element() -> !torch.vtensor<[900],si64> {
  %c4 = torch.constant.int 4
  %false = torch.constant.bool false
  %none = torch.constant.none
  %literal = torch.vtensor.literal(dense<-1.500000e+00> : tensor<900xf32>) : !torch.vtensor<[900],f32>
  %result = torch.aten.to.dtype %literal, %c4, %false, %false, %none : !torch.vtensor<[900],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[900],si64>
  return %result : !torch.vtensor<[900],si64>
}

// CHECK-LABEL: @a_splat_is_expanded(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<2.000000e+00> : tensor<9x900xf32>)
// CHECK: return %[[LITERAL]] :
func.func @a_splat_is_expanded() -> !torch.vtensor<[9,900],f32> {
  %c9 = torch.constant.int 9
  %c900 = torch.constant.int 900
  %false = torch.constant.bool false
  %literal = torch.vtensor.literal(dense<2.000000e+00> : tensor<9x1xf32>) : !torch.vtensor<[9,1],f32>
  %sizes = torch.prim.ListConstruct %c9, %c900 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.expand %literal, %sizes, %false : !torch.vtensor<[9,1],f32>, !ints, !torch.bool -> !torch.vtensor<[9,900],f32>
  return %result : !torch.vtensor<[9,900],f32>
}

// CHECK-LABEL: @a_splat_is_viewed(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<2.000000e+00> : tensor<30x30xf32>)
// CHECK: return %[[LITERAL]] :
func.func @a_splat_is_viewed() -> !torch.vtensor<[30,30],f32> {
  %minus1 = torch.constant.int -1
  %c30 = torch.constant.int 30
  %literal = torch.vtensor.literal(dense<2.000000e+00> : tensor<900xf32>) : !torch.vtensor<[900],f32>
  %sizes = torch.prim.ListConstruct %minus1, %c30 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.view %literal, %sizes : !torch.vtensor<[900],f32>, !ints -> !torch.vtensor<[30,30],f32>
  return %result : !torch.vtensor<[30,30],f32>
}

// CHECK-LABEL: @a_splat_is_sliced(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<2.000000e+00> : tensor<300xf32>)
// CHECK: return %[[LITERAL]] :
func.func @a_splat_is_sliced() -> !torch.vtensor<[300],f32> {
  %c0 = torch.constant.int 0
  %c3 = torch.constant.int 3
  %c900 = torch.constant.int 900
  %literal = torch.vtensor.literal(dense<2.000000e+00> : tensor<900xf32>) : !torch.vtensor<[900],f32>
  %result = torch.aten.slice.Tensor %literal, %c0, %c0, %c900, %c3 : !torch.vtensor<[900],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[300],f32>
  return %result : !torch.vtensor<[300],f32>
}

// CHECK-LABEL: @a_splat_is_transposed(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<2.000000e+00> : tensor<3x900xf32>)
// CHECK: return %[[LITERAL]] :
func.func @a_splat_is_transposed() -> !torch.vtensor<[3,900],f32> {
  %literal = torch.vtensor.literal(dense<2.000000e+00> : tensor<900x3xf32>) : !torch.vtensor<[900,3],f32>
  %result = torch.aten.t %literal : !torch.vtensor<[900,3],f32> -> !torch.vtensor<[3,900],f32>
  return %result : !torch.vtensor<[3,900],f32>
}

// CHECK-LABEL: @a_padded_splat_is_none(
// CHECK-DAG: %[[VALUE:.*]] = torch.constant.float 0.000000e+00
// CHECK-DAG: %[[LITERAL:.*]] = torch.vtensor.literal(dense<2.000000e+00> : tensor<900xf32>)
// CHECK: %[[WIDTHS:.*]] = torch.prim.ListConstruct %int1, %int0 :
// CHECK: %[[PAD:.*]] = torch.aten.constant_pad_nd %[[LITERAL]], %[[WIDTHS]], %[[VALUE]] :
// CHECK: return %[[PAD]] :
func.func @a_padded_splat_is_none() -> !torch.vtensor<[901],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %zero = torch.constant.float 0.000000e+00
  %literal = torch.vtensor.literal(dense<2.000000e+00> : tensor<900xf32>) : !torch.vtensor<[900],f32>
  %widths = torch.prim.ListConstruct %c1, %c0 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.constant_pad_nd %literal, %widths, %zero : !torch.vtensor<[900],f32>, !ints, !torch.float -> !torch.vtensor<[901],f32>
  return %result : !torch.vtensor<[901],f32>
}
