// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s

// CHECK-LABEL: @merge(%arg0: tensor<?x12x?x64xf32>) -> tensor<?x?x64xf32>
// CHECK-NEXT: %[[Y:.*]] = tensor.collapse_shape %arg0 {{\[\[}}0, 1], [2], [3]]
// CHECK-NEXT: return %[[Y]]
func.func @merge(%x: !torch.vtensor<[?,12,?,64],f32>) -> !torch.vtensor<[?,?,64],f32> {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int12 = torch.constant.int 12
  %int64 = torch.constant.int 64
  %batch = torch.aten.size.int %x, %int0 : !torch.vtensor<[?,12,?,64],f32>, !torch.int -> !torch.int
  %length = torch.aten.size.int %x, %int2 : !torch.vtensor<[?,12,?,64],f32>, !torch.int -> !torch.int
  %rows = torch.aten.mul.int %batch, %int12 : !torch.int, !torch.int -> !torch.int
  %sizes = torch.prim.ListConstruct %rows, %length, %int64 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.view %x, %sizes : !torch.vtensor<[?,12,?,64],f32>, !torch.list<int> -> !torch.vtensor<[?,?,64],f32>
  return %y : !torch.vtensor<[?,?,64],f32>
}

// CHECK-LABEL: @split
// CHECK: %[[B:.*]] = tensor.dim %arg0, %c0
// CHECK-NEXT: %[[S:.*]] = tensor.dim %arg0, %c1
// CHECK-NEXT: %[[Y:.*]] = tensor.expand_shape %arg0 {{\[\[}}0], [1], [2, 3]] output_shape [%[[B]], %[[S]], 4, 16]
// CHECK-NEXT: return %[[Y]]
func.func @split(%x: !torch.vtensor<[?,?,64],f32>) -> !torch.vtensor<[?,?,4,16],f32> {
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %int16 = torch.constant.int 16
  %sizes = torch.prim.ListConstruct %int4, %int16 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.unflatten.int %x, %int2, %sizes : !torch.vtensor<[?,?,64],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[?,?,4,16],f32>
  return %y : !torch.vtensor<[?,?,4,16],f32>
}

// CHECK-LABEL: @inferred_size_covers_two
// CHECK-NEXT: %[[Y:.*]] = tensor.collapse_shape %arg0 {{\[\[}}0, 1], [2]]
// CHECK-NEXT: return %[[Y]]
func.func @inferred_size_covers_two(%x: !torch.vtensor<[?,?,768],f32>) -> !torch.vtensor<[?,768],f32> {
  %int-1 = torch.constant.int -1
  %int768 = torch.constant.int 768
  %sizes = torch.prim.ListConstruct %int-1, %int768 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.view %x, %sizes : !torch.vtensor<[?,?,768],f32>, !torch.list<int> -> !torch.vtensor<[?,768],f32>
  return %y : !torch.vtensor<[?,768],f32>
}

// No smaller groups have equal products, so all is merged and then split.
// CHECK-LABEL: @swap
// CHECK: %[[FLAT:.*]] = tensor.collapse_shape %arg0 {{\[\[}}0, 1]]
// CHECK-NEXT: %[[Y:.*]] = tensor.expand_shape %[[FLAT]] {{\[\[}}0, 1]] output_shape [%dim_0, %dim]
// CHECK-NEXT: return %[[Y]]
func.func @swap(%x: !torch.vtensor<[?,?],f32>) -> !torch.vtensor<[?,?],f32> {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %rows = torch.aten.size.int %x, %int0 : !torch.vtensor<[?,?],f32>, !torch.int -> !torch.int
  %columns = torch.aten.size.int %x, %int1 : !torch.vtensor<[?,?],f32>, !torch.int -> !torch.int
  %sizes = torch.prim.ListConstruct %columns, %rows : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.view %x, %sizes : !torch.vtensor<[?,?],f32>, !torch.list<int> -> !torch.vtensor<[?,?],f32>
  return %y : !torch.vtensor<[?,?],f32>
}
