// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s

// Either size may be 1, so the elements are read one by one. The second op needs no check.
// CHECK-LABEL: @may_broadcast
// CHECK: cf.assert %{{.*}}, "aten.mul.Tensor: {{.*}}arg0.size(0){{.*}}arg1.size(0)
// CHECK: tensor.extract %arg0
// CHECK: tensor.extract %arg1
// CHECK-NOT: cf.assert
// CHECK: return
func.func @may_broadcast(%x: !torch.vtensor<[?],f32>, %y: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %0 = torch.aten.mul.Tensor %x, %y : !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  %1 = torch.aten.mul.Tensor %0, %y : !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  return %1 : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @strict
// CHECK: %[[SAME:.*]] = arith.cmpi eq
// CHECK-NEXT: cf.assert %[[SAME]]
// CHECK-NOT: tensor.extract
// CHECK: linalg.generic {{.*}} ins(%arg0, %arg1 :
func.func @strict(%x: !torch.vtensor<[?],f32>, %y: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %x, %y : !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @proved
// CHECK-NOT: cf.assert
// CHECK: linalg.generic {{.*}} ins(%arg0, %arg0 :
func.func @proved(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %0 = torch.aten.mul.Tensor %x, %x : !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @declared_size
// CHECK: %[[IS_FOUR:.*]] = arith.cmpi eq, %dim, %c4
// CHECK-NEXT: cf.assert %[[IS_FOUR]], "aten.tanh: the result's type says 4
func.func @declared_size(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[4],f32> {
  %0 = torch.aten.tanh %x : !torch.vtensor<[?],f32> -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}
