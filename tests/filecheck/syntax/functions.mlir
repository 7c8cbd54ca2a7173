// RUN: torch-opt %s | filecheck %s
// RUN: torch-opt --mlir-print-op-generic %s | torch-opt | filecheck %s
// RUN: torch-opt --mlir-print-debuginfo %s | torch-opt | filecheck %s

// CHECK: module attributes {torch.debug_module_name = "Net"} {
module attributes {torch.debug_module_name = "Net"} {

  // CHECK: func.func private @declared(!torch.int) -> (!torch.int {a.b})
  func.func private @declared(!torch.int) -> (!torch.int {a.b})

  // CHECK: func.func @"a name"(%arg0: !torch.tensor {torch.type_bound = !torch.vtensor<[2],f32>}) attributes {torch.assume_strict_symbolic_shapes} {
  func.func @"a name"(%arg0: !torch.tensor {torch.type_bound = !torch.vtensor<[2],f32>}) attributes {torch.assume_strict_symbolic_shapes} {
    return
  }

  // CHECK: func.func @calls(%arg0: !torch.int) -> (!torch.int, !torch.int) {
  func.func @calls(%arg0: !torch.int) -> (!torch.int, !torch.int) {
    // CHECK: %0 = call @declared(%arg0) : (!torch.int) -> !torch.int
    %0 = call @declared(%arg0) : (!torch.int) -> !torch.int
    // CHECK: %f = constant @declared : (!torch.int) -> !torch.int
    %f = constant @declared : (!torch.int) -> !torch.int
    // CHECK: %1 = call_indirect %f(%0) : (!torch.int) -> !torch.int
    %1 = call_indirect %f(%0) : (!torch.int) -> !torch.int
    // CHECK: return %0, %1 : !torch.int, !torch.int
    return %0, %1 : !torch.int, !torch.int
  }
}
