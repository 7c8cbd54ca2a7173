// RUN: torch-opt --torch-optimize-graph --validate %s | filecheck %s

// CHECK-LABEL: @a_causal_mask_becomes_a_flag
// CHECK-COUNT-2: torch.runtime.assert {{.*}} "the batches of attention differ"
// CHECK: %[[Y:.*]] = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %float5.000000e-01
// CHECK-NEXT: return %[[Y]]
func.func @a_causal_mask_becomes_a_flag(%q: !torch.vtensor<[?,2,4],f32>, %k: !torch.vtensor<[?,2,4],f32>, %v: !torch.vtensor<[?,2,3],f32>) -> !torch.vtensor<[?,2,3],f32> {
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %c-1 = torch.constant.int -1
  %none = torch.constant.none
  %kt = torch.aten.transpose.int %k, %c1, %c2 : !torch.vtensor<[?,2,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,4,2],f32>
  %s = torch.aten.bmm %q, %kt : !torch.vtensor<[?,2,4],f32>, !torch.vtensor<[?,4,2],f32> -> !torch.vtensor<[?,2,2],f32>
  %scaled = torch.aten.div.Scalar %s, %c2 : !torch.vtensor<[?,2,2],f32>, !torch.int -> !torch.vtensor<[?,2,2],f32>
  %mask = torch.vtensor.literal(dense<[[0.0, 0xFF800000], [0.0, 0.0]]> : tensor<2x2xf32>) : !torch.vtensor<[2,2],f32>
  %masked = torch.aten.add.Tensor %scaled, %mask, %c1 : !torch.vtensor<[?,2,2],f32>, !torch.vtensor<[2,2],f32>, !torch.int -> !torch.vtensor<[?,2,2],f32>
  %p = torch.aten.softmax.int %masked, %c-1, %none : !torch.vtensor<[?,2,2],f32>, !torch.int, !torch.none -> !torch.vtensor<[?,2,2],f32>
  %y = torch.aten.bmm %p, %v : !torch.vtensor<[?,2,2],f32>, !torch.vtensor<[?,2,3],f32> -> !torch.vtensor<[?,2,3],f32>
  return %y : !torch.vtensor<[?,2,3],f32>
}

// CHECK-LABEL: @another_constant_stays_a_mask
// CHECK: %[[MASK:.*]] = torch.vtensor.literal
// CHECK: %[[Y:.*]] = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %[[MASK]], %float0.000000e00, %false
// CHECK-NEXT: return %[[Y]]
func.func @another_constant_stays_a_mask(%q: !torch.vtensor<[?,2,4],f32>, %k: !torch.vtensor<[?,2,4],f32>, %v: !torch.vtensor<[?,2,3],f32>) -> !torch.vtensor<[?,2,3],f32> {
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %c-1 = torch.constant.int -1
  %none = torch.constant.none
  %kt = torch.aten.transpose.int %k, %c1, %c2 : !torch.vtensor<[?,2,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,4,2],f32>
  %s = torch.aten.bmm %q, %kt : !torch.vtensor<[?,2,4],f32>, !torch.vtensor<[?,4,2],f32> -> !torch.vtensor<[?,2,2],f32>
  %scaled = torch.aten.div.Scalar %s, %c2 : !torch.vtensor<[?,2,2],f32>, !torch.int -> !torch.vtensor<[?,2,2],f32>
  %mask = torch.vtensor.literal(dense<[[0.0, 0.0], [0xFF800000, 0.0]]> : tensor<2x2xf32>) : !torch.vtensor<[2,2],f32>
  %masked = torch.aten.add.Tensor %scaled, %mask, %c1 : !torch.vtensor<[?,2,2],f32>, !torch.vtensor<[2,2],f32>, !torch.int -> !torch.vtensor<[?,2,2],f32>
  %p = torch.aten.softmax.int %masked, %c-1, %none : !torch.vtensor<[?,2,2],f32>, !torch.int, !torch.none -> !torch.vtensor<[?,2,2],f32>
  %y = torch.aten.bmm %p, %v : !torch.vtensor<[?,2,2],f32>, !torch.vtensor<[?,2,3],f32> -> !torch.vtensor<[?,2,3],f32>
  return %y : !torch.vtensor<[?,2,3],f32>
}

