// RUN: torch-opt --torch-to-linalg-pipeline --split-input-file --verify-diagnostics %s

func.func @operand(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %zero = torch.constant.int 0
  // expected-error @+1 {{its operand 'dims' is a !torch.int, not int[]}}
  %y = torch.operator "torch.aten.flip"(%x, %zero) : (!torch.vtensor<[2],f32>, !torch.int) -> !torch.vtensor<[2],f32>
  return %y : !torch.vtensor<[2],f32>
}

// -----

func.func @result(%x: !torch.vtensor<[2],f32>) -> !torch.int {
  // expected-error @+1 {{it gives Tensor, not a !torch.int}}
  %y = torch.operator "torch.aten.neg"(%x) : (!torch.vtensor<[2],f32>) -> !torch.int
  return %y : !torch.int
}
