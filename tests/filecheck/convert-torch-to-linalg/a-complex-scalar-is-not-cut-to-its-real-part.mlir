// RUN: torch-opt --convert-torch-to-linalg --verify-diagnostics %s

!z = !torch.vtensor<[],complex<f32>>
func.func @scaled(%z: !z) -> !z {
  // expected-error @+1 {{a complex number from run time has to stay a tensor}}
  %number = torch.aten.item %z : !z -> !torch.number
  %y = torch.aten.mul.Scalar %z, %number : !z, !torch.number -> !z
  return %y : !z
}
