// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// Branches and loops whose outcome is known.

// CHECK-LABEL: @a_true_condition_inlines_the_first_branch(
// CHECK-NEXT: %[[NEGATED:.*]] = torch.aten.neg.int %arg0 :
// CHECK-NEXT: return %[[NEGATED]] :
func.func @a_true_condition_inlines_the_first_branch(%a: !torch.int, %b: !torch.int) -> !torch.int {
  %true = torch.constant.bool true
  %result = torch.prim.If %true -> (!torch.int) {
    %negated = torch.aten.neg.int %a : !torch.int -> !torch.int
    torch.prim.If.yield %negated : !torch.int
  } else {
    torch.prim.If.yield %b : !torch.int
  }
  return %result : !torch.int
}

// CHECK-LABEL: @only_a_static_size_decides_a_branch(
// CHECK: %[[KEPT:.*]] = torch.prim.If
// CHECK: return %arg2, %[[KEPT]] :
func.func @only_a_static_size_decides_a_branch(%x: !torch.vtensor<[2,?],f32>, %a: !torch.int, %b: !torch.int) -> (!torch.int, !torch.int) {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %rows = torch.aten.size.int %x, %c0 : !torch.vtensor<[2,?],f32>, !torch.int -> !torch.int
  %is_row = torch.aten.eq.int %rows, %c1 : !torch.int, !torch.int -> !torch.bool
  %by_rows = torch.prim.If %is_row -> (!torch.int) {
    torch.prim.If.yield %a : !torch.int
  } else {
    torch.prim.If.yield %b : !torch.int
  }
  %columns = torch.aten.size.int %x, %c1 : !torch.vtensor<[2,?],f32>, !torch.int -> !torch.int
  %is_column = torch.aten.eq.int %columns, %c1 : !torch.int, !torch.int -> !torch.bool
  %by_columns = torch.prim.If %is_column -> (!torch.int) {
    torch.prim.If.yield %a : !torch.int
  } else {
    torch.prim.If.yield %b : !torch.int
  }
  return %by_rows, %by_columns : !torch.int, !torch.int
}

// CHECK-LABEL: @only_equal_constants_leave_their_branches(
// CHECK: %[[KEPT:.*]] = torch.prim.If %arg0 -> (!torch.int) {
// CHECK-NEXT: torch.prim.If.yield %int2 :
// CHECK-NEXT: } else {
// CHECK-NEXT: torch.prim.If.yield %int1 :
// CHECK: return %int2, %[[KEPT]] :
func.func @only_equal_constants_leave_their_branches(%condition: !torch.bool) -> (!torch.int, !torch.int) {
  %same, %differs = torch.prim.If %condition -> (!torch.int, !torch.int) {
    %c2 = torch.constant.int 2
    torch.prim.If.yield %c2, %c2 : !torch.int, !torch.int
  } else {
    %c1 = torch.constant.int 1
    %sum = torch.aten.add.int %c1, %c1 : !torch.int, !torch.int -> !torch.int
    torch.prim.If.yield %sum, %c1 : !torch.int, !torch.int
  }
  return %same, %differs : !torch.int, !torch.int
}

// CHECK-LABEL: @only_a_loop_that_starts_on_false_goes(
// CHECK: %[[KEPT:.*]] = torch.prim.Loop %int3, %arg1, init(%arg0)
// CHECK: return %arg0, %[[KEPT]] :
func.func @only_a_loop_that_starts_on_false_goes(%a: !torch.int, %condition: !torch.bool) -> (!torch.int, !torch.int) {
  %c3 = torch.constant.int 3
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %never = torch.prim.Loop %c3, %false, init(%a) {
  ^bb0(%i: !torch.int, %carried: !torch.int):
    torch.prim.Loop.condition %true, iter(%i : !torch.int)
  } : (!torch.int, !torch.bool, !torch.int) -> !torch.int
  %maybe = torch.prim.Loop %c3, %condition, init(%a) {
  ^bb0(%i: !torch.int, %carried: !torch.int):
    torch.prim.Loop.condition %true, iter(%i : !torch.int)
  } : (!torch.int, !torch.bool, !torch.int) -> !torch.int
  return %never, %maybe : !torch.int, !torch.int
}

// CHECK-LABEL: @only_a_proven_assertion_goes(
// CHECK-NOT: "not negative"
// CHECK: %[[POSITIVE:.*]] = torch.aten.gt.int
// CHECK-NEXT: torch.runtime.assert %[[POSITIVE]], "not empty"
// CHECK-NEXT: return
func.func @only_a_proven_assertion_goes(%x: !torch.vtensor<[?],f32>) {
  %c0 = torch.constant.int 0
  %size = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %natural = torch.aten.ge.int %size, %c0 : !torch.int, !torch.int -> !torch.bool
  torch.runtime.assert %natural, "not negative"
  %positive = torch.aten.gt.int %size, %c0 : !torch.int, !torch.int -> !torch.bool
  torch.runtime.assert %positive, "not empty"
  return
}
