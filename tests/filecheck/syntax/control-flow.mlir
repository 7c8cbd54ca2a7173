// RUN: torch-opt %s | filecheck %s
// RUN: torch-opt --mlir-print-op-generic %s | torch-opt | filecheck %s
// RUN: torch-opt --mlir-print-debuginfo %s | torch-opt | filecheck %s

// CHECK: func.func @branch(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
func.func @branch(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
  // CHECK: %0 = torch.prim.If %arg2 -> (!torch.int) {
  %0 = torch.prim.If %arg2 -> (!torch.int) {
    // CHECK: torch.prim.If.yield %arg0 : !torch.int
    torch.prim.If.yield %arg0 : !torch.int
  // CHECK: } else {
  } else {
    // CHECK: %1 = torch.prim.Uninitialized : !torch.int
    %1 = torch.prim.Uninitialized : !torch.int
    // CHECK: torch.prim.If.yield %1 : !torch.int
    torch.prim.If.yield %1 : !torch.int
  }
  // CHECK: torch.runtime.assert %arg2, "a\22\0A\C3\A9\FF" {x}
  torch.runtime.assert %arg2, "a\22\0A\C3\A9\FF" {x}
  return
}

// CHECK: func.func @loop(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
func.func @loop(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
  // CHECK: %0 = torch.prim.Loop %arg0, %arg2, init(%arg0) {
  %0 = torch.prim.Loop %arg0, %arg2, init(%arg0) {
  // CHECK: ^bb0(%arg5: !torch.int, %arg6: !torch.int):
  ^bb0(%arg5: !torch.int, %arg6: !torch.int):
    // CHECK: torch.prim.Loop.condition %arg2, iter(%arg6 : !torch.int) {y}
    torch.prim.Loop.condition %arg2, iter(%arg6 : !torch.int) {y}
  // CHECK: } {x} : (!torch.int, !torch.bool, !torch.int) -> !torch.int
  } {x} : (!torch.int, !torch.bool, !torch.int) -> !torch.int
  return
}

// CHECK: func.func @calculations(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
func.func @calculations(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
  // CHECK: %0 = torch.shape.calculate {
  %0 = torch.shape.calculate {
    // CHECK: torch.shape.calculate.yield {y} %arg1 : !torch.vtensor<[?],f32>
    torch.shape.calculate.yield {y} %arg1 : !torch.vtensor<[?],f32>
  // CHECK: } shapes {
  } shapes {
    // CHECK: torch.shape.calculate.yield.shapes %arg4 : !torch.list<int>
    torch.shape.calculate.yield.shapes %arg4 : !torch.list<int>
  // CHECK: } {x} : !torch.vtensor<[?],f32>
  } {x} : !torch.vtensor<[?],f32>
  // CHECK: %1 = torch.dtype.calculate {
  %1 = torch.dtype.calculate {
    // CHECK: torch.dtype.calculate.yield %arg0 : !torch.int
    torch.dtype.calculate.yield %arg0 : !torch.int
  // CHECK: } dtypes {
  } dtypes {
    // CHECK: torch.dtype.calculate.yield.dtypes %arg0 : !torch.int
    torch.dtype.calculate.yield.dtypes %arg0 : !torch.int
  // CHECK: } : !torch.int
  } : !torch.int
  return
}
