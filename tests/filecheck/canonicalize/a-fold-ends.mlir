// RUN: torch-opt --canonicalize %s | filecheck %s

!one = !torch.vtensor<[],f32>

// CHECK-LABEL: @a_polynomial_of_low_degree_folds(
// CHECK: %[[VALUE:.*]] = torch.vtensor.literal(dense<-5.000000e-01> : tensor<f32>)
// CHECK: return %[[VALUE]] :
func.func @a_polynomial_of_low_degree_folds() -> !one {
  %x = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !one
  %n = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !one
  %y = torch.operator "torch.aten.special_chebyshev_polynomial_t"(%x, %n) : (!one, !one) -> !one
  return %y : !one
}

// CHECK-LABEL: @one_of_huge_degree_stays(
// CHECK: %[[VALUE:.*]] = torch.operator "torch.aten.special_chebyshev_polynomial_t"
// CHECK: return %[[VALUE]] :
func.func @one_of_huge_degree_stays() -> !one {
  %x = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !one
  %n = torch.vtensor.literal(dense<1.0e15> : tensor<f32>) : !one
  %y = torch.operator "torch.aten.special_chebyshev_polynomial_t"(%x, %n) : (!one, !one) -> !one
  return %y : !one
}
