// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// Lists and tuples whose items are written out.

!ints = !torch.list<int>

// CHECK-LABEL: @a_negative_index_counts_from_the_end(
// CHECK: return %arg1 :
func.func @a_negative_index_counts_from_the_end(%a: !torch.int, %b: !torch.int) -> !torch.int {
  %minus1 = torch.constant.int -1
  %list = torch.prim.ListConstruct %a, %b : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.__getitem__.t %list, %minus1 : !ints, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @an_index_past_the_end_stays(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %int1, %int2 :
// CHECK: %[[ITEM:.*]] = torch.aten.__getitem__.t %[[LIST]], %int2 :
// CHECK: return %[[ITEM]] :
func.func @an_index_past_the_end_stays() -> !torch.int {
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %list = torch.prim.ListConstruct %c1, %c2 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.__getitem__.t %list, %c2 : !ints, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @an_unknown_index_stays(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %arg0, %arg1 :
// CHECK: %[[ITEM:.*]] = torch.aten.__getitem__.t %[[LIST]], %arg2 :
// CHECK: return %[[ITEM]] :
func.func @an_unknown_index_stays(%a: !torch.int, %b: !torch.int, %i: !torch.int) -> !torch.int {
  %list = torch.prim.ListConstruct %a, %b : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.__getitem__.t %list, %i : !ints, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @the_length_needs_no_items(
// CHECK: return %int2 :
func.func @the_length_needs_no_items(%a: !torch.int, %b: !torch.int) -> !torch.int {
  %list = torch.prim.ListConstruct %a, %b : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.len.t %list : !ints -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @the_length_of_an_argument_stays(
// CHECK: %[[LEN:.*]] = torch.aten.len.t %arg0 :
// CHECK: return %[[LEN]] :
func.func @the_length_of_an_argument_stays(%items: !ints) -> !torch.int {
  %result = torch.aten.len.t %items : !ints -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @two_lists_are_joined(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %arg0, %arg1, %arg0 :
// CHECK: return %[[LIST]] :
func.func @two_lists_are_joined(%a: !torch.int, %b: !torch.int) -> !ints {
  %list = torch.prim.ListConstruct %a : (!torch.int) -> !ints
  %other = torch.prim.ListConstruct %b, %a : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.add.t %list, %other : !ints, !ints -> !ints
  return %result : !ints
}

// CHECK-LABEL: @a_join_with_an_argument_stays(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %arg0 :
// CHECK: %[[JOINED:.*]] = torch.aten.add.t %[[LIST]], %arg1 :
// CHECK: return %[[JOINED]] :
func.func @a_join_with_an_argument_stays(%a: !torch.int, %items: !ints) -> !ints {
  %list = torch.prim.ListConstruct %a : (!torch.int) -> !ints
  %result = torch.aten.add.t %list, %items : !ints, !ints -> !ints
  return %result : !ints
}

// CHECK-LABEL: @a_repeated_list_is_written_out(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %arg0, %int1, %arg0, %int1 :
// CHECK: return %[[LIST]] :
func.func @a_repeated_list_is_written_out(%a: !torch.int) -> !ints {
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %list = torch.prim.ListConstruct %a, %c1 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.mul.left_t %list, %c2 : !ints, !torch.int -> !ints
  return %result : !ints
}

// CHECK-LABEL: @a_huge_repetition_stays(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %int1 :
// CHECK: %[[REPEATED:.*]] = torch.aten.mul.left_t %[[LIST]], %int1099511627776 :
// CHECK: return %[[REPEATED]] :
func.func @a_huge_repetition_stays() -> !ints {
  %c1 = torch.constant.int 1
  %huge = torch.constant.int 1099511627776
  %list = torch.prim.ListConstruct %c1 : (!torch.int) -> !ints
  %result = torch.aten.mul.left_t %list, %huge : !ints, !torch.int -> !ints
  return %result : !ints
}

// CHECK-LABEL: @a_list_is_sliced_backwards(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %arg0, %int1, %int0 :
// CHECK: return %[[LIST]] :
func.func @a_list_is_sliced_backwards(%a: !torch.int) -> !ints {
  %minus1 = torch.constant.int -1
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %c3 = torch.constant.int 3
  %none = torch.constant.none
  %list = torch.prim.ListConstruct %c0, %c1, %a, %c3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !ints
  %result = torch.aten.slice.t %list, %c2, %none, %minus1 : !ints, !torch.int, !torch.none, !torch.int -> !ints
  return %result : !ints
}

// CHECK-LABEL: @a_slice_with_step_zero_stays(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %arg0, %int1 :
// CHECK: %[[SLICE:.*]] = torch.aten.slice.t %[[LIST]], %int0, %none, %int0 :
// CHECK: return %[[SLICE]] :
func.func @a_slice_with_step_zero_stays(%a: !torch.int) -> !ints {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %none = torch.constant.none
  %list = torch.prim.ListConstruct %a, %c1 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.slice.t %list, %c0, %none, %c0 : !ints, !torch.int, !torch.none, !torch.int -> !ints
  return %result : !ints
}

// CHECK-LABEL: @a_slice_with_an_unknown_bound_stays(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %arg0, %int1 :
// CHECK: %[[SLICE:.*]] = torch.aten.slice.t %[[LIST]], %int0, %arg0, %int1 :
// CHECK: return %[[SLICE]] :
func.func @a_slice_with_an_unknown_bound_stays(%a: !torch.int) -> !ints {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %list = torch.prim.ListConstruct %a, %c1 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.slice.t %list, %c0, %a, %c1 : !ints, !torch.int, !torch.int, !torch.int -> !ints
  return %result : !ints
}

// CHECK-LABEL: @a_copy_of_a_list_is_written_out(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %arg0, %arg1 :
// CHECK: return %[[LIST]] :
func.func @a_copy_of_a_list_is_written_out(%a: !torch.int, %b: !torch.int) -> !ints {
  %list = torch.prim.ListConstruct %a, %b : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.list.t %list : !ints -> !ints
  return %result : !ints
}

// CHECK-LABEL: @a_copy_of_an_argument_stays(
// CHECK: %[[LIST:.*]] = torch.aten.list.t %arg0 :
// CHECK: return %[[LIST]] :
func.func @a_copy_of_an_argument_stays(%items: !ints) -> !ints {
  %result = torch.aten.list.t %items : !ints -> !ints
  return %result : !ints
}

// CHECK-LABEL: @lists_of_the_same_items_are_equal(
// CHECK: return %true :
func.func @lists_of_the_same_items_are_equal(%a: !torch.int, %b: !torch.int) -> !torch.bool {
  %list = torch.prim.ListConstruct %a, %b : (!torch.int, !torch.int) -> !ints
  %other = torch.prim.ListConstruct %a, %b : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.eq.int_list %list, %other : !ints, !ints -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @lists_of_different_lengths_differ(
// CHECK: return %false :
func.func @lists_of_different_lengths_differ(%a: !torch.int, %b: !torch.int) -> !torch.bool {
  %list = torch.prim.ListConstruct %a : (!torch.int) -> !ints
  %other = torch.prim.ListConstruct %a, %b : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.eq.int_list %list, %other : !ints, !ints -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @lists_of_different_unknowns_may_be_equal(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %arg0, %arg1 :
// CHECK: %[[OTHER:.*]] = torch.prim.ListConstruct %arg1, %arg0 :
// CHECK: %[[EQ:.*]] = torch.aten.eq.int_list %[[LIST]], %[[OTHER]] :
// CHECK: return %[[EQ]] :
func.func @lists_of_different_unknowns_may_be_equal(%a: !torch.int, %b: !torch.int) -> !torch.bool {
  %list = torch.prim.ListConstruct %a, %b : (!torch.int, !torch.int) -> !ints
  %other = torch.prim.ListConstruct %b, %a : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.eq.int_list %list, %other : !ints, !ints -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @a_listed_constant_is_found(
// CHECK: return %true :
func.func @a_listed_constant_is_found() -> !torch.bool {
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %list = torch.prim.ListConstruct %c1, %c2 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.__contains__.int_list %list, %c2 : !ints, !torch.int -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @an_unknown_item_may_be_the_one(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %int1, %arg0 :
// CHECK: %[[CONTAINS:.*]] = torch.aten.__contains__.int_list %[[LIST]], %int2 :
// CHECK: return %[[CONTAINS]] :
func.func @an_unknown_item_may_be_the_one(%a: !torch.int) -> !torch.bool {
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %list = torch.prim.ListConstruct %c1, %a : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.__contains__.int_list %list, %c2 : !ints, !torch.int -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @unpacking_a_list_keeps_the_result_types(
// CHECK: %[[CAST:.*]] = torch.tensor_static_info_cast %arg1 : !torch.vtensor<[3],f32> to !torch.vtensor<[?],f32>
// CHECK: return %arg0, %[[CAST]] :
func.func @unpacking_a_list_keeps_the_result_types(%x: !torch.vtensor<[2],f32>, %y: !torch.vtensor<[3],f32>) -> (!torch.vtensor<[2],f32>, !torch.vtensor<[?],f32>) {
  %list = torch.prim.ListConstruct %x, %y : (!torch.vtensor<[2],f32>, !torch.vtensor<[3],f32>) -> !torch.list<vtensor>
  %first, %second = torch.prim.ListUnpack %list : !torch.list<vtensor> -> !torch.vtensor<[2],f32>, !torch.vtensor<[?],f32>
  return %first, %second : !torch.vtensor<[2],f32>, !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @unpacking_too_few_items_stays(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %arg0 :
// CHECK: %[[RESULTS:.*]]:2 = torch.prim.ListUnpack %[[LIST]] :
// CHECK: return %[[RESULTS]]#0, %[[RESULTS]]#1 :
func.func @unpacking_too_few_items_stays(%a: !torch.int) -> (!torch.int, !torch.int) {
  %list = torch.prim.ListConstruct %a : (!torch.int) -> !ints
  %first, %second = torch.prim.ListUnpack %list : !ints -> !torch.int, !torch.int
  return %first, %second : !torch.int, !torch.int
}

// CHECK-LABEL: @a_tuple_is_indexed_from_the_end(
// CHECK: return %arg0 :
func.func @a_tuple_is_indexed_from_the_end(%a: !torch.int) -> !torch.int {
  %minus2 = torch.constant.int -2
  %c2 = torch.constant.int 2
  %tuple = torch.prim.TupleConstruct %a, %c2 : !torch.int, !torch.int -> !torch.tuple<int, int>
  %result = torch.prim.TupleIndex %tuple, %minus2 : !torch.tuple<int, int>, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_tuple_at_an_unknown_index_stays(
// CHECK: %[[TUPLE:.*]] = torch.prim.TupleConstruct %arg0, %int2 :
// CHECK: %[[ITEM:.*]] = torch.prim.TupleIndex %[[TUPLE]], %arg1 :
// CHECK: return %[[ITEM]] :
func.func @a_tuple_at_an_unknown_index_stays(%a: !torch.int, %i: !torch.int) -> !torch.int {
  %c2 = torch.constant.int 2
  %tuple = torch.prim.TupleConstruct %a, %c2 : !torch.int, !torch.int -> !torch.tuple<int, int>
  %result = torch.prim.TupleIndex %tuple, %i : !torch.tuple<int, int>, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @unpacking_a_tuple_keeps_the_result_types(
// CHECK: %[[OPTIONAL:.*]] = torch.derefine %arg0 : !torch.int to !torch.optional<int>
// CHECK: return %[[OPTIONAL]] :
func.func @unpacking_a_tuple_keeps_the_result_types(%a: !torch.int) -> !torch.optional<int> {
  %tuple = torch.prim.TupleConstruct %a : !torch.int -> !torch.tuple<int>
  %result = torch.prim.TupleUnpack %tuple : !torch.tuple<int> -> !torch.optional<int>
  return %result : !torch.optional<int>
}

// CHECK-LABEL: @unpacking_an_argument_stays(
// CHECK: %[[RESULTS:.*]]:2 = torch.prim.TupleUnpack %arg0 :
// CHECK: return %[[RESULTS]]#0, %[[RESULTS]]#1 :
func.func @unpacking_an_argument_stays(%pair: !torch.tuple<int, int>) -> (!torch.int, !torch.int) {
  %first, %second = torch.prim.TupleUnpack %pair : !torch.tuple<int, int> -> !torch.int, !torch.int
  return %first, %second : !torch.int, !torch.int
}

// CHECK-LABEL: @a_fresh_list_of_constants_is_made_sorted(
// CHECK-NOT: torch.aten.sort.int
// CHECK: return %int2 :
func.func @a_fresh_list_of_constants_is_made_sorted() -> !torch.int {
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %c3 = torch.constant.int 3
  %true = torch.constant.bool true
  %list = torch.prim.ListConstruct %c3, %c1 : (!torch.int, !torch.int) -> !ints
  %other = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  %joined = torch.aten.add.t %list, %other : !ints, !ints -> !ints
  torch.aten.sort.int %joined, %true : !ints, !torch.bool
  %result = torch.aten.__getitem__.t %joined, %c1 : !ints, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @sorting_unknown_items_stays(
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %arg0, %int1 :
// CHECK: torch.aten.sort.int %[[LIST]], %false :
// CHECK: %[[ITEM:.*]] = torch.aten.__getitem__.t %[[LIST]], %int0 :
// CHECK: return %[[ITEM]] :
func.func @sorting_unknown_items_stays(%a: !torch.int) -> !torch.int {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %false = torch.constant.bool false
  %items = torch.prim.ListConstruct %a, %c1 : (!torch.int, !torch.int) -> !ints
  torch.aten.sort.int %items, %false : !ints, !torch.bool
  %result = torch.aten.__getitem__.t %items, %c0 : !ints, !torch.int -> !torch.int
  return %result : !torch.int
}
