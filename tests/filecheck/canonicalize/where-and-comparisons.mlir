// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// Selections and comparisons that need not look at the elements.

!ints = !torch.list<int>

// CHECK-LABEL: @no_integer_differs_from_itself(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<false> : tensor<4xi1>)
// CHECK: return %[[LITERAL]] :
func.func @no_integer_differs_from_itself(%x: !torch.vtensor<[4],si64>) -> !torch.vtensor<[4],i1> {
  %result = torch.aten.ne.Tensor %x, %x : !torch.vtensor<[4],si64>, !torch.vtensor<[4],si64> -> !torch.vtensor<[4],i1>
  return %result : !torch.vtensor<[4],i1>
}

// CHECK-LABEL: @every_integer_is_at_most_itself(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<true> : tensor<4xi1>)
// CHECK: return %[[LITERAL]] :
func.func @every_integer_is_at_most_itself(%x: !torch.vtensor<[4],si64>) -> !torch.vtensor<[4],i1> {
  %result = torch.aten.le.Tensor %x, %x : !torch.vtensor<[4],si64>, !torch.vtensor<[4],si64> -> !torch.vtensor<[4],i1>
  return %result : !torch.vtensor<[4],i1>
}

// CHECK-LABEL: @a_float_may_differ_from_itself(
// CHECK: %[[EQ:.*]] = torch.aten.eq.Tensor %arg0, %arg0 :
// CHECK: return %[[EQ]] :
func.func @a_float_may_differ_from_itself(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],i1> {
  %result = torch.aten.eq.Tensor %x, %x : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],i1>
  return %result : !torch.vtensor<[4],i1>
}

// CHECK-LABEL: @two_integer_tensors_may_differ(
// CHECK: %[[NE:.*]] = torch.aten.ne.Tensor %arg0, %arg1 :
// CHECK: return %[[NE]] :
func.func @two_integer_tensors_may_differ(%x: !torch.vtensor<[4],si64>, %y: !torch.vtensor<[4],si64>) -> !torch.vtensor<[4],i1> {
  %result = torch.aten.ne.Tensor %x, %y : !torch.vtensor<[4],si64>, !torch.vtensor<[4],si64> -> !torch.vtensor<[4],i1>
  return %result : !torch.vtensor<[4],i1>
}

// CHECK-LABEL: @a_comparison_of_a_dynamic_size_stays(
// CHECK: %[[NE:.*]] = torch.aten.ne.Tensor %arg0, %arg0 :
// CHECK: return %[[NE]] :
func.func @a_comparison_of_a_dynamic_size_stays(%x: !torch.vtensor<[?],si64>) -> !torch.vtensor<[?],i1> {
  %result = torch.aten.ne.Tensor %x, %x : !torch.vtensor<[?],si64>, !torch.vtensor<[?],si64> -> !torch.vtensor<[?],i1>
  return %result : !torch.vtensor<[?],i1>
}

// CHECK-LABEL: @a_false_condition_takes_the_second_side(
// CHECK: return %arg1 :
func.func @a_false_condition_takes_the_second_side(%x: !torch.vtensor<[4],f32>, %y: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  %condition = torch.vtensor.literal(dense<false> : tensor<4xi1>) : !torch.vtensor<[4],i1>
  %result = torch.aten.where.self %condition, %x, %y : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  return %result : !torch.vtensor<[4],f32>
}

// CHECK-LABEL: @a_true_condition_takes_the_first_side(
// CHECK: return %arg0 :
func.func @a_true_condition_takes_the_first_side(%x: !torch.vtensor<[4],f32>, %y: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  %condition = torch.vtensor.literal(dense<true> : tensor<4xi1>) : !torch.vtensor<[4],i1>
  %result = torch.aten.where.self %condition, %x, %y : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  return %result : !torch.vtensor<[4],f32>
}

