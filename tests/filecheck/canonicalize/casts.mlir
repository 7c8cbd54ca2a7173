// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// Casts and copies that say nothing new.

// CHECK-LABEL: @none_is_none(
// CHECK: return %true :
func.func @none_is_none() -> !torch.bool {
  %none = torch.constant.none
  %result = torch.aten.__is__ %none, %none : !torch.none, !torch.none -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @an_int_is_never_none(
// CHECK: return %false :
func.func @an_int_is_never_none(%a: !torch.int) -> !torch.bool {
  %none = torch.constant.none
  %optional = torch.derefine %a : !torch.int to !torch.optional<int>
  %result = torch.aten.__is__ %optional, %none : !torch.optional<int>, !torch.none -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @a_tensor_is_never_none(
// CHECK: return %true :
func.func @a_tensor_is_never_none(%x: !torch.vtensor<[2],f32>) -> !torch.bool {
  %none = torch.constant.none
  %result = torch.aten.__isnot__ %x, %none : !torch.vtensor<[2],f32>, !torch.none -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @an_optional_may_be_none(
// CHECK: %[[IS:.*]] = torch.aten.__is__ %arg0, %none :
// CHECK: return %[[IS]] :
func.func @an_optional_may_be_none(%maybe: !torch.optional<int>) -> !torch.bool {
  %none = torch.constant.none
  %result = torch.aten.__is__ %maybe, %none : !torch.optional<int>, !torch.none -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @a_value_of_any_type_may_be_none(
// CHECK: %[[IS:.*]] = torch.aten.__is__ %arg0, %none :
// CHECK: return %[[IS]] :
func.func @a_value_of_any_type_may_be_none(%anything: !torch.any) -> !torch.bool {
  %none = torch.constant.none
  %result = torch.aten.__is__ %anything, %none : !torch.any, !torch.none -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @a_trip_through_an_optional_goes(
// CHECK: return %arg0 :
func.func @a_trip_through_an_optional_goes(%a: !torch.int) -> !torch.int {
  %optional = torch.derefine %a : !torch.int to !torch.optional<int>
  %result = torch.prim.unchecked_cast %optional : !torch.optional<int> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_cast_of_an_optional_argument_stays(
// CHECK: %[[CAST:.*]] = torch.prim.unchecked_cast %arg0 :
// CHECK: return %[[CAST]] :
func.func @a_cast_of_an_optional_argument_stays(%maybe: !torch.optional<int>) -> !torch.int {
  %result = torch.prim.unchecked_cast %maybe : !torch.optional<int> -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_cast_to_the_same_type_goes(
// CHECK: return %arg0 :
func.func @a_cast_to_the_same_type_goes(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %result = torch.tensor_static_info_cast %x : !torch.vtensor<[2],f32> to !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_cast_there_and_back_goes(
// CHECK: return %arg0 :
func.func @a_cast_there_and_back_goes(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %there = torch.tensor_static_info_cast %x : !torch.vtensor<[?],f32> to !torch.vtensor<[2],f32>
  %result = torch.tensor_static_info_cast %there : !torch.vtensor<[2],f32> to !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @a_cast_on_to_another_type_stays(
// CHECK: %[[CAST:.*]] = torch.tensor_static_info_cast %arg0 : !torch.vtensor<[2],f32> to !torch.vtensor<*,f32>
// CHECK: %[[CAST2:.*]] = torch.tensor_static_info_cast %[[CAST]] : !torch.vtensor<*,f32> to !torch.vtensor<[3],f32>
// CHECK: return %[[CAST2]] :
func.func @a_cast_on_to_another_type_stays(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[3],f32> {
  %cast = torch.tensor_static_info_cast %x : !torch.vtensor<[2],f32> to !torch.vtensor<*,f32>
  %result = torch.tensor_static_info_cast %cast : !torch.vtensor<*,f32> to !torch.vtensor<[3],f32>
  return %result : !torch.vtensor<[3],f32>
}

// CHECK-LABEL: @an_op_skips_a_cast_that_forgets(
// CHECK: %[[RELU:.*]] = torch.aten.relu %arg0 :
// CHECK: return %[[RELU]] :
func.func @an_op_skips_a_cast_that_forgets(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<*,f32> {
  %cast = torch.tensor_static_info_cast %x : !torch.vtensor<[2],f32> to !torch.vtensor<*,f32>
  %result = torch.aten.relu %cast : !torch.vtensor<*,f32> -> !torch.vtensor<*,f32>
  return %result : !torch.vtensor<*,f32>
}

// CHECK-LABEL: @an_op_keeps_a_cast_that_adds_sizes(
// CHECK: %[[CAST:.*]] = torch.tensor_static_info_cast %arg0 : !torch.vtensor<*,f32> to !torch.vtensor<[2],f32>
// CHECK: %[[RELU:.*]] = torch.aten.relu %[[CAST]] :
// CHECK: return %[[RELU]] :
func.func @an_op_keeps_a_cast_that_adds_sizes(%x: !torch.vtensor<*,f32>) -> !torch.vtensor<[2],f32> {
  %cast = torch.tensor_static_info_cast %x : !torch.vtensor<*,f32> to !torch.vtensor<[2],f32>
  %result = torch.aten.relu %cast : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_return_keeps_a_cast_that_forgets(
// CHECK: %[[CAST:.*]] = torch.tensor_static_info_cast %arg0 : !torch.vtensor<[2],f32> to !torch.vtensor<*,f32>
// CHECK: return %[[CAST]] :
func.func @a_return_keeps_a_cast_that_forgets(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<*,f32> {
  %result = torch.tensor_static_info_cast %x : !torch.vtensor<[2],f32> to !torch.vtensor<*,f32>
  return %result : !torch.vtensor<*,f32>
}

// CHECK-LABEL: @a_mutable_copy_that_is_only_read_goes(
// CHECK: return %arg0 :
func.func @a_mutable_copy_that_is_only_read_goes(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %mutable = torch.copy.to_tensor %x : !torch.tensor<[2],f32>
  %result = torch.copy.to_vtensor %mutable : !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_mutable_copy_that_is_written_stays(
// CHECK: %[[MUTABLE:.*]] = torch.copy.to_tensor %arg0 :
// CHECK: torch.aten.relu_ %[[MUTABLE]] :
// CHECK: %[[VALUE:.*]] = torch.copy.to_vtensor %[[MUTABLE]] :
// CHECK: return %[[VALUE]] :
func.func @a_mutable_copy_that_is_written_stays(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %mutable = torch.copy.to_tensor %x : !torch.tensor<[2],f32>
  %written = torch.aten.relu_ %mutable : !torch.tensor<[2],f32> -> !torch.tensor<[2],f32>
  %result = torch.copy.to_vtensor %mutable : !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_trip_through_builtin_types_goes(
// CHECK-NEXT: return %arg0, %arg1, %arg2, %arg3 :
func.func @a_trip_through_builtin_types_goes(%x: !torch.vtensor<[2],f32>, %flag: i1, %n: !torch.int, %scale: f64) -> (!torch.vtensor<[2],f32>, i1, !torch.int, f64) {
  %builtin_x = torch_c.to_builtin_tensor %x : !torch.vtensor<[2],f32> -> tensor<2xf32>
  %same_x = torch_c.from_builtin_tensor %builtin_x : tensor<2xf32> -> !torch.vtensor<[2],f32>
  %torch_flag = torch_c.from_i1 %flag
  %same_flag = torch_c.to_i1 %torch_flag
  %builtin_n = torch_c.to_i64 %n
  %same_n = torch_c.from_i64 %builtin_n
  %torch_scale = torch_c.from_f64 %scale
  %same_scale = torch_c.to_f64 %torch_scale
  return %same_x, %same_flag, %same_n, %same_scale : !torch.vtensor<[2],f32>, i1, !torch.int, f64
}

// CHECK-LABEL: @a_trip_that_changes_the_sign_stays(
// CHECK: %[[BUILTIN:.*]] = torch_c.to_builtin_tensor %arg0 :
// CHECK: %[[UNSIGNED:.*]] = torch_c.from_builtin_tensor %[[BUILTIN]] :
// CHECK: return %[[UNSIGNED]] :
func.func @a_trip_that_changes_the_sign_stays(%x: !torch.vtensor<[2],si8>) -> !torch.vtensor<[2],ui8> {
  %builtin = torch_c.to_builtin_tensor %x : !torch.vtensor<[2],si8> -> tensor<2xi8>
  %unsigned = torch_c.from_builtin_tensor %builtin : tensor<2xi8> -> !torch.vtensor<[2],ui8>
  return %unsigned : !torch.vtensor<[2],ui8>
}

// CHECK-LABEL: @a_constant_number_gets_its_own_type(
// CHECK-DAG: %[[FLOAT:.*]] = torch.constant.float 2.500000e+00
// CHECK-DAG: %[[WHOLE:.*]] = torch.derefine %int3 : !torch.int to !torch.number
// CHECK-DAG: %[[FRACTION:.*]] = torch.derefine %[[FLOAT]] : !torch.float to !torch.number
// CHECK: return %[[WHOLE]], %[[FRACTION]] :
func.func @a_constant_number_gets_its_own_type() -> (!torch.number, !torch.number) {
  %whole = "torch.constant.number"() <{value = 3 : i64}> : () -> !torch.number
  %fraction = "torch.constant.number"() <{value = 2.5 : f64}> : () -> !torch.number
  return %whole, %fraction : !torch.number, !torch.number
}
