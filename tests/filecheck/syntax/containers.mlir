// RUN: torch-opt %s | filecheck %s
// RUN: torch-opt --mlir-print-op-generic %s | torch-opt | filecheck %s
// RUN: torch-opt --mlir-print-debuginfo %s | torch-opt | filecheck %s

// CHECK: func.func @lists(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
func.func @lists(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
  // CHECK: %0 = torch.derefine %arg0 : !torch.int to !torch.optional<int>
  %0 = torch.derefine %arg0 : !torch.int to !torch.optional<int>
  // CHECK: %1 = torch.prim.ListConstruct %0 : (!torch.optional<int>) -> !torch.list<optional<int>>
  %1 = torch.prim.ListConstruct %0 : (!torch.optional<int>) -> !torch.list<optional<int>>
  // CHECK: %2 = torch.promote_dtypes %1, %arg4 : (!torch.list<optional<int>>, !torch.list<int>) -> !torch.int
  %2 = torch.promote_dtypes %1, %arg4 : (!torch.list<optional<int>>, !torch.list<int>) -> !torch.int
  // CHECK: %3:2 = torch.prim.ListUnpack %arg4 : !torch.list<int> -> !torch.int, !torch.int
  %3:2 = torch.prim.ListUnpack %arg4 : !torch.list<int> -> !torch.int, !torch.int
  return
}

// CHECK: func.func @tuples(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
func.func @tuples(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
  // CHECK: %0 = torch.prim.TupleConstruct %arg0, %arg2 : !torch.int, !torch.bool -> !torch.tuple<int, bool>
  %0 = torch.prim.TupleConstruct %arg0, %arg2 : !torch.int, !torch.bool -> !torch.tuple<int, bool>
  // CHECK: %1:2 = torch.prim.TupleUnpack %0 : !torch.tuple<int, bool> -> !torch.int, !torch.bool
  %1:2 = torch.prim.TupleUnpack %0 : !torch.tuple<int, bool> -> !torch.int, !torch.bool
  return
}

// CHECK: func.func @dicts(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
func.func @dicts(%arg0: !torch.int, %arg1: !torch.vtensor<[?],f32>, %arg2: !torch.bool, %arg3: !torch.tensor, %arg4: !torch.list<int>) {
  // CHECK: %0 = torch.prim.DictConstruct keys(%arg0 : !torch.int) values(%arg0 : !torch.int) {operandSegmentSizes = array<i32: 1, 1>} -> !torch.dict<int, int>
  %0 = torch.prim.DictConstruct keys(%arg0 : !torch.int) values(%arg0 : !torch.int) {operandSegmentSizes = array<i32: 1, 1>} -> !torch.dict<int, int>
  // CHECK: %1 = torch.prim.DictConstruct keys() values() {operandSegmentSizes = array<i32: 0, 0>} -> !torch.dict<int, int>
  %1 = torch.prim.DictConstruct keys() values() {operandSegmentSizes = array<i32: 0, 0>} -> !torch.dict<int, int>
  return
}
