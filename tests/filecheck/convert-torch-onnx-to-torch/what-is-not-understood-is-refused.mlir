// RUN: torch-opt --convert-torch-onnx-to-torch --verify-diagnostics %s
func.func @unknown_attribute(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  // expected-error @below {{the Relu node: its inputs and attributes are not the op's}}
  %y = torch.operator "onnx.Relu"(%x) {torch.onnx.alpha = 1.0 : f32} : (!torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32>
  return %y : !torch.vtensor<[2],f32>
}

func.func @no_opset(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  // expected-error @below {{its function has no torch.onnx_meta.opset_version}}
  %y = torch.operator "onnx.Relu"(%x) : (!torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32>
  return %y : !torch.vtensor<[2],f32>
}
