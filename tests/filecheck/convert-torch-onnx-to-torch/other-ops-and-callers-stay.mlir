// RUN: torch-opt --convert-torch-onnx-to-torch %s | filecheck %s
// CHECK-LABEL: func.func private @mixed
// CHECK-SAME: -> !torch.vtensor<[?],f32> {
// CHECK: %[[A:.*]] = torch.aten.neg %arg0
// CHECK: %[[B:.*]] = torch.aten.relu %[[A]]
// CHECK: %[[C:.*]] = torch.tensor_static_info_cast %[[B]]
// CHECK: return %[[C]]
func.func private @mixed(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[?],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %a = torch.aten.neg %x : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %b = torch.operator "onnx.Relu"(%a) : (!torch.vtensor<[2],f32>) -> !torch.vtensor<[?],f32>
  return %b : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: func.func @main
// CHECK: call @mixed
func.func @main(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[?],f32> {
  %y = call @mixed(%x) : (!torch.vtensor<[2],f32>) -> !torch.vtensor<[?],f32>
  return %y : !torch.vtensor<[?],f32>
}
