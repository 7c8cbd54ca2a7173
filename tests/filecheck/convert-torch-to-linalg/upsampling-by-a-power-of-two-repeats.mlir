// RUN: torch-opt --convert-torch-to-linalg --validate %s | filecheck %s

// CHECK-LABEL: @twice
// CHECK-NOT: tensor.extract
// CHECK: %[[COPIES:.*]] = linalg.generic {{.*}} ins(%arg0 {{.*}} tensor<?x2x3x2xf32>
// CHECK: %[[Y:.*]] = tensor.collapse_shape %[[COPIES]]
// CHECK: return %[[Y]]
func.func @twice(%x: !torch.vtensor<[?,2,3],f32>) -> !torch.vtensor<[?,2,6],f32> {
  %c6 = torch.constant.int 6
  %l6 = torch.prim.ListConstruct %c6 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %y = torch.aten.upsample_nearest1d %x, %l6, %none : !torch.vtensor<[?,2,3],f32>, !torch.list<int>, !torch.none -> !torch.vtensor<[?,2,6],f32>
  return %y : !torch.vtensor<[?,2,6],f32>
}

// CHECK-LABEL: @a_third_is_rounded_as_in_pytorch
// CHECK: tensor.extract %arg0
func.func @a_third_is_rounded_as_in_pytorch(%x: !torch.vtensor<[?,2,3],f32>) -> !torch.vtensor<[?,2,9],f32> {
  %c9 = torch.constant.int 9
  %l9 = torch.prim.ListConstruct %c9 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %y = torch.aten.upsample_nearest1d %x, %l9, %none : !torch.vtensor<[?,2,3],f32>, !torch.list<int>, !torch.none -> !torch.vtensor<[?,2,9],f32>
  return %y : !torch.vtensor<[?,2,9],f32>
}
