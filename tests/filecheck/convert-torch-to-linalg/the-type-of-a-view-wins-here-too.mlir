// RUN: torch-opt --convert-torch-to-linalg %S/../../../examples/view.mlir 2>&1 | filecheck %s

// CHECK: warning: dimension 1 of the view computes to 12, but its type says 7
// CHECK: %[[VIEW:.*]] = tensor.collapse_shape %arg0
// CHECK-NEXT: return %[[VIEW]] : tensor<12x7x64xf32>
