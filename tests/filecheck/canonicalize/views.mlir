// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// Ops that only give their elements new sizes.

!ints = !torch.list<int>

// CHECK-LABEL: @a_static_result_replaces_an_unknown_list(
// CHECK: %[[SHAPE:.*]] = torch.prim.ListConstruct %int2, %int3 :
// CHECK: %[[RESHAPE:.*]] = torch.aten.reshape %arg0, %[[SHAPE]] :
// CHECK: return %[[RESHAPE]] :
func.func @a_static_result_replaces_an_unknown_list(%x: !torch.vtensor<[6],f32>, %sizes: !ints) -> !torch.vtensor<[2,3],f32> {
  %result = torch.aten.reshape %x, %sizes : !torch.vtensor<[6],f32>, !ints -> !torch.vtensor<[2,3],f32>
  return %result : !torch.vtensor<[2,3],f32>
}

// CHECK-LABEL: @a_static_result_resolves_minus_one(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int2, %int3 :
// CHECK: %[[VIEW:.*]] = torch.aten.view %arg0, %[[SIZES]] :
// CHECK: return %[[VIEW]] :
func.func @a_static_result_resolves_minus_one(%x: !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,3],f32> {
  %minus1 = torch.constant.int -1
  %c3 = torch.constant.int 3
  %sizes = torch.prim.ListConstruct %minus1, %c3 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.view %x, %sizes : !torch.vtensor<[6],f32>, !ints -> !torch.vtensor<[2,3],f32>
  return %result : !torch.vtensor<[2,3],f32>
}

// CHECK-LABEL: @an_unsafe_view_gets_its_sizes_too(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int2, %int3 :
// CHECK: %[[UNSAFE_VIEW:.*]] = torch.aten._unsafe_view %arg0, %[[SIZES]] :
// CHECK: return %[[UNSAFE_VIEW]] :
func.func @an_unsafe_view_gets_its_sizes_too(%x: !torch.vtensor<[?],f32>, %n: !torch.int) -> !torch.vtensor<[2,3],f32> {
  %c3 = torch.constant.int 3
  %sizes = torch.prim.ListConstruct %n, %c3 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten._unsafe_view %x, %sizes : !torch.vtensor<[?],f32>, !ints -> !torch.vtensor<[2,3],f32>
  return %result : !torch.vtensor<[2,3],f32>
}

// CHECK-LABEL: @a_dynamic_result_keeps_its_minus_one(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int-1, %int3 :
// CHECK: %[[VIEW:.*]] = torch.aten.view %arg0, %[[SIZES]] :
// CHECK: return %[[VIEW]] :
func.func @a_dynamic_result_keeps_its_minus_one(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?,3],f32> {
  %minus1 = torch.constant.int -1
  %c3 = torch.constant.int 3
  %sizes = torch.prim.ListConstruct %minus1, %c3 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.view %x, %sizes : !torch.vtensor<[?],f32>, !ints -> !torch.vtensor<[?,3],f32>
  return %result : !torch.vtensor<[?,3],f32>
}

