// RUN: not torch-opt --torch-backend-to-tosa-backend-pipeline %s 2>&1 | filecheck %s --check-prefix=TOSA
// TOSA: error: 'torch-backend-to-tosa-backend-pipeline' is a pass of torch-mlir that torchdialect lacks; run --torch-function-to-torch-backend-pipeline

// RUN: not torch-opt --pass-pipeline='builtin.module(func.func(convert-torch-to-scf))' %s 2>&1 | filecheck %s --check-prefix=SCF
// SCF: error: 'convert-torch-to-scf' is a pass {{.*}}; run --torch-to-linalg-pipeline

// RUN: not torch-opt --torch-lower-to-backend-contract=extra-library=shapes.mlir %s 2>&1 | filecheck %s --check-prefix=LIBRARY
// LIBRARY: error: {{.*}} supports only an empty extra-library=, not 'shapes.mlir'

// RUN: torch-opt --torch-onnx-to-torch-backend-pipeline=max-iterations=10 %s | filecheck %s
// CHECK: %[[Y:.*]] = torch.aten.relu %arg0
// CHECK-NEXT: return %[[Y]] : !torch.vtensor<[3],f32>
func.func @main(%x: !torch.vtensor<[3],f32>) -> !torch.vtensor<[?],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %y = torch.operator "onnx.Relu"(%x) : (!torch.vtensor<[3],f32>) -> !torch.vtensor<[?],f32>
  return %y : !torch.vtensor<[?],f32>
}
