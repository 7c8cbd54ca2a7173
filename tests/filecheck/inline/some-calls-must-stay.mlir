// RUN: torch-opt --inline --split-input-file %s | filecheck %s

// CHECK-LABEL: func.func @recursive
// CHECK-NEXT: call @ping
// CHECK: func.func private @ping
// CHECK: func.func private @pong
func.func @recursive(%n: !torch.int) -> !torch.int {
  %0 = call @ping(%n) : (!torch.int) -> !torch.int
  return %0 : !torch.int
}
func.func private @ping(%n: !torch.int) -> !torch.int {
  %0 = call @pong(%n) : (!torch.int) -> !torch.int
  return %0 : !torch.int
}
func.func private @pong(%n: !torch.int) -> !torch.int {
  %0 = call @ping(%n) : (!torch.int) -> !torch.int
  return %0 : !torch.int
}

// -----

// CHECK-LABEL: func.func @external_or_marked
// CHECK-NEXT: call @external
// CHECK-NEXT: call @marked
func.func @external_or_marked(%n: !torch.int) -> !torch.int {
  %0 = call @external(%n) : (!torch.int) -> !torch.int
  %1 = call @marked(%0) : (!torch.int) -> !torch.int
  return %1 : !torch.int
}
func.func private @external(!torch.int) -> !torch.int
func.func private @marked(%n: !torch.int) -> !torch.int attributes {no_inline} {
  return %n : !torch.int
}

// -----

// In the callee a size of 1 broadcasts. In the caller it would be taken as equal to the other.
// CHECK-LABEL: func.func @strict
// CHECK-NEXT: call @broadcasts
func.func @strict(%a: !torch.vtensor<[?],f32>, %b: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = call @broadcasts(%a, %b) : (!torch.vtensor<[?],f32>, !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}
func.func private @broadcasts(%a: !torch.vtensor<[?],f32>, %b: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %0 = torch.aten.mul.Tensor %a, %b : !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}
