// RUN: torch-opt --torch-to-linalg-pipeline %s | filecheck %s
// RUN: torch-opt --torch-to-linalg-pipeline=allow-non-finites=true %s | filecheck %s
// RUN: torch-opt --torch-to-linalg-pipeline=check-indices=true %s | filecheck %s --check-prefix=CHECKED

// CHECK: func.func @lookup(%arg0: tensor<5xf32>, %arg1: tensor<?xi64>) -> tensor<?xf32>
// CHECK-NOT: cf.assert
// CHECK: return
// CHECKED: cf.assert %{{.*}}, "aten.index_select:
func.func @lookup(%x: !torch.vtensor<[5],f32>, %at: !torch.vtensor<[?],si64>) -> !torch.vtensor {
  %int0 = torch.constant.int 0
  %0 = torch.aten.index_select %x, %int0, %at : !torch.vtensor<[5],f32>, !torch.int, !torch.vtensor<[?],si64> -> !torch.vtensor
  return %0 : !torch.vtensor
}
