// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// An op that moves no element is its operand. Each near miss has the same type.

!ints = !torch.list<int>

// CHECK-LABEL: @a_whole_slice_goes_along_any_dimension(
// CHECK: return %arg0 :
func.func @a_whole_slice_goes_along_any_dimension(%x: !torch.vtensor<[?],f32>, %dim: !torch.int) -> !torch.vtensor<[?],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %max = torch.constant.int 9223372036854775807
  %result = torch.aten.slice.Tensor %x, %dim, %c0, %max, %c1 : !torch.vtensor<[?],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @a_slice_with_a_step_stays(
// CHECK: %[[SLICE:.*]] = torch.aten.slice.Tensor %arg0, %int0, %int0, %int9223372036854775807, %int2 :
// CHECK: return %[[SLICE]] :
func.func @a_slice_with_a_step_stays(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %c0 = torch.constant.int 0
  %c2 = torch.constant.int 2
  %max = torch.constant.int 9223372036854775807
  %result = torch.aten.slice.Tensor %x, %c0, %c0, %max, %c2 : !torch.vtensor<[?],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @a_slice_without_the_last_element_stays(
// CHECK: %[[SLICE:.*]] = torch.aten.slice.Tensor %arg0, %int0, %int0, %int-1, %int1 :
// CHECK: return %[[SLICE]] :
func.func @a_slice_without_the_last_element_stays(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %minus1 = torch.constant.int -1
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %result = torch.aten.slice.Tensor %x, %c0, %c0, %minus1, %c1 : !torch.vtensor<[?],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @narrowing_to_the_whole_size_goes(
// CHECK: return %arg0 :
func.func @narrowing_to_the_whole_size_goes(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c4 = torch.constant.int 4
  %result = torch.aten.narrow %x, %c1, %c0, %c4 : !torch.vtensor<[?,4],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,4],f32>
  return %result : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @narrowing_a_dynamic_size_stays(
// CHECK: %[[NARROW:.*]] = torch.aten.narrow %arg0, %int0, %int0, %int4 :
// CHECK: return %[[NARROW]] :
func.func @narrowing_a_dynamic_size_stays(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32> {
  %c0 = torch.constant.int 0
  %c4 = torch.constant.int 4
  %result = torch.aten.narrow %x, %c0, %c0, %c4 : !torch.vtensor<[?,4],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,4],f32>
  return %result : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @swapping_a_dimension_with_itself_goes(
// CHECK: return %arg0 :
func.func @swapping_a_dimension_with_itself_goes(%x: !torch.vtensor<[?,?],f32>) -> !torch.vtensor<[?,?],f32> {
  %minus1 = torch.constant.int -1
  %c1 = torch.constant.int 1
  %result = torch.aten.transpose.int %x, %c1, %minus1 : !torch.vtensor<[?,?],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,?],f32>
  return %result : !torch.vtensor<[?,?],f32>
}

// CHECK-LABEL: @transposing_a_square_stays(
// CHECK: %[[TRANSPOSE:.*]] = torch.aten.transpose.int %arg0, %int0, %int1 :
// CHECK: return %[[TRANSPOSE]] :
func.func @transposing_a_square_stays(%x: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[2,2],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %result = torch.aten.transpose.int %x, %c0, %c1 : !torch.vtensor<[2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,2],f32>
  return %result : !torch.vtensor<[2,2],f32>
}

// CHECK-LABEL: @a_permutation_of_unit_dimensions_goes(
// CHECK: return %arg0 :
func.func @a_permutation_of_unit_dimensions_goes(%x: !torch.vtensor<[1,?,1],f32>) -> !torch.vtensor<[1,?,1],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %dims = torch.prim.ListConstruct %c2, %c1, %c0 : (!torch.int, !torch.int, !torch.int) -> !ints
  %result = torch.aten.permute %x, %dims : !torch.vtensor<[1,?,1],f32>, !ints -> !torch.vtensor<[1,?,1],f32>
  return %result : !torch.vtensor<[1,?,1],f32>
}

// CHECK-LABEL: @a_permutation_of_equal_sizes_stays(
// CHECK: %[[DIMS:.*]] = torch.prim.ListConstruct %int2, %int1, %int0 :
// CHECK: %[[PERMUTE:.*]] = torch.aten.permute %arg0, %[[DIMS]] :
// CHECK: return %[[PERMUTE]] :
func.func @a_permutation_of_equal_sizes_stays(%x: !torch.vtensor<[2,?,2],f32>) -> !torch.vtensor<[2,?,2],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %dims = torch.prim.ListConstruct %c2, %c1, %c0 : (!torch.int, !torch.int, !torch.int) -> !ints
  %result = torch.aten.permute %x, %dims : !torch.vtensor<[2,?,2],f32>, !ints -> !torch.vtensor<[2,?,2],f32>
  return %result : !torch.vtensor<[2,?,2],f32>
}

// CHECK-LABEL: @transposing_a_vector_goes(
// CHECK: return %arg0 :
func.func @transposing_a_vector_goes(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %result = torch.aten.t %x : !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @transposing_a_matrix_stays(
// CHECK: %[[TRANSPOSE:.*]] = torch.aten.t %arg0 :
// CHECK: return %[[TRANSPOSE]] :
func.func @transposing_a_matrix_stays(%x: !torch.vtensor<[?,?],f32>) -> !torch.vtensor<[?,?],f32> {
  %result = torch.aten.t %x : !torch.vtensor<[?,?],f32> -> !torch.vtensor<[?,?],f32>
  return %result : !torch.vtensor<[?,?],f32>
}

// CHECK-LABEL: @reversing_the_dimensions_of_a_vector_goes(
// CHECK: return %arg0 :
func.func @reversing_the_dimensions_of_a_vector_goes(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %result = torch.aten.numpy_T %x : !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @reversing_the_dimensions_of_a_square_stays(
// CHECK: %[[NUMPY_T:.*]] = torch.aten.numpy_T %arg0 :
// CHECK: return %[[NUMPY_T]] :
func.func @reversing_the_dimensions_of_a_square_stays(%x: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[2,2],f32> {
  %result = torch.aten.numpy_T %x : !torch.vtensor<[2,2],f32> -> !torch.vtensor<[2,2],f32>
  return %result : !torch.vtensor<[2,2],f32>
}

// CHECK-LABEL: @moving_a_dimension_to_its_own_place_goes(
// CHECK: return %arg0 :
func.func @moving_a_dimension_to_its_own_place_goes(%x: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[2,2],f32> {
  %minus1 = torch.constant.int -1
  %c1 = torch.constant.int 1
  %result = torch.aten.movedim.int %x, %c1, %minus1 : !torch.vtensor<[2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,2],f32>
  return %result : !torch.vtensor<[2,2],f32>
}

// CHECK-LABEL: @moving_a_dimension_to_the_front_stays(
// CHECK: %[[MOVEDIM:.*]] = torch.aten.movedim.int %arg0, %int1, %int0 :
// CHECK: return %[[MOVEDIM]] :
func.func @moving_a_dimension_to_the_front_stays(%x: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[2,2],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %result = torch.aten.movedim.int %x, %c1, %c0 : !torch.vtensor<[2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,2],f32>
  return %result : !torch.vtensor<[2,2],f32>
}

// CHECK-LABEL: @flipping_one_element_goes(
// CHECK: return %arg0 :
func.func @flipping_one_element_goes(%x: !torch.vtensor<[?,1],f32>) -> !torch.vtensor<[?,1],f32> {
  %c1 = torch.constant.int 1
  %dims = torch.prim.ListConstruct %c1 : (!torch.int) -> !ints
  %result = torch.aten.flip %x, %dims : !torch.vtensor<[?,1],f32>, !ints -> !torch.vtensor<[?,1],f32>
  return %result : !torch.vtensor<[?,1],f32>
}

// CHECK-LABEL: @flipping_a_dynamic_size_stays(
// CHECK: %[[DIMS:.*]] = torch.prim.ListConstruct %int0 :
// CHECK: %[[FLIP:.*]] = torch.aten.flip %arg0, %[[DIMS]] :
// CHECK: return %[[FLIP]] :
func.func @flipping_a_dynamic_size_stays(%x: !torch.vtensor<[?,1],f32>) -> !torch.vtensor<[?,1],f32> {
  %c0 = torch.constant.int 0
  %dims = torch.prim.ListConstruct %c0 : (!torch.int) -> !ints
  %result = torch.aten.flip %x, %dims : !torch.vtensor<[?,1],f32>, !ints -> !torch.vtensor<[?,1],f32>
  return %result : !torch.vtensor<[?,1],f32>
}

// CHECK-LABEL: @rolling_by_zero_goes(
// CHECK: return %arg0 :
func.func @rolling_by_zero_goes(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  %c0 = torch.constant.int 0
  %shifts = torch.prim.ListConstruct %c0 : (!torch.int) -> !ints
  %dims = torch.prim.ListConstruct %c0 : (!torch.int) -> !ints
  %result = torch.aten.roll %x, %shifts, %dims : !torch.vtensor<[4],f32>, !ints, !ints -> !torch.vtensor<[4],f32>
  return %result : !torch.vtensor<[4],f32>
}

// CHECK-LABEL: @rolling_by_one_stays(
// CHECK: %[[SHIFTS:.*]] = torch.prim.ListConstruct %int1 :
// CHECK: %[[DIMS:.*]] = torch.prim.ListConstruct %int0 :
// CHECK: %[[ROLL:.*]] = torch.aten.roll %arg0, %[[SHIFTS]], %[[DIMS]] :
// CHECK: return %[[ROLL]] :
func.func @rolling_by_one_stays(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %shifts = torch.prim.ListConstruct %c1 : (!torch.int) -> !ints
  %dims = torch.prim.ListConstruct %c0 : (!torch.int) -> !ints
  %result = torch.aten.roll %x, %shifts, %dims : !torch.vtensor<[4],f32>, !ints, !ints -> !torch.vtensor<[4],f32>
  return %result : !torch.vtensor<[4],f32>
}

// CHECK-LABEL: @expanding_to_the_same_sizes_goes(
// CHECK: return %arg0 :
func.func @expanding_to_the_same_sizes_goes(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32> {
  %minus1 = torch.constant.int -1
  %c4 = torch.constant.int 4
  %false = torch.constant.bool false
  %sizes = torch.prim.ListConstruct %minus1, %c4 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.expand %x, %sizes, %false : !torch.vtensor<[?,4],f32>, !ints, !torch.bool -> !torch.vtensor<[?,4],f32>
  return %result : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @broadcasting_a_dynamic_size_stays(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %arg1, %int4 :
// CHECK: %[[BROADCAST_TO:.*]] = torch.aten.broadcast_to %arg0, %[[SIZES]] :
// CHECK: return %[[BROADCAST_TO]] :
func.func @broadcasting_a_dynamic_size_stays(%x: !torch.vtensor<[?,4],f32>, %n: !torch.int) -> !torch.vtensor<[?,4],f32> {
  %c4 = torch.constant.int 4
  %sizes = torch.prim.ListConstruct %n, %c4 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.broadcast_to %x, %sizes : !torch.vtensor<[?,4],f32>, !ints -> !torch.vtensor<[?,4],f32>
  return %result : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @expanding_as_a_tensor_of_the_same_sizes_goes(
// CHECK: return %arg0 :
func.func @expanding_as_a_tensor_of_the_same_sizes_goes(%x: !torch.vtensor<[2,4],f32>, %like: !torch.vtensor<[2,4],si64>) -> !torch.vtensor<[2,4],f32> {
  %result = torch.aten.expand_as %x, %like : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],si64> -> !torch.vtensor<[2,4],f32>
  return %result : !torch.vtensor<[2,4],f32>
}

// CHECK-LABEL: @expanding_as_a_dynamic_tensor_stays(
// CHECK: %[[EXPAND_AS:.*]] = torch.aten.expand_as %arg0, %arg1 :
// CHECK: return %[[EXPAND_AS]] :
func.func @expanding_as_a_dynamic_tensor_stays(%x: !torch.vtensor<[?,4],f32>, %like: !torch.vtensor<[?,4],si64>) -> !torch.vtensor<[?,4],f32> {
  %result = torch.aten.expand_as %x, %like : !torch.vtensor<[?,4],f32>, !torch.vtensor<[?,4],si64> -> !torch.vtensor<[?,4],f32>
  return %result : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @repeating_once_goes(
// CHECK: return %arg0 :
func.func @repeating_once_goes(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32> {
  %c1 = torch.constant.int 1
  %repeats = torch.prim.ListConstruct %c1, %c1 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.repeat %x, %repeats : !torch.vtensor<[?,4],f32>, !ints -> !torch.vtensor<[?,4],f32>
  return %result : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @repeating_twice_stays(
// CHECK: %[[REPEATS:.*]] = torch.prim.ListConstruct %int2, %int1 :
// CHECK: %[[REPEAT:.*]] = torch.aten.repeat %arg0, %[[REPEATS]] :
// CHECK: return %[[REPEAT]] :
func.func @repeating_twice_stays(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32> {
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %repeats = torch.prim.ListConstruct %c2, %c1 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.repeat %x, %repeats : !torch.vtensor<[?,4],f32>, !ints -> !torch.vtensor<[?,4],f32>
  return %result : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @tiling_once_goes(
// CHECK: return %arg0 :
func.func @tiling_once_goes(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32> {
  %c1 = torch.constant.int 1
  %dims = torch.prim.ListConstruct %c1 : (!torch.int) -> !ints
  %result = torch.aten.tile %x, %dims : !torch.vtensor<[?,4],f32>, !ints -> !torch.vtensor<[?,4],f32>
  return %result : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @tiling_twice_stays(
// CHECK: %[[DIMS:.*]] = torch.prim.ListConstruct %int2, %int1 :
// CHECK: %[[TILE:.*]] = torch.aten.tile %arg0, %[[DIMS]] :
// CHECK: return %[[TILE]] :
func.func @tiling_twice_stays(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32> {
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %dims = torch.prim.ListConstruct %c2, %c1 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.tile %x, %dims : !torch.vtensor<[?,4],f32>, !ints -> !torch.vtensor<[?,4],f32>
  return %result : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @interleaving_one_copy_goes(
// CHECK: return %arg0 :
func.func @interleaving_one_copy_goes(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %none = torch.constant.none
  %result = torch.aten.repeat_interleave.self_int %x, %c1, %c0, %none : !torch.vtensor<[?],f32>, !torch.int, !torch.int, !torch.none -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @interleaving_two_copies_stays(
// CHECK: %[[REPEAT_INTERLEAVE:.*]] = torch.aten.repeat_interleave.self_int %arg0, %int2, %int0, %none :
// CHECK: return %[[REPEAT_INTERLEAVE]] :
func.func @interleaving_two_copies_stays(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %c0 = torch.constant.int 0
  %c2 = torch.constant.int 2
  %none = torch.constant.none
  %result = torch.aten.repeat_interleave.self_int %x, %c2, %c0, %none : !torch.vtensor<[?],f32>, !torch.int, !torch.int, !torch.none -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @selecting_the_only_index_goes(
// CHECK: return %arg0 :
func.func @selecting_the_only_index_goes(%x: !torch.vtensor<[1,4],f32>, %index: !torch.vtensor<[1],si64>) -> !torch.vtensor<[1,4],f32> {
  %c0 = torch.constant.int 0
  %result = torch.aten.index_select %x, %c0, %index : !torch.vtensor<[1,4],f32>, !torch.int, !torch.vtensor<[1],si64> -> !torch.vtensor<[1,4],f32>
  return %result : !torch.vtensor<[1,4],f32>
}

// CHECK-LABEL: @selecting_among_two_indices_stays(
// CHECK: %[[INDEX_SELECT:.*]] = torch.aten.index_select %arg0, %int0, %arg1 :
// CHECK: return %[[INDEX_SELECT]] :
func.func @selecting_among_two_indices_stays(%x: !torch.vtensor<[2,4],f32>, %index: !torch.vtensor<[2],si64>) -> !torch.vtensor<[2,4],f32> {
  %c0 = torch.constant.int 0
  %result = torch.aten.index_select %x, %c0, %index : !torch.vtensor<[2,4],f32>, !torch.int, !torch.vtensor<[2],si64> -> !torch.vtensor<[2,4],f32>
  return %result : !torch.vtensor<[2,4],f32>
}

// CHECK-LABEL: @a_constant_border_of_no_width_goes(
// CHECK: return %arg0 :
func.func @a_constant_border_of_no_width_goes(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  %c0 = torch.constant.int 0
  %fill = torch.constant.float 1.500000e+00
  %widths = torch.prim.ListConstruct %c0, %c0 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.constant_pad_nd %x, %widths, %fill : !torch.vtensor<[4],f32>, !ints, !torch.float -> !torch.vtensor<[4],f32>
  return %result : !torch.vtensor<[4],f32>
}

// CHECK-LABEL: @a_border_that_shifts_the_elements_stays(
// CHECK: %[[VALUE:.*]] = torch.constant.float 1.500000e+00
// CHECK: %[[WIDTHS:.*]] = torch.prim.ListConstruct %int1, %int-1 :
// CHECK: %[[PAD:.*]] = torch.aten.constant_pad_nd %arg0, %[[WIDTHS]], %[[VALUE]] :
// CHECK: return %[[PAD]] :
func.func @a_border_that_shifts_the_elements_stays(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  %minus1 = torch.constant.int -1
  %c1 = torch.constant.int 1
  %fill = torch.constant.float 1.500000e+00
  %widths = torch.prim.ListConstruct %c1, %minus1 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.constant_pad_nd %x, %widths, %fill : !torch.vtensor<[4],f32>, !ints, !torch.float -> !torch.vtensor<[4],f32>
  return %result : !torch.vtensor<[4],f32>
}

// CHECK-LABEL: @a_reflected_border_of_no_width_goes(
// CHECK: return %arg0 :
func.func @a_reflected_border_of_no_width_goes(%x: !torch.vtensor<[2,4],f32>) -> !torch.vtensor<[2,4],f32> {
  %c0 = torch.constant.int 0
  %padding = torch.prim.ListConstruct %c0, %c0 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.reflection_pad1d %x, %padding : !torch.vtensor<[2,4],f32>, !ints -> !torch.vtensor<[2,4],f32>
  return %result : !torch.vtensor<[2,4],f32>
}

// CHECK-LABEL: @a_reflection_that_shifts_the_elements_stays(
// CHECK: %[[PADDING:.*]] = torch.prim.ListConstruct %int1, %int-1 :
// CHECK: %[[PAD:.*]] = torch.aten.reflection_pad1d %arg0, %[[PADDING]] :
// CHECK: return %[[PAD]] :
func.func @a_reflection_that_shifts_the_elements_stays(%x: !torch.vtensor<[2,4],f32>) -> !torch.vtensor<[2,4],f32> {
  %minus1 = torch.constant.int -1
  %c1 = torch.constant.int 1
  %padding = torch.prim.ListConstruct %c1, %minus1 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.reflection_pad1d %x, %padding : !torch.vtensor<[2,4],f32>, !ints -> !torch.vtensor<[2,4],f32>
  return %result : !torch.vtensor<[2,4],f32>
}

// CHECK-LABEL: @borders_of_no_width_go_at_any_rank(
// CHECK: return %arg0 :
func.func @borders_of_no_width_go_at_any_rank(%x: !torch.vtensor<[1,2,4,4],f32>) -> !torch.vtensor<[1,2,4,4],f32> {
  %c0 = torch.constant.int 0
  %padding = torch.prim.ListConstruct %c0, %c0, %c0, %c0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !ints
  %reflected = torch.aten.reflection_pad2d %x, %padding : !torch.vtensor<[1,2,4,4],f32>, !ints -> !torch.vtensor<[1,2,4,4],f32>
  %padding2 = torch.prim.ListConstruct %c0, %c0, %c0, %c0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !ints
  %replicated = torch.aten.replication_pad2d %reflected, %padding2 : !torch.vtensor<[1,2,4,4],f32>, !ints -> !torch.vtensor<[1,2,4,4],f32>
  %padding3 = torch.prim.ListConstruct %c0, %c0, %c0, %c0, %c0, %c0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !ints
  %deep = torch.aten.reflection_pad3d %replicated, %padding3 : !torch.vtensor<[1,2,4,4],f32>, !ints -> !torch.vtensor<[1,2,4,4],f32>
  %padding4 = torch.prim.ListConstruct %c0, %c0, %c0, %c0, %c0, %c0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !ints
  %result = torch.aten.replication_pad3d %deep, %padding4 : !torch.vtensor<[1,2,4,4],f32>, !ints -> !torch.vtensor<[1,2,4,4],f32>
  return %result : !torch.vtensor<[1,2,4,4],f32>
}

// CHECK-LABEL: @a_replicated_border_of_no_width_goes(
// CHECK: return %arg0 :
func.func @a_replicated_border_of_no_width_goes(%x: !torch.vtensor<[2,4],f32>) -> !torch.vtensor<[2,4],f32> {
  %c0 = torch.constant.int 0
  %padding = torch.prim.ListConstruct %c0, %c0 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.replication_pad1d %x, %padding : !torch.vtensor<[2,4],f32>, !ints -> !torch.vtensor<[2,4],f32>
  return %result : !torch.vtensor<[2,4],f32>
}

// CHECK-LABEL: @a_replication_that_shifts_the_elements_stays(
// CHECK: %[[PADDING:.*]] = torch.prim.ListConstruct %int1, %int-1 :
// CHECK: %[[REPLICATION_PAD1D:.*]] = torch.aten.replication_pad1d %arg0, %[[PADDING]] :
// CHECK: return %[[REPLICATION_PAD1D]] :
func.func @a_replication_that_shifts_the_elements_stays(%x: !torch.vtensor<[2,4],f32>) -> !torch.vtensor<[2,4],f32> {
  %minus1 = torch.constant.int -1
  %c1 = torch.constant.int 1
  %padding = torch.prim.ListConstruct %c1, %minus1 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.replication_pad1d %x, %padding : !torch.vtensor<[2,4],f32>, !ints -> !torch.vtensor<[2,4],f32>
  return %result : !torch.vtensor<[2,4],f32>
}

// CHECK-LABEL: @a_pad_of_no_width_goes_in_any_mode(
// CHECK: return %arg0 :
func.func @a_pad_of_no_width_goes_in_any_mode(%x: !torch.vtensor<[2,4],f32>) -> !torch.vtensor<[2,4],f32> {
  %c0 = torch.constant.int 0
  %replicate = torch.constant.str "replicate"
  %none = torch.constant.none
  %widths = torch.prim.ListConstruct %c0, %c0 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.pad %x, %widths, %replicate, %none : !torch.vtensor<[2,4],f32>, !ints, !torch.str, !torch.none -> !torch.vtensor<[2,4],f32>
  return %result : !torch.vtensor<[2,4],f32>
}

// CHECK-LABEL: @a_pad_of_unknown_width_stays(
// CHECK: %[[REPLICATE:.*]] = torch.constant.str "replicate"
// CHECK: %[[WIDTHS:.*]] = torch.prim.ListConstruct %int0, %arg1 :
// CHECK: %[[PAD:.*]] = torch.aten.pad %arg0, %[[WIDTHS]], %[[REPLICATE]], %none :
// CHECK: return %[[PAD]] :
func.func @a_pad_of_unknown_width_stays(%x: !torch.vtensor<[2,?],f32>, %n: !torch.int) -> !torch.vtensor<[2,?],f32> {
  %c0 = torch.constant.int 0
  %replicate = torch.constant.str "replicate"
  %none = torch.constant.none
  %widths = torch.prim.ListConstruct %c0, %n : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.pad %x, %widths, %replicate, %none : !torch.vtensor<[2,?],f32>, !ints, !torch.str, !torch.none -> !torch.vtensor<[2,?],f32>
  return %result : !torch.vtensor<[2,?],f32>
}

// CHECK-LABEL: @only_a_circular_border_of_no_width_goes(
// CHECK: %[[WIDTHS:.*]] = torch.prim.ListConstruct %int1, %int-1 :
// CHECK: %[[SHIFTED:.*]] = torch.operator "torch.aten._pad_circular"(%arg0, %[[WIDTHS]])
// CHECK: return %arg0, %[[SHIFTED]] :
func.func @only_a_circular_border_of_no_width_goes(%x: !torch.vtensor<[2,4],f32>) -> (!torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32>) {
  %minus1 = torch.constant.int -1
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %zeros = torch.prim.ListConstruct %c0, %c0 : (!torch.int, !torch.int) -> !ints
  %same = torch.operator "torch.aten._pad_circular"(%x, %zeros) : (!torch.vtensor<[2,4],f32>, !ints) -> !torch.vtensor<[2,4],f32>
  %widths = torch.prim.ListConstruct %c1, %minus1 : (!torch.int, !torch.int) -> !ints
  %shifted = torch.operator "torch.aten._pad_circular"(%x, %widths) : (!torch.vtensor<[2,4],f32>, !ints) -> !torch.vtensor<[2,4],f32>
  return %same, %shifted : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32>
}

// CHECK-LABEL: @only_dimensions_that_keep_their_places_need_no_move(
// CHECK: %[[MOVED:.*]] = torch.operator "torch.aten.movedim.intlist"(%arg0,
// CHECK: return %arg0, %[[MOVED]] :
func.func @only_dimensions_that_keep_their_places_need_no_move(%x: !torch.vtensor<[2,2],f32>) -> (!torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],f32>) {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %first = torch.prim.ListConstruct %c0 : (!torch.int) -> !ints
  %last = torch.prim.ListConstruct %c1 : (!torch.int) -> !ints
  %same = torch.operator "torch.aten.movedim.intlist"(%x, %first, %first) : (!torch.vtensor<[2,2],f32>, !ints, !ints) -> !torch.vtensor<[2,2],f32>
  %moved = torch.operator "torch.aten.movedim.intlist"(%x, %first, %last) : (!torch.vtensor<[2,2],f32>, !ints, !ints) -> !torch.vtensor<[2,2],f32>
  return %same, %moved : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],f32>
}
