// RUN: torch-opt --torch-functionalize --validate %s | filecheck %s
// RUN: torch-opt --torch-to-linalg-pipeline --validate %s

!t = !torch.tensor<[?],f32>

// CHECK-LABEL: @branch
// CHECK: %[[OLD:.*]] = torch.copy.to_vtensor %arg0
// CHECK: %[[NEW:.*]] = torch.prim.If
// CHECK: %[[NEG:.*]] = torch.aten.neg %[[OLD]]
// CHECK: torch.prim.If.yield %[[NEG]]
// CHECK: torch.prim.If.yield %[[OLD]]
// CHECK: torch.overwrite.tensor.contents %[[NEW]] overwrites %arg0
func.func @branch(%x: !t, %c: !torch.bool) {
  torch.prim.If %c -> () {
    %neg = torch.aten.neg_ %x : !t -> !t
    torch.prim.If.yield
  } else {
    torch.prim.If.yield
  }
  return
}

// Only what is written is carried: the accumulator, and not %y.
// CHECK-LABEL: @accumulate(%arg0: !torch.vtensor<[?],f32>)
// CHECK: %[[SUM:.*]] = torch.prim.Loop {{.*}}, init(%{{[0-9]+}}) {
// CHECK: torch.aten.add.Tensor %{{.*}}, %arg0
// CHECK: return %[[SUM]], %[[SUM]]
func.func @accumulate(%y: !t) -> (!t, !t) {
  %true = torch.constant.bool true
  %3 = torch.constant.int 3
  %x = torch.aten.neg %y : !t -> !t
  %last = torch.prim.Loop %3, %true, init(%x) {
  ^bb0(%i: !torch.int, %sum: !t):
    %next = torch.aten.add_.Tensor %sum, %y, %i : !t, !t, !torch.int -> !t
    torch.prim.Loop.condition %true, iter(%next : !t)
  } : (!torch.int, !torch.bool, !t) -> !t
  return %x, %last : !t, !t
}

// Each trip makes a new tensor, so writing to that leaves the carried one alone.
// CHECK-LABEL: @residual
// CHECK-NOT: torch.tensor
// CHECK: return
func.func @residual(%x: !t) -> !t {
  %true = torch.constant.bool true
  %3 = torch.constant.int 3
  %last = torch.prim.Loop %3, %true, init(%x) {
  ^bb0(%i: !torch.int, %h: !t):
    %y = torch.aten.tanh %h : !t -> !t
    %once = torch.aten.add_.Tensor %y, %h, %3 : !t, !t, !torch.int -> !t
    %twice = torch.aten.mul_.Tensor %y, %h : !t, !t -> !t
    torch.prim.Loop.condition %true, iter(%y : !t)
  } : (!torch.int, !torch.bool, !t) -> !t
  return %last : !t
}

// CHECK-LABEL: @nested
// CHECK: torch.prim.Loop
// CHECK: torch.prim.Loop
// CHECK: torch.aten.select_scatter
// CHECK: overwrites %arg0
func.func @nested(%x: !torch.tensor<[3],f32>) {
  %true = torch.constant.bool true
  %0 = torch.constant.int 0
  %3 = torch.constant.int 3
  torch.prim.Loop %3, %true, init() {
  ^bb0(%i: !torch.int):
    %one = torch.aten.select.int %x, %0, %i : !torch.tensor<[3],f32>, !torch.int, !torch.int -> !torch.tensor<[],f32>
    torch.prim.Loop %i, %true, init() {
    ^bb0(%j: !torch.int):
      %more = torch.aten.add_.Scalar %one, %j, %3 : !torch.tensor<[],f32>, !torch.int, !torch.int -> !torch.tensor<[],f32>
      torch.prim.Loop.condition %true, iter()
    } : (!torch.int, !torch.bool) -> ()
    torch.prim.Loop.condition %true, iter()
  } : (!torch.int, !torch.bool) -> ()
  return
}

// CHECK-NOT: @negate
func.func private @negate(%x: !t) -> !t {
  %neg = torch.aten.neg_ %x : !t -> !t
  return %neg : !t
}

// CHECK-LABEL: @caller
// CHECK: %[[NEG:.*]] = torch.aten.neg
// CHECK: %[[ABS:.*]] = torch.aten.abs %[[NEG]]
// CHECK: torch.overwrite.tensor.contents %[[ABS]] overwrites %arg0
func.func @caller(%x: !t) {
  %same = func.call @negate(%x) : (!t) -> !t
  %abs = torch.aten.abs_ %same : !t -> !t
  return
}
