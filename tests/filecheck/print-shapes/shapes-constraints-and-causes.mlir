// RUN: torch-opt --print-shapes %s | filecheck %s
// RUN: torch-opt --explain-shape=%hits --explain-shape=%after --explain-shape=%heads %s | filecheck %s --check-prefix=WHY
// RUN: not torch-opt --explain-shape=%hitz %s 2>&1 | filecheck %s --check-prefix=TYPO

// CHECK: // requires arg1.size(0) == arg0.size(0)
// CHECK: // requires arg0.size(1) % 4 == 0
// CHECK: torch.aten.unflatten.int {{.*}} // f32[arg0.size(0),arg0.size(1)//4,4]
// CHECK: torch.aten.nonzero {{.*}} // s64[u0,2]

// WHY: %hits is s64[?,2]
// WHY: is data-dependent: it comes from aten.nonzero at {{.*}}:26:11
// WHY: %after is unk[*]
// WHY: the rank comes from mylib.mystery at {{.*}}, which has no shape rule; --load-plugin
// WHY: dimension 1 is arg0.size(1)//4
// WHY-NEXT: is dimension 1 of the input %x at {{.*}}; --torch-specialize-inputs

// TYPO: error: no value is named %hitz{{.*}} did you mean '%hits'?
func.func @main(%x: !torch.vtensor<[?,?],f32>, %y: !torch.vtensor<[?,2],f32>) -> (!torch.vtensor, !torch.vtensor, !torch.vtensor) {
  %one = torch.constant.int 1
  %rest = torch.constant.int -1
  %four = torch.constant.int 4
  %both = torch.prim.ListConstruct %x, %y : (!torch.vtensor<[?,?],f32>, !torch.vtensor<[?,2],f32>) -> !torch.list<vtensor>
  %joined = torch.aten.cat %both, %one : !torch.list<vtensor>, !torch.int -> !torch.vtensor
  %sizes = torch.prim.ListConstruct %rest, %four : (!torch.int, !torch.int) -> !torch.list<int>
  %heads = torch.aten.unflatten.int %x, %one, %sizes : !torch.vtensor<[?,?],f32>, !torch.int, !torch.list<int> -> !torch.vtensor
  %hits = torch.aten.nonzero %joined : !torch.vtensor -> !torch.vtensor
  %odd = torch.operator "mylib.mystery"(%x) : (!torch.vtensor<[?,?],f32>) -> !torch.vtensor
  %after = torch.aten.tanh %odd : !torch.vtensor -> !torch.vtensor
  return %heads, %hits, %after : !torch.vtensor, !torch.vtensor, !torch.vtensor
}
