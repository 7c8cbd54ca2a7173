// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// Pooling and convolution.

!ints = !torch.list<int>

// CHECK-LABEL: @unused_indices_go_and_short_lists_are_filled(
// CHECK: %[[KERNEL_SIZE:.*]] = torch.prim.ListConstruct %int2, %int2 :
// CHECK: %[[STRIDE:.*]] = torch.prim.ListConstruct %int2, %int2 :
// CHECK: %[[PADDING:.*]] = torch.prim.ListConstruct %int0, %int0 :
// CHECK: %[[DILATION:.*]] = torch.prim.ListConstruct %int1, %int1 :
// CHECK: %[[POOL:.*]] = torch.aten.max_pool2d %arg0, %[[KERNEL_SIZE]], %[[STRIDE]], %[[PADDING]], %[[DILATION]], %false :
// CHECK: %[[RELU:.*]] = torch.aten.relu %[[POOL]] :
// CHECK: return %[[RELU]] :
func.func @unused_indices_go_and_short_lists_are_filled(%x: !torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[1,2,2],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %false = torch.constant.bool false
  %kernel_size = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  %stride = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  %padding = torch.prim.ListConstruct %c0 : (!torch.int) -> !ints
  %dilation = torch.prim.ListConstruct %c1 : (!torch.int) -> !ints
  %values, %indices = torch.aten.max_pool2d_with_indices %x, %kernel_size, %stride, %padding, %dilation, %false : !torch.vtensor<[1,4,4],f32>, !ints, !ints, !ints, !ints, !torch.bool -> !torch.vtensor<[1,2,2],f32>, !torch.vtensor<[1,2,2],si64>
  %result = torch.aten.relu %values : !torch.vtensor<[1,2,2],f32> -> !torch.vtensor<[1,2,2],f32>
  return %result : !torch.vtensor<[1,2,2],f32>
}

// CHECK-LABEL: @unused_indices_go_in_one_dimension(
// CHECK: %[[KERNEL_SIZE:.*]] = torch.prim.ListConstruct %int2 :
// CHECK: %[[STRIDE:.*]] = torch.prim.ListConstruct %int2 :
// CHECK: %[[PADDING:.*]] = torch.prim.ListConstruct %int0 :
// CHECK: %[[DILATION:.*]] = torch.prim.ListConstruct %int1 :
// CHECK: %[[POOL:.*]] = torch.aten.max_pool1d %arg0, %[[KERNEL_SIZE]], %[[STRIDE]], %[[PADDING]], %[[DILATION]], %false :
// CHECK: return %[[POOL]] :
func.func @unused_indices_go_in_one_dimension(%x: !torch.vtensor<[1,4],f32>) -> !torch.vtensor<[1,2],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %false = torch.constant.bool false
  %kernel_size = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  %stride = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  %padding = torch.prim.ListConstruct %c0 : (!torch.int) -> !ints
  %dilation = torch.prim.ListConstruct %c1 : (!torch.int) -> !ints
  %values, %indices = torch.aten.max_pool1d_with_indices %x, %kernel_size, %stride, %padding, %dilation, %false : !torch.vtensor<[1,4],f32>, !ints, !ints, !ints, !ints, !torch.bool -> !torch.vtensor<[1,2],f32>, !torch.vtensor<[1,2],si64>
  return %values : !torch.vtensor<[1,2],f32>
}

// CHECK-LABEL: @used_indices_stay(
// CHECK: %[[KERNEL_SIZE:.*]] = torch.prim.ListConstruct %int2 :
// CHECK: %[[STRIDE:.*]] = torch.prim.ListConstruct %int2 :
// CHECK: %[[PADDING:.*]] = torch.prim.ListConstruct %int0 :
// CHECK: %[[DILATION:.*]] = torch.prim.ListConstruct %int1 :
// CHECK: %[[VALUES:.*]], %[[INDICES:.*]] = torch.aten.max_pool1d_with_indices %arg0, %[[KERNEL_SIZE]], %[[STRIDE]], %[[PADDING]], %[[DILATION]], %false :
// CHECK: return %[[VALUES]], %[[INDICES]] :
func.func @used_indices_stay(%x: !torch.vtensor<[1,4],f32>) -> (!torch.vtensor<[1,2],f32>, !torch.vtensor<[1,2],si64>) {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %false = torch.constant.bool false
  %kernel_size = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  %stride = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  %padding = torch.prim.ListConstruct %c0 : (!torch.int) -> !ints
  %dilation = torch.prim.ListConstruct %c1 : (!torch.int) -> !ints
  %values, %indices = torch.aten.max_pool1d_with_indices %x, %kernel_size, %stride, %padding, %dilation, %false : !torch.vtensor<[1,4],f32>, !ints, !ints, !ints, !ints, !torch.bool -> !torch.vtensor<[1,2],f32>, !torch.vtensor<[1,2],si64>
  return %values, %indices : !torch.vtensor<[1,2],f32>, !torch.vtensor<[1,2],si64>
}

