// RUN: torch-opt --canonicalize --print-shapes %s | filecheck %s
// RUN: torch-opt --canonicalize --explain-shape=%1 --explain-shape=%arg0 --explain-shape=u0 --explain-shape=%wide %s | filecheck %s --check-prefix=WHY

// A bound that comes from the range of a 64-bit integer is not shown.
// CHECK: %1 = torch.aten.nonzero {{.*}} // s64[u0,1]
// CHECK: torch.aten.arange {{.*}} // s64[arg1]{{$}}
// CHECK: torch.aten.repeat {{.*}} // s64[256*arg1]{{$}}

// WHY: :17:8: %1 is s64[u0,1]
// WHY: %arg0 is f32[arg0.size(0)]
// WHY: :17:8: u0 is data-dependent: it comes from aten.nonzero
// WHY: %wide is s64[256*arg1]
// WHY-NOT: at most
func.func @main(%x: !torch.vtensor<[?],f32>, %n: !torch.int) -> (!torch.vtensor<[?,1],si64>, !torch.vtensor<[?],si64>) {
  %0 = torch.aten.relu %x : !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  %1 = torch.aten.neg %x : !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  %2 = torch.aten.nonzero %1 : !torch.vtensor<[?],f32> -> !torch.vtensor<[?,1],si64>
  %none = torch.constant.none
  %times = torch.constant.int 256
  %range = torch.aten.arange %n, %none, %none, %none, %none : !torch.int, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[?],si64>
  %repeats = torch.prim.ListConstruct %times : (!torch.int) -> !torch.list<int>
  %wide = torch.aten.repeat %range, %repeats : !torch.vtensor<[?],si64>, !torch.list<int> -> !torch.vtensor<[?],si64>
  return %2, %wide : !torch.vtensor<[?,1],si64>, !torch.vtensor<[?],si64>
}
