// RUN: torch-opt --torch-to-linalg-pipeline --split-input-file --verify-diagnostics %s

!t = !torch.tensor<[2],f32>
func.func @either(%x: !t, %y: !t, %c: !torch.bool) {
  %z = torch.prim.If %c -> (!t) {
    torch.prim.If.yield %x : !t
  } else {
    torch.prim.If.yield %y : !t
  }
  // expected-error @+1 {{only a run can tell whether it changes another tensor too}}
  %neg = torch.aten.neg_ %z : !t -> !t
  // expected-note @+1 {{that tensor is read here}}
  return
}

// -----

// From the second trip on, both carried values are one tensor.
!t = !torch.tensor<[2],f32>
func.func @later_trip(%x: !t, %n: !torch.int) -> !t {
  %true = torch.constant.bool true
  %a = torch.aten.neg %x : !t -> !t
  %b = torch.aten.abs %x : !t -> !t
  %r:2 = torch.prim.Loop %n, %true, init(%a, %b) {
  ^bb0(%i: !torch.int, %p: !t, %q: !t):
    // expected-error @+1 {{only a run can tell}}
    %neg = torch.aten.neg_ %p : !t -> !t
    // expected-note @+1 {{that tensor is read here}}
    %new = torch.aten.tanh %q : !t -> !t
    torch.prim.Loop.condition %true, iter(%new, %new : !t, !t)
  } : (!torch.int, !torch.bool, !t, !t) -> (!t, !t)
  return %r#0 : !t
}

// -----

func.func @argument_is_reshaped(%x: !torch.tensor<[2,2],f32>) {
  // expected-error @+1 {{it changes the sizes or strides of a tensor that outlasts the call}}
  %same = torch.operator "torch.aten.t_"(%x) : (!torch.tensor<[2,2],f32>) -> !torch.tensor<[2,2],f32>
  return
}

// -----

!v = !torch.vtensor<[2,2],f32>
func.func @unknown_strides(%x: !v) -> !torch.int {
  %0 = torch.constant.int 0
  %t = torch.aten.t %x : !v -> !v
  %y = torch.aten.tanh %t : !v -> !v
  // expected-error @+1 {{the strides of its operand are not known}}
  %stride = torch.operator "torch.aten.stride.int"(%y, %0) : (!v, !torch.int) -> !torch.int
  return %stride : !torch.int
}

// -----

func.func private @unseen(!torch.tensor<[2],f32>)
func.func @opaque_call(%x: !torch.tensor<[2],f32>) {
  %neg = torch.aten.neg_ %x : !torch.tensor<[2],f32> -> !torch.tensor<[2],f32>
  // expected-error @+1 {{it has mutable tensors, and cannot be inlined}}
  func.call @unseen(%x) : (!torch.tensor<[2],f32>) -> ()
  return
}
