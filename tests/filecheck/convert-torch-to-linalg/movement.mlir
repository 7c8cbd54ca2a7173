// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s

// CHECK-LABEL: @a_slice_is_extracted
// CHECK: %[[R:.*]] = tensor.extract_slice %arg0[0, 1] [%{{.*}}, 2] [1, 2]
// CHECK: return %[[R]]
func.func @a_slice_is_extracted(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,2],f32> {
  %int1 = torch.constant.int 1
  %int4 = torch.constant.int 4
  %int2 = torch.constant.int 2
  %0 = torch.aten.slice.Tensor %x, %int1, %int1, %int4, %int2 : !torch.vtensor<[?,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,2],f32>
  return %0 : !torch.vtensor<[?,2],f32>
}

// CHECK-LABEL: @a_transpose_only_copies
// CHECK-NOT: arith.{{.*}}f
// CHECK: return %{{.*}} : tensor<4x?xf32>
func.func @a_transpose_only_copies(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[4,?],f32> {
  %0 = torch.aten.t %x : !torch.vtensor<[?,4],f32> -> !torch.vtensor<[4,?],f32>
  return %0 : !torch.vtensor<[4,?],f32>
}

// CHECK-LABEL: @a_join_is_a_concat
// CHECK-NOT: cf.assert
// CHECK: %[[R:.*]] = tensor.concat dim(0) %arg0, %arg1
// CHECK: return %[[R]]
func.func @a_join_is_a_concat(%x: !torch.vtensor<[?,4],f32>, %y: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32> {
  %list0 = torch.prim.ListConstruct %x, %y : (!torch.vtensor<[?,4],f32>, !torch.vtensor<[?,4],f32>) -> !torch.list<vtensor>
  %int0 = torch.constant.int 0
  %0 = torch.aten.cat %list0, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,4],f32>
  return %0 : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @a_constant_border_is_a_pad
// CHECK: %[[R:.*]] = tensor.pad %arg0 low[0, 1] high[0, 2]
// CHECK: return %[[R]]
func.func @a_constant_border_is_a_pad(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,7],f32> {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %list0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %0 = torch.aten.constant_pad_nd %x, %list0, %int0 : !torch.vtensor<[?,4],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[?,7],f32>
  return %0 : !torch.vtensor<[?,7],f32>
}

// CHECK-LABEL: @an_embedding_reads_its_table
// CHECK: %[[R:.*]] = linalg.generic
// CHECK: tensor.extract %arg0
// CHECK: return %[[R]]
func.func @an_embedding_reads_its_table(%table: !torch.vtensor<[9,4],f32>, %at: !torch.vtensor<[?],si64>) -> !torch.vtensor<[?,4],f32> {
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %0 = torch.aten.embedding %table, %at, %int-1, %false, %false : !torch.vtensor<[9,4],f32>, !torch.vtensor<[?],si64>, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[?,4],f32>
  return %0 : !torch.vtensor<[?,4],f32>
}
