// RUN: torch-opt --torch-to-linalg-pipeline=optimize=true --validate %s | filecheck %s
// RUN: torch-opt --torch-to-linalg-pipeline %s | filecheck %s --check-prefix=DEFAULT

// CHECK-NOT: linalg.transpose
// CHECK: %[[Y:.*]] = linalg.generic {{.*}} ins(%arg0
// CHECK: return %[[Y]]
// DEFAULT: linalg.transpose
func.func @main(%x: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],f32> {
  %a = torch.aten.t %x : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[3,2],f32>
  %b = torch.aten.relu %a : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %y = torch.aten.t %b : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[2,3],f32>
  return %y : !torch.vtensor<[2,3],f32>
}
