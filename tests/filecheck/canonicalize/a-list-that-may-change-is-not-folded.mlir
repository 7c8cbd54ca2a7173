// RUN: torch-opt --canonicalize %s | filecheck %s

!ints = !torch.list<int>

// CHECK-LABEL: @through_a_tuple
// CHECK: torch.aten.len.t
func.func @through_a_tuple(%i: !torch.int) -> !torch.int {
  %l = torch.prim.ListConstruct %i : (!torch.int) -> !ints
  %t = torch.prim.TupleConstruct %l : !ints -> !torch.tuple<list<int>>
  %alias = torch.prim.TupleIndex %t, %i : !torch.tuple<list<int>>, !torch.int -> !ints
  %0 = torch.aten.append.t %alias, %i : !ints, !torch.int -> !ints
  %n = torch.aten.len.t %l : !ints -> !torch.int
  return %n : !torch.int
}

// CHECK-LABEL: @through_a_branch
// CHECK: torch.aten.len.t
func.func @through_a_branch(%i: !torch.int, %c: !torch.bool, %other: !ints) -> !torch.int {
  %l = torch.prim.ListConstruct %i : (!torch.int) -> !ints
  %alias = torch.prim.If %c -> (!ints) {
    torch.prim.If.yield %l : !ints
  } else {
    torch.prim.If.yield %other : !ints
  }
  %0 = torch.aten.append.t %alias, %i : !ints, !torch.int -> !ints
  %n = torch.aten.len.t %l : !ints -> !torch.int
  return %n : !torch.int
}

// CHECK-LABEL: @through_a_call
// CHECK: torch.aten.len.t
func.func @through_a_call(%i: !torch.int) -> !torch.int {
  %l = torch.prim.ListConstruct %i : (!torch.int) -> !ints
  func.call @elsewhere(%l) : (!ints) -> ()
  %n = torch.aten.len.t %l : !ints -> !torch.int
  return %n : !torch.int
}
func.func private @elsewhere(!ints)

// CHECK-LABEL: @a_change_to_a_copy_or_in_a_dead_branch_is_none
// CHECK: return %int1
func.func @a_change_to_a_copy_or_in_a_dead_branch_is_none(%i: !torch.int) -> !torch.int {
  %false = torch.constant.bool false
  %l = torch.prim.ListConstruct %i : (!torch.int) -> !ints
  %copy = torch.aten.add.t %l, %l : !ints, !ints -> !ints
  %0 = torch.aten.append.t %copy, %i : !ints, !torch.int -> !ints
  %n = torch.aten.len.t %l : !ints -> !torch.int
  torch.prim.If %false -> () {
    %1 = torch.aten.append.t %l, %i : !ints, !torch.int -> !ints
    torch.prim.If.yield
  } else {
    torch.prim.If.yield
  }
  return %n : !torch.int
}

// CHECK-LABEL: @a_list_that_is_read_before_it_is_sorted
// CHECK: torch.aten.sort.int
func.func @a_list_that_is_read_before_it_is_sorted(%i: !torch.int) -> !torch.int {
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %false = torch.constant.bool false
  %l = torch.prim.ListConstruct %c2, %c1 : (!torch.int, !torch.int) -> !ints
  %item = torch.aten.__getitem__.t %l, %i : !ints, !torch.int -> !torch.int
  torch.aten.sort.int %l, %false : !ints, !torch.bool
  return %item : !torch.int
}

// CHECK-LABEL: @a_later_key_may_be_the_same_one
// CHECK: %[[KEPT:.*]] = torch.aten.__getitem__.Dict_str
// CHECK: return %[[KEPT]], %arg3, %true
func.func @a_later_key_may_be_the_same_one(%j: !torch.str, %k: !torch.str, %a: !torch.int, %b: !torch.int) -> (!torch.int, !torch.int, !torch.bool) {
  %d = torch.prim.DictConstruct keys(%j, %k : !torch.str, !torch.str) values(%a, %b : !torch.int, !torch.int) -> !torch.dict<str, int>
  %first = torch.aten.__getitem__.Dict_str %d, %j : !torch.dict<str, int>, !torch.str -> !torch.int
  %last = torch.aten.__getitem__.Dict_str %d, %k : !torch.dict<str, int>, !torch.str -> !torch.int
  %has = torch.aten.__contains__.str %d, %j : !torch.dict<str, int>, !torch.str -> !torch.bool
  return %first, %last, %has : !torch.int, !torch.int, !torch.bool
}
