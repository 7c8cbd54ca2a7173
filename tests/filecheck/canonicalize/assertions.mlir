// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// A check goes when it is proved. One that fails stays, since it may never be reached.

!ints = !torch.list<int>

// CHECK-LABEL: @metadata_that_the_type_states_needs_no_check(
// CHECK-NOT: torch.aten._assert_tensor_metadata
// CHECK: return %arg0 :
func.func @metadata_that_the_type_states_needs_no_check(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %c2 = torch.constant.int 2
  %c6 = torch.constant.int 6
  %none = torch.constant.none
  %sizes = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  torch.aten._assert_tensor_metadata %x, %sizes, %none, %c6, %none, %none : !torch.vtensor<[2],f32>, !ints, !torch.none, !torch.int, !torch.none, !torch.none
  %result = torch.aten.alias %x : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_check_of_a_dynamic_size_stays(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int2 :
// CHECK: torch.aten._assert_tensor_metadata %arg0, %[[SIZES]], %none, %none, %none, %none :
// CHECK: %[[RELU:.*]] = torch.aten.relu %arg0 :
// CHECK: return %[[RELU]] :
func.func @a_check_of_a_dynamic_size_stays(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %c2 = torch.constant.int 2
  %none = torch.constant.none
  %sizes = torch.prim.ListConstruct %c2 : (!torch.int) -> !ints
  torch.aten._assert_tensor_metadata %x, %sizes, %none, %none, %none, %none : !torch.vtensor<[?],f32>, !ints, !torch.none, !torch.none, !torch.none, !torch.none
  %result = torch.aten.relu %x : !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @a_size_is_at_least_zero(
// CHECK-NOT: torch.aten.sym_constrain_range
// CHECK: return %arg0 :
func.func @a_size_is_at_least_zero(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %c0 = torch.constant.int 0
  %none = torch.constant.none
  %size = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  torch.aten.sym_constrain_range %size, %c0, %none : !torch.int, !torch.int, !torch.none
  %result = torch.aten.alias %x : !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @a_size_may_be_less_than_one(
// CHECK: %[[SIZE:.*]] = torch.aten.size.int %arg0, %int0 :
// CHECK: torch.aten.sym_constrain_range %[[SIZE]], %int1, %none :
// CHECK: %[[RELU:.*]] = torch.aten.relu %arg0 :
// CHECK: return %[[RELU]] :
func.func @a_size_may_be_less_than_one(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %none = torch.constant.none
  %size = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  torch.aten.sym_constrain_range %size, %c1, %none : !torch.int, !torch.int, !torch.none
  %result = torch.aten.relu %x : !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @checks_of_constants_that_hold_go(
// CHECK-NOT: torch.aten._assert_scalar
// CHECK-NOT: torch.aten.sym_constrain_range_for_size
// CHECK: return %arg0 :
func.func @checks_of_constants_that_hold_go(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %c1 = torch.constant.int 1
  %c3 = torch.constant.int 3
  %c9 = torch.constant.int 9
  %never = torch.constant.str "never"
  %none = torch.constant.none
  torch.aten._assert_scalar %c1, %never : !torch.int, !torch.str
  torch.aten.sym_constrain_range_for_size %c3, %none, %c9 : !torch.int, !torch.none, !torch.int
  %result = torch.aten.alias %x : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// PyTorch wants the upper bound of a size to be more than 2.
// CHECK-LABEL: @a_range_that_pytorch_refuses_stays(
// CHECK: torch.aten.sym_constrain_range_for_size %int1, %none, %int2 :
// CHECK: %[[RELU:.*]] = torch.aten.relu %arg0 :
// CHECK: return %[[RELU]] :
func.func @a_range_that_pytorch_refuses_stays(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %none = torch.constant.none
  torch.aten.sym_constrain_range_for_size %c1, %none, %c2 : !torch.int, !torch.none, !torch.int
  %result = torch.aten.relu %x : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @a_check_that_fails_stays(
// CHECK: %[[ALWAYS:.*]] = torch.constant.str "always"
// CHECK: torch.aten._assert_scalar %int0, %[[ALWAYS]] :
// CHECK: %[[RELU:.*]] = torch.aten.relu %arg0 :
// CHECK: return %[[RELU]] :
func.func @a_check_that_fails_stays(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  %c0 = torch.constant.int 0
  %always = torch.constant.str "always"
  torch.aten._assert_scalar %c0, %always : !torch.int, !torch.str
  %result = torch.aten.relu %x : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  return %result : !torch.vtensor<[2],f32>
}
