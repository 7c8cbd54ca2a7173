// RUN: torch-opt --torch-simplify-shapes --warnings-as-errors %s | filecheck %s

// Arithmetic on sizes becomes a constant, a size, or the least that computes it.

!ints = !torch.list<int>

// CHECK-LABEL: @a_quotient_of_the_element_count_is_a_size(
// CHECK: %[[SIZE:.*]] = torch.aten.size.int %arg0, %int0 :
// CHECK: %[[PRODUCT:.*]] = torch.aten.mul.int %[[SIZE]], %int12 :
// CHECK: %[[SIZE2:.*]] = torch.aten.size.int %arg0, %int2 :
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %[[PRODUCT]], %[[SIZE2]], %int64 :
// CHECK: %[[ONES:.*]] = torch.aten.ones %[[SIZES]], %none, %none, %none, %none :
// CHECK: return %[[ONES]] :
func.func @a_quotient_of_the_element_count_is_a_size(%x: !torch.vtensor<[?,12,?,64],f32>) -> !torch.vtensor<[?,?,64],f32> {
  %c0 = torch.constant.int 0
  %c12 = torch.constant.int 12
  %c64 = torch.constant.int 64
  %none = torch.constant.none
  %batch = torch.aten.size.int %x, %c0 : !torch.vtensor<[?,12,?,64],f32>, !torch.int -> !torch.int
  %heads = torch.aten.mul.int %batch, %c12 : !torch.int, !torch.int -> !torch.int
  %count = torch.aten.numel %x : !torch.vtensor<[?,12,?,64],f32> -> !torch.int
  %per_head = torch.aten.floordiv.int %count, %heads : !torch.int, !torch.int -> !torch.int
  %length = torch.aten.floordiv.int %per_head, %c64 : !torch.int, !torch.int -> !torch.int
  %sizes = torch.prim.ListConstruct %heads, %length, %c64 : (!torch.int, !torch.int, !torch.int) -> !ints
  %result = torch.aten.ones %sizes, %none, %none, %none, %none : !ints, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[?,?,64],f32>
  return %result : !torch.vtensor<[?,?,64],f32>
}

