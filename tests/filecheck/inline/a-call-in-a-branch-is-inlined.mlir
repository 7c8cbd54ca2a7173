// RUN: torch-opt --inline %s | filecheck %s
// RUN: torch-opt --inline=max-iterations=1 %s | filecheck %s

// CHECK-NOT: @negated
// CHECK-LABEL: func.func @main
// CHECK: torch.prim.If
// CHECK-NEXT: %[[NEGATED:.*]] = torch.aten.neg.int %arg1
// CHECK-NEXT: torch.prim.If.yield %[[NEGATED]]
func.func private @negated(%n: !torch.int) -> !torch.int {
  %0 = torch.aten.neg.int %n : !torch.int -> !torch.int
  return %0 : !torch.int
}

func.func @main(%flag: !torch.bool, %n: !torch.int) -> !torch.int {
  %0 = torch.prim.If %flag -> (!torch.int) {
    %1 = func.call @negated(%n) : (!torch.int) -> !torch.int
    torch.prim.If.yield %1 : !torch.int
  } else {
    torch.prim.If.yield %n : !torch.int
  }
  return %0 : !torch.int
}
