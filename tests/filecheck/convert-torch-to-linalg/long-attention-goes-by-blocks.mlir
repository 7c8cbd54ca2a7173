// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s

!long = !torch.vtensor<[2,512,4],f32>
!short = !torch.vtensor<[2,256,4],f32>

// A block meets only the keys that it can see, whose number depends on the trip.
// CHECK-LABEL: @long
// CHECK-NOT: 512x512
// CHECK: scf.for
// CHECK: linalg.batch_matmul {{.*}} -> tensor<2x128x?xf32>
// CHECK-NOT: 512x512
func.func @long(%x: !long) -> !long {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %zero = torch.constant.float 0.0
  %y = torch.aten.scaled_dot_product_attention %x, %x, %x, %none, %zero, %true, %none, %false : !long, !long, !long, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !long
  return %y : !long
}

// CHECK-LABEL: @short
// CHECK-NOT: scf.for
// CHECK: linalg.batch_matmul {{.*}} -> tensor<2x256x256xf32>
func.func @short(%x: !short) -> !short {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %zero = torch.constant.float 0.0
  %y = torch.aten.scaled_dot_product_attention %x, %x, %x, %none, %zero, %true, %none, %false : !short, !short, !short, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !short
  return %y : !short
}
