// RUN: torch-opt %s | filecheck %s
// RUN: torch-opt --mlir-print-op-generic %s | torch-opt | filecheck %s
// RUN: torch-opt --mlir-print-debuginfo %s | torch-opt | filecheck %s

// CHECK: torch.class_type @Net {
torch.class_type @Net {
  // CHECK: torch.attr "b" : !torch.bool
  torch.attr "b" : !torch.bool
  // CHECK: torch.attr private "t" : !torch.tensor
  torch.attr private "t" : !torch.tensor
  // CHECK: torch.method private "forward", @forward
  torch.method private "forward", @forward
}
// CHECK: torch.class_type @empty {
torch.class_type @empty {
}
// CHECK: %true = torch.constant.bool true
%true = torch.constant.bool true
// CHECK: %0 = torch.tensor.literal(dense<1.000000e+00> : tensor<1xf32>) : !torch.tensor
%0 = torch.tensor.literal(dense<1.000000e+00> : tensor<1xf32>) : !torch.tensor
// CHECK: %1 = torch.nn_module {
%1 = torch.nn_module {
  // CHECK: torch.slot "b", %true : !torch.bool
  torch.slot "b", %true : !torch.bool
  // CHECK: torch.slot "t", %0 : !torch.tensor
  torch.slot "t", %0 : !torch.tensor
// CHECK: } : !torch.nn.Module<"Net">
} : !torch.nn.Module<"Net">

// CHECK: func.func private @forward(%arg0: !torch.nn.Module<"Net">) {
func.func private @forward(%arg0: !torch.nn.Module<"Net">) {
  return
}

// CHECK: func.func @members(%arg0: !torch.nn.Module<"Net">, %arg1: !torch.int) {
func.func @members(%arg0: !torch.nn.Module<"Net">, %arg1: !torch.int) {
  // CHECK: %2 = torch.prim.CallMethod %arg0["forward"] () : !torch.nn.Module<"Net">, () -> !torch.none
  %2 = torch.prim.CallMethod %arg0["forward"] () : !torch.nn.Module<"Net">, () -> !torch.none
  // CHECK: %3 = torch.prim.CallMethod %arg0["forward"] (%arg1, %arg1) : !torch.nn.Module<"Net">, (!torch.int, !torch.int) -> !torch.none
  %3 = torch.prim.CallMethod %arg0["forward"] (%arg1, %arg1) : !torch.nn.Module<"Net">, (!torch.int, !torch.int) -> !torch.none
  // CHECK: %4 = torch.prim.GetAttr %arg0["b"] : !torch.nn.Module<"Net"> -> !torch.bool
  %4 = torch.prim.GetAttr %arg0["b"] : !torch.nn.Module<"Net"> -> !torch.bool
  // CHECK: torch.prim.SetAttr %arg0["b"] = %4 : !torch.nn.Module<"Net">, !torch.bool
  torch.prim.SetAttr %arg0["b"] = %4 : !torch.nn.Module<"Net">, !torch.bool
  // CHECK: %5 = torch.prim.CreateObject {x} !torch.nn.Module<"Net">
  %5 = torch.prim.CreateObject {x} !torch.nn.Module<"Net">
  // CHECK: %6 = torch.prim.Enter %arg1 : !torch.int
  %6 = torch.prim.Enter %arg1 : !torch.int
  // CHECK: %7 = torch.prim.Exit %arg1 : !torch.int -> !torch.tensor
  %7 = torch.prim.Exit %arg1 : !torch.int -> !torch.tensor
  // CHECK: %8 = torch.prim.Load "a" : !torch.int
  %8 = torch.prim.Load "a" : !torch.int
  // CHECK: torch.prim.Store "a", %arg1 : !torch.int
  torch.prim.Store "a", %arg1 : !torch.int
  return
}
