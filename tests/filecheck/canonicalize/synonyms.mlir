// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// A rewrite holds for every op that shares the record it asks.

!ints = !torch.list<int>
!rows = !torch.vtensor<[?,4],f32>
!mutable = !torch.tensor<[?,4],f32>
!one = !torch.vtensor<[],si64>

// CHECK-LABEL: @the_view_rule_covers_view_copy(
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int2, %int3 :
// CHECK: %[[VIEW:.*]] = torch.aten.view_copy %arg0, %[[SIZES]] :
// CHECK: return %[[VIEW]] :
func.func @the_view_rule_covers_view_copy(%x: !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,3],f32> {
  %minus1 = torch.constant.int -1
  %c3 = torch.constant.int 3
  %sizes = torch.prim.ListConstruct %minus1, %c3 : (!torch.int, !torch.int) -> !ints
  %y = torch.aten.view_copy %x, %sizes : !torch.vtensor<[6],f32>, !ints -> !torch.vtensor<[2,3],f32>
  return %y : !torch.vtensor<[2,3],f32>
}

// CHECK-LABEL: @view_copy_to_the_same_sizes_goes(
// CHECK-NEXT: return %arg0 :
func.func @view_copy_to_the_same_sizes_goes(%x: !rows) -> !rows {
  %minus1 = torch.constant.int -1
  %c4 = torch.constant.int 4
  %sizes = torch.prim.ListConstruct %minus1, %c4 : (!torch.int, !torch.int) -> !ints
  %y = torch.aten.view_copy %x, %sizes : !rows, !ints -> !rows
  return %y : !rows
}

// CHECK-LABEL: @view_copy_of_a_mutable_tensor_stays(
// CHECK: %[[COPY:.*]] = torch.aten.view_copy %arg0,
// CHECK: return %[[COPY]] :
func.func @view_copy_of_a_mutable_tensor_stays(%x: !mutable) -> !mutable {
  %minus1 = torch.constant.int -1
  %c4 = torch.constant.int 4
  %sizes = torch.prim.ListConstruct %minus1, %c4 : (!torch.int, !torch.int) -> !ints
  %y = torch.aten.view_copy %x, %sizes : !mutable, !ints -> !mutable
  return %y : !mutable
}

// CHECK-LABEL: @concat_of_one_tensor_goes(
// CHECK-NEXT: return %arg0 :
func.func @concat_of_one_tensor_goes(%x: !rows) -> !rows {
  %c0 = torch.constant.int 0
  %pieces = torch.prim.ListConstruct %x : (!rows) -> !torch.list<vtensor>
  %y = torch.operator "torch.aten.concat"(%pieces, %c0) : (!torch.list<vtensor>, !torch.int) -> !rows
  return %y : !rows
}

// CHECK-LABEL: @concat_of_two_tensors_stays(
// CHECK: %[[JOINED:.*]] = torch.operator "torch.aten.concat"
// CHECK: return %[[JOINED]] :
func.func @concat_of_two_tensors_stays(%x: !rows) -> !rows {
  %c0 = torch.constant.int 0
  %pieces = torch.prim.ListConstruct %x, %x : (!rows, !rows) -> !torch.list<vtensor>
  %y = torch.operator "torch.aten.concat"(%pieces, %c0) : (!torch.list<vtensor>, !torch.int) -> !rows
  return %y : !rows
}

// CHECK-LABEL: @a_copying_transpose_of_a_splat_folds(
// CHECK: %[[SPLAT:.*]] = torch.vtensor.literal(dense<7> : tensor<100x3xsi64>)
// CHECK: return %[[SPLAT]] :
func.func @a_copying_transpose_of_a_splat_folds() -> !torch.vtensor<[100,3],si64> {
  %sevens = torch.vtensor.literal(dense<7> : tensor<3x100xsi64>) : !torch.vtensor<[3,100],si64>
  %y = torch.aten.t_copy %sevens : !torch.vtensor<[3,100],si64> -> !torch.vtensor<[100,3],si64>
  return %y : !torch.vtensor<[100,3],si64>
}

// CHECK-LABEL: @a_triangle_of_a_splat_stays(
// CHECK: %[[LOWER:.*]] = torch.aten.tril
// CHECK: return %[[LOWER]] :
func.func @a_triangle_of_a_splat_stays() -> !torch.vtensor<[3,100],si64> {
  %c0 = torch.constant.int 0
  %sevens = torch.vtensor.literal(dense<7> : tensor<3x100xsi64>) : !torch.vtensor<[3,100],si64>
  %y = torch.aten.tril %sevens, %c0 : !torch.vtensor<[3,100],si64>, !torch.int -> !torch.vtensor<[3,100],si64>
  return %y : !torch.vtensor<[3,100],si64>
}

// CHECK-LABEL: @multiply_of_wrapped_ints_is_scalar_math(
// CHECK: %[[SQUARE:.*]] = torch.aten.mul.int %arg0, %arg0 :
// CHECK: %[[WRAPPED:.*]] = torch.prim.NumToTensor.Scalar %[[SQUARE]] :
// CHECK: return %[[WRAPPED]] :
func.func @multiply_of_wrapped_ints_is_scalar_math(%n: !torch.int) -> !one {
  %x = torch.prim.NumToTensor.Scalar %n : !torch.int -> !one
  %y = torch.operator "torch.aten.multiply.Tensor"(%x, %x) : (!one, !one) -> !one
  return %y : !one
}

// CHECK-LABEL: @a_division_with_no_mode_is_not_floored(
// CHECK: %[[QUOTIENT:.*]] = torch.aten.div.Scalar
// CHECK: return %[[QUOTIENT]] :
func.func @a_division_with_no_mode_is_not_floored(%n: !torch.int) -> !one {
  %c2 = torch.constant.int 2
  %x = torch.prim.NumToTensor.Scalar %n : !torch.int -> !one
  %y = torch.aten.div.Scalar %x, %c2 : !one, !torch.int -> !one
  return %y : !one
}