// CHECK-LABEL: @a_row_that_may_be_hidden_keeps_its_nans
// CHECK: %[[Y:.*]] = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3
// CHECK: %[[HIDDEN:.*]] = torch.aten.all.dim
// CHECK: %[[Z:.*]] = torch.aten.masked_fill.Scalar %[[Y]], %[[HIDDEN]]
// CHECK-NEXT: return %[[Z]]
func.func @a_row_that_may_be_hidden_keeps_its_nans(%q: !torch.vtensor<[?,2,4],f32>, %k: !torch.vtensor<[?,2,4],f32>, %v: !torch.vtensor<[?,2,3],f32>, %mask: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[?,2,3],f32> {
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %c-1 = torch.constant.int -1
  %none = torch.constant.none
  %kt = torch.aten.transpose.int %k, %c1, %c2 : !torch.vtensor<[?,2,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,4,2],f32>
  %s = torch.aten.bmm %q, %kt : !torch.vtensor<[?,2,4],f32>, !torch.vtensor<[?,4,2],f32> -> !torch.vtensor<[?,2,2],f32>
  %scaled = torch.aten.div.Scalar %s, %c2 : !torch.vtensor<[?,2,2],f32>, !torch.int -> !torch.vtensor<[?,2,2],f32>
  %masked = torch.aten.add.Tensor %scaled, %mask, %c1 : !torch.vtensor<[?,2,2],f32>, !torch.vtensor<[2,2],f32>, !torch.int -> !torch.vtensor<[?,2,2],f32>
  %p = torch.aten.softmax.int %masked, %c-1, %none : !torch.vtensor<[?,2,2],f32>, !torch.int, !torch.none -> !torch.vtensor<[?,2,2],f32>
  %y = torch.aten.bmm %p, %v : !torch.vtensor<[?,2,2],f32>, !torch.vtensor<[?,2,3],f32> -> !torch.vtensor<[?,2,3],f32>
  return %y : !torch.vtensor<[?,2,3],f32>
}

// CHECK-LABEL: @not_if_the_weights_are_needed
// CHECK-NOT: scaled_dot_product_attention
// CHECK: return
func.func @not_if_the_weights_are_needed(%q: !torch.vtensor<[?,2,4],f32>, %k: !torch.vtensor<[?,2,4],f32>, %v: !torch.vtensor<[?,2,3],f32>, %mask: !torch.vtensor<[2,2],f32>) -> (!torch.vtensor<[?,2,3],f32>, !torch.vtensor<[?,2,2],f32>) {
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %c-1 = torch.constant.int -1
  %none = torch.constant.none
  %kt = torch.aten.transpose.int %k, %c1, %c2 : !torch.vtensor<[?,2,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,4,2],f32>
  %s = torch.aten.bmm %q, %kt : !torch.vtensor<[?,2,4],f32>, !torch.vtensor<[?,4,2],f32> -> !torch.vtensor<[?,2,2],f32>
  %scaled = torch.aten.div.Scalar %s, %c2 : !torch.vtensor<[?,2,2],f32>, !torch.int -> !torch.vtensor<[?,2,2],f32>
  %masked = torch.aten.add.Tensor %scaled, %mask, %c1 : !torch.vtensor<[?,2,2],f32>, !torch.vtensor<[2,2],f32>, !torch.int -> !torch.vtensor<[?,2,2],f32>
  %p = torch.aten.softmax.int %masked, %c-1, %none : !torch.vtensor<[?,2,2],f32>, !torch.int, !torch.none -> !torch.vtensor<[?,2,2],f32>
  %y = torch.aten.bmm %p, %v : !torch.vtensor<[?,2,2],f32>, !torch.vtensor<[?,2,3],f32> -> !torch.vtensor<[?,2,3],f32>
  return %y, %p : !torch.vtensor<[?,2,3],f32>, !torch.vtensor<[?,2,2],f32>
}

// CHECK-LABEL: @not_if_the_mask_may_stretch_the_scores
// CHECK-NOT: scaled_dot_product_attention
// CHECK: return
func.func @not_if_the_mask_may_stretch_the_scores(%q: !torch.vtensor<[?,2,4],f32>, %k: !torch.vtensor<[?,2,4],f32>, %v: !torch.vtensor<[?,2,3],f32>, %mask: !torch.vtensor<[?,2,2],f32>) -> !torch.vtensor<[?,2,3],f32> {
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %c-1 = torch.constant.int -1
  %none = torch.constant.none
  %kt = torch.aten.transpose.int %k, %c1, %c2 : !torch.vtensor<[?,2,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,4,2],f32>
  %s = torch.aten.bmm %q, %kt : !torch.vtensor<[?,2,4],f32>, !torch.vtensor<[?,4,2],f32> -> !torch.vtensor<[?,2,2],f32>
  %scaled = torch.aten.div.Scalar %s, %c2 : !torch.vtensor<[?,2,2],f32>, !torch.int -> !torch.vtensor<[?,2,2],f32>
  %masked = torch.aten.add.Tensor %scaled, %mask, %c1 : !torch.vtensor<[?,2,2],f32>, !torch.vtensor<[?,2,2],f32>, !torch.int -> !torch.vtensor<[?,2,2],f32>
  %p = torch.aten.softmax.int %masked, %c-1, %none : !torch.vtensor<[?,2,2],f32>, !torch.int, !torch.none -> !torch.vtensor<[?,2,2],f32>
  %y = torch.aten.bmm %p, %v : !torch.vtensor<[?,2,2],f32>, !torch.vtensor<[?,2,3],f32> -> !torch.vtensor<[?,2,3],f32>
  return %y : !torch.vtensor<[?,2,3],f32>
}

// CHECK-LABEL: @not_if_a_filled_score_still_counts
// CHECK-NOT: scaled_dot_product_attention
// CHECK: return
func.func @not_if_a_filled_score_still_counts(%q: !torch.vtensor<[?,2,4],f32>, %k: !torch.vtensor<[?,2,4],f32>, %v: !torch.vtensor<[?,2,3],f32>, %mask: !torch.vtensor<[2,2],i1>) -> !torch.vtensor<[?,2,3],f32> {
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %c-10 = torch.constant.int -10
  %c-1 = torch.constant.int -1
  %none = torch.constant.none
  %kt = torch.aten.transpose.int %k, %c1, %c2 : !torch.vtensor<[?,2,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,4,2],f32>
  %s = torch.aten.bmm %q, %kt : !torch.vtensor<[?,2,4],f32>, !torch.vtensor<[?,4,2],f32> -> !torch.vtensor<[?,2,2],f32>
  %scaled = torch.aten.div.Scalar %s, %c2 : !torch.vtensor<[?,2,2],f32>, !torch.int -> !torch.vtensor<[?,2,2],f32>
  %masked = torch.aten.masked_fill.Scalar %scaled, %mask, %c-10 : !torch.vtensor<[?,2,2],f32>, !torch.vtensor<[2,2],i1>, !torch.int -> !torch.vtensor<[?,2,2],f32>
  %p = torch.aten.softmax.int %masked, %c-1, %none : !torch.vtensor<[?,2,2],f32>, !torch.int, !torch.none -> !torch.vtensor<[?,2,2],f32>
  %y = torch.aten.bmm %p, %v : !torch.vtensor<[?,2,2],f32>, !torch.vtensor<[?,2,3],f32> -> !torch.vtensor<[?,2,3],f32>
  return %y : !torch.vtensor<[?,2,3],f32>
}
