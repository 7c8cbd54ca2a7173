// RUN: torch-opt --canonicalize --split-input-file %s | filecheck %s
// RUN: torch-opt --torch-simplify-shapes --split-input-file %s | filecheck %s

// CHECK-LABEL: @appended_to_through_a_list
// CHECK: %[[LENGTH:.*]] = torch.aten.len.t
// CHECK: return %[[LENGTH]]
func.func @appended_to_through_a_list(%i: !torch.int) -> !torch.int {
  %inner = torch.prim.ListConstruct %i : (!torch.int) -> !torch.list<int>
  %outer = torch.prim.ListConstruct %inner : (!torch.list<int>) -> !torch.list<list<int>>
  %item = torch.aten.__getitem__.t %outer, %i : !torch.list<list<int>>, !torch.int -> !torch.list<int>
  %longer = torch.aten.append.t %item, %i : !torch.list<int>, !torch.int -> !torch.list<int>
  %length = torch.aten.len.t %inner : !torch.list<int> -> !torch.int
  return %length : !torch.int
}

// CHECK-LABEL: @appended_to_through_a_dict
// CHECK: %[[LENGTH:.*]] = torch.aten.len.t
// CHECK: return %[[LENGTH]]
func.func @appended_to_through_a_dict(%i: !torch.int, %a: !torch.str, %b: !torch.str) -> !torch.int {
  %inner = torch.prim.ListConstruct %i : (!torch.int) -> !torch.list<int>
  %outer = torch.prim.DictConstruct keys(%a : !torch.str) values(%inner : !torch.list<int>) -> !torch.dict<str, list<int>>
  %item = torch.aten.__getitem__.Dict_str %outer, %b : !torch.dict<str, list<int>>, !torch.str -> !torch.list<int>
  %longer = torch.aten.append.t %item, %i : !torch.list<int>, !torch.int -> !torch.list<int>
  %length = torch.aten.len.t %inner : !torch.list<int> -> !torch.int
  return %length : !torch.int
}

// CHECK-LABEL: @a_concatenation_is_another_list
// CHECK: %[[ONE:.*]] = torch.constant.int 1
// CHECK: return %[[ONE]]
func.func @a_concatenation_is_another_list(%i: !torch.int, %more: !torch.list<int>) -> !torch.int {
  %first = torch.prim.ListConstruct %i : (!torch.int) -> !torch.list<int>
  %both = torch.aten.add.t %first, %more : !torch.list<int>, !torch.list<int> -> !torch.list<int>
  %longer = torch.aten.append.t %both, %i : !torch.list<int>, !torch.int -> !torch.list<int>
  %length = torch.aten.len.t %first : !torch.list<int> -> !torch.int
  return %length : !torch.int
}

// -----

func.func private @wrapped(%i: !torch.int) -> !torch.tuple<list<int>> {
  %items = torch.prim.ListConstruct %i : (!torch.int) -> !torch.list<int>
  %tuple = torch.prim.TupleConstruct %items : !torch.list<int> -> !torch.tuple<list<int>>
  return %tuple : !torch.tuple<list<int>>
}

// CHECK-LABEL: @appended_to_through_a_returned_tuple
// CHECK: %[[LENGTH:.*]] = torch.aten.len.t
// CHECK: return %[[LENGTH]]
func.func @appended_to_through_a_returned_tuple(%i: !torch.int) -> !torch.int {
  %zero = torch.constant.int 0
  %tuple = call @wrapped(%i) : (!torch.int) -> !torch.tuple<list<int>>
  %item = torch.prim.TupleUnpack %tuple : !torch.tuple<list<int>> -> !torch.list<int>
  %longer = torch.aten.append.t %item, %i : !torch.list<int>, !torch.int -> !torch.list<int>
  %again = torch.prim.TupleIndex %tuple, %zero : !torch.tuple<list<int>>, !torch.int -> !torch.list<int>
  %length = torch.aten.len.t %again : !torch.list<int> -> !torch.int
  return %length : !torch.int
}

// -----

// CHECK-LABEL: @alias_that_a_caller_resizes
// CHECK: %[[ALIAS:.*]] = torch.aten.detach
// CHECK: return %[[ALIAS]]
func.func private @alias_that_a_caller_resizes(%x: !torch.tensor) -> !torch.tensor {
  %alias = torch.aten.detach %x : !torch.tensor -> !torch.tensor
  return %alias : !torch.tensor
}

func.func @caller(%x: !torch.tensor, %dim: !torch.int) -> !torch.int {
  %alias = call @alias_that_a_caller_resizes(%x) : (!torch.tensor) -> !torch.tensor
  %wider = torch.aten.unsqueeze_ %alias, %dim : !torch.tensor, !torch.int -> !torch.tensor
  %rank = torch.aten.dim %x : !torch.tensor -> !torch.int
  return %rank : !torch.int
}
