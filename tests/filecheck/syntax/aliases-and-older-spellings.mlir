// RUN: torch-opt --split-input-file %s | filecheck %s

// CHECK-LABEL: func.func @aliases(%arg0: !torch.vtensor<[4],f32>) attributes {count = 7 : i8}
!vector = !torch.vtensor<[4],f32>
#seven = 7 : i8
func.func @aliases(%x: !vector) attributes {count = #seven} {
  return
}

// -----

// CHECK-LABEL: func.func @older(%arg0: !torch.list<int>, %arg1: !torch.vtensor<[2,4],f32>)
// CHECK-NEXT: return
builtin.func @older(%l: !torch.list<!torch.int>, %x: !torch.vtensor<[2, 4], f32>) {
  std.return
}

// -----

// CHECK-LABEL: func.func @elided
// CHECK-NEXT: torch.vtensor.literal(dense_resource<__elided__> : tensor<9xf32>)
func @elided() {
  %0 = torch.vtensor.literal(opaque<"elided_large_const", "0xDEADBEEF"> : tensor<9xf32>) : !torch.vtensor<[9],f32>
  return
}
