// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// Copies of value tensors go. On a mutable tensor, only an op that returns an alias does.

// CHECK-LABEL: @a_clone_of_any_value_tensor_goes(
// CHECK: return %arg0 :
func.func @a_clone_of_any_value_tensor_goes(%x: !torch.vtensor) -> !torch.vtensor {
  %none = torch.constant.none
  %result = torch.aten.clone %x, %none : !torch.vtensor, !torch.none -> !torch.vtensor
  return %result : !torch.vtensor
}

// CHECK-LABEL: @a_clone_of_a_mutable_tensor_stays(
// CHECK: %[[CLONE:.*]] = torch.aten.clone %arg0, %none :
// CHECK: return %[[CLONE]] :
func.func @a_clone_of_a_mutable_tensor_stays(%x: !torch.tensor<[2],f32>) -> !torch.tensor<[2],f32> {
  %none = torch.constant.none
  %result = torch.aten.clone %x, %none : !torch.tensor<[2],f32>, !torch.none -> !torch.tensor<[2],f32>
  return %result : !torch.tensor<[2],f32>
}

// CHECK-LABEL: @detach_returns_an_alias(
// CHECK: return %arg0 :
func.func @detach_returns_an_alias(%x: !torch.tensor<[2],f32>) -> !torch.tensor<[2],f32> {
  %result = torch.aten.detach %x : !torch.tensor<[2],f32> -> !torch.tensor<[2],f32>
  return %result : !torch.tensor<[2],f32>
}

