// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// Tensors of at most 64 elements are computed.

!ints = !torch.list<int>

// CHECK-LABEL: @a_floor_division_rounds_down(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<[-4, 3]> : tensor<2xsi64>)
// CHECK: return %[[LITERAL]] :
func.func @a_floor_division_rounds_down() -> !torch.vtensor<[2],si64> {
  %floor = torch.constant.str "floor"
  %literal = torch.vtensor.literal(dense<[-7, 7]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %other = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
  %result = torch.aten.div.Tensor_mode %literal, %other, %floor : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64>, !torch.str -> !torch.vtensor<[2],si64>
  return %result : !torch.vtensor<[2],si64>
}

// CHECK-LABEL: @a_truncating_division_rounds_toward_zero(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<[-3, 3]> : tensor<2xsi64>)
// CHECK: return %[[LITERAL]] :
func.func @a_truncating_division_rounds_toward_zero() -> !torch.vtensor<[2],si64> {
  %trunc = torch.constant.str "trunc"
  %literal = torch.vtensor.literal(dense<[-7, 7]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %other = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
  %result = torch.aten.div.Tensor_mode %literal, %other, %trunc : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64>, !torch.str -> !torch.vtensor<[2],si64>
  return %result : !torch.vtensor<[2],si64>
}

// CHECK-LABEL: @a_division_by_zero_stays(
// CHECK-DAG: %[[LITERAL:.*]] = torch.vtensor.literal(dense<3> : tensor<si64>)
// CHECK-DAG: %[[OTHER:.*]] = torch.vtensor.literal(dense<0> : tensor<si64>)
// CHECK-DAG: %[[FLOOR:.*]] = torch.constant.str "floor"
// CHECK: %[[DIV:.*]] = torch.aten.div.Tensor_mode %[[LITERAL]], %[[OTHER]], %[[FLOOR]] :
// CHECK: return %[[DIV]] :
func.func @a_division_by_zero_stays() -> !torch.vtensor<[],si64> {
  %floor = torch.constant.str "floor"
  %literal = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %other = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %result = torch.aten.div.Tensor_mode %literal, %other, %floor : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.str -> !torch.vtensor<[],si64>
  return %result : !torch.vtensor<[],si64>
}

// CHECK-LABEL: @a_folded_tensor_is_cast_to_the_declared_type(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<7> : tensor<si64>)
// CHECK: %[[CAST:.*]] = torch.tensor_static_info_cast %[[LITERAL]] : !torch.vtensor<[],si64> to !torch.vtensor
// CHECK: return %[[CAST]] :
func.func @a_folded_tensor_is_cast_to_the_declared_type() -> !torch.vtensor {
  %c3 = torch.constant.int 3
  %literal = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %other = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
  %result = torch.aten.add.Tensor %literal, %other, %c3 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor
  return %result : !torch.vtensor
}

// CHECK-LABEL: @a_type_that_contradicts_the_operands_stays(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<[1, 2]> : tensor<2xsi64>)
// CHECK: %[[NEG:.*]] = torch.aten.neg %[[LITERAL]] :
// CHECK: return %[[NEG]] :
func.func @a_type_that_contradicts_the_operands_stays() -> !torch.vtensor<[3],si64> {
  %literal = torch.vtensor.literal(dense<[1, 2]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %result = torch.aten.neg %literal : !torch.vtensor<[2],si64> -> !torch.vtensor<[3],si64>
  return %result : !torch.vtensor<[3],si64>
}

// CHECK-LABEL: @a_list_of_constants_takes_the_declared_dtype(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<[5, 6]> : tensor<2xsi32>)
// CHECK: return %[[LITERAL]] :
func.func @a_list_of_constants_takes_the_declared_dtype() -> !torch.vtensor<[2],si32> {
  %c5 = torch.constant.int 5
  %c6 = torch.constant.int 6
  %none = torch.constant.none
  %false = torch.constant.bool false
  %data = torch.prim.ListConstruct %c5, %c6 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.tensor %data, %none, %none, %false : !ints, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[2],si32>
  return %result : !torch.vtensor<[2],si32>
}

// CHECK-LABEL: @a_list_with_an_unknown_item_stays(
// CHECK: %[[DATA:.*]] = torch.prim.ListConstruct %int5, %arg0 :
// CHECK: %[[TENSOR:.*]] = torch.aten.tensor %[[DATA]], %none, %none, %false :
// CHECK: return %[[TENSOR]] :
func.func @a_list_with_an_unknown_item_stays(%a: !torch.int) -> !torch.vtensor<[2],si64> {
  %c5 = torch.constant.int 5
  %none = torch.constant.none
  %false = torch.constant.bool false
  %data = torch.prim.ListConstruct %c5, %a : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.tensor %data, %none, %none, %false : !ints, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[2],si64>
  return %result : !torch.vtensor<[2],si64>
}

// CHECK-LABEL: @a_literal_is_transposed(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<{{\[\[}}0, 2], [1, 3]]> : tensor<2x2xsi64>)
// CHECK: return %[[LITERAL]] :
func.func @a_literal_is_transposed() -> !torch.vtensor<[2,2],si64> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %literal = torch.vtensor.literal(dense<[[0, 1], [2, 3]]> : tensor<2x2xsi64>) : !torch.vtensor<[2,2],si64>
  %result = torch.aten.transpose.int %literal, %c0, %c1 : !torch.vtensor<[2,2],si64>, !torch.int, !torch.int -> !torch.vtensor<[2,2],si64>
  return %result : !torch.vtensor<[2,2],si64>
}

// CHECK-LABEL: @an_element_is_selected(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<6> : tensor<si64>)
// CHECK: return %[[LITERAL]] :
func.func @an_element_is_selected() -> !torch.vtensor<[],si64> {
  %minus1 = torch.constant.int -1
  %c0 = torch.constant.int 0
  %literal = torch.vtensor.literal(dense<[4, 5, 6]> : tensor<3xsi64>) : !torch.vtensor<[3],si64>
  %result = torch.aten.select.int %literal, %c0, %minus1 : !torch.vtensor<[3],si64>, !torch.int, !torch.int -> !torch.vtensor<[],si64>
  return %result : !torch.vtensor<[],si64>
}

// CHECK-LABEL: @an_element_past_the_end_stays(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<[4, 5, 6]> : tensor<3xsi64>)
// CHECK: %[[SELECT:.*]] = torch.aten.select.int %[[LITERAL]], %int0, %int3 :
// CHECK: return %[[SELECT]] :
func.func @an_element_past_the_end_stays() -> !torch.vtensor<[],si64> {
  %c0 = torch.constant.int 0
  %c3 = torch.constant.int 3
  %literal = torch.vtensor.literal(dense<[4, 5, 6]> : tensor<3xsi64>) : !torch.vtensor<[3],si64>
  %result = torch.aten.select.int %literal, %c0, %c3 : !torch.vtensor<[3],si64>, !torch.int, !torch.int -> !torch.vtensor<[],si64>
  return %result : !torch.vtensor<[],si64>
}

// CHECK-LABEL: @literals_are_concatenated(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<[4, 5, 5]> : tensor<3xsi64>)
// CHECK: return %[[LITERAL]] :
func.func @literals_are_concatenated() -> !torch.vtensor<[3],si64> {
  %c0 = torch.constant.int 0
  %literal = torch.vtensor.literal(dense<4> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %literal2 = torch.vtensor.literal(dense<5> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %tensors = torch.prim.ListConstruct %literal, %literal2 : (!torch.vtensor<[1],si64>, !torch.vtensor<[2],si64>) -> !torch.list<vtensor>
  %result = torch.aten.cat %tensors, %c0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3],si64>
  return %result : !torch.vtensor<[3],si64>
}

// CHECK-LABEL: @a_concatenation_with_an_argument_stays(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<4> : tensor<1xsi64>)
// CHECK: %[[TENSORS:.*]] = torch.prim.ListConstruct %[[LITERAL]], %arg0 :
// CHECK: %[[CAT:.*]] = torch.aten.cat %[[TENSORS]], %int0 :
// CHECK: return %[[CAT]] :
func.func @a_concatenation_with_an_argument_stays(%x: !torch.vtensor<[2],si64>) -> !torch.vtensor<[3],si64> {
  %c0 = torch.constant.int 0
  %literal = torch.vtensor.literal(dense<4> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %tensors = torch.prim.ListConstruct %literal, %x : (!torch.vtensor<[1],si64>, !torch.vtensor<[2],si64>) -> !torch.list<vtensor>
  %result = torch.aten.cat %tensors, %c0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3],si64>
  return %result : !torch.vtensor<[3],si64>
}

// CHECK-LABEL: @a_short_range_is_a_literal(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<[0, 1, 2]> : tensor<3xsi64>)
// CHECK: return %[[LITERAL]] :
func.func @a_short_range_is_a_literal() -> !torch.vtensor<[3],si64> {
  %c3 = torch.constant.int 3
  %none = torch.constant.none
  %result = torch.aten.arange %c3, %none, %none, %none, %none : !torch.int, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
  return %result : !torch.vtensor<[3],si64>
}

// CHECK-LABEL: @the_sum_of_64_elements_is_computed(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<2016> : tensor<si64>)
// CHECK: return %[[LITERAL]] :
func.func @the_sum_of_64_elements_is_computed() -> !torch.vtensor<[],si64> {
  %c64 = torch.constant.int 64
  %none = torch.constant.none
  %range = torch.aten.arange %c64, %none, %none, %none, %none : !torch.int, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[64],si64>
  %result = torch.aten.sum %range, %none : !torch.vtensor<[64],si64>, !torch.none -> !torch.vtensor<[],si64>
  return %result : !torch.vtensor<[],si64>
}

// CHECK-LABEL: @the_sum_of_65_elements_stays(
// CHECK: %[[ARANGE:.*]] = torch.aten.arange %int65, %none, %none, %none, %none :
// CHECK: %[[SUM:.*]] = torch.aten.sum %[[ARANGE]], %none :
// CHECK: return %[[SUM]] :
func.func @the_sum_of_65_elements_stays() -> !torch.vtensor<[],si64> {
  %c65 = torch.constant.int 65
  %none = torch.constant.none
  %range = torch.aten.arange %c65, %none, %none, %none, %none : !torch.int, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[65],si64>
  %result = torch.aten.sum %range, %none : !torch.vtensor<[65],si64>, !torch.none -> !torch.vtensor<[],si64>
  return %result : !torch.vtensor<[],si64>
}

// CHECK-LABEL: @a_long_range_stays(
// CHECK: %[[ARANGE:.*]] = torch.aten.arange %int900, %none, %none, %none, %none :
// CHECK: return %[[ARANGE]] :
func.func @a_long_range_stays() -> !torch.vtensor<[900],si64> {
  %c900 = torch.constant.int 900
  %none = torch.constant.none
  %result = torch.aten.arange %c900, %none, %none, %none, %none : !torch.int, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[900],si64>
  return %result : !torch.vtensor<[900],si64>
}

// CHECK-LABEL: @an_empty_triangle_has_no_indices(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<> : tensor<2x0xsi64>)
// CHECK: return %[[LITERAL]] :
func.func @an_empty_triangle_has_no_indices() -> !torch.vtensor<[2,0],si64> {
  %c0 = torch.constant.int 0
  %c4 = torch.constant.int 4
  %none = torch.constant.none
  %result = torch.aten.tril_indices %c0, %c0, %c0, %c4, %none, %none, %none : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2,0],si64>
  return %result : !torch.vtensor<[2,0],si64>
}

// CHECK-LABEL: @an_empty_type_says_that_there_are_no_indices(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<> : tensor<2x0xsi64>)
// CHECK: return %[[LITERAL]] :
func.func @an_empty_type_says_that_there_are_no_indices(%n: !torch.int) -> !torch.vtensor<[2,0],si64> {
  %c0 = torch.constant.int 0
  %c4 = torch.constant.int 4
  %none = torch.constant.none
  %result = torch.aten.triu_indices %n, %n, %c0, %c4, %none, %none, %none : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2,0],si64>
  return %result : !torch.vtensor<[2,0],si64>
}

// CHECK-LABEL: @a_triangle_of_unknown_size_stays(
// CHECK: %[[TRIU_INDICES:.*]] = torch.aten.triu_indices %arg0, %arg0, %int0, %int4, %none, %none, %none :
// CHECK: return %[[TRIU_INDICES]] :
func.func @a_triangle_of_unknown_size_stays(%n: !torch.int) -> !torch.vtensor<[2,?],si64> {
  %c0 = torch.constant.int 0
  %c4 = torch.constant.int 4
  %none = torch.constant.none
  %result = torch.aten.triu_indices %n, %n, %c0, %c4, %none, %none, %none : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2,?],si64>
  return %result : !torch.vtensor<[2,?],si64>
}