// CHECK-LABEL: @one_dynamic_size_has_no_choice(
// CHECK: return %arg0 :
func.func @one_dynamic_size_has_no_choice(%x: !torch.vtensor<[?,4],f32>, %sizes: !ints) -> !torch.vtensor<[?,4],f32> {
  %result = torch.aten.view %x, %sizes : !torch.vtensor<[?,4],f32>, !ints -> !torch.vtensor<[?,4],f32>
  return %result : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @two_dynamic_sizes_may_trade_elements(
// CHECK: %[[VIEW:.*]] = torch.aten.view %arg0, %arg1 :
// CHECK: return %[[VIEW]] :
func.func @two_dynamic_sizes_may_trade_elements(%x: !torch.vtensor<[?,?],f32>, %sizes: !ints) -> !torch.vtensor<[?,?],f32> {
  %result = torch.aten.view %x, %sizes : !torch.vtensor<[?,?],f32>, !ints -> !torch.vtensor<[?,?],f32>
  return %result : !torch.vtensor<[?,?],f32>
}

// CHECK-LABEL: @a_dynamic_size_beside_zero_is_free(
// CHECK: %[[VIEW:.*]] = torch.aten.view %arg0, %arg1 :
// CHECK: return %[[VIEW]] :
func.func @a_dynamic_size_beside_zero_is_free(%x: !torch.vtensor<[?,0],f32>, %sizes: !ints) -> !torch.vtensor<[?,0],f32> {
  %result = torch.aten.view %x, %sizes : !torch.vtensor<[?,0],f32>, !ints -> !torch.vtensor<[?,0],f32>
  return %result : !torch.vtensor<[?,0],f32>
}

// CHECK-LABEL: @a_view_to_its_own_sizes_goes(
// CHECK: return %arg0 :
func.func @a_view_to_its_own_sizes_goes(%x: !torch.vtensor<[?,?],f32>) -> !torch.vtensor<[?,?],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %rows = torch.aten.size.int %x, %c0 : !torch.vtensor<[?,?],f32>, !torch.int -> !torch.int
  %columns = torch.aten.size.int %x, %c1 : !torch.vtensor<[?,?],f32>, !torch.int -> !torch.int
  %sizes = torch.prim.ListConstruct %rows, %columns : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.view %x, %sizes : !torch.vtensor<[?,?],f32>, !ints -> !torch.vtensor<[?,?],f32>
  return %result : !torch.vtensor<[?,?],f32>
}

// CHECK-LABEL: @a_view_to_its_swapped_sizes_stays(
// CHECK: %[[SIZE:.*]] = torch.aten.size.int %arg0, %int0 :
// CHECK: %[[SIZE2:.*]] = torch.aten.size.int %arg0, %int1 :
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %[[SIZE2]], %[[SIZE]] :
// CHECK: %[[VIEW:.*]] = torch.aten.view %arg0, %[[SIZES]] :
// CHECK: return %[[VIEW]] :
func.func @a_view_to_its_swapped_sizes_stays(%x: !torch.vtensor<[?,?],f32>) -> !torch.vtensor<[?,?],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %rows = torch.aten.size.int %x, %c0 : !torch.vtensor<[?,?],f32>, !torch.int -> !torch.int
  %columns = torch.aten.size.int %x, %c1 : !torch.vtensor<[?,?],f32>, !torch.int -> !torch.int
  %sizes = torch.prim.ListConstruct %columns, %rows : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.view %x, %sizes : !torch.vtensor<[?,?],f32>, !ints -> !torch.vtensor<[?,?],f32>
  return %result : !torch.vtensor<[?,?],f32>
}

// CHECK-LABEL: @a_view_of_a_view_skips_the_inner_one(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int3, %int2 :
// CHECK: %[[VIEW:.*]] = torch.aten.view %arg0, %[[SIZES]] :
// CHECK: return %[[VIEW]] :
func.func @a_view_of_a_view_skips_the_inner_one(%x: !torch.vtensor<[6],f32>) -> !torch.vtensor<[3,2],f32> {
  %c2 = torch.constant.int 2
  %c3 = torch.constant.int 3
  %sizes = torch.prim.ListConstruct %c2, %c3 : (!torch.int, !torch.int) -> !ints
  %inner = torch.aten.view %x, %sizes : !torch.vtensor<[6],f32>, !ints -> !torch.vtensor<[2,3],f32>
  %sizes2 = torch.prim.ListConstruct %c3, %c2 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.view %inner, %sizes2 : !torch.vtensor<[2,3],f32>, !ints -> !torch.vtensor<[3,2],f32>
  return %result : !torch.vtensor<[3,2],f32>
}

// CHECK-LABEL: @a_view_that_undoes_an_unsqueeze_goes(
// CHECK: return %arg0 :
func.func @a_view_that_undoes_an_unsqueeze_goes(%x: !torch.vtensor<[6],f32>) -> !torch.vtensor<[6],f32> {
  %c0 = torch.constant.int 0
  %c6 = torch.constant.int 6
  %inner = torch.aten.unsqueeze %x, %c0 : !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[1,6],f32>
  %sizes = torch.prim.ListConstruct %c6 : (!torch.int) -> !ints
  %result = torch.aten.view %inner, %sizes : !torch.vtensor<[1,6],f32>, !ints -> !torch.vtensor<[6],f32>
  return %result : !torch.vtensor<[6],f32>
}