// CHECK-LABEL: @a_value_tensor_is_contiguous(
// CHECK: return %arg0 :
func.func @a_value_tensor_is_contiguous(%x: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[2,2],f32> {
  %c0 = torch.constant.int 0
  %result = torch.aten.contiguous %x, %c0 : !torch.vtensor<[2,2],f32>, !torch.int -> !torch.vtensor<[2,2],f32>
  return %result : !torch.vtensor<[2,2],f32>
}

// CHECK-LABEL: @contiguous_may_copy_a_mutable_tensor(
// CHECK: %[[CONTIGUOUS:.*]] = torch.aten.contiguous %arg0, %int0 :
// CHECK: return %[[CONTIGUOUS]] :
func.func @contiguous_may_copy_a_mutable_tensor(%x: !torch.tensor<[2,2],f32>) -> !torch.tensor<[2,2],f32> {
  %c0 = torch.constant.int 0
  %result = torch.aten.contiguous %x, %c0 : !torch.tensor<[2,2],f32>, !torch.int -> !torch.tensor<[2,2],f32>
  return %result : !torch.tensor<[2,2],f32>
}

// CHECK-LABEL: @a_cast_to_the_same_dtype_goes_at_any_rank(
// CHECK: return %arg0 :
func.func @a_cast_to_the_same_dtype_goes_at_any_rank(%x: !torch.tensor<*,f32>) -> !torch.tensor<*,f32> {
  %c6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %result = torch.aten.to.dtype %x, %c6, %false, %false, %none : !torch.tensor<*,f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.tensor<*,f32>
  return %result : !torch.tensor<*,f32>
}

// CHECK-LABEL: @a_cast_that_asks_for_a_copy_stays(
// CHECK: %[[CAST:.*]] = torch.aten.to.dtype %arg0, %int6, %false, %true, %none :
// CHECK: return %[[CAST]] :
func.func @a_cast_that_asks_for_a_copy_stays(%x: !torch.tensor<[2],f32>) -> !torch.tensor<[2],f32> {
  %c6 = torch.constant.int 6
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %result = torch.aten.to.dtype %x, %c6, %false, %true, %none : !torch.tensor<[2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.tensor<[2],f32>
  return %result : !torch.tensor<[2],f32>
}

// CHECK-LABEL: @a_cast_from_an_unknown_dtype_stays(
// CHECK: %[[CAST:.*]] = torch.aten.to.dtype %arg0, %int6, %false, %false, %none :
// CHECK: return %[[CAST]] :
func.func @a_cast_from_an_unknown_dtype_stays(%x: !torch.vtensor<[2],unk>) -> !torch.vtensor<[2],f32> {
  %c6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %result = torch.aten.to.dtype %x, %c6, %false, %false, %none : !torch.vtensor<[2],unk>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_cast_to_an_equal_dtype_goes(
// CHECK: return %arg0 :
func.func @a_cast_to_an_equal_dtype_goes(%x: !torch.vtensor<[2],f32>, %like: !torch.vtensor<[?,?],f32>) -> !torch.vtensor<[2],f32> {
  %result = torch.aten.type_as %x, %like : !torch.vtensor<[2],f32>, !torch.vtensor<[?,?],f32> -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_cast_to_another_dtype_stays(
// CHECK: %[[TYPE_AS:.*]] = torch.aten.type_as %arg0, %arg1 :
// CHECK: return %[[TYPE_AS]] :
func.func @a_cast_to_another_dtype_stays(%x: !torch.vtensor<[2],f32>, %like: !torch.vtensor<[?,?],f16>) -> !torch.vtensor<[2],f16> {
  %result = torch.aten.type_as %x, %like : !torch.vtensor<[2],f32>, !torch.vtensor<[?,?],f16> -> !torch.vtensor<[2],f16>
  return %result : !torch.vtensor<[2],f16>
}

// CHECK-LABEL: @a_move_to_a_device_goes(
// CHECK: return %arg0 :
func.func @a_move_to_a_device_goes(%x: !torch.vtensor<[2],f32>, %device: !torch.Device) -> !torch.vtensor<[2],f32> {
  %c6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %result = torch.aten.to.device %x, %device, %c6, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.Device, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_move_that_also_casts_stays(
// CHECK: %[[CAST:.*]] = torch.aten.to.device %arg0, %arg1, %int5, %false, %false, %none :
// CHECK: return %[[CAST]] :
func.func @a_move_that_also_casts_stays(%x: !torch.vtensor<[2],f32>, %device: !torch.Device) -> !torch.vtensor<[2],f16> {
  %c5 = torch.constant.int 5
  %false = torch.constant.bool false
  %none = torch.constant.none
  %result = torch.aten.to.device %x, %device, %c5, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.Device, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  return %result : !torch.vtensor<[2],f16>
}

// CHECK-LABEL: @a_cast_of_floats_to_float_goes(
// CHECK: return %arg0 :
func.func @a_cast_of_floats_to_float_goes(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %false = torch.constant.bool false
  %result = torch.aten._cast_Float %x, %false : !torch.vtensor<[2],f32>, !torch.bool -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_cast_of_longs_to_long_goes(
// CHECK: return %arg0 :
func.func @a_cast_of_longs_to_long_goes(%x: !torch.vtensor<[2],si64>) -> !torch.vtensor<[2],si64> {
  %false = torch.constant.bool false
  %result = torch.aten._cast_Long %x, %false : !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],si64>
  return %result : !torch.vtensor<[2],si64>
}

// CHECK-LABEL: @a_strided_copy_goes(
// CHECK: return %arg0 :
func.func @a_strided_copy_goes(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %c0 = torch.constant.int 0
  %none = torch.constant.none
  %false = torch.constant.bool false
  %result = torch.aten._to_copy %x, %none, %c0, %none, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.none, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_sparse_copy_stays(
// CHECK: %[[TO_COPY:.*]] = torch.aten._to_copy %arg0, %none, %int1, %none, %none, %false, %none :
// CHECK: return %[[TO_COPY]] :
func.func @a_sparse_copy_stays(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %c1 = torch.constant.int 1
  %none = torch.constant.none
  %false = torch.constant.bool false
  %result = torch.aten._to_copy %x, %none, %c1, %none, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.none, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @dropout_in_inference_goes(
// CHECK: return %arg0 :
func.func @dropout_in_inference_goes(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %half = torch.constant.float 5.000000e-01
  %false = torch.constant.bool false
  %result = torch.aten.dropout %x, %half, %false : !torch.vtensor<[2],f32>, !torch.float, !torch.bool -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @dropout_in_training_stays(
// CHECK: %[[P:.*]] = torch.constant.float 5.000000e-01
// CHECK: %[[DROPOUT:.*]] = torch.aten.dropout %arg0, %[[P]], %true :
// CHECK: return %[[DROPOUT]] :
func.func @dropout_in_training_stays(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %half = torch.constant.float 5.000000e-01
  %true = torch.constant.bool true
  %result = torch.aten.dropout %x, %half, %true : !torch.vtensor<[2],f32>, !torch.float, !torch.bool -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @dropout_that_may_be_in_training_stays(
// CHECK: %[[P:.*]] = torch.constant.float 5.000000e-01
// CHECK: %[[DROPOUT:.*]] = torch.aten.dropout %arg0, %[[P]], %arg1 :
// CHECK: return %[[DROPOUT]] :
func.func @dropout_that_may_be_in_training_stays(%x: !torch.vtensor<[2],f32>, %train: !torch.bool) -> !torch.vtensor<[2],f32> {
  %half = torch.constant.float 5.000000e-01
  %result = torch.aten.dropout %x, %half, %train : !torch.vtensor<[2],f32>, !torch.float, !torch.bool -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}
