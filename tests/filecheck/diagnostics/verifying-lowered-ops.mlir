// RUN: torch-opt --split-input-file --verify-diagnostics %s

func.func @f(%x: tensor<f32>) {
  // expected-error @+1 {{a tensor of rank 0 matches sizes of 1 only, not [2]}}
  %0 = tensor.expand_shape %x [] output_shape [2] : tensor<f32> into tensor<2xf32>
  return
}

// -----

func.func @f(%x: tensor<2x2x2xf32>) {
  // expected-error @+1 {{linalg.conv_1d_ncw_fcw}}
  %0 = "linalg.conv_1d_ncw_fcw"(%x) : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return
}

// -----

func.func @f(%a: f32, %b: f64) {
  // expected-error @+1 {{'arith.addf' op}}
  %0 = "arith.addf"(%a, %b) : (f32, f64) -> f32
  return
}
