// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// An empty piece adds no elements, but it takes part in type promotion.

// CHECK-LABEL: @a_single_piece_is_the_result(
// CHECK: return %arg0 :
func.func @a_single_piece_is_the_result(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %c0 = torch.constant.int 0
  %tensors = torch.prim.ListConstruct %x : (!torch.vtensor<[?],f32>) -> !torch.list<vtensor>
  %result = torch.aten.cat %tensors, %c0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?],f32>
  return %result : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @a_single_mutable_piece_is_still_copied(
// CHECK: %[[TENSORS:.*]] = torch.prim.ListConstruct %arg0 :
// CHECK: %[[CAT:.*]] = torch.aten.cat %[[TENSORS]], %int0 :
// CHECK: return %[[CAT]] :
func.func @a_single_mutable_piece_is_still_copied(%x: !torch.tensor<[2],f32>) -> !torch.tensor<[2],f32> {
  %c0 = torch.constant.int 0
  %tensors = torch.prim.ListConstruct %x : (!torch.tensor<[2],f32>) -> !torch.list<tensor>
  %result = torch.aten.cat %tensors, %c0 : !torch.list<tensor>, !torch.int -> !torch.tensor<[2],f32>
  return %result : !torch.tensor<[2],f32>
}

// CHECK-LABEL: @an_empty_vector_goes_at_any_rank(
// CHECK: return %arg0 :
func.func @an_empty_vector_goes_at_any_rank(%x: !torch.vtensor<[2,3],f32>, %empty: !torch.vtensor<[0],f32>) -> !torch.vtensor<[2,3],f32> {
  %c1 = torch.constant.int 1
  %tensors = torch.prim.ListConstruct %empty, %x : (!torch.vtensor<[0],f32>, !torch.vtensor<[2,3],f32>) -> !torch.list<vtensor>
  %result = torch.aten.cat %tensors, %c1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,3],f32>
  return %result : !torch.vtensor<[2,3],f32>
}

// CHECK-LABEL: @an_empty_piece_that_promotes_stays(
// CHECK: %[[TENSORS:.*]] = torch.prim.ListConstruct %arg1, %arg0 :
// CHECK: %[[CAT:.*]] = torch.aten.cat %[[TENSORS]], %int0 :
// CHECK: return %[[CAT]] :
func.func @an_empty_piece_that_promotes_stays(%x: !torch.vtensor<[2],f32>, %empty: !torch.vtensor<[0],f64>) -> !torch.vtensor<[2],f64> {
  %c0 = torch.constant.int 0
  %tensors = torch.prim.ListConstruct %empty, %x : (!torch.vtensor<[0],f64>, !torch.vtensor<[2],f32>) -> !torch.list<vtensor>
  %result = torch.aten.cat %tensors, %c0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2],f64>
  return %result : !torch.vtensor<[2],f64>
}

// CHECK-LABEL: @a_piece_without_rows_goes(
// CHECK: %[[TENSORS:.*]] = torch.prim.ListConstruct %arg0, %arg0 :
// CHECK: %[[CAT:.*]] = torch.aten.cat %[[TENSORS]], %int0 :
// CHECK: return %[[CAT]] :
func.func @a_piece_without_rows_goes(%x: !torch.vtensor<[2,3],f32>, %empty: !torch.vtensor<[0,3],f32>) -> !torch.vtensor<[4,3],f32> {
  %c0 = torch.constant.int 0
  %tensors = torch.prim.ListConstruct %x, %empty, %x : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[0,3],f32>, !torch.vtensor<[2,3],f32>) -> !torch.list<vtensor>
  %result = torch.aten.cat %tensors, %c0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,3],f32>
  return %result : !torch.vtensor<[4,3],f32>
}

// CHECK-LABEL: @a_piece_without_rows_still_adds_columns(
// CHECK: %[[TENSORS:.*]] = torch.prim.ListConstruct %arg0, %arg1 :
// CHECK: %[[CAT:.*]] = torch.aten.cat %[[TENSORS]], %int1 :
// CHECK: return %[[CAT]] :
func.func @a_piece_without_rows_still_adds_columns(%x: !torch.vtensor<[?,2],f32>, %empty: !torch.vtensor<[0,3],f32>) -> !torch.vtensor<[0,5],f32> {
  %c1 = torch.constant.int 1
  %tensors = torch.prim.ListConstruct %x, %empty : (!torch.vtensor<[?,2],f32>, !torch.vtensor<[0,3],f32>) -> !torch.list<vtensor>
  %result = torch.aten.cat %tensors, %c1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[0,5],f32>
  return %result : !torch.vtensor<[0,5],f32>
}
