// RUN: torch-opt --torch-decompose-complex-ops --validate %s | filecheck %s

// CHECK-LABEL: @a_composite_goes_all_the_way_down
// CHECK: %[[W:.*]] = torch.aten.permute %arg1
// CHECK: %[[ROWS:.*]] = torch.aten.view %arg0, {{.*}} -> !torch.vtensor<[6,4],f32>
// CHECK: %[[MM:.*]] = torch.aten.mm %[[ROWS]], %[[W]]
// CHECK: %[[Y:.*]] = torch.aten.view %[[MM]], {{.*}} -> !torch.vtensor<[2,3,5],f32>
// CHECK-NEXT: return %[[Y]]
func.func @a_composite_goes_all_the_way_down(%x: !torch.vtensor<[2,3,4],f32>, %w: !torch.vtensor<[5,4],f32>) -> !torch.vtensor<[2,3,5],f32> {
  %none = torch.constant.none
  %y = torch.aten.linear %x, %w, %none : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[5,4],f32>, !torch.none -> !torch.vtensor<[2,3,5],f32>
  return %y : !torch.vtensor<[2,3,5],f32>
}

// CHECK-LABEL: @a_synonym_becomes_the_core_op
// CHECK-NEXT: %[[Y:.*]] = torch.aten.bitwise_and.Tensor %arg0, %arg1
// CHECK-NEXT: return %[[Y]]
func.func @a_synonym_becomes_the_core_op(%a: !torch.vtensor<[3],i1>, %b: !torch.vtensor<[3],i1>) -> !torch.vtensor<[3],i1> {
  %y = torch.aten.__and__.Tensor %a, %b : !torch.vtensor<[3],i1>, !torch.vtensor<[3],i1> -> !torch.vtensor<[3],i1>
  return %y : !torch.vtensor<[3],i1>
}

// CHECK-LABEL: @halves_are_rounded_once
// CHECK: %[[X:.*]] = torch.aten._to_copy %arg0, {{.*}} -> !torch.vtensor<[3],f32>
// CHECK: torch.aten.exp
// CHECK: %[[Q:.*]] = torch.aten.div.Tensor %[[X]]
// CHECK: %[[Y:.*]] = torch.aten._to_copy %[[Q]], {{.*}} -> !torch.vtensor<[3],f16>
// CHECK-NEXT: return %[[Y]]
func.func @halves_are_rounded_once(%x: !torch.vtensor<[3],f16>) -> !torch.vtensor<[3],f16> {
  %y = torch.aten.silu %x : !torch.vtensor<[3],f16> -> !torch.vtensor<[3],f16>
  return %y : !torch.vtensor<[3],f16>
}

// CHECK-LABEL: @what_changes_nothing_goes
// CHECK-NEXT: return %arg0
func.func @what_changes_nothing_goes(%x: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32> {
  %p = torch.constant.float 0.5
  %false = torch.constant.bool false
  %y = torch.aten.dropout %x, %p, %false : !torch.vtensor<[3],f32>, !torch.float, !torch.bool -> !torch.vtensor<[3],f32>
  return %y : !torch.vtensor<[3],f32>
}

// CHECK-LABEL: @an_unpacked_list_is_never_made
// CHECK: %[[A:.*]] = torch.aten.select.int %arg0
// CHECK: %[[B:.*]] = torch.aten.select.int %arg0
// CHECK-NEXT: return %[[A]], %[[B]]
func.func @an_unpacked_list_is_never_made(%x: !torch.vtensor<[2,3],f32>) -> (!torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>) {
  %zero = torch.constant.int 0
  %rows = torch.aten.unbind.int %x, %zero : !torch.vtensor<[2,3],f32>, !torch.int -> !torch.list<vtensor>
  %a, %b = torch.prim.ListUnpack %rows : !torch.list<vtensor> -> !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>
  return %a, %b : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>
}

// CHECK-LABEL: @a_float_known_at_run_time
// CHECK: %[[FILL:.*]] = torch.aten.scalar_tensor %arg2
// CHECK: %[[Y:.*]] = torch.aten.where.self %arg1, %[[FILL]], %arg0
// CHECK-NEXT: return %[[Y]]
func.func @a_float_known_at_run_time(%x: !torch.vtensor<[3],f32>, %mask: !torch.vtensor<[3],i1>, %fill: !torch.float) -> !torch.vtensor<[3],f32> {
  %y = torch.aten.masked_fill.Scalar %x, %mask, %fill : !torch.vtensor<[3],f32>, !torch.vtensor<[3],i1>, !torch.float -> !torch.vtensor<[3],f32>
  return %y : !torch.vtensor<[3],f32>
}

// CHECK-LABEL: @a_declared_dtype_is_computed_in
// CHECK-NEXT: %[[Y:.*]] = torch.aten.div.Tensor %arg0, %arg0 {{.*}} -> !torch.vtensor<[3],si64>
// CHECK-NEXT: return %[[Y]]
func.func @a_declared_dtype_is_computed_in(%x: !torch.vtensor<[3],si64>) -> !torch.vtensor<[3],si64> {
  %y = torch.operator "torch.aten.divide.Tensor"(%x, %x) : (!torch.vtensor<[3],si64>, !torch.vtensor<[3],si64>) -> !torch.vtensor<[3],si64>
  return %y : !torch.vtensor<[3],si64>
}
