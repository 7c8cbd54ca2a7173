// RUN: torch-opt --torch-function-to-torch-backend-pipeline --validate %s | filecheck %s
// RUN: torch-opt --torchdynamo-export-to-torch-backend-pipeline='backend-legal-ops=aten.linear,torch.aten.split_with_sizes,aten.flatten.using_ints extra-library=' %s | filecheck %s --check-prefix=LEGAL
// RUN: torch-opt --torch-lower-to-backend-contract=decompose-complex-ops=false %s | filecheck %s --check-prefix=LEGAL

// CHECK-LABEL: @a_matmul_stays_whole
// CHECK-NOT: symbolic
// CHECK: %[[W:.*]] = torch.aten.permute %arg1
// CHECK-NEXT: %[[Y:.*]] = torch.aten.matmul %arg0, %[[W]]
// CHECK-NEXT: return %[[Y]] : !torch.vtensor<[?,?,5],f32>
// LEGAL: torch.aten.linear
func.func @a_matmul_stays_whole(%x: !torch.vtensor<[?,?,4],f32>, %w: !torch.vtensor<[5,4],f32>) -> !torch.vtensor {
  %s = torch.symbolic_int "s" {min_val = 1, max_val = 8} : !torch.int
  torch.bind_symbolic_shape %x, [%s], affine_map<()[s0] -> (s0, s0, 4)> : !torch.vtensor<[?,?,4],f32>
  %none = torch.constant.none
  %y = torch.aten.linear %x, %w, %none : !torch.vtensor<[?,?,4],f32>, !torch.vtensor<[5,4],f32>, !torch.none -> !torch.vtensor
  return %y : !torch.vtensor
}

// CHECK-LABEL: @pieces_are_slices
// CHECK-NOT: assert
// CHECK: %[[A:.*]] = torch.aten.slice.Tensor %arg0, %int0, %int0, %int2
// CHECK-NEXT: %[[B:.*]] = torch.aten.slice.Tensor %arg0, %int0, %int2, %int3
// CHECK-NEXT: return %[[A]], %[[B]]
// LEGAL: torch.aten.split_with_sizes
func.func @pieces_are_slices(%x: !torch.vtensor<[?],f32>) -> (!torch.vtensor, !torch.vtensor) {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %lengths = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %pieces = torch.aten.split_with_sizes %x, %lengths, %int0 : !torch.vtensor<[?],f32>, !torch.list<int>, !torch.int -> !torch.list<vtensor>
  %a, %b = torch.prim.ListUnpack %pieces : !torch.list<vtensor> -> !torch.vtensor, !torch.vtensor
  return %a, %b : !torch.vtensor, !torch.vtensor
}

// CHECK-LABEL: @dynamic_sizes_merge_by_a_collapse
// CHECK: %[[Y:.*]] = torch.prims.collapse %arg0, %int0, %int1
// CHECK-NEXT: return %[[Y]]
// LEGAL: torch.aten.flatten.using_ints
func.func @dynamic_sizes_merge_by_a_collapse(%x: !torch.vtensor<[?,?,4],f32>) -> !torch.vtensor {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %y = torch.aten.flatten.using_ints %x, %int0, %int1 : !torch.vtensor<[?,?,4],f32>, !torch.int, !torch.int -> !torch.vtensor
  return %y : !torch.vtensor
}

// CHECK-LABEL: @a_single_dynamic_size_is_inferred
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %int-1, %int12
// CHECK-NEXT: torch.aten.view %arg0, %[[SIZES]]
func.func @a_single_dynamic_size_is_inferred(%x: !torch.vtensor<[?,3,4],f32>) -> !torch.vtensor {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %y = torch.aten.flatten.using_ints %x, %int1, %int2 : !torch.vtensor<[?,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor
  return %y : !torch.vtensor
}

// CHECK-LABEL: @any_takes_one_dimension_at_a_time
// CHECK: %[[ROWS:.*]] = torch.aten.any.dim %arg0, %int2, %false
// CHECK-NEXT: torch.aten.any.dim %[[ROWS]], %int0, %false
func.func @any_takes_one_dimension_at_a_time(%x: !torch.vtensor<[2,3,4],i1>) -> !torch.vtensor {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %false = torch.constant.bool false
  %dims = torch.prim.ListConstruct %int2, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.any.dims %x, %dims, %false : !torch.vtensor<[2,3,4],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor
  return %y : !torch.vtensor
}
