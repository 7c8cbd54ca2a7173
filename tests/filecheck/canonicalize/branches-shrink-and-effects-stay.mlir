// RUN: torch-opt --canonicalize %s | filecheck %s

// CHECK-LABEL: @only_the_results_that_differ_stay
// CHECK-NEXT: %[[IF:.*]] = torch.prim.If %arg0 -> (!torch.int) {
// CHECK-NEXT: torch.prim.If.yield %arg1 :
// CHECK-NEXT: } else {
// CHECK-NEXT: torch.prim.If.yield %arg2 :
// CHECK: return %arg1, %[[IF]]
func.func @only_the_results_that_differ_stay(%c: !torch.bool, %a: !torch.int, %b: !torch.int) -> (!torch.int, !torch.int) {
  %same, %unused, %differs = torch.prim.If %c -> (!torch.int, !torch.int, !torch.int) {
    %n = torch.aten.neg.int %a : !torch.int -> !torch.int
    torch.prim.If.yield %a, %n, %a : !torch.int, !torch.int, !torch.int
  } else {
    torch.prim.If.yield %a, %b, %b : !torch.int, !torch.int, !torch.int
  }
  return %same, %differs : !torch.int, !torch.int
}

// CHECK-LABEL: @a_false_assertion_keeps_its_branch
// CHECK-NOT: "holds"
// CHECK: torch.prim.If %arg1
// CHECK-NEXT: torch.runtime.assert %false, "fails"
func.func @a_false_assertion_keeps_its_branch(%c: !torch.bool, %d: !torch.bool) {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  torch.prim.If %c -> () {
    torch.runtime.assert %true, "holds"
    torch.prim.If.yield
  } else {
    torch.prim.If.yield
  }
  torch.prim.If %d -> () {
    torch.runtime.assert %false, "fails"
    torch.prim.If.yield
  } else {
    torch.prim.If.yield
  }
  return
}

// CHECK-LABEL: @a_loop_that_never_runs_goes
// CHECK: %[[LOOP:.*]] = torch.prim.Loop %arg0, %true, init(%arg1)
// CHECK: return %[[LOOP]]
func.func @a_loop_that_never_runs_goes(%n: !torch.int, %a: !torch.int) -> !torch.int {
  %true = torch.constant.bool true
  %zero = torch.constant.int 0
  %never = torch.prim.Loop %zero, %true, init(%a) {
  ^bb0(%i: !torch.int, %v: !torch.int):
    torch.prim.Loop.condition %true, iter(%i : !torch.int)
  } : (!torch.int, !torch.bool, !torch.int) -> !torch.int
  %maybe = torch.prim.Loop %n, %true, init(%never) {
  ^bb0(%i: !torch.int, %v: !torch.int):
    torch.prim.Loop.condition %true, iter(%i : !torch.int)
  } : (!torch.int, !torch.bool, !torch.int) -> !torch.int
  return %maybe : !torch.int
}

// CHECK-LABEL: @an_unknown_op_stays
// CHECK-NEXT: torch.operator "mylib.log"(%arg0)
func.func @an_unknown_op_stays(%a: !torch.int) {
  %i = torch_c.to_i64 %a
  %back = torch_c.from_i64 %i
  %0 = torch.operator "mylib.log"(%back) : (!torch.int) -> !torch.int
  return
}
