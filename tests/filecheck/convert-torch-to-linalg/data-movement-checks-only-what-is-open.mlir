// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s

// CHECK-LABEL: @a_slice_is_clamped
// CHECK-NOT: cf.assert
// CHECK: %[[PART:.*]] = tensor.extract_slice %arg0[%{{.*}}] [%{{.*}}] [3]
// CHECK-NEXT: return %[[PART]]
func.func @a_slice_is_clamped(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %c0 = torch.constant.int 0
  %c2 = torch.constant.int 2
  %c3 = torch.constant.int 3
  %end = torch.constant.int 9223372036854775807
  %y = torch.aten.slice.Tensor %x, %c0, %c2, %end, %c3 : !torch.vtensor<[?],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?],f32>
  return %y : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @a_select_is_checked
// CHECK: cf.assert %{{.*}}, "aten.select.int: index 2 is out of range
// CHECK: tensor.extract_slice %arg0[2] [1] [1]
func.func @a_select_is_checked(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[],f32> {
  %c0 = torch.constant.int 0
  %c2 = torch.constant.int 2
  %y = torch.aten.select.int %x, %c0, %c2 : !torch.vtensor<[?],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>
  return %y : !torch.vtensor<[],f32>
}

// CHECK-LABEL: @indexing_is_one_clamped_loop
// CHECK-NOT: cf.assert
// CHECK: %[[ROWS:.*]] = linalg.generic
// CHECK: arith.minsi
// CHECK: arith.maxsi
// CHECK: tensor.extract %arg0
// CHECK-NOT: linalg.generic
// CHECK: return %[[ROWS]]
func.func @indexing_is_one_clamped_loop(%x: !torch.vtensor<[5,4],f32>, %i: !torch.vtensor<[?,1],si64>, %j: !torch.vtensor<[3],si64>) -> !torch.vtensor<[?,3],f32> {
  %both = torch.prim.ListConstruct %i, %j : (!torch.vtensor<[?,1],si64>, !torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %y = torch.aten.index.Tensor %x, %both : !torch.vtensor<[5,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[?,3],f32>
  return %y : !torch.vtensor<[?,3],f32>
}
