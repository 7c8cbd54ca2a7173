// RUN: torch-opt --inline %s | filecheck %s

// A constant argument folds once it is inside, through two levels of calls.
// CHECK-LABEL: func.func @nested
// CHECK-NEXT: %[[N:.*]] = torch.constant.int 12
// CHECK-NEXT: return %[[N]]
func.func @nested() -> !torch.int {
  %three = torch.constant.int 3
  %0 = call @quadruple(%three) : (!torch.int) -> !torch.int
  return %0 : !torch.int
}
// CHECK-NOT: @quadruple
func.func private @quadruple(%n: !torch.int) -> !torch.int {
  %0 = call @double(%n) : (!torch.int) -> !torch.int
  %1 = call @double(%0) : (!torch.int) -> !torch.int
  return %1 : !torch.int
}
// A public function stays for callers outside.
// CHECK-LABEL: func.func @double
func.func @double(%n: !torch.int) -> !torch.int {
  %0 = torch.aten.add.int %n, %n : !torch.int, !torch.int -> !torch.int
  return %0 : !torch.int
}

// CHECK-LABEL: func.func @results_keep_their_order
// CHECK-NEXT: return %arg1, %arg0
func.func @results_keep_their_order(%a: !torch.int, %b: !torch.int) -> (!torch.int, !torch.int) {
  %0:2 = call @swap(%a, %b) : (!torch.int, !torch.int) -> (!torch.int, !torch.int)
  return %0#0, %0#1 : !torch.int, !torch.int
}
func.func private @swap(%a: !torch.int, %b: !torch.int) -> (!torch.int, !torch.int) {
  return %b, %a : !torch.int, !torch.int
}

// CHECK-LABEL: func.func @effects_stay_in_their_branch
// CHECK-NEXT: torch.prim.If %arg0
// CHECK-NEXT: torch.runtime.assert %arg1, "checked"
func.func @effects_stay_in_their_branch(%c: !torch.bool, %d: !torch.bool) {
  torch.prim.If %c -> () {
    func.call @check(%d) : (!torch.bool) -> ()
    torch.prim.If.yield
  } else {
    torch.prim.If.yield
  }
  return
}
func.func private @check(%c: !torch.bool) {
  torch.runtime.assert %c, "checked"
  return
}