// CHECK-LABEL: @ones_are_a_literal(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<1.000000e+00> : tensor<2xf32>)
// CHECK: return %[[LITERAL]] :
func.func @ones_are_a_literal() -> !torch.vtensor<[2],f32> {
  %c2 = torch.constant.int 2
  %none = torch.constant.none
  %sizes = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  %result = torch.aten.ones %sizes, %none, %none, %none, %none : !ints, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @mutable_ones_stay(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int2 :
// CHECK: %[[ONES:.*]] = torch.aten.ones %[[SIZES]], %none, %none, %none, %none :
// CHECK: return %[[ONES]] :
func.func @mutable_ones_stay() -> !torch.tensor<[2],f32> {
  %c2 = torch.constant.int 2
  %none = torch.constant.none
  %sizes = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  %result = torch.aten.ones %sizes, %none, %none, %none, %none : !ints, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.tensor<[2],f32>
  return %result : !torch.tensor<[2],f32>
}

// CHECK-LABEL: @an_uninitialized_tensor_stays(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int2 :
// CHECK: %[[EMPTY:.*]] = torch.aten.empty.memory_format %[[SIZES]], %none, %none, %none, %none, %none :
// CHECK: return %[[EMPTY]] :
func.func @an_uninitialized_tensor_stays() -> !torch.vtensor<[2],f32> {
  %c2 = torch.constant.int 2
  %none = torch.constant.none
  %sizes = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  %result = torch.aten.empty.memory_format %sizes, %none, %none, %none, %none, %none : !ints, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_random_tensor_stays(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int2 :
// CHECK: %[[RAND:.*]] = torch.aten.rand %[[SIZES]], %none, %none, %none, %none :
// CHECK: return %[[RAND]] :
func.func @a_random_tensor_stays() -> !torch.vtensor<[2],f32> {
  %c2 = torch.constant.int 2
  %none = torch.constant.none
  %sizes = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  %result = torch.aten.rand %sizes, %none, %none, %none, %none : !ints, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}
