// RUN: torch-opt --torch-assume-nonempty-inputs %s | filecheck %s
// RUN: torch-opt --torch-assume-nonempty-inputs --torch-assume-nonempty-inputs %s | filecheck %s
// RUN: torch-opt --torch-assume-nonempty-inputs --torch-simplify-shapes %s | filecheck %s --check-prefix=PROVED
// RUN: torch-opt --torch-simplify-shapes %s | filecheck %s --check-prefix=OPEN

// CHECK-LABEL: @entry
// CHECK-NEXT: %[[N:.*]] = torch.symbolic_int "{{.*}}" {min_val = 1,
// CHECK-NEXT: torch.bind_symbolic_shape %arg0, [%[[N]]], affine_map<()[s0] -> (s0, 4)>
// CHECK-NEXT: torch.aten.numel
// PROVED-LABEL: @entry
// PROVED: return %true
// OPEN-LABEL: @entry
// OPEN-NOT: %true
// OPEN: return
func.func @entry(%x: !torch.vtensor<[?,4],f32>) -> !torch.bool {
  %n = torch.aten.numel %x : !torch.vtensor<[?,4],f32> -> !torch.int
  %0 = torch.aten.Bool.int %n : !torch.int -> !torch.bool
  return %0 : !torch.bool
}

// CHECK-LABEL: func.func @called
// CHECK-NEXT: return
func.func @called(%x: !torch.vtensor<[?],f32>) {
  return
}

// CHECK-LABEL: func.func private @caller
// CHECK-NEXT: call @called
func.func private @caller(%x: !torch.vtensor<[?],f32>) {
  call @called(%x) : (!torch.vtensor<[?],f32>) -> ()
  return
}
