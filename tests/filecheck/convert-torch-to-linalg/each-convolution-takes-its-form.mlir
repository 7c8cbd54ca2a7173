// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s

// CHECK-LABEL: @a_heavy_one_without_a_stride_stays_and_gets_whole_tiles
// CHECK: %[[WIDE:.*]] = linalg.conv_2d_nchw_fchw {{.*}} -> tensor<?x8x14x16xf32>
// CHECK: %[[Y:.*]] = tensor.extract_slice %[[WIDE]]
// CHECK: return %[[Y]]
func.func @a_heavy_one_without_a_stride_stays_and_gets_whole_tiles(%x: !torch.vtensor<[?,32,14,14],f32>, %w: !torch.vtensor<[8,32,3,3],f32>) -> !torch.vtensor<[?,8,14,14],f32> {
  %none = torch.constant.none
  %s = torch.constant.int 1
  %p = torch.constant.int 1
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %groups = torch.constant.int 1
  %transposed = torch.constant.bool false
  %stride = torch.prim.ListConstruct %s : (!torch.int) -> !torch.list<int>
  %padding = torch.prim.ListConstruct %p : (!torch.int) -> !torch.list<int>
  %zero = torch.prim.ListConstruct %c0 : (!torch.int) -> !torch.list<int>
  %one = torch.prim.ListConstruct %c1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.convolution %x, %w, %none, %stride, %padding, %one, %transposed, %zero, %groups : !torch.vtensor<[?,32,14,14],f32>, !torch.vtensor<[8,32,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[?,8,14,14],f32>
  return %y : !torch.vtensor<[?,8,14,14],f32>
}

// CHECK-LABEL: @a_light_one_with_few_features_is_not_widened
// CHECK: %[[Y:.*]] = linalg.conv_2d_nchw_fchw {{.*}} -> tensor<?x4x14x14xf32>
// CHECK: return %[[Y]]
func.func @a_light_one_with_few_features_is_not_widened(%x: !torch.vtensor<[?,8,14,14],f32>, %w: !torch.vtensor<[4,8,3,3],f32>) -> !torch.vtensor<[?,4,14,14],f32> {
  %none = torch.constant.none
  %s = torch.constant.int 1
  %p = torch.constant.int 1
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %groups = torch.constant.int 1
  %transposed = torch.constant.bool false
  %stride = torch.prim.ListConstruct %s : (!torch.int) -> !torch.list<int>
  %padding = torch.prim.ListConstruct %p : (!torch.int) -> !torch.list<int>
  %zero = torch.prim.ListConstruct %c0 : (!torch.int) -> !torch.list<int>
  %one = torch.prim.ListConstruct %c1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.convolution %x, %w, %none, %stride, %padding, %one, %transposed, %zero, %groups : !torch.vtensor<[?,8,14,14],f32>, !torch.vtensor<[4,8,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[?,4,14,14],f32>
  return %y : !torch.vtensor<[?,4,14,14],f32>
}

// CHECK-LABEL: @a_stride_moves_the_channels_last
// CHECK: linalg.conv_2d_nhwc_hwcf {{.*}} -> tensor<?x14x16x32xf32>
// CHECK: %[[Y:.*]] = linalg.transpose
// CHECK: return %[[Y]]
func.func @a_stride_moves_the_channels_last(%x: !torch.vtensor<[?,8,28,28],f32>, %w: !torch.vtensor<[32,8,3,3],f32>) -> !torch.vtensor<[?,32,14,14],f32> {
  %none = torch.constant.none
  %s = torch.constant.int 2
  %p = torch.constant.int 1
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %groups = torch.constant.int 1
  %transposed = torch.constant.bool false
  %stride = torch.prim.ListConstruct %s : (!torch.int) -> !torch.list<int>
  %padding = torch.prim.ListConstruct %p : (!torch.int) -> !torch.list<int>
  %zero = torch.prim.ListConstruct %c0 : (!torch.int) -> !torch.list<int>
  %one = torch.prim.ListConstruct %c1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.convolution %x, %w, %none, %stride, %padding, %one, %transposed, %zero, %groups : !torch.vtensor<[?,8,28,28],f32>, !torch.vtensor<[32,8,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[?,32,14,14],f32>
  return %y : !torch.vtensor<[?,32,14,14],f32>
}

// CHECK-LABEL: @a_stride_with_more_features_than_positions_is_a_product
// CHECK-NOT: linalg.conv
// CHECK: linalg.generic {{.*}} ins({{.*}} : tensor<1x32x72xf32>, tensor<?x1x72x16xf32>)
func.func @a_stride_with_more_features_than_positions_is_a_product(%x: !torch.vtensor<[?,8,8,8],f32>, %w: !torch.vtensor<[32,8,3,3],f32>) -> !torch.vtensor<[?,32,4,4],f32> {
  %none = torch.constant.none
  %s = torch.constant.int 2
  %p = torch.constant.int 1
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %groups = torch.constant.int 1
  %transposed = torch.constant.bool false
  %stride = torch.prim.ListConstruct %s : (!torch.int) -> !torch.list<int>
  %padding = torch.prim.ListConstruct %p : (!torch.int) -> !torch.list<int>
  %zero = torch.prim.ListConstruct %c0 : (!torch.int) -> !torch.list<int>
  %one = torch.prim.ListConstruct %c1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.convolution %x, %w, %none, %stride, %padding, %one, %transposed, %zero, %groups : !torch.vtensor<[?,8,8,8],f32>, !torch.vtensor<[32,8,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[?,32,4,4],f32>
  return %y : !torch.vtensor<[?,32,4,4],f32>
}

// CHECK-LABEL: @a_pointwise_one_is_a_product_without_a_copy
// CHECK: %[[ROWS:.*]] = tensor.collapse_shape %arg0
// CHECK: %[[X:.*]] = tensor.expand_shape %[[ROWS]]
// CHECK: linalg.generic {{.*}} ins(%{{.*}}, %[[X]] : tensor<1x4x8xf32>, tensor<?x1x8x196xf32>)
func.func @a_pointwise_one_is_a_product_without_a_copy(%x: !torch.vtensor<[?,8,14,14],f32>, %w: !torch.vtensor<[4,8,1,1],f32>) -> !torch.vtensor<[?,4,14,14],f32> {
  %none = torch.constant.none
  %s = torch.constant.int 1
  %p = torch.constant.int 0
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %groups = torch.constant.int 1
  %transposed = torch.constant.bool false
  %stride = torch.prim.ListConstruct %s : (!torch.int) -> !torch.list<int>
  %padding = torch.prim.ListConstruct %p : (!torch.int) -> !torch.list<int>
  %zero = torch.prim.ListConstruct %c0 : (!torch.int) -> !torch.list<int>
  %one = torch.prim.ListConstruct %c1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.convolution %x, %w, %none, %stride, %padding, %one, %transposed, %zero, %groups : !torch.vtensor<[?,8,14,14],f32>, !torch.vtensor<[4,8,1,1],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[?,4,14,14],f32>
  return %y : !torch.vtensor<[?,4,14,14],f32>
}

// CHECK-LABEL: @a_depthwise_one_moves_the_channels_last
// CHECK: linalg.depthwise_conv_2d_nhwc_hwc
func.func @a_depthwise_one_moves_the_channels_last(%x: !torch.vtensor<[?,8,?,?],f32>, %w: !torch.vtensor<[8,1,3,3],f32>) -> !torch.vtensor<[?,8,?,?],f32> {
  %none = torch.constant.none
  %s = torch.constant.int 1
  %p = torch.constant.int 1
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %groups = torch.constant.int 8
  %transposed = torch.constant.bool false
  %stride = torch.prim.ListConstruct %s : (!torch.int) -> !torch.list<int>
  %padding = torch.prim.ListConstruct %p : (!torch.int) -> !torch.list<int>
  %zero = torch.prim.ListConstruct %c0 : (!torch.int) -> !torch.list<int>
  %one = torch.prim.ListConstruct %c1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.convolution %x, %w, %none, %stride, %padding, %one, %transposed, %zero, %groups : !torch.vtensor<[?,8,?,?],f32>, !torch.vtensor<[8,1,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[?,8,?,?],f32>
  return %y : !torch.vtensor<[?,8,?,?],f32>
}

// CHECK-LABEL: @a_transposed_one_computes_each_offset_as_features
// CHECK-NOT: tensor.insert_slice
// CHECK: linalg.conv_2d_nchw_fchw {{.*}} -> tensor<?x4x6x6xf32>
func.func @a_transposed_one_computes_each_offset_as_features(%x: !torch.vtensor<[?,2,5,5],f32>, %w: !torch.vtensor<[2,1,4,4],f32>) -> !torch.vtensor<[?,1,10,10],f32> {
  %none = torch.constant.none
  %s = torch.constant.int 2
  %p = torch.constant.int 1
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %groups = torch.constant.int 1
  %transposed = torch.constant.bool true
  %stride = torch.prim.ListConstruct %s : (!torch.int) -> !torch.list<int>
  %padding = torch.prim.ListConstruct %p : (!torch.int) -> !torch.list<int>
  %zero = torch.prim.ListConstruct %c0 : (!torch.int) -> !torch.list<int>
  %one = torch.prim.ListConstruct %c1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.convolution %x, %w, %none, %stride, %padding, %one, %transposed, %zero, %groups : !torch.vtensor<[?,2,5,5],f32>, !torch.vtensor<[2,1,4,4],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[?,1,10,10],f32>
  return %y : !torch.vtensor<[?,1,10,10],f32>
}

// CHECK-LABEL: @unless_the_offsets_take_unequally_many_taps
// CHECK: tensor.insert_slice
// CHECK: linalg.conv_2d_nchw_fchw {{.*}} -> tensor<?x1x9x9xf32>
func.func @unless_the_offsets_take_unequally_many_taps(%x: !torch.vtensor<[?,2,5,5],f32>, %w: !torch.vtensor<[2,1,3,3],f32>) -> !torch.vtensor<[?,1,9,9],f32> {
  %none = torch.constant.none
  %s = torch.constant.int 2
  %p = torch.constant.int 1
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %groups = torch.constant.int 1
  %transposed = torch.constant.bool true
  %stride = torch.prim.ListConstruct %s : (!torch.int) -> !torch.list<int>
  %padding = torch.prim.ListConstruct %p : (!torch.int) -> !torch.list<int>
  %zero = torch.prim.ListConstruct %c0 : (!torch.int) -> !torch.list<int>
  %one = torch.prim.ListConstruct %c1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.convolution %x, %w, %none, %stride, %padding, %one, %transposed, %zero, %groups : !torch.vtensor<[?,2,5,5],f32>, !torch.vtensor<[2,1,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[?,1,9,9],f32>
  return %y : !torch.vtensor<[?,1,9,9],f32>
}
