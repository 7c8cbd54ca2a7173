// RUN: torch-opt --torch-decompose-complex-ops --validate %s | filecheck %s

// CHECK-LABEL: @sizes_are_computed_and_the_binding_moves
// CHECK: %[[S:.*]] = torch.symbolic_int "s0"
// CHECK: %[[N:.*]] = torch.aten.size.int %arg0
// CHECK-NOT: size.int
// CHECK: %[[FLAT:.*]] = torch.aten.mul.int %[[N]], %int4
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %[[FLAT]]
// CHECK: %[[Y:.*]] = torch.aten.view %arg0, %[[SIZES]]
// CHECK-NEXT: torch.bind_symbolic_shape %[[Y]], [%[[S]]], affine_map<()[s0] -> (s0 * 4)>
// CHECK-NEXT: return %[[Y]], %[[N]]
func.func @sizes_are_computed_and_the_binding_moves(%x: !torch.vtensor<[?,4],f32>) -> (!torch.vtensor<[?],f32>, !torch.int) {
  %s = torch.symbolic_int "s0" {min_val = 1, max_val = 9} : !torch.int
  torch.bind_symbolic_shape %x, [%s], affine_map<()[s0] -> (s0, 4)> : !torch.vtensor<[?,4],f32>
  %zero = torch.constant.int 0
  %one = torch.constant.int 1
  %n = torch.aten.size.int %x, %zero : !torch.vtensor<[?,4],f32>, !torch.int -> !torch.int
  %y = torch.aten.flatten.using_ints %x, %zero, %one : !torch.vtensor<[?,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[?],f32>
  torch.bind_symbolic_shape %y, [%s], affine_map<()[s0] -> (s0 * 4)> : !torch.vtensor<[?],f32>
  return %y, %n : !torch.vtensor<[?],f32>, !torch.int
}

// A slice clamps where `narrow` fails.
// CHECK-LABEL: @a_requirement_that_no_new_op_checks_is_asserted
// CHECK: %[[FITS:.*]] = torch.aten.ge.int %{{.*}}, %int3
// CHECK: torch.runtime.assert %[[FITS]], "cannot take 3 elements
// CHECK: torch.aten.slice.Tensor
func.func @a_requirement_that_no_new_op_checks_is_asserted(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[3],f32> {
  %zero = torch.constant.int 0
  %three = torch.constant.int 3
  %y = torch.aten.narrow %x, %zero, %zero, %three : !torch.vtensor<[?],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3],f32>
  return %y : !torch.vtensor<[3],f32>
}

// CHECK-LABEL: @one_that_a_new_op_checks_is_not
// CHECK-NEXT: %[[Y:.*]] = torch.aten.mm %arg0, %arg1
// CHECK-NEXT: return %[[Y]]
func.func @one_that_a_new_op_checks_is_not(%x: !torch.vtensor<[2,?],f32>, %w: !torch.vtensor<[?,5],f32>) -> !torch.vtensor<[2,5],f32> {
  %y = torch.aten.matmul %x, %w : !torch.vtensor<[2,?],f32>, !torch.vtensor<[?,5],f32> -> !torch.vtensor<[2,5],f32>
  return %y : !torch.vtensor<[2,5],f32>
}

// Softmax takes an empty dimension, and `amax` does not.
// CHECK-LABEL: @a_dimension_that_may_be_empty
// CHECK: %[[PADDED:.*]] = torch.aten.constant_pad_nd %arg0, %{{.*}}, %float-Inf
// CHECK: torch.aten.amax %[[PADDED]]
func.func @a_dimension_that_may_be_empty(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %zero = torch.constant.int 0
  %none = torch.constant.none
  %y = torch.aten.softmax.int %x, %zero, %none : !torch.vtensor<[?],f32>, !torch.int, !torch.none -> !torch.vtensor<[?],f32>
  return %y : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @a_size_from_a_branch_stays_in_it
// CHECK: torch.prim.If
// CHECK: torch.aten.size.int %arg0
// CHECK: } else {
// CHECK: torch.aten.size.int %arg0
// CHECK: torch.aten.full
func.func @a_size_from_a_branch_stays_in_it(%x: !torch.vtensor<[?],f32>, %flag: !torch.bool) -> !torch.vtensor<[?],f32> {
  %none = torch.constant.none
  %y = torch.prim.If %flag -> (!torch.vtensor<[?],f32>) {
    %ones = torch.aten.ones_like %x, %none, %none, %none, %none, %none : !torch.vtensor<[?],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[?],f32>
    torch.prim.If.yield %ones : !torch.vtensor<[?],f32>
  } else {
    %zeros = torch.aten.zero %x : !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
    torch.prim.If.yield %zeros : !torch.vtensor<[?],f32>
  }
  return %y : !torch.vtensor<[?],f32>
}
