// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s
// RUN: torch-opt --convert-torch-to-linalg=check-indices=true %s | filecheck %s --check-prefix=CHECKED

// CHECK-NOT: cf.assert
// CHECK: %[[BELOW:.*]] = arith.minsi %{{.*}}, %c4_i64
// CHECK-NEXT: %[[WITHIN:.*]] = arith.maxsi %[[BELOW]], %c0_i64
// CHECK-NEXT: %[[AT:.*]] = arith.index_cast %[[WITHIN]]
// CHECK: tensor.extract %arg0[%[[AT]]]

// CHECKED: %[[ALL:.*]] = linalg.generic {{.*}} ["reduction"]} ins(%arg1 :
// CHECKED: %[[FIT:.*]] = tensor.extract %[[ALL]][]
// CHECKED-NEXT: cf.assert %[[FIT]], "aten.gather: an index is out of range for a dimension of size 5"
func.func @main(%x: !torch.vtensor<[5],f32>, %index: !torch.vtensor<[3],si64>) -> !torch.vtensor<[3],f32> {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %y = torch.aten.gather %x, %int0, %index, %false : !torch.vtensor<[5],f32>, !torch.int, !torch.vtensor<[3],si64>, !torch.bool -> !torch.vtensor<[3],f32>
  return %y : !torch.vtensor<[3],f32>
}
