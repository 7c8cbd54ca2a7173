// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// Dicts whose keys and values are written out.

!dict = !torch.dict<str, int>

// CHECK-LABEL: @of_equal_keys_the_last_counts(
// CHECK-NEXT: return %arg1 :
func.func @of_equal_keys_the_last_counts(%a: !torch.int, %b: !torch.int) -> !torch.int {
  %rows = torch.constant.str "rows"
  %dict = torch.prim.DictConstruct keys(%rows, %rows : !torch.str, !torch.str) values(%a, %b : !torch.int, !torch.int) -> !dict
  %item = torch.aten.__getitem__.Dict_str %dict, %rows : !dict, !torch.str -> !torch.int
  return %item : !torch.int
}

// CHECK-LABEL: @a_missing_key_stays_for_its_error(
// CHECK: %[[ITEM:.*]] = torch.aten.__getitem__.Dict_str
// CHECK: return %[[ITEM]] :
func.func @a_missing_key_stays_for_its_error(%a: !torch.int) -> !torch.int {
  %rows = torch.constant.str "rows"
  %columns = torch.constant.str "columns"
  %dict = torch.prim.DictConstruct keys(%rows : !torch.str) values(%a : !torch.int) -> !dict
  %item = torch.aten.__getitem__.Dict_str %dict, %columns : !dict, !torch.str -> !torch.int
  return %item : !torch.int
}

// CHECK-LABEL: @only_a_known_key_is_surely_missing(
// CHECK: %[[HAS:.*]] = torch.aten.__contains__.str %{{.*}}, %arg1 :
// CHECK: return %true, %false, %[[HAS]] :
func.func @only_a_known_key_is_surely_missing(%a: !torch.int, %key: !torch.str) -> (!torch.bool, !torch.bool, !torch.bool) {
  %rows = torch.constant.str "rows"
  %columns = torch.constant.str "columns"
  %dict = torch.prim.DictConstruct keys(%rows : !torch.str) values(%a : !torch.int) -> !dict
  %has_rows = torch.aten.__contains__.str %dict, %rows : !dict, !torch.str -> !torch.bool
  %has_columns = torch.aten.__contains__.str %dict, %columns : !dict, !torch.str -> !torch.bool
  %has_key = torch.aten.__contains__.str %dict, %key : !dict, !torch.str -> !torch.bool
  return %has_rows, %has_columns, %has_key : !torch.bool, !torch.bool, !torch.bool
}

// CHECK-LABEL: @only_a_missing_key_gives_the_default(
// CHECK: %[[KEPT:.*]] = torch.aten.get.default_str %{{.*}}, %arg2, %arg1 :
// CHECK: return %arg0, %arg1, %[[KEPT]] :
func.func @only_a_missing_key_gives_the_default(%a: !torch.int, %default: !torch.int, %key: !torch.str) -> (!torch.int, !torch.int, !torch.int) {
  %rows = torch.constant.str "rows"
  %columns = torch.constant.str "columns"
  %dict = torch.prim.DictConstruct keys(%rows : !torch.str) values(%a : !torch.int) -> !dict
  %found = torch.aten.get.default_str %dict, %rows, %default : !dict, !torch.str, !torch.int -> !torch.int
  %missing = torch.aten.get.default_str %dict, %columns, %default : !dict, !torch.str, !torch.int -> !torch.int
  %either = torch.aten.get.default_str %dict, %key, %default : !dict, !torch.str, !torch.int -> !torch.int
  return %found, %missing, %either : !torch.int, !torch.int, !torch.int
}

// CHECK-LABEL: @a_dict_that_is_written_to_stays(
// CHECK: torch.aten._set_item.str
// CHECK: %[[ITEM:.*]] = torch.aten.__getitem__.Dict_str
// CHECK: return %[[ITEM]] :
func.func @a_dict_that_is_written_to_stays(%a: !torch.int, %b: !torch.int) -> !torch.int {
  %rows = torch.constant.str "rows"
  %dict = torch.prim.DictConstruct keys(%rows : !torch.str) values(%a : !torch.int) -> !dict
  torch.aten._set_item.str %dict, %rows, %b : !dict, !torch.str, !torch.int
  %item = torch.aten.__getitem__.Dict_str %dict, %rows : !dict, !torch.str -> !torch.int
  return %item : !torch.int
}
