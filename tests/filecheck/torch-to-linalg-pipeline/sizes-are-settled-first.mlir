// RUN: torch-opt --torch-to-linalg-pipeline %s | filecheck %s
// RUN: torch-opt --torch-backend-to-linalg-on-tensors-backend-pipeline %s | filecheck %s
// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s --check-prefix=ALONE

// CHECK-LABEL: @main(%arg0: tensor<2x3x4xf32>) -> tensor<6x4xf32>
// CHECK-NEXT: %[[Y:.*]] = tensor.collapse_shape %arg0 {{\[\[}}0, 1], [2]]
// CHECK-NEXT: return %[[Y]]

// The conversion alone keeps the declared result type.
// ALONE-LABEL: @main(%arg0: tensor<2x3x4xf32>) -> tensor<?x?xf32>
// ALONE-NEXT: %[[Y:.*]] = tensor.collapse_shape %arg0
// ALONE-NEXT: %[[LOOSE:.*]] = tensor.cast %[[Y]]
// ALONE-NEXT: return %[[LOOSE]]
func.func @main(%x: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[?,?],f32> {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %y = torch.aten.flatten.using_ints %x, %int0, %int1 : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,?],f32>
  return %y : !torch.vtensor<[?,?],f32>
}
