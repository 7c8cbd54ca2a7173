// RUN: torch-opt %s | filecheck %s
// RUN: torch-opt --mlir-print-op-generic %s | filecheck %s --check-prefix=GENERIC

// CHECK: func.func @f(%arg0: !torch.int) -> !torch.int {
// CHECK-NEXT: %int2 = torch.constant.int 2
// CHECK-NEXT: %0 = torch.aten.mul.int %arg0, %int2 : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: return %0 : !torch.int

// GENERIC: "func.func"() <{function_type = (!torch.int) -> !torch.int, sym_name = "f"}> ({
// GENERIC-NEXT: ^bb0(%arg0: !torch.int):
// GENERIC-NEXT: %0 = "torch.constant.int"() <{value = 2 : i64}> : () -> !torch.int
// GENERIC-NEXT: %1 = "torch.aten.mul.int"(%arg0, %0) : (!torch.int, !torch.int) -> !torch.int
// GENERIC-NEXT: "func.return"(%1) : (!torch.int) -> ()
"func.func"() <{function_type = (!torch.int) -> !torch.int, sym_name = "f"}> ({
^entry(%n: !torch.int):
  %two = "torch.constant.int"() <{value = 2 : i64}> : () -> !torch.int
  %twice = "torch.aten.mul.int"(%n, %two) : (!torch.int, !torch.int) -> !torch.int
  "func.return"(%twice) : (!torch.int) -> ()
}) : () -> ()
