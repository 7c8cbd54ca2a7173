// RUN: torch-opt --convert-torch-to-linalg=target=iree %s | filecheck %s
// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s --check-prefix=UPSTREAM

!rows = !torch.vtensor<[?,128],f32>
!weights = !torch.vtensor<[128,128],f32>

// Whole panels, and then one row or none. Neither moves the weights.
// CHECK-LABEL: @any_number_of_rows
// CHECK: ins(%arg1, %{{.*}} : tensor<128x128xf32>, tensor<?x128x16xf32>)
// CHECK: ins(%{{.*}} : tensor<?x128xf32>, tensor<?x128x128xf32>)
// CHECK: tensor.concat
// UPSTREAM-LABEL: @any_number_of_rows
// UPSTREAM: linalg.matmul
func.func @any_number_of_rows(%x: !rows, %w: !weights) -> !rows {
  %none = torch.constant.none
  %y = torch.aten.linear %x, %w, %none : !rows, !weights, !torch.none -> !rows
  return %y : !rows
}

// Only many rows pay for a copy of a matrix that lies the other way.
// CHECK-LABEL: @not_transposed
// CHECK: scf.if
// CHECK: ins(%arg0, %{{.*}} : tensor<?x128xf32>, tensor<4x128x32xf32>)
// CHECK: else
// CHECK: linalg.matmul ins(%arg0, %arg1
// UPSTREAM-LABEL: @not_transposed
func.func @not_transposed(%x: !rows, %w: !weights) -> !rows {
  %y = torch.aten.mm %x, %w : !rows, !weights -> !rows
  return %y : !rows
}

// CHECK-LABEL: @few_rows
// CHECK: %[[Y:.*]] = linalg.matmul
// CHECK-NEXT: return %[[Y]]
func.func @few_rows(%x: !torch.vtensor<[8,128],f32>, %w: !weights) -> !torch.vtensor<[8,128],f32> {
  %none = torch.constant.none
  %y = torch.aten.linear %x, %w, %none : !torch.vtensor<[8,128],f32>, !weights, !torch.none -> !torch.vtensor<[8,128],f32>
  return %y : !torch.vtensor<[8,128],f32>
}
