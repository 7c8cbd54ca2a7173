// RUN: torch-opt --torch-optimize-graph --validate %s | filecheck %s

// CHECK-LABEL: @two_transposes_are_one
// CHECK: %[[ORDER:.*]] = torch.prim.ListConstruct %int1, %int2, %int0
// CHECK: %[[Y:.*]] = torch.aten.permute %arg0, %[[ORDER]]
// CHECK-NEXT: return %[[Y]]
func.func @two_transposes_are_one(%x: !torch.vtensor<[?,3,4],f32>) -> !torch.vtensor<[3,4,?],f32> {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %a = torch.aten.transpose.int %x, %c0, %c1 : !torch.vtensor<[?,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,?,4],f32>
  %y = torch.aten.transpose.int %a, %c1, %c2 : !torch.vtensor<[3,?,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4,?],f32>
  return %y : !torch.vtensor<[3,4,?],f32>
}

// CHECK-LABEL: @around_a_pointwise_op
// CHECK: %[[Y:.*]] = torch.aten.relu %arg0
// CHECK-NEXT: return %[[Y]]
func.func @around_a_pointwise_op(%x: !torch.vtensor<[?,3,4],f32>) -> !torch.vtensor<[?,3,4],f32> {
  %c0 = torch.constant.int 0
  %c2 = torch.constant.int 2
  %c1 = torch.constant.int 1
  %l0_2_1 = torch.prim.ListConstruct %c0, %c2, %c1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %a = torch.aten.permute %x, %l0_2_1 : !torch.vtensor<[?,3,4],f32>, !torch.list<int> -> !torch.vtensor<[?,4,3],f32>
  %b = torch.aten.relu %a : !torch.vtensor<[?,4,3],f32> -> !torch.vtensor<[?,4,3],f32>
  %y = torch.aten.permute %b, %l0_2_1 : !torch.vtensor<[?,4,3],f32>, !torch.list<int> -> !torch.vtensor<[?,3,4],f32>
  return %y : !torch.vtensor<[?,3,4],f32>
}

// CHECK-LABEL: @not_if_they_do_not_undo_each_other
// CHECK: torch.aten.permute %arg0
// CHECK: torch.aten.relu
// CHECK: torch.aten.permute
func.func @not_if_they_do_not_undo_each_other(%x: !torch.vtensor<[?,3,4],f32>) -> !torch.vtensor<[4,?,3],f32> {
  %c0 = torch.constant.int 0
  %c2 = torch.constant.int 2
  %c1 = torch.constant.int 1
  %l0_2_1 = torch.prim.ListConstruct %c0, %c2, %c1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %l1_0_2 = torch.prim.ListConstruct %c1, %c0, %c2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %a = torch.aten.permute %x, %l0_2_1 : !torch.vtensor<[?,3,4],f32>, !torch.list<int> -> !torch.vtensor<[?,4,3],f32>
  %b = torch.aten.relu %a : !torch.vtensor<[?,4,3],f32> -> !torch.vtensor<[?,4,3],f32>
  %y = torch.aten.permute %b, %l1_0_2 : !torch.vtensor<[?,4,3],f32>, !torch.list<int> -> !torch.vtensor<[4,?,3],f32>
  return %y : !torch.vtensor<[4,?,3],f32>
}

// CHECK-LABEL: @around_a_view_that_merges
// CHECK: %[[Y:.*]] = torch.aten.view %arg0
// CHECK-NEXT: return %[[Y]]
func.func @around_a_view_that_merges(%x: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[6,4],f32> {
  %c2 = torch.constant.int 2
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %l2_0_1 = torch.prim.ListConstruct %c2, %c0, %c1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %c4 = torch.constant.int 4
  %c6 = torch.constant.int 6
  %l4_6 = torch.prim.ListConstruct %c4, %c6 : (!torch.int, !torch.int) -> !torch.list<int>
  %a = torch.aten.permute %x, %l2_0_1 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[4,2,3],f32>
  %b = torch.aten.view %a, %l4_6 : !torch.vtensor<[4,2,3],f32>, !torch.list<int> -> !torch.vtensor<[4,6],f32>
  %y = torch.aten.t %b : !torch.vtensor<[4,6],f32> -> !torch.vtensor<[6,4],f32>
  return %y : !torch.vtensor<[6,4],f32>
}

// CHECK-LABEL: @not_around_one_that_regroups
// CHECK: torch.aten.permute %arg0
// CHECK: torch.aten.view
// CHECK: torch.aten.t
func.func @not_around_one_that_regroups(%x: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[8,3],f32> {
  %c2 = torch.constant.int 2
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %l2_0_1 = torch.prim.ListConstruct %c2, %c0, %c1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %c3 = torch.constant.int 3
  %c8 = torch.constant.int 8
  %l3_8 = torch.prim.ListConstruct %c3, %c8 : (!torch.int, !torch.int) -> !torch.list<int>
  %a = torch.aten.permute %x, %l2_0_1 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[4,2,3],f32>
  %b = torch.aten.view %a, %l3_8 : !torch.vtensor<[4,2,3],f32>, !torch.list<int> -> !torch.vtensor<[3,8],f32>
  %y = torch.aten.t %b : !torch.vtensor<[3,8],f32> -> !torch.vtensor<[8,3],f32>
  return %y : !torch.vtensor<[8,3],f32>
}

// CHECK-LABEL: @views_around_a_pointwise_op
// CHECK: %[[Y:.*]] = torch.aten.relu %arg0
// CHECK-NEXT: return %[[Y]]
func.func @views_around_a_pointwise_op(%x: !torch.vtensor<[6,4],f32>) -> !torch.vtensor<[6,4],f32> {
  %c2 = torch.constant.int 2
  %c3 = torch.constant.int 3
  %c4 = torch.constant.int 4
  %l2_3_4 = torch.prim.ListConstruct %c2, %c3, %c4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %c6 = torch.constant.int 6
  %l6_4 = torch.prim.ListConstruct %c6, %c4 : (!torch.int, !torch.int) -> !torch.list<int>
  %a = torch.aten.view %x, %l2_3_4 : !torch.vtensor<[6,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %b = torch.aten.relu %a : !torch.vtensor<[2,3,4],f32> -> !torch.vtensor<[2,3,4],f32>
  %y = torch.aten.view %b, %l6_4 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[6,4],f32>
  return %y : !torch.vtensor<[6,4],f32>
}

// CHECK-LABEL: @not_if_the_sizes_differ
// CHECK: torch.aten.view %arg0
// CHECK: torch.aten.relu
// CHECK: torch.aten.view
func.func @not_if_the_sizes_differ(%x: !torch.vtensor<[6,4],f32>) -> !torch.vtensor<[4,6],f32> {
  %c2 = torch.constant.int 2
  %c3 = torch.constant.int 3
  %c4 = torch.constant.int 4
  %l2_3_4 = torch.prim.ListConstruct %c2, %c3, %c4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %c6 = torch.constant.int 6
  %l4_6 = torch.prim.ListConstruct %c4, %c6 : (!torch.int, !torch.int) -> !torch.list<int>
  %a = torch.aten.view %x, %l2_3_4 : !torch.vtensor<[6,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %b = torch.aten.relu %a : !torch.vtensor<[2,3,4],f32> -> !torch.vtensor<[2,3,4],f32>
  %y = torch.aten.view %b, %l4_6 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[4,6],f32>
  return %y : !torch.vtensor<[4,6],f32>
}
