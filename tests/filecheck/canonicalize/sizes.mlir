// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// What the type of a tensor answers.

!ints = !torch.list<int>

// CHECK-LABEL: @a_static_size_is_a_constant(
// CHECK: return %int2 :
func.func @a_static_size_is_a_constant(%x: !torch.vtensor<[2,?],f32>) -> !torch.int {
  %minus2 = torch.constant.int -2
  %result = torch.aten.size.int %x, %minus2 : !torch.vtensor<[2,?],f32>, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_dynamic_size_stays(
// CHECK: %[[SIZE:.*]] = torch.aten.size.int %arg0, %int-1 :
// CHECK: return %[[SIZE]] :
func.func @a_dynamic_size_stays(%x: !torch.vtensor<[2,?],f32>) -> !torch.int {
  %minus1 = torch.constant.int -1
  %result = torch.aten.size.int %x, %minus1 : !torch.vtensor<[2,?],f32>, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_size_past_the_rank_stays(
// CHECK: %[[SIZE:.*]] = torch.aten.size.int %arg0, %int1 :
// CHECK: return %[[SIZE]] :
func.func @a_size_past_the_rank_stays(%x: !torch.vtensor<[2],f32>) -> !torch.int {
  %c1 = torch.constant.int 1
  %result = torch.aten.size.int %x, %c1 : !torch.vtensor<[2],f32>, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @the_sizes_in_a_mutable_type_are_a_list(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %int2, %int3 :
// CHECK: return %[[LIST]] :
func.func @the_sizes_in_a_mutable_type_are_a_list(%x: !torch.tensor<[2,3],f32>) -> !ints {
  %result = torch.aten.size %x : !torch.tensor<[2,3],f32> -> !ints
  return %result : !ints
}

// CHECK-LABEL: @sizes_with_a_dynamic_one_stay(
// CHECK: %[[SIZES:.*]] = torch.aten.size %arg0 :
// CHECK: return %[[SIZES]] :
func.func @sizes_with_a_dynamic_one_stay(%x: !torch.vtensor<[2,?],f32>) -> !ints {
  %result = torch.aten.size %x : !torch.vtensor<[2,?],f32> -> !ints
  return %result : !ints
}

// CHECK-LABEL: @a_static_shape_is_a_literal(
// CHECK: %[[LITERAL:.*]] = torch.vtensor.literal(dense<[2, 3]> : tensor<2xsi64>)
// CHECK: return %[[LITERAL]] :
func.func @a_static_shape_is_a_literal(%x: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2],si64> {
  %result = torch.aten._shape_as_tensor %x : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2],si64>
  return %result : !torch.vtensor<[2],si64>
}

// CHECK-LABEL: @a_dynamic_shape_is_no_literal(
// CHECK: %[[SHAPE_AS_TENSOR:.*]] = torch.aten._shape_as_tensor %arg0 :
// CHECK: return %[[SHAPE_AS_TENSOR]] :
func.func @a_dynamic_shape_is_no_literal(%x: !torch.vtensor<[2,?],f32>) -> !torch.vtensor<[2],si64> {
  %result = torch.aten._shape_as_tensor %x : !torch.vtensor<[2,?],f32> -> !torch.vtensor<[2],si64>
  return %result : !torch.vtensor<[2],si64>
}

// CHECK-LABEL: @one_empty_dimension_leaves_no_elements(
// CHECK: return %int0 :
func.func @one_empty_dimension_leaves_no_elements(%x: !torch.vtensor<[0,?],f32>) -> !torch.int {
  %result = torch.aten.numel %x : !torch.vtensor<[0,?],f32> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_dynamic_element_count_stays(
// CHECK: %[[COUNT:.*]] = torch.aten.numel %arg0 :
// CHECK: return %[[COUNT]] :
func.func @a_dynamic_element_count_stays(%x: !torch.vtensor<[1,?,3],f32>) -> !torch.int {
  %result = torch.aten.numel %x : !torch.vtensor<[1,?,3],f32> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @the_rank_needs_no_sizes(
// CHECK: return %int2 :
func.func @the_rank_needs_no_sizes(%x: !torch.vtensor<[?,?],f32>) -> !torch.int {
  %result = torch.aten.dim %x : !torch.vtensor<[?,?],f32> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @an_unknown_rank_stays(
// CHECK: %[[RANK:.*]] = torch.aten.dim %arg0 :
// CHECK: return %[[RANK]] :
func.func @an_unknown_rank_stays(%x: !torch.vtensor<*,f32>) -> !torch.int {
  %result = torch.aten.dim %x : !torch.vtensor<*,f32> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_known_dtype_is_its_code(
// CHECK: return %int6 :
func.func @a_known_dtype_is_its_code(%x: !torch.vtensor<*,f32>) -> !torch.int {
  %result = torch.prim.dtype %x : !torch.vtensor<*,f32> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @an_unknown_dtype_stays(
// CHECK: %[[DTYPE:.*]] = torch.prim.dtype %arg0 :
// CHECK: return %[[DTYPE]] :
func.func @an_unknown_dtype_stays(%x: !torch.vtensor<[2],unk>) -> !torch.int {
  %result = torch.prim.dtype %x : !torch.vtensor<[2],unk> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @every_tensor_is_on_the_cpu(
// CHECK: %[[DEVICE:.*]] = torch.constant.device "cpu"
// CHECK: return %[[DEVICE]] :
func.func @every_tensor_is_on_the_cpu(%x: !torch.vtensor<[2],f32>) -> !torch.Device {
  %result = torch.prim.device %x : !torch.vtensor<[2],f32> -> !torch.Device
  return %result : !torch.Device
}

// CHECK-LABEL: @the_length_of_the_sizes_is_the_rank(
// CHECK: %[[RANK:.*]] = torch.aten.dim %arg0 :
// CHECK: return %[[RANK]] :
func.func @the_length_of_the_sizes_is_the_rank(%x: !torch.vtensor<*,f32>) -> !torch.int {
  %sizes = torch.aten.size %x : !torch.vtensor<*,f32> -> !ints
  %result = torch.aten.len.t %sizes : !ints -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @an_item_of_the_sizes_is_asked_of_the_tensor(
// CHECK: %[[SIZE:.*]] = torch.aten.size.int %arg0, %arg1 :
// CHECK: return %[[SIZE]] :
func.func @an_item_of_the_sizes_is_asked_of_the_tensor(%x: !torch.tensor, %i: !torch.int) -> !torch.int {
  %sizes = torch.aten.size %x : !torch.tensor -> !ints
  %result = torch.aten.__getitem__.t %sizes, %i : !ints, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @sizes_taken_before_a_resize_are_not_asked_again(
// CHECK: %[[SIZES:.*]] = torch.aten.size %arg0 :
// CHECK: torch.aten.unsqueeze_ %arg0, %int0 :
// CHECK: %[[ITEM:.*]] = torch.aten.__getitem__.t %[[SIZES]], %int0 :
// CHECK: return %[[ITEM]] :
func.func @sizes_taken_before_a_resize_are_not_asked_again(%x: !torch.tensor) -> !torch.int {
  %c0 = torch.constant.int 0
  %sizes = torch.aten.size %x : !torch.tensor -> !ints
  %resized = torch.aten.unsqueeze_ %x, %c0 : !torch.tensor, !torch.int -> !torch.tensor
  %result = torch.aten.__getitem__.t %sizes, %c0 : !ints, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @two_looks_at_a_value_tensor_agree(
// CHECK: return %true :
func.func @two_looks_at_a_value_tensor_agree(%x: !torch.vtensor<[?],f32>) -> !torch.bool {
  %c0 = torch.constant.int 0
  %before = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %after = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %result = torch.aten.eq.int %before, %after : !torch.int, !torch.int -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @two_looks_at_a_mutable_tensor_may_differ(
// CHECK: %[[SIZE:.*]] = torch.aten.size.int %arg0, %int0 :
// CHECK: torch.aten.unsqueeze_ %arg0, %int0 :
// CHECK: %[[SIZE2:.*]] = torch.aten.size.int %arg0, %int0 :
// CHECK: %[[EQ:.*]] = torch.aten.eq.int %[[SIZE]], %[[SIZE2]] :
// CHECK: return %[[EQ]] :
func.func @two_looks_at_a_mutable_tensor_may_differ(%x: !torch.tensor<*,f32>) -> !torch.bool {
  %c0 = torch.constant.int 0
  %before = torch.aten.size.int %x, %c0 : !torch.tensor<*,f32>, !torch.int -> !torch.int
  %resized = torch.aten.unsqueeze_ %x, %c0 : !torch.tensor<*,f32>, !torch.int -> !torch.tensor<*,f32>
  %after = torch.aten.size.int %x, %c0 : !torch.tensor<*,f32>, !torch.int -> !torch.int
  %result = torch.aten.eq.int %before, %after : !torch.int, !torch.int -> !torch.bool
  return %result : !torch.bool
}