// CHECK-LABEL: @one_kernel_size_stands_for_all_three(
// CHECK: %[[STRIDE:.*]] = torch.prim.ListConstruct %int2, %int1, %int1 :
// CHECK: %[[PADDING:.*]] = torch.prim.ListConstruct %int0, %int0, %int0 :
// CHECK: %[[KERNEL_SIZE:.*]] = torch.prim.ListConstruct %int2, %int2, %int2 :
// CHECK: %[[AVG_POOL3D:.*]] = torch.aten.avg_pool3d %arg0, %[[KERNEL_SIZE]], %[[STRIDE]], %[[PADDING]], %false, %true, %none :
// CHECK: return %[[AVG_POOL3D]] :
func.func @one_kernel_size_stands_for_all_three(%x: !torch.vtensor<[1,4,4,4],f32>) -> !torch.vtensor<[1,2,3,3],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %kernel_size = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  %stride = torch.prim.ListConstruct %c2, %c1, %c1 : (!torch.int, !torch.int, !torch.int) -> !ints
  %padding = torch.prim.ListConstruct %c0, %c0, %c0 : (!torch.int, !torch.int, !torch.int) -> !ints
  %result = torch.aten.avg_pool3d %x, %kernel_size, %stride, %padding, %false, %true, %none : !torch.vtensor<[1,4,4,4],f32>, !ints, !ints, !ints, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3,3],f32>
  return %result : !torch.vtensor<[1,2,3,3],f32>
}

// CHECK-LABEL: @an_empty_stride_stays(
// CHECK: %[[KERNEL_SIZE:.*]] = torch.prim.ListConstruct %int2, %int2 :
// CHECK: %[[STRIDE:.*]] = torch.prim.ListConstruct :
// CHECK: %[[PADDING:.*]] = torch.prim.ListConstruct %int0, %int0 :
// CHECK: %[[AVG_POOL2D:.*]] = torch.aten.avg_pool2d %arg0, %[[KERNEL_SIZE]], %[[STRIDE]], %[[PADDING]], %false, %true, %none :
// CHECK: return %[[AVG_POOL2D]] :
func.func @an_empty_stride_stays(%x: !torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[1,2,2],f32> {
  %c0 = torch.constant.int 0
  %c2 = torch.constant.int 2
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %kernel_size = torch.prim.ListConstruct %c2, %c2 : (!torch.int, !torch.int) -> !ints
  %stride = torch.prim.ListConstruct : () -> !ints
  %padding = torch.prim.ListConstruct %c0, %c0 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.avg_pool2d %x, %kernel_size, %stride, %padding, %false, %true, %none : !torch.vtensor<[1,4,4],f32>, !ints, !ints, !ints, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,2],f32>
  return %result : !torch.vtensor<[1,2,2],f32>
}

// CHECK-LABEL: @a_convolution_gets_a_stride_for_each_dimension(
// CHECK: %[[PADDING:.*]] = torch.prim.ListConstruct %int0, %int0 :
// CHECK: %[[DILATION:.*]] = torch.prim.ListConstruct %int1, %int1 :
// CHECK: %[[OUTPUT_PADDING:.*]] = torch.prim.ListConstruct %int0, %int0 :
// CHECK: %[[STRIDE:.*]] = torch.prim.ListConstruct %int2, %int2 :
// CHECK: %[[CONVOLUTION:.*]] = torch.aten.convolution %arg0, %arg1, %none, %[[STRIDE]], %[[PADDING]], %[[DILATION]], %false, %[[OUTPUT_PADDING]], %int1 :
// CHECK: return %[[CONVOLUTION]] :
func.func @a_convolution_gets_a_stride_for_each_dimension(%x: !torch.vtensor<[1,1,5,5],f32>, %weight: !torch.vtensor<[1,1,3,3],f32>) -> !torch.vtensor<[1,1,2,2],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %none = torch.constant.none
  %false = torch.constant.bool false
  %stride = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  %padding = torch.prim.ListConstruct %c0, %c0 : (!torch.int, !torch.int) -> !ints
  %dilation = torch.prim.ListConstruct %c1, %c1 : (!torch.int, !torch.int) -> !ints
  %output_padding = torch.prim.ListConstruct %c0, %c0 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.convolution %x, %weight, %none, %stride, %padding, %dilation, %false, %output_padding, %c1 : !torch.vtensor<[1,1,5,5],f32>, !torch.vtensor<[1,1,3,3],f32>, !torch.none, !ints, !ints, !ints, !torch.bool, !ints, !torch.int -> !torch.vtensor<[1,1,2,2],f32>
  return %result : !torch.vtensor<[1,1,2,2],f32>
}

// CHECK-LABEL: @a_convolution_in_one_dimension_stays(
// CHECK: %[[STRIDE:.*]] = torch.prim.ListConstruct %int2 :
// CHECK: %[[PADDING:.*]] = torch.prim.ListConstruct %int0 :
// CHECK: %[[DILATION:.*]] = torch.prim.ListConstruct %int1 :
// CHECK: %[[OUTPUT_PADDING:.*]] = torch.prim.ListConstruct %int0 :
// CHECK: %[[CONVOLUTION:.*]] = torch.aten.convolution %arg0, %arg1, %none, %[[STRIDE]], %[[PADDING]], %[[DILATION]], %false, %[[OUTPUT_PADDING]], %int1 :
// CHECK: return %[[CONVOLUTION]] :
func.func @a_convolution_in_one_dimension_stays(%x: !torch.vtensor<[1,1,5],f32>, %weight: !torch.vtensor<[1,1,3],f32>) -> !torch.vtensor<[1,1,2],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %none = torch.constant.none
  %false = torch.constant.bool false
  %stride = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  %padding = torch.prim.ListConstruct %c0 : (!torch.int) -> !ints
  %dilation = torch.prim.ListConstruct %c1 : (!torch.int) -> !ints
  %output_padding = torch.prim.ListConstruct %c0 : (!torch.int) -> !ints
  %result = torch.aten.convolution %x, %weight, %none, %stride, %padding, %dilation, %false, %output_padding, %c1 : !torch.vtensor<[1,1,5],f32>, !torch.vtensor<[1,1,3],f32>, !torch.none, !ints, !ints, !ints, !torch.bool, !ints, !torch.int -> !torch.vtensor<[1,1,2],f32>
  return %result : !torch.vtensor<[1,1,2],f32>
}