// CHECK-LABEL: @a_view_of_a_transpose_stays(
// CHECK: %[[TRANSPOSE:.*]] = torch.aten.t %arg0 :
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int6 :
// CHECK: %[[VIEW:.*]] = torch.aten.view %[[TRANSPOSE]], %[[SIZES]] :
// CHECK: return %[[VIEW]] :
func.func @a_view_of_a_transpose_stays(%x: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[6],f32> {
  %c6 = torch.constant.int 6
  %inner = torch.aten.t %x : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[3,2],f32>
  %sizes = torch.prim.ListConstruct %c6 : (!torch.int) -> !ints
  %result = torch.aten.view %inner, %sizes : !torch.vtensor<[3,2],f32>, !ints -> !torch.vtensor<[6],f32>
  return %result : !torch.vtensor<[6],f32>
}

// CHECK-LABEL: @an_inner_view_that_knows_more_stays(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int2, %int3 :
// CHECK: %[[VIEW:.*]] = torch.aten.view %arg0, %[[SIZES]] :
// CHECK: %[[SIZES2:.*]] = torch.prim.ListConstruct %int3, %int2 :
// CHECK: %[[VIEW2:.*]] = torch.aten.view %[[VIEW]], %[[SIZES2]] :
// CHECK: return %[[VIEW2]] :
func.func @an_inner_view_that_knows_more_stays(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[3,2],f32> {
  %c2 = torch.constant.int 2
  %c3 = torch.constant.int 3
  %sizes = torch.prim.ListConstruct %c2, %c3 : (!torch.int, !torch.int) -> !ints
  %inner = torch.aten.view %x, %sizes : !torch.vtensor<[?],f32>, !ints -> !torch.vtensor<[2,3],f32>
  %sizes2 = torch.prim.ListConstruct %c3, %c2 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.view %inner, %sizes2 : !torch.vtensor<[2,3],f32>, !ints -> !torch.vtensor<[3,2],f32>
  return %result : !torch.vtensor<[3,2],f32>
}

// CHECK-LABEL: @an_inner_view_of_a_mutable_tensor_stays(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int2, %int3 :
// CHECK: %[[VIEW:.*]] = torch.aten.view %arg0, %[[SIZES]] :
// CHECK: %[[SIZES2:.*]] = torch.prim.ListConstruct %int3, %int2 :
// CHECK: %[[VIEW2:.*]] = torch.aten.view %[[VIEW]], %[[SIZES2]] :
// CHECK: return %[[VIEW2]] :
func.func @an_inner_view_of_a_mutable_tensor_stays(%x: !torch.tensor<[6],f32>) -> !torch.tensor<[3,2],f32> {
  %c2 = torch.constant.int 2
  %c3 = torch.constant.int 3
  %sizes = torch.prim.ListConstruct %c2, %c3 : (!torch.int, !torch.int) -> !ints
  %inner = torch.aten.view %x, %sizes : !torch.tensor<[6],f32>, !ints -> !torch.tensor<[2,3],f32>
  %sizes2 = torch.prim.ListConstruct %c3, %c2 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.view %inner, %sizes2 : !torch.tensor<[2,3],f32>, !ints -> !torch.tensor<[3,2],f32>
  return %result : !torch.tensor<[3,2],f32>
}

// CHECK-LABEL: @splitting_off_a_trailing_one_is_an_unsqueeze(
// CHECK: %[[UNSQUEEZE:.*]] = torch.aten.unsqueeze %arg0, %int2 :
// CHECK: return %[[UNSQUEEZE]] :
func.func @splitting_off_a_trailing_one_is_an_unsqueeze(%x: !torch.vtensor<[?,6],f32>) -> !torch.vtensor<[?,6,1],f32> {
  %minus1 = torch.constant.int -1
  %c1 = torch.constant.int 1
  %c6 = torch.constant.int 6
  %sizes = torch.prim.ListConstruct %c6, %c1 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.unflatten.int %x, %minus1, %sizes : !torch.vtensor<[?,6],f32>, !torch.int, !ints -> !torch.vtensor<[?,6,1],f32>
  return %result : !torch.vtensor<[?,6,1],f32>
}

// CHECK-LABEL: @splitting_off_a_leading_one_is_an_unsqueeze(
// CHECK: %[[UNSQUEEZE:.*]] = torch.aten.unsqueeze %arg0, %int0 :
// CHECK: return %[[UNSQUEEZE]] :
func.func @splitting_off_a_leading_one_is_an_unsqueeze(%x: !torch.vtensor<[?,6],f32>) -> !torch.vtensor<[1,?,6],f32> {
  %minus1 = torch.constant.int -1
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %sizes = torch.prim.ListConstruct %c1, %minus1 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.unflatten.int %x, %c0, %sizes : !torch.vtensor<[?,6],f32>, !torch.int, !ints -> !torch.vtensor<[1,?,6],f32>
  return %result : !torch.vtensor<[1,?,6],f32>
}

// CHECK-LABEL: @a_split_that_checks_a_dynamic_size_stays(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int1, %int4 :
// CHECK: %[[UNFLATTEN:.*]] = torch.aten.unflatten.int %arg0, %int0, %[[SIZES]] :
// CHECK: return %[[UNFLATTEN]] :
func.func @a_split_that_checks_a_dynamic_size_stays(%x: !torch.vtensor<[?,6],f32>) -> !torch.vtensor<[1,4,6],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c4 = torch.constant.int 4
  %sizes = torch.prim.ListConstruct %c1, %c4 : (!torch.int, !torch.int) -> !ints
  %result = torch.aten.unflatten.int %x, %c0, %sizes : !torch.vtensor<[?,6],f32>, !torch.int, !ints -> !torch.vtensor<[1,4,6],f32>
  return %result : !torch.vtensor<[1,4,6],f32>
}

// CHECK-LABEL: @flattening_one_dimension_goes(
// CHECK: return %arg0 :
func.func @flattening_one_dimension_goes(%x: !torch.vtensor<[?,3],f32>) -> !torch.vtensor<[?,3],f32> {
  %c1 = torch.constant.int 1
  %result = torch.aten.flatten.using_ints %x, %c1, %c1 : !torch.vtensor<[?,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,3],f32>
  return %result : !torch.vtensor<[?,3],f32>
}

// CHECK-LABEL: @flattening_two_dimensions_stays(
// CHECK: %[[FLATTEN:.*]] = torch.aten.flatten.using_ints %arg0, %int0, %int1 :
// CHECK: return %[[FLATTEN]] :
func.func @flattening_two_dimensions_stays(%x: !torch.vtensor<[?,3],f32>) -> !torch.vtensor<[?],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %result = torch.aten.flatten.using_ints %x, %c0, %c1 : !torch.vtensor<[?,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @squeezing_a_size_other_than_one_goes(
// CHECK: return %arg0 :
func.func @squeezing_a_size_other_than_one_goes(%x: !torch.vtensor<[?,3],f32>) -> !torch.vtensor<[?,3],f32> {
  %c1 = torch.constant.int 1
  %result = torch.aten.squeeze.dim %x, %c1 : !torch.vtensor<[?,3],f32>, !torch.int -> !torch.vtensor<[?,3],f32>
  return %result : !torch.vtensor<[?,3],f32>
}

// CHECK-LABEL: @squeezing_a_size_that_may_be_one_stays(
// CHECK: %[[SQUEEZE:.*]] = torch.aten.squeeze.dim %arg0, %int0 :
// CHECK: return %[[SQUEEZE]] :
func.func @squeezing_a_size_that_may_be_one_stays(%x: !torch.vtensor<[?,3],f32>) -> !torch.vtensor<*,f32> {
  %c0 = torch.constant.int 0
  %result = torch.aten.squeeze.dim %x, %c0 : !torch.vtensor<[?,3],f32>, !torch.int -> !torch.vtensor<*,f32>
  return %result : !torch.vtensor<*,f32>
}

// CHECK-LABEL: @a_large_literal_takes_the_sizes_of_its_only_user(
// CHECK: %[[ROW:.*]] = torch.vtensor.literal(dense<{{\[\[}}0, 1, 2, {{.*}}, 64, 65]]> : tensor<1x66xsi8>)
// CHECK-NEXT: return %[[ROW]] :
func.func @a_large_literal_takes_the_sizes_of_its_only_user() -> !torch.vtensor<[1,66],si8> {
  %weight = torch.vtensor.literal(dense<"0x000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F4041"> : tensor<66xsi8>) : !torch.vtensor<[66],si8>
  %c0 = torch.constant.int 0
  %row = torch.aten.unsqueeze %weight, %c0 : !torch.vtensor<[66],si8>, !torch.int -> !torch.vtensor<[1,66],si8>
  return %row : !torch.vtensor<[1,66],si8>
}

// CHECK-LABEL: @a_large_literal_with_two_users_is_not_copied(
// CHECK: %[[WEIGHT:.*]] = torch.vtensor.literal
// CHECK: %[[ROW:.*]] = torch.aten.unsqueeze %[[WEIGHT]], %int0 :
// CHECK: return %[[WEIGHT]], %[[ROW]] :
func.func @a_large_literal_with_two_users_is_not_copied() -> (!torch.vtensor<[66],si8>, !torch.vtensor<[1,66],si8>) {
  %weight = torch.vtensor.literal(dense<"0x000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F4041"> : tensor<66xsi8>) : !torch.vtensor<[66],si8>
  %c0 = torch.constant.int 0
  %row = torch.aten.unsqueeze %weight, %c0 : !torch.vtensor<[66],si8>, !torch.int -> !torch.vtensor<[1,66],si8>
  return %weight, %row : !torch.vtensor<[66],si8>, !torch.vtensor<[1,66],si8>
}