// CHECK-LABEL: @a_multiple_leaves_no_remainder(
// CHECK: return %int0 :
func.func @a_multiple_leaves_no_remainder(%x: !torch.vtensor<[?,12],f32>) -> !torch.int {
  %c4 = torch.constant.int 4
  %count = torch.aten.numel %x : !torch.vtensor<[?,12],f32> -> !torch.int
  %result = torch.aten.remainder.int %count, %c4 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_remainder_that_depends_on_the_size_stays(
// CHECK: %[[COUNT:.*]] = torch.aten.numel %arg0 :
// CHECK: %[[REMAINDER:.*]] = torch.aten.remainder.int %[[COUNT]], %int8 :
// CHECK: return %[[REMAINDER]] :
func.func @a_remainder_that_depends_on_the_size_stays(%x: !torch.vtensor<[?,12],f32>) -> !torch.int {
  %c8 = torch.constant.int 8
  %count = torch.aten.numel %x : !torch.vtensor<[?,12],f32> -> !torch.int
  %result = torch.aten.remainder.int %count, %c8 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @no_size_is_negative(
// CHECK: return %true :
func.func @no_size_is_negative(%x: !torch.vtensor<[?],f32>) -> !torch.bool {
  %c0 = torch.constant.int 0
  %size = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %result = torch.aten.ge.int %size, %c0 : !torch.int, !torch.int -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @a_size_may_be_zero(
// CHECK: %[[SIZE:.*]] = torch.aten.size.int %arg0, %int0 :
// CHECK: %[[GT:.*]] = torch.aten.gt.int %[[SIZE]], %int0 :
// CHECK: return %[[GT]] :
func.func @a_size_may_be_zero(%x: !torch.vtensor<[?],f32>) -> !torch.bool {
  %c0 = torch.constant.int 0
  %size = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %result = torch.aten.gt.int %size, %c0 : !torch.int, !torch.int -> !torch.bool
  return %result : !torch.bool
}

// CHECK-LABEL: @an_argument_may_wrap_around(
// CHECK: %[[PRODUCT:.*]] = torch.aten.mul.int %arg0, %int4 :
// CHECK: %[[QUOTIENT:.*]] = torch.aten.floordiv.int %[[PRODUCT]], %int4 :
// CHECK: return %[[QUOTIENT]] :
func.func @an_argument_may_wrap_around(%n: !torch.int) -> !torch.int {
  %c4 = torch.constant.int 4
  %product = torch.aten.mul.int %n, %c4 : !torch.int, !torch.int -> !torch.int
  %result = torch.aten.floordiv.int %product, %c4 : !torch.int, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_size_is_read_from_the_first_tensor_that_has_it(
// CHECK: %[[SIZE:.*]] = torch.aten.size.int %arg0, %int0 :
// CHECK: return %[[SIZE]] :
func.func @a_size_is_read_from_the_first_tensor_that_has_it(%x: !torch.vtensor<[?,3],f32>) -> !torch.int {
  %c0 = torch.constant.int 0
  %y = torch.aten.tanh %x : !torch.vtensor<[?,3],f32> -> !torch.vtensor<[?,3],f32>
  %result = torch.aten.size.int %y, %c0 : !torch.vtensor<[?,3],f32>, !torch.int -> !torch.int
  return %result : !torch.int
}

// CHECK-LABEL: @a_tensor_of_sizes_becomes_scalar_math(
// CHECK: %[[SIZE:.*]] = torch.aten.size.int %arg0, %int1 :
// CHECK: %[[PRODUCT:.*]] = torch.aten.mul.int %[[SIZE]], %int2 :
// CHECK: %[[WRAPPED:.*]] = torch.prim.NumToTensor.Scalar %[[PRODUCT]] :
// CHECK: return %[[WRAPPED]] :
func.func @a_tensor_of_sizes_becomes_scalar_math(%x: !torch.vtensor<[?,?],f32>) -> !torch.vtensor<[],si64> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %shape = torch.aten._shape_as_tensor %x : !torch.vtensor<[?,?],f32> -> !torch.vtensor<[2],si64>
  %doubled = torch.aten.mul.Scalar %shape, %c2 : !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %result = torch.aten.select.int %doubled, %c0, %c1 : !torch.vtensor<[2],si64>, !torch.int, !torch.int -> !torch.vtensor<[],si64>
  return %result : !torch.vtensor<[],si64>
}

// CHECK-LABEL: @a_matrix_of_sizes_is_rebuilt_from_a_flat_list(
// CHECK: %[[SIZE:.*]] = torch.aten.size.int %arg0, %int0 :
// CHECK: %[[SIZE2:.*]] = torch.aten.size.int %arg0, %int1 :
// CHECK: %[[DATA:.*]] = torch.prim.ListConstruct %int3, %[[SIZE]], %int4, %[[SIZE2]] :
// CHECK: %[[TENSOR:.*]] = torch.aten.tensor %[[DATA]], %none, %none, %false :
// CHECK: return %[[TENSOR]] :
func.func @a_matrix_of_sizes_is_rebuilt_from_a_flat_list(%x: !torch.vtensor<[?,?,3,4],f32>) -> !torch.vtensor<[2,2],si64> {
  %c0 = torch.constant.int 0
  %c2 = torch.constant.int 2
  %shape = torch.aten._shape_as_tensor %x : !torch.vtensor<[?,?,3,4],f32> -> !torch.vtensor<[4],si64>
  %sizes = torch.prim.ListConstruct %c2, %c2 : (!torch.int, !torch.int) -> !ints
  %matrix = torch.aten.view %shape, %sizes : !torch.vtensor<[4],si64>, !ints -> !torch.vtensor<[2,2],si64>
  %dims = torch.prim.ListConstruct %c0 : (!torch.int) -> !ints
  %flipped = torch.aten.flip %matrix, %dims : !torch.vtensor<[2,2],si64>, !ints -> !torch.vtensor<[2,2],si64>
  %result = torch.aten.t %flipped : !torch.vtensor<[2,2],si64> -> !torch.vtensor<[2,2],si64>
  return %result : !torch.vtensor<[2,2],si64>
}
