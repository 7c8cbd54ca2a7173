// RUN: torch-opt %s | filecheck %s
// RUN: torch-opt --mlir-print-op-generic %s | torch-opt | filecheck %s
// RUN: torch-opt --mlir-print-debuginfo %s | torch-opt | filecheck %s

// CHECK: func.func @results(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
func.func @results(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
  // CHECK: %0 = torch.aten.add.Tensor %arg1, %arg1, %arg0 : !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32>, !torch.int -> !torch.vtensor<[?],f32>
  %0 = torch.aten.add.Tensor %arg1, %arg1, %arg0 : !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32>, !torch.int -> !torch.vtensor<[?],f32>
  // CHECK: %1 = torch.aten.tanh_ %arg3 : !torch.tensor -> !torch.tensor
  %1 = torch.aten.tanh_ %arg3 : !torch.tensor -> !torch.tensor
  // CHECK: %values, %indices = torch.aten.sort %arg1, %arg0, %arg2 : !torch.vtensor<[?],f32>, !torch.int, !torch.bool -> !torch.vtensor, !torch.vtensor
  %values, %indices = torch.aten.sort %arg1, %arg0, %arg2 : !torch.vtensor<[?],f32>, !torch.int, !torch.bool -> !torch.vtensor, !torch.vtensor
  return
}

// CHECK: func.func @variadic(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
func.func @variadic(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
  // CHECK: %0 = torch.prim.tolist(%arg1, %arg0) : !torch.vtensor<[?],f32>, !torch.int -> !torch.list<int>
  %0 = torch.prim.tolist(%arg1, %arg0) : !torch.vtensor<[?],f32>, !torch.int -> !torch.list<int>
  // CHECK: %1 = torch.aten.format(%arg0) : !torch.int -> !torch.str
  %1 = torch.aten.format(%arg0) : !torch.int -> !torch.str
  // CHECK: torch.prim.Print(%arg0) : !torch.int
  torch.prim.Print(%arg0) : !torch.int
  return
}

// CHECK: func.func @operator(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
func.func @operator(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
  // CHECK: %0 = torch.operator "torch.aten.erfc"(%arg1) : (!torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
  %0 = torch.operator "torch.aten.erfc"(%arg1) : (!torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
  // CHECK: %1:2 = torch.operator "onnx.If"(%arg0) {torch.onnx.x = 1 : si64} : (!torch.int) -> (!torch.int, !torch.int) {
  %1:2 = torch.operator "onnx.If"(%arg0) {torch.onnx.x = 1 : si64} : (!torch.int) -> (!torch.int, !torch.int) {
  // CHECK: ^bb0(%arg5: !torch.int):
  ^bb0(%arg5: !torch.int):
    // CHECK: torch.operator_terminator %arg5 : !torch.int
    torch.operator_terminator %arg5 : !torch.int
  // CHECK: }, {
  }, {
    // CHECK: torch.operator_terminator %arg0 : !torch.int
    torch.operator_terminator %arg0 : !torch.int
  }
  // CHECK: torch.operator "x"() : () -> ()
  torch.operator "x"() : () -> ()
  return
}
