// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// Of two ways to write an op, the one that torch-mlir's backends expect.

!ints = !torch.list<int>

// CHECK-LABEL: @max_of_two_tensors_is_maximum(
// CHECK: %[[MAXIMUM:.*]] = torch.aten.maximum %arg0, %arg0 :
// CHECK: return %[[MAXIMUM]] :
func.func @max_of_two_tensors_is_maximum(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %result = torch.aten.max.other %x, %x : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @min_of_two_tensors_is_minimum(
// CHECK: %[[MINIMUM:.*]] = torch.aten.minimum %arg0, %arg1 :
// CHECK: return %[[MINIMUM]] :
func.func @min_of_two_tensors_is_minimum(%x: !torch.vtensor<[2],f32>, %y: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %result = torch.aten.min.other %x, %y : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @max_of_one_tensor_stays(
// CHECK: %[[MAX:.*]] = torch.aten.max %arg0 :
// CHECK: return %[[MAX]] :
func.func @max_of_one_tensor_stays(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> {
  %result = torch.aten.max %x : !torch.vtensor<[2],f32> -> !torch.vtensor<[],f32>
  return %result : !torch.vtensor<[],f32>
}

// CHECK-LABEL: @sign_is_sgn(
// CHECK: %[[SGN:.*]] = torch.aten.sgn %arg0 :
// CHECK: return %[[SGN]] :
func.func @sign_is_sgn(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %result = torch.aten.sign %x : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @the_and_operator_is_bitwise(
// CHECK: %[[BITWISE_AND:.*]] = torch.aten.bitwise_and.Scalar %arg0, %int3 :
// CHECK: return %[[BITWISE_AND]] :
func.func @the_and_operator_is_bitwise(%x: !torch.vtensor<[2],si64>) -> !torch.vtensor<[2],si64> {
  %c3 = torch.constant.int 3
  %result = torch.aten.__and__.Scalar %x, %c3 : !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],si64>
  return %result : !torch.vtensor<[2],si64>
}

// CHECK-LABEL: @the_or_operator_is_bitwise(
// CHECK: %[[BITWISE_OR:.*]] = torch.aten.bitwise_or.Tensor %arg0, %arg1 :
// CHECK: return %[[BITWISE_OR]] :
func.func @the_or_operator_is_bitwise(%x: !torch.vtensor<[2],si64>, %y: !torch.vtensor<[2],si64>) -> !torch.vtensor<[2],si64> {
  %result = torch.aten.__or__.Tensor %x, %y : !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64> -> !torch.vtensor<[2],si64>
  return %result : !torch.vtensor<[2],si64>
}

// CHECK-LABEL: @dot_is_matmul(
// CHECK: %[[MATMUL:.*]] = torch.aten.matmul %arg0, %arg0 :
// CHECK: return %[[MATMUL]] :
func.func @dot_is_matmul(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> {
  %result = torch.aten.dot %x, %x : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[],f32>
  return %result : !torch.vtensor<[],f32>
}

// CHECK-LABEL: @an_integer_product_is_mm(
// CHECK: %[[MM:.*]] = torch.aten.mm %arg0, %arg0 :
// CHECK: return %[[MM]] :
func.func @an_integer_product_is_mm(%x: !torch.vtensor<[2,2],si8>) -> !torch.vtensor<[2,2],si32> {
  %result = torch.aten._int_mm %x, %x : !torch.vtensor<[2,2],si8>, !torch.vtensor<[2,2],si8> -> !torch.vtensor<[2,2],si32>
  return %result : !torch.vtensor<[2,2],si32>
}

// `mm` would accumulate in 8 bits.
// CHECK-LABEL: @an_integer_product_without_a_dtype_stays(
// CHECK: %[[INT_MM:.*]] = torch.aten._int_mm %arg0, %arg0 :
// CHECK: return %[[INT_MM]] :
func.func @an_integer_product_without_a_dtype_stays(%x: !torch.vtensor<[2,2],si8>) -> !torch.vtensor<[2,2],unk> {
  %result = torch.aten._int_mm %x, %x : !torch.vtensor<[2,2],si8>, !torch.vtensor<[2,2],si8> -> !torch.vtensor<[2,2],unk>
  return %result : !torch.vtensor<[2,2],unk>
}

// CHECK-LABEL: @adaptive_pooling_loses_its_underscore(
// CHECK: %[[OUTPUT_SIZE:.*]] = torch.prim.ListConstruct %int2, %int2 :
// CHECK: %[[ADAPTIVE_AVG_POOL2D:.*]] = torch.aten.adaptive_avg_pool2d %arg0, %[[OUTPUT_SIZE]] :
// CHECK: return %[[ADAPTIVE_AVG_POOL2D]] :
func.func @adaptive_pooling_loses_its_underscore(%x: !torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[1,2,2],f32> {
  %c2 = torch.constant.int 2
  %output_size = torch.prim.ListConstruct %c2, %c2 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten._adaptive_avg_pool2d %x, %output_size : !torch.vtensor<[1,4,4],f32>, !ints -> !torch.vtensor<[1,2,2],f32>
  return %result : !torch.vtensor<[1,2,2],f32>
}

// CHECK-LABEL: @a_split_by_a_list_is_split_with_sizes(
// CHECK: %[[SPLIT_SIZES:.*]] = torch.prim.ListConstruct %int2, %int3 :
// CHECK: %[[SPLIT_WITH_SIZES:.*]] = torch.aten.split_with_sizes %arg0, %[[SPLIT_SIZES]], %int0 :
// CHECK: return %[[SPLIT_WITH_SIZES]] :
func.func @a_split_by_a_list_is_split_with_sizes(%x: !torch.vtensor<[5],f32>) -> !torch.list<vtensor> {
  %c0 = torch.constant.int 0
  %c2 = torch.constant.int 2
  %c3 = torch.constant.int 3
  %split_size = torch.prim.ListConstruct %c2, %c3 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.split.sizes %x, %split_size, %c0 : !torch.vtensor<[5],f32>, !ints, !torch.int -> !torch.list<vtensor>
  return %result : !torch.list<vtensor>
}

// CHECK-LABEL: @meshgrid_names_its_indexing(
// CHECK: %[[IJ:.*]] = torch.constant.str "ij"
// CHECK: %[[TENSORS:.*]] = torch.prim.ListConstruct %arg0, %arg1 :
// CHECK: %[[MESHGRID:.*]] = torch.aten.meshgrid.indexing %[[TENSORS]], %[[IJ]] :
// CHECK: return %[[MESHGRID]] :
func.func @meshgrid_names_its_indexing(%x: !torch.vtensor<[2],f32>, %y: !torch.vtensor<[3],f32>) -> !torch.list<vtensor> {
  %tensors = torch.prim.ListConstruct %x, %y : (!torch.vtensor<[2],f32>, !torch.vtensor<[3],f32>) -> !torch.list<vtensor>
  %result = torch.aten.meshgrid %tensors : !torch.list<vtensor> -> !torch.list<vtensor>
  return %result : !torch.list<vtensor>
}

// CHECK-LABEL: @stft_says_that_it_does_not_center(
// CHECK: %[[REFLECT:.*]] = torch.constant.str "reflect"
// CHECK: %[[STFT:.*]] = torch.aten.stft.center %arg0, %int4, %none, %none, %none, %false, %[[REFLECT]], %false, %none, %true, %none :
// CHECK: return %[[STFT]] :
func.func @stft_says_that_it_does_not_center(%x: !torch.vtensor<[16],f32>) -> !torch.vtensor {
  %c4 = torch.constant.int 4
  %none = torch.constant.none
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %result = torch.aten.stft %x, %c4, %none, %none, %none, %false, %none, %true, %none : !torch.vtensor<[16],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none, !torch.bool, !torch.none -> !torch.vtensor
  return %result : !torch.vtensor
}

// CHECK-LABEL: @a_cast_to_long_names_its_dtype(
// CHECK: %[[CAST:.*]] = torch.aten.to.dtype %arg0, %int4, %false, %false, %none :
// CHECK: return %[[CAST]] :
func.func @a_cast_to_long_names_its_dtype(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],si64> {
  %false = torch.constant.bool false
  %result = torch.aten._cast_Long %x, %false : !torch.vtensor<[2],f32>, !torch.bool -> !torch.vtensor<[2],si64>
  return %result : !torch.vtensor<[2],si64>
}

// CHECK-LABEL: @a_cast_to_float_names_its_dtype(
// CHECK: %[[CAST:.*]] = torch.aten.to.dtype %arg0, %int6, %false, %false, %none :
// CHECK: return %[[CAST]] :
func.func @a_cast_to_float_names_its_dtype(%x: !torch.vtensor<[2],si64>) -> !torch.vtensor<[2],f32> {
  %false = torch.constant.bool false
  %result = torch.aten._cast_Float %x, %false : !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_cast_like_another_tensor_names_its_device_and_dtype(
// CHECK: %[[DEVICE:.*]] = torch.constant.device "cpu"
// CHECK: %[[CAST:.*]] = torch.aten.to.device %arg0, %[[DEVICE]], %int5, %false, %false, %none :
// CHECK: return %[[CAST]] :
func.func @a_cast_like_another_tensor_names_its_device_and_dtype(%x: !torch.vtensor<[2],f32>, %y: !torch.vtensor<[1],f16>) -> !torch.vtensor<[2],f16> {
  %false = torch.constant.bool false
  %none = torch.constant.none
  %result = torch.aten.to.other %x, %y, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.vtensor<[1],f16>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  return %result : !torch.vtensor<[2],f16>
}

// CHECK-LABEL: @the_default_layout_is_left_out(
// CHECK: %[[CAST:.*]] = torch.aten.to.dtype %arg0, %int5, %false, %false, %none :
// CHECK: return %[[CAST]] :
func.func @the_default_layout_is_left_out(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f16> {
  %c0 = torch.constant.int 0
  %c5 = torch.constant.int 5
  %none = torch.constant.none
  %false = torch.constant.bool false
  %result = torch.aten.to.dtype_layout %x, %c5, %c0, %none, %none, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  return %result : !torch.vtensor<[2],f16>
}

// CHECK-LABEL: @a_cast_with_a_device_keeps_the_device(
// CHECK: %[[CAST:.*]] = torch.aten.to.device %arg0, %arg1, %int5, %false, %false, %none :
// CHECK: return %[[CAST]] :
func.func @a_cast_with_a_device_keeps_the_device(%x: !torch.vtensor<[2],f32>, %device: !torch.Device) -> !torch.vtensor<[2],f16> {
  %c5 = torch.constant.int 5
  %none = torch.constant.none
  %false = torch.constant.bool false
  %result = torch.aten.to.dtype_layout %x, %c5, %none, %device, %none, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.none, !torch.Device, !torch.none, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  return %result : !torch.vtensor<[2],f16>
}

// CHECK-LABEL: @a_sparse_layout_stays(
// CHECK: %[[CAST:.*]] = torch.aten.to.dtype_layout %arg0, %int5, %int1, %none, %none, %false, %false, %none :
// CHECK: return %[[CAST]] :
func.func @a_sparse_layout_stays(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f16> {
  %c1 = torch.constant.int 1
  %c5 = torch.constant.int 5
  %none = torch.constant.none
  %false = torch.constant.bool false
  %result = torch.aten.to.dtype_layout %x, %c5, %c1, %none, %none, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  return %result : !torch.vtensor<[2],f16>
}

// CHECK-LABEL: @a_cast_to_pinned_memory_stays(
// CHECK: %[[CAST:.*]] = torch.aten.to.dtype_layout %arg0, %int5, %int0, %none, %true, %false, %false, %none :
// CHECK: return %[[CAST]] :
func.func @a_cast_to_pinned_memory_stays(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f16> {
  %c0 = torch.constant.int 0
  %c5 = torch.constant.int 5
  %none = torch.constant.none
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %result = torch.aten.to.dtype_layout %x, %c5, %c0, %none, %true, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.none, !torch.bool, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  return %result : !torch.vtensor<[2],f16>
}
