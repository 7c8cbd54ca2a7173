// RUN: torch-opt --torch-simplify-shapes --warnings-as-errors %s | filecheck %s

// An op whose sizes are those of its operand goes, or becomes one that needs no sizes.

!ints = !torch.list<int>

// CHECK-LABEL: @a_slice_up_to_the_size_goes(
// CHECK: return %arg0 :
func.func @a_slice_up_to_the_size_goes(%x: !torch.vtensor<[?,3],f32>) -> !torch.vtensor<[?,3],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %size = torch.aten.size.int %x, %c0 : !torch.vtensor<[?,3],f32>, !torch.int -> !torch.int
  %result = torch.aten.slice.Tensor %x, %c0, %c0, %size, %c1 : !torch.vtensor<[?,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,3],f32>
  return %result : !torch.vtensor<[?,3],f32>
}

// CHECK-LABEL: @a_slice_up_to_another_size_stays(
// CHECK: %[[SIZE:.*]] = torch.aten.size.int %arg1, %int0 :
// CHECK: %[[SLICE:.*]] = torch.aten.slice.Tensor %arg0, %int0, %int0, %[[SIZE]], %int1 :
// CHECK: return %[[SLICE]] :
func.func @a_slice_up_to_another_size_stays(%x: !torch.vtensor<[?,3],f32>, %y: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?,3],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %size = torch.aten.size.int %y, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %result = torch.aten.slice.Tensor %x, %c0, %c0, %size, %c1 : !torch.vtensor<[?,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,3],f32>
  return %result : !torch.vtensor<[?,3],f32>
}

// CHECK-LABEL: @an_expand_to_the_size_goes(
// CHECK: return %arg0 :
func.func @an_expand_to_the_size_goes(%x: !torch.vtensor<[?,3],f32>) -> !torch.vtensor<[?,3],f32> {
  %c0 = torch.constant.int 0
  %c3 = torch.constant.int 3
  %false = torch.constant.bool false
  %size = torch.aten.size.int %x, %c0 : !torch.vtensor<[?,3],f32>, !torch.int -> !torch.int
  %sizes = torch.prim.ListConstruct %size, %c3 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.expand %x, %sizes, %false : !torch.vtensor<[?,3],f32>, !ints, !torch.bool -> !torch.vtensor<[?,3],f32>
  return %result : !torch.vtensor<[?,3],f32>
}

// CHECK-LABEL: @an_expand_to_another_size_stays(
// CHECK: %[[SIZE:.*]] = torch.aten.size.int %arg1, %int0 :
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %[[SIZE]], %int3 :
// CHECK: %[[EXPAND:.*]] = torch.aten.expand %arg0, %[[SIZES]], %false :
// CHECK: return %[[EXPAND]] :
func.func @an_expand_to_another_size_stays(%x: !torch.vtensor<[?,3],f32>, %y: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?,3],f32> {
  %c0 = torch.constant.int 0
  %c3 = torch.constant.int 3
  %false = torch.constant.bool false
  %size = torch.aten.size.int %y, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %sizes = torch.prim.ListConstruct %size, %c3 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.expand %x, %sizes, %false : !torch.vtensor<[?,3],f32>, !ints, !torch.bool -> !torch.vtensor<[?,3],f32>
  return %result : !torch.vtensor<[?,3],f32>
}

// CHECK-LABEL: @a_view_that_merges_neighbours_is_a_flatten(
// CHECK: %[[FLATTEN:.*]] = torch.aten.flatten.using_ints %arg0, %int1, %int2 :
// CHECK: return %[[FLATTEN]] :
func.func @a_view_that_merges_neighbours_is_a_flatten(%x: !torch.vtensor<[?,4,2],f32>) -> !torch.vtensor<[?,8],f32> {
  %c0 = torch.constant.int 0
  %c8 = torch.constant.int 8
  %size = torch.aten.size.int %x, %c0 : !torch.vtensor<[?,4,2],f32>, !torch.int -> !torch.int
  %sizes = torch.prim.ListConstruct %size, %c8 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.view %x, %sizes : !torch.vtensor<[?,4,2],f32>, !ints -> !torch.vtensor<[?,8],f32>
  return %result : !torch.vtensor<[?,8],f32>
}

// CHECK-LABEL: @a_view_that_splits_a_size_is_an_unflatten(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int4, %int2 :
// CHECK: %[[UNFLATTEN:.*]] = torch.aten.unflatten.int %arg0, %int1, %[[SIZES]] :
// CHECK: return %[[UNFLATTEN]] :
func.func @a_view_that_splits_a_size_is_an_unflatten(%x: !torch.vtensor<[?,8],f32>) -> !torch.vtensor<[?,4,2],f32> {
  %c0 = torch.constant.int 0
  %c2 = torch.constant.int 2
  %c4 = torch.constant.int 4
  %size = torch.aten.size.int %x, %c0 : !torch.vtensor<[?,8],f32>, !torch.int -> !torch.int
  %sizes = torch.prim.ListConstruct %size, %c4, %c2 : (!torch.int, !torch.int, !torch.int) -> !ints
  %result = torch.aten.view %x, %sizes : !torch.vtensor<[?,8],f32>, !ints -> !torch.vtensor<[?,4,2],f32>
  return %result : !torch.vtensor<[?,4,2],f32>
}

// This view also checks that %n is the first size of %x, which a flatten would not.
// CHECK-LABEL: @a_view_that_checks_an_argument_stays(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %arg1, %int8 :
// CHECK: %[[VIEW:.*]] = torch.aten.view %arg0, %[[SIZES]] :
// CHECK: return %[[VIEW]] :
func.func @a_view_that_checks_an_argument_stays(%x: !torch.vtensor<[?,4,2],f32>, %n: !torch.int) -> !torch.vtensor<[?,8],f32> {
  %c8 = torch.constant.int 8
  %sizes = torch.prim.ListConstruct %n, %c8 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.view %x, %sizes : !torch.vtensor<[?,4,2],f32>, !ints -> !torch.vtensor<[?,8],f32>
  return %result : !torch.vtensor<[?,8],f32>
}
