// RUN: torch-opt --torch-decompose-complex-ops=legal-ops=aten.linear,torch.aten.silu %s | filecheck %s
// RUN: torch-opt --pass-pipeline='builtin.module(func.func(torch-decompose-complex-ops{legal-ops=aten.matmul}))' %s | filecheck %s --check-prefix=INNER

// CHECK: torch.aten.linear
// CHECK-NEXT: torch.aten.silu
// CHECK: torch.aten.permute

// A formula stops at a legal op too.
// INNER: %[[W:.*]] = torch.aten.permute %arg1
// INNER-NEXT: torch.aten.matmul %arg0, %[[W]]
// INNER-NOT: silu
func.func @main(%x: !torch.vtensor<[3,4],f32>, %w: !torch.vtensor<[5,4],f32>) -> !torch.vtensor<[5,3],f32> {
  %none = torch.constant.none
  %y = torch.aten.linear %x, %w, %none : !torch.vtensor<[3,4],f32>, !torch.vtensor<[5,4],f32>, !torch.none -> !torch.vtensor<[3,5],f32>
  %z = torch.aten.silu %y : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],f32>
  %t = torch.aten.t %z : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[5,3],f32>
  return %t : !torch.vtensor<[5,3],f32>
}
