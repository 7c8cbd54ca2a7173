// RUN: torch-opt --convert-torch-onnx-to-torch %s | filecheck %s
// CHECK-LABEL: func.func @merge
// CHECK-SAME: -> !torch.vtensor<[?,12],f32> {
// CHECK-NOT: torch.operator
// CHECK-NOT: torch.aten.cat
// CHECK: %[[N:.*]] = torch.aten.size.int %arg0
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %[[N]], %int-1
// CHECK: %[[Y:.*]] = torch.aten.view %arg0, %[[SIZES]]
// CHECK: return %[[Y]]
func.func @merge(%x: !torch.vtensor<[?,3,4],f32>) -> !torch.vtensor<[?,?],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %n = torch.operator "onnx.Shape"(%x) {torch.onnx.end = 1 : si64} : (!torch.vtensor<[?,3,4],f32>) -> !torch.vtensor<[1],si64>
  %rest = torch.operator "onnx.Constant"() {torch.onnx.value = dense<-1> : tensor<1xsi64>} : () -> !torch.vtensor<[1],si64>
  %shape = torch.operator "onnx.Concat"(%n, %rest) {torch.onnx.axis = 0 : si64} : (!torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[2],si64>
  %y = torch.operator "onnx.Reshape"(%x, %shape) : (!torch.vtensor<[?,3,4],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[?,?],f32>
  return %y : !torch.vtensor<[?,?],f32>
}
