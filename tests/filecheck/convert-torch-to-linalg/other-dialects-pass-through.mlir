// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s

// CHECK-LABEL: @mixed(%arg0: tensor<4xf32>, %arg1: i1) -> tensor<4xf32>
// CHECK-NEXT: %[[Y:.*]] = scf.if %arg1
// CHECK: %[[TANH:.*]] = linalg.generic {{.*}} ins(%arg0 :
// CHECK: scf.yield %[[TANH]]
// CHECK: scf.yield %arg0
// CHECK-NOT: torch
// CHECK: return %[[Y]]
func.func @mixed(%x: tensor<4xf32>, %flag: i1) -> tensor<4xf32> {
  %0 = torch_c.from_builtin_tensor %x : tensor<4xf32> -> !torch.vtensor<[4],f32>
  %y = scf.if %flag -> (tensor<4xf32>) {
    %1 = torch.aten.tanh %0 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
    %2 = torch_c.to_builtin_tensor %1 : !torch.vtensor<[4],f32> -> tensor<4xf32>
    scf.yield %2 : tensor<4xf32>
  } else {
    scf.yield %x : tensor<4xf32>
  }
  return %y : tensor<4xf32>
}
