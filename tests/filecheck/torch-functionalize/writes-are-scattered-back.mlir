// RUN: torch-opt --torch-functionalize --validate %s | filecheck %s
// RUN: torch-opt --torch-to-linalg-pipeline --validate %s | filecheck %s --check-prefix=LOWERED

!t = !torch.tensor<[?,4],f32>
!row = !torch.tensor<[4],f32>
!v = !torch.vtensor<[?,4],f32>

// The write goes into the base, and the other view is taken again.
// CHECK-LABEL: @through_a_view(%arg0: !torch.tensor<[?,4],f32>, %arg1: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4,?],f32>
// CHECK: %[[OLD:.*]] = torch.copy.to_vtensor %arg0
// CHECK: %[[ROW:.*]] = torch.aten.select.int %[[OLD]]
// CHECK: %[[SUM:.*]] = torch.aten.add.Tensor %[[ROW]], %arg1
// CHECK: %[[NEW:.*]] = torch.aten.select_scatter %[[OLD]], %[[SUM]]
// CHECK: %[[TURNED:.*]] = torch.aten.t %[[NEW]]
// CHECK: torch.overwrite.tensor.contents %[[NEW]] overwrites %arg0
// CHECK-NEXT: return %[[TURNED]]
// LOWERED-LABEL: @through_a_view(%arg0: tensor<?x4xf32>, %arg1: tensor<4xf32>) -> (tensor<4x?xf32>, tensor<?x4xf32>)
func.func @through_a_view(%x: !t, %y: !row) -> !torch.tensor<[4,?],f32> {
  %0 = torch.constant.int 0
  %1 = torch.constant.int 1
  %turned = torch.aten.t %x : !t -> !torch.tensor<[4,?],f32>
  %row = torch.aten.select.int %x, %0, %1 : !t, !torch.int, !torch.int -> !row
  %sum = torch.aten.add_.Tensor %row, %y, %1 : !row, !row, !torch.int -> !row
  return %turned : !torch.tensor<[4,?],f32>
}

// CHECK-LABEL: @the_dtype_is_kept
// CHECK: %[[LESS:.*]] = torch.aten.lt.Scalar %arg0
// CHECK: %[[FLOAT:.*]] = torch.aten.to.dtype %[[LESS]]
// CHECK-NEXT: return %[[FLOAT]]
func.func @the_dtype_is_kept(%x: !v) -> !v {
  %0 = torch.constant.int 0
  %less = torch.aten.lt_.Scalar %x, %0 : !v, !torch.int -> !v
  return %x : !v
}

// A list holds the tensor, and not what that was when the list was made.
// CHECK-LABEL: @a_list_sees_a_later_write
// CHECK: %[[NEG:.*]] = torch.aten.neg %arg0
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct %[[NEG]], %[[NEG]]
// CHECK: torch.aten.cat %[[LIST]]
func.func @a_list_sees_a_later_write(%v: !v) -> !t {
  %0 = torch.constant.int 0
  %x = torch.copy.to_tensor %v : !t
  %list = torch.prim.ListConstruct %x, %x : (!t, !t) -> !torch.list<tensor>
  %neg = torch.aten.neg_ %x : !t -> !t
  %cat = torch.aten.cat %list, %0 : !torch.list<tensor>, !torch.int -> !t
  return %cat : !t
}

// CHECK-LABEL: @sizes_change_in_place
// CHECK: %[[WIDE:.*]] = torch.aten.unsqueeze %arg0
// CHECK: torch.aten.neg %[[WIDE]]
// LOWERED-LABEL: @sizes_change_in_place(%arg0: tensor<?x4xf32>) -> tensor<1x?x4xf32>
func.func @sizes_change_in_place(%v: !v) -> !torch.tensor {
  %0 = torch.constant.int 0
  %copy = torch.copy.to_tensor %v : !t
  %x = torch.tensor_static_info_cast %copy : !t to !torch.tensor
  %same = torch.aten.unsqueeze_ %x, %0 : !torch.tensor, !torch.int -> !torch.tensor
  %neg = torch.aten.neg_ %x : !torch.tensor -> !torch.tensor
  return %x : !torch.tensor
}

// CHECK-LABEL: @an_empty_out_is_resized
// CHECK: %[[ABS:.*]] = torch.aten.abs %arg0
// CHECK-NOT: torch.aten
// CHECK: return
func.func @an_empty_out_is_resized(%x: !row, %empty: !torch.vtensor<[0],f32>) -> !torch.tensor {
  %copy = torch.copy.to_tensor %empty : !torch.tensor<[0],f32>
  %out = torch.tensor_static_info_cast %copy : !torch.tensor<[0],f32> to !torch.tensor
  %same = torch.operator "torch.aten.abs.out"(%x, %out) : (!row, !torch.tensor) -> !torch.tensor
  return %out : !torch.tensor
}

// CHECK-LABEL: @strides_follow_views
// CHECK-DAG: %[[FOUR:.*]] = torch.constant.int 4
// CHECK-DAG: %[[NO:.*]] = torch.constant.bool false
// CHECK: return %[[FOUR]], %[[NO]]
func.func @strides_follow_views(%x: !torch.vtensor<[3,4],f32>) -> (!torch.int, !torch.bool) {
  %1 = torch.constant.int 1
  %t = torch.aten.t %x : !torch.vtensor<[3,4],f32> -> !torch.vtensor<[4,3],f32>
  %stride = torch.operator "torch.aten.sym_stride.int"(%t, %1) : (!torch.vtensor<[4,3],f32>, !torch.int) -> !torch.int
  %dense = torch.operator "torch.aten.is_contiguous"(%t) : (!torch.vtensor<[4,3],f32>) -> !torch.bool
  return %stride, %dense : !torch.int, !torch.bool
}
