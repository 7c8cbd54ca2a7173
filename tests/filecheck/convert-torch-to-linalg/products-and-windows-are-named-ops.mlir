// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s

// CHECK-LABEL: @one_matrix_makes_the_batch_more_rows
// CHECK: %[[ROWS:.*]] = tensor.collapse_shape %arg0
// CHECK: %[[PRODUCT:.*]] = linalg.matmul ins(%[[ROWS]], %arg1 : tensor<?x8xf32>, tensor<8x4xf32>)
// CHECK: %[[RESULT:.*]] = tensor.expand_shape %[[PRODUCT]]
// CHECK: return %[[RESULT]]
func.func @one_matrix_makes_the_batch_more_rows(%x: !torch.vtensor<[?,?,8],f32>, %w: !torch.vtensor<[8,4],f32>) -> !torch.vtensor<[?,?,4],f32> {
  %y = torch.aten.matmul %x, %w : !torch.vtensor<[?,?,8],f32>, !torch.vtensor<[8,4],f32> -> !torch.vtensor<[?,?,4],f32>
  return %y : !torch.vtensor<[?,?,4],f32>
}

// CHECK-LABEL: @a_stack_of_halves_adds_up_in_f32
// CHECK: cf.assert {{.*}}aten.bmm: the batch sizes
// CHECK: %[[PRODUCT:.*]] = linalg.batch_matmul {{.*}} -> tensor<?x2x4xf32>
// CHECK: %[[RESULT:.*]] = linalg.generic {{.*}} ins(%[[PRODUCT]] :
// CHECK: arith.truncf
// CHECK: return %[[RESULT]]
func.func @a_stack_of_halves_adds_up_in_f32(%x: !torch.vtensor<[?,2,8],f16>, %w: !torch.vtensor<[?,8,4],f16>) -> !torch.vtensor<[?,2,4],f16> {
  %y = torch.aten.bmm %x, %w : !torch.vtensor<[?,2,8],f16>, !torch.vtensor<[?,8,4],f16> -> !torch.vtensor<[?,2,4],f16>
  return %y : !torch.vtensor<[?,2,4],f16>
}

// One filter for each channel is depthwise, but two for each are not.
// CHECK-LABEL: @convolutions
// CHECK: linalg.conv_2d_nchw_fchw
// CHECK: linalg.depthwise_conv_2d_nchw_chw
// CHECK: linalg.conv_2d_ngchw_gfchw
func.func @convolutions(%x: !torch.vtensor<[?,2,9,9],f32>, %plain: !torch.vtensor<[4,2,3,3],f32>, %single: !torch.vtensor<[4,1,3,3],f32>, %double: !torch.vtensor<[8,1,3,3],f32>) -> !torch.vtensor<[?,8,9,9],f32> {
  %none = torch.constant.none
  %c1 = torch.constant.int 1
  %c4 = torch.constant.int 4
  %ones = torch.prim.ListConstruct %c1, %c1 : (!torch.int, !torch.int) -> !torch.list<int>
  %a = torch.aten.conv2d %x, %plain, %none, %ones, %ones, %ones, %c1 : !torch.vtensor<[?,2,9,9],f32>, !torch.vtensor<[4,2,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[?,4,9,9],f32>
  %b = torch.aten.conv2d %a, %single, %none, %ones, %ones, %ones, %c4 : !torch.vtensor<[?,4,9,9],f32>, !torch.vtensor<[4,1,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[?,4,9,9],f32>
  %c = torch.aten.conv2d %b, %double, %none, %ones, %ones, %ones, %c4 : !torch.vtensor<[?,4,9,9],f32>, !torch.vtensor<[8,1,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[?,8,9,9],f32>
  return %c : !torch.vtensor<[?,8,9,9],f32>
}

// CHECK-LABEL: @unused_indices_are_not_computed
// CHECK-NOT: i64
// CHECK: %[[VALUES:.*]] = linalg.generic
// CHECK-NOT: linalg.generic
// CHECK: return %[[VALUES]]
func.func @unused_indices_are_not_computed(%x: !torch.vtensor<[?,8],f32>) -> !torch.vtensor<[?],f32> {
  %c1 = torch.constant.int 1
  %false = torch.constant.bool false
  %values, %indices = torch.aten.max.dim %x, %c1, %false : !torch.vtensor<[?,8],f32>, !torch.int, !torch.bool -> !torch.vtensor<[?],f32>, !torch.vtensor<[?],si64>
  return %values : !torch.vtensor<[?],f32>
}
