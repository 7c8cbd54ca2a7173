// RUN: torch-opt --print-shapes %s | filecheck %s
// RUN: torch-opt --torch-simplify-shapes %s | filecheck %s --check-prefix=SHORT
// RUN: torch-opt --validate --warnings-as-errors --torch-decompose-complex-ops --torch-to-linalg-pipeline %s -o %t

// A size of 1 gives one chunk, so the count is not known.
// CHECK-LABEL: @chunks
// CHECK: __getitem__{{.*}} // f32[3,(arg0.size(1)+1)//2]
// CHECK: __getitem__{{.*}} // f32[3,arg0.size(1)//2]
// SHORT-LABEL: @chunks
// SHORT-COUNT-2: __getitem__{{.*}} -> !torch.vtensor<[3,?],f32>
func.func @chunks(%x: !torch.vtensor<[3,?],f32>) -> (!torch.vtensor<[?,?],f32>, !torch.vtensor<[?,?],f32>, !torch.int) {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %pieces = torch.aten.chunk %x, %c2, %c1 : !torch.vtensor<[3,?],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %first = torch.aten.__getitem__.t %pieces, %c0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,?],f32>
  %second = torch.aten.__getitem__.t %pieces, %c1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,?],f32>
  %count = torch.aten.len.t %pieces : !torch.list<vtensor> -> !torch.int
  return %first, %second, %count : !torch.vtensor<[?,?],f32>, !torch.vtensor<[?,?],f32>, !torch.int
}

// CHECK-LABEL: @splits
// CHECK: __getitem__{{.*}} // f32[3,min(arg0.size(1),2)]
// CHECK: __getitem__{{.*}} // f32[3,
// CHECK: __getitem__{{.*}} // f32[3,
func.func @splits(%x: !torch.vtensor<[3,?],f32>, %i: !torch.int) -> (!torch.vtensor<[?,?],f32>, !torch.vtensor<[?,?],f32>, !torch.vtensor<[?,?],f32>) {
  %c-1 = torch.constant.int -1
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %pieces = torch.aten.split.Tensor %x, %c2, %c1 : !torch.vtensor<[3,?],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %first = torch.aten.__getitem__.t %pieces, %c0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,?],f32>
  %last = torch.aten.__getitem__.t %pieces, %c-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,?],f32>
  %any = torch.aten.__getitem__.t %pieces, %i : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,?],f32>
  return %first, %last, %any : !torch.vtensor<[?,?],f32>, !torch.vtensor<[?,?],f32>, !torch.vtensor<[?,?],f32>
}

// CHECK-LABEL: @columns
// CHECK: __getitem__{{.*}} // f32[3]
// SHORT-LABEL: @columns
// SHORT: %[[N:.*]] = torch.aten.size.int %arg0, %int1
// SHORT: return %{{.*}}, %[[N]]
func.func @columns(%x: !torch.vtensor<[3,?],f32>) -> (!torch.vtensor<[?],f32>, !torch.int) {
  %c-1 = torch.constant.int -1
  %c1 = torch.constant.int 1
  %pieces = torch.aten.unbind.int %x, %c1 : !torch.vtensor<[3,?],f32>, !torch.int -> !torch.list<vtensor>
  %last = torch.aten.__getitem__.t %pieces, %c-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?],f32>
  %count = torch.aten.len.t %pieces : !torch.list<vtensor> -> !torch.int
  return %last, %count : !torch.vtensor<[?],f32>, !torch.int
}

// CHECK-LABEL: @unpacked_in_a_branch
// CHECK: ListUnpack{{.*}} // f32[3,
func.func @unpacked_in_a_branch(%x: !torch.vtensor<[3,?],f32>, %cut: !torch.bool) -> (!torch.vtensor<[?,?],f32>) {
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %pieces = torch.aten.chunk %x, %c2, %c1 : !torch.vtensor<[3,?],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %y = torch.prim.If %cut -> (!torch.vtensor<[?,?],f32>) {
    %halves:2 = torch.prim.ListUnpack %pieces : !torch.list<vtensor> -> !torch.vtensor<[?,?],f32>, !torch.vtensor<[?,?],f32>
    torch.prim.If.yield %halves#1 : !torch.vtensor<[?,?],f32>
  } else {
    %first = torch.aten.__getitem__.t %pieces, %c0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,?],f32>
    torch.prim.If.yield %first : !torch.vtensor<[?,?],f32>
  }
  return %y : !torch.vtensor<[?,?],f32>
}
