// RUN: torch-opt --canonicalize --verify-diagnostics %s | filecheck %s
// RUN: not torch-opt --canonicalize --warnings-as-errors %s

// CHECK-LABEL: @the_list_is_replaced_for_this_view_only
// CHECK-DAG: %[[OLD:.*]] = torch.prim.ListConstruct %int4, %int4
// CHECK-DAG: %[[NEW:.*]] = torch.prim.ListConstruct %int4, %int3
// CHECK: %[[VIEW:.*]] = torch.aten.view %arg0, %[[NEW]]
// CHECK: return %[[VIEW]], %[[OLD]]
func.func @the_list_is_replaced_for_this_view_only(%x: !torch.vtensor<[12],f32>) -> (!torch.vtensor<[4,3],f32>, !torch.list<int>) {
  %c3 = torch.constant.int 3
  %c4 = torch.constant.int 4
  %n = torch.aten.numel %x : !torch.vtensor<[12],f32> -> !torch.int
  %columns = torch.aten.floordiv.int %n, %c3 : !torch.int, !torch.int -> !torch.int
  // expected-note @+1 {{the sizes [4,4] are listed here}}
  %sizes = torch.prim.ListConstruct %c4, %columns : (!torch.int, !torch.int) -> !torch.list<int>
  // expected-warning @+1 {{dimension 1 of the view computes to 4, but its type says 3; using [4,3]}}
  %y = torch.aten.view %x, %sizes : !torch.vtensor<[12],f32>, !torch.list<int> -> !torch.vtensor<[4,3],f32>
  return %y, %sizes : !torch.vtensor<[4,3],f32>, !torch.list<int>
}

// CHECK-LABEL: @a_view_that_is_skipped_still_warns
// CHECK-NEXT: return %arg0
func.func @a_view_that_is_skipped_still_warns(%x: !torch.vtensor<[12],f32>, %any: !torch.list<int>) -> !torch.vtensor<[12],f32> {
  %c12 = torch.constant.int 12
  %sizes = torch.prim.ListConstruct %c12 : (!torch.int) -> !torch.list<int>
  // expected-warning @+1 {{the view is given 1 sizes, but its type has 2}}
  %y = torch.aten.reshape %x, %sizes : !torch.vtensor<[12],f32>, !torch.list<int> -> !torch.vtensor<[4,3],f32>
  %z = torch.aten._unsafe_view %y, %any : !torch.vtensor<[4,3],f32>, !torch.list<int> -> !torch.vtensor<[12],f32>
  return %z : !torch.vtensor<[12],f32>
}

// CHECK-LABEL: @a_result_that_cannot_hold_the_input_stays
// CHECK-NEXT: torch.aten.view %arg0, %arg1
func.func @a_result_that_cannot_hold_the_input_stays(%x: !torch.vtensor<[?,5],f32>, %sizes: !torch.list<int>) -> !torch.vtensor<[4,3],f32> {
  // expected-warning @+1 {{cannot view [?,5] as [4,3], which has 12 elements}}
  %y = torch.aten.view %x, %sizes : !torch.vtensor<[?,5],f32>, !torch.list<int> -> !torch.vtensor<[4,3],f32>
  return %y : !torch.vtensor<[4,3],f32>
}
