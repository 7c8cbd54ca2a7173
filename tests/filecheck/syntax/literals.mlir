// RUN: torch-opt %s | filecheck %s
// RUN: torch-opt --mlir-print-op-generic %s | torch-opt | filecheck %s
// RUN: torch-opt --mlir-print-debuginfo %s | torch-opt | filecheck %s

// CHECK: func.func @dense() {
func.func @dense() {
  // CHECK: %0 = torch.vtensor.literal(dense<{{\[\[}}1, -2], [3, 4]]> : tensor<2x2xsi64>) : !torch.vtensor<[2,2],si64>
  %0 = torch.vtensor.literal(dense<[[1, -2], [3, 4]]> : tensor<2x2xsi64>) : !torch.vtensor<[2,2],si64>
  // CHECK: %1 = torch.vtensor.literal(dense<[true, false]> : tensor<2xi1>) : !torch.vtensor<[2],i1>
  %1 = torch.vtensor.literal(dense<[true, false]> : tensor<2xi1>) : !torch.vtensor<[2],i1>
  // CHECK: %2 = torch.tensor.literal(dense<1.000000e+00> : tensor<1xf32>) : !torch.tensor
  %2 = torch.tensor.literal(dense<1.000000e+00> : tensor<1xf32>) : !torch.tensor
  // CHECK: %3 = torch.vtensor.literal(dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,0x7F800000)]> : tensor<2xcomplex<f32>>) : !torch.vtensor<[2],complex<f32>>
  %3 = torch.vtensor.literal(dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,0x7F800000)]> : tensor<2xcomplex<f32>>) : !torch.vtensor<[2],complex<f32>>
  // CHECK: %4 = torch.vtensor.literal(dense<> : tensor<2x0xf32>) : !torch.vtensor<[2,0],f32>
  %4 = torch.vtensor.literal(dense<> : tensor<2x0xf32>) : !torch.vtensor<[2,0],f32>
  // CHECK: %5 = torch.vtensor.literal(dense<[1.000980e-01, 3.004060e+38]> : tensor<2xbf16>) : !torch.vtensor<[2],bf16>
  %5 = torch.vtensor.literal(dense<[1.000980e-01, 3.004060e+38]> : tensor<2xbf16>) : !torch.vtensor<[2],bf16>
  return
}

// CHECK: func.func @resources() {
func.func @resources() {
  // CHECK: %0 = torch.vtensor.literal(dense_resource<"a b"> : tensor<2xsi8>) : !torch.vtensor<[2],si8>
  %0 = torch.vtensor.literal(dense_resource<"a b"> : tensor<2xsi8>) : !torch.vtensor<[2],si8>
  // CHECK: %1 = torch.vtensor.literal(dense_resource<__elided__> : tensor<2xsi8>) : !torch.vtensor<[2],si8>
  %1 = torch.vtensor.literal(dense_resource<__elided__> : tensor<2xsi8>) : !torch.vtensor<[2],si8>
  return
}

// CHECK: {-#
{-#
  // CHECK: dialect_resources: {
  dialect_resources: {
    // CHECK: builtin: {
    builtin: {
      // CHECK: "a b": "0x010000000AFF"
      "a b": "0x010000000AFF"
    }
  },
  // CHECK: external_resources: {
  external_resources: {
    // CHECK: foo: {
    foo: {
      // CHECK: a: "x",
      a: "x",
      // CHECK: b: true,
      b: true,
      // CHECK: c: "0x0100000001"
      c: "0x0100000001"
    }
  }
// CHECK: #-}
#-}