// CHECK-LABEL: @a_mixed_condition_stays(
// CHECK: %[[CONDITION:.*]] = torch.vtensor.literal(dense<[true, false]> : tensor<2xi1>)
// CHECK: %[[WHERE:.*]] = torch.aten.where.self %[[CONDITION]], %arg0, %arg1 :
// CHECK: return %[[WHERE]] :
func.func @a_mixed_condition_stays(%x: !torch.vtensor<[2],f32>, %y: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %condition = torch.vtensor.literal(dense<[true, false]> : tensor<2xi1>) : !torch.vtensor<[2],i1>
  %result = torch.aten.where.self %condition, %x, %y : !torch.vtensor<[2],i1>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_side_that_is_broadcast_stays(
// CHECK: %[[CONDITION:.*]] = torch.vtensor.literal(dense<true> : tensor<4xi1>)
// CHECK: %[[WHERE:.*]] = torch.aten.where.self %[[CONDITION]], %arg0, %arg1 :
// CHECK: return %[[WHERE]] :
func.func @a_side_that_is_broadcast_stays(%x: !torch.vtensor<[],f32>, %y: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  %condition = torch.vtensor.literal(dense<true> : tensor<4xi1>) : !torch.vtensor<[4],i1>
  %result = torch.aten.where.self %condition, %x, %y : !torch.vtensor<[4],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  return %result : !torch.vtensor<[4],f32>
}

// CHECK-LABEL: @a_side_that_is_promoted_stays(
// CHECK: %[[CONDITION:.*]] = torch.vtensor.literal(dense<true> : tensor<4xi1>)
// CHECK: %[[WHERE:.*]] = torch.aten.where.self %[[CONDITION]], %arg0, %arg1 :
// CHECK: return %[[WHERE]] :
func.func @a_side_that_is_promoted_stays(%x: !torch.vtensor<[4],f16>, %y: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  %condition = torch.vtensor.literal(dense<true> : tensor<4xi1>) : !torch.vtensor<[4],i1>
  %result = torch.aten.where.self %condition, %x, %y : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f16>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  return %result : !torch.vtensor<[4],f32>
}

// CHECK-LABEL: @a_scalar_side_fills_the_result(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<7.000000e+00> : tensor<900xf32>)
// CHECK: return %[[LITERAL]] :
func.func @a_scalar_side_fills_the_result(%y: !torch.vtensor<[900],f32>) -> !torch.vtensor<[900],f32> {
  %seven = torch.constant.float 7.000000e+00
  %condition = torch.vtensor.literal(dense<true> : tensor<i1>) : !torch.vtensor<[],i1>
  %result = torch.aten.where.ScalarSelf %condition, %seven, %y : !torch.vtensor<[],i1>, !torch.float, !torch.vtensor<[900],f32> -> !torch.vtensor<[900],f32>
  return %result : !torch.vtensor<[900],f32>
}

// CHECK-LABEL: @a_splat_side_fills_the_result(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<7> : tensor<900xsi64>)
// CHECK: return %[[LITERAL]] :
func.func @a_splat_side_fills_the_result(%y: !torch.vtensor<[900],si64>) -> !torch.vtensor<[900],si64> {
  %condition = torch.vtensor.literal(dense<true> : tensor<i1>) : !torch.vtensor<[],i1>
  %literal = torch.vtensor.literal(dense<7> : tensor<si64>) : !torch.vtensor<[],si64>
  %result = torch.aten.where.self %condition, %literal, %y : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[900],si64> -> !torch.vtensor<[900],si64>
  return %result : !torch.vtensor<[900],si64>
}

// CHECK-LABEL: @a_scalar_side_of_a_dynamic_result_stays(
// CHECK-DAG: %[[CONDITION:.*]] = torch.vtensor.literal(dense<true> : tensor<i1>)
// CHECK-DAG: %[[FLOAT:.*]] = torch.constant.float 7.000000e+00
// CHECK: %[[WHERE:.*]] = torch.aten.where.ScalarSelf %[[CONDITION]], %[[FLOAT]], %arg0 :
// CHECK: return %[[WHERE]] :
func.func @a_scalar_side_of_a_dynamic_result_stays(%y: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %seven = torch.constant.float 7.000000e+00
  %condition = torch.vtensor.literal(dense<true> : tensor<i1>) : !torch.vtensor<[],i1>
  %result = torch.aten.where.ScalarSelf %condition, %seven, %y : !torch.vtensor<[],i1>, !torch.float, !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @equal_sides_need_no_condition(
// CHECK: return %arg0 :
func.func @equal_sides_need_no_condition(%x: !torch.vtensor<[?,4],f32>, %mask: !torch.vtensor<[1,4],i1>) -> !torch.vtensor<[?,4],f32> {
  %result = torch.aten.where.self %mask, %x, %x : !torch.vtensor<[1,4],i1>, !torch.vtensor<[?,4],f32>, !torch.vtensor<[?,4],f32> -> !torch.vtensor<[?,4],f32>
  return %result : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @a_dynamic_condition_may_stretch_equal_sides(
// CHECK: %[[WHERE:.*]] = torch.aten.where.self %arg1, %arg0, %arg0 :
// CHECK: return %[[WHERE]] :
func.func @a_dynamic_condition_may_stretch_equal_sides(%x: !torch.vtensor<[?],f32>, %mask: !torch.vtensor<[?],i1>) -> !torch.vtensor<[?],f32> {
  %result = torch.aten.where.self %mask, %x, %x : !torch.vtensor<[?],i1>, !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @any_of_single_bools_is_those_bools(
// CHECK: return %arg0 :
func.func @any_of_single_bools_is_those_bools(%x: !torch.vtensor<[3,1],i1>) -> !torch.vtensor<[3,1],i1> {
  %c1 = torch.constant.int 1
  %true = torch.constant.bool true
  %dim = torch.prim.ListConstruct %c1 : (!torch.int) -> !ints
  %result = torch.aten.any.dims %x, %dim, %true : !torch.vtensor<[3,1],i1>, !ints, !torch.bool -> !torch.vtensor<[3,1],i1>
  return %result : !torch.vtensor<[3,1],i1>
}

// CHECK-LABEL: @all_of_single_bools_is_those_bools(
// CHECK: return %arg0 :
func.func @all_of_single_bools_is_those_bools(%x: !torch.vtensor<[3,1],i1>) -> !torch.vtensor<[3,1],i1> {
  %c1 = torch.constant.int 1
  %true = torch.constant.bool true
  %result = torch.aten.all.dim %x, %c1, %true : !torch.vtensor<[3,1],i1>, !torch.int, !torch.bool -> !torch.vtensor<[3,1],i1>
  return %result : !torch.vtensor<[3,1],i1>
}

// CHECK-LABEL: @any_along_a_dynamic_size_stays(
// CHECK: %[[DIM:.*]] = torch.prim.ListConstruct %int1 :
// CHECK: %[[ANY:.*]] = torch.aten.any.dims %arg0, %[[DIM]], %true :
// CHECK: return %[[ANY]] :
func.func @any_along_a_dynamic_size_stays(%x: !torch.vtensor<[3,?],i1>) -> !torch.vtensor<[3,?],i1> {
  %c1 = torch.constant.int 1
  %true = torch.constant.bool true
  %dim = torch.prim.ListConstruct %c1 : (!torch.int) -> !ints
  %result = torch.aten.any.dims %x, %dim, %true : !torch.vtensor<[3,?],i1>, !ints, !torch.bool -> !torch.vtensor<[3,?],i1>
  return %result : !torch.vtensor<[3,?],i1>
}

// CHECK-LABEL: @any_of_single_bytes_stays(
// CHECK: %[[ANY:.*]] = torch.aten.any.dim %arg0, %int1, %true :
// CHECK: return %[[ANY]] :
func.func @any_of_single_bytes_stays(%x: !torch.vtensor<[3,1],ui8>) -> !torch.vtensor<[3,1],ui8> {
  %c1 = torch.constant.int 1
  %true = torch.constant.bool true
  %result = torch.aten.any.dim %x, %c1, %true : !torch.vtensor<[3,1],ui8>, !torch.int, !torch.bool -> !torch.vtensor<[3,1],ui8>
  return %result : !torch.vtensor<[3,1],ui8>
}

// CHECK-LABEL: @single_elements_are_sorted_already(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<0> : tensor<3x1xsi64>)
// CHECK: return %arg0, %[[LITERAL]] :
func.func @single_elements_are_sorted_already(%x: !torch.vtensor<[3,1],f32>) -> (!torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],si64>) {
  %minus1 = torch.constant.int -1
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %x, %minus1, %false : !torch.vtensor<[3,1],f32>, !torch.int, !torch.bool -> !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],si64>
  return %values, %indices : !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],si64>
}

// CHECK-LABEL: @a_sort_along_the_other_dimension_stays(
// CHECK: %[[VALUES:.*]], %[[INDICES:.*]] = torch.aten.sort %arg0, %int0, %false :
// CHECK: return %[[VALUES]], %[[INDICES]] :
func.func @a_sort_along_the_other_dimension_stays(%x: !torch.vtensor<[3,1],f32>) -> (!torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],si64>) {
  %c0 = torch.constant.int 0
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %x, %c0, %false : !torch.vtensor<[3,1],f32>, !torch.int, !torch.bool -> !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],si64>
  return %values, %indices : !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],si64>
}
