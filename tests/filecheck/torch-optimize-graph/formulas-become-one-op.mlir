// RUN: torch-opt --torch-optimize-graph --validate %s | filecheck %s
// RUN: torch-opt --canonicalize %s | filecheck %s --check-prefix=EXACT

// EXACT: torch.aten.rsqrt
// EXACT-NOT: torch.aten.gelu

// CHECK-LABEL: @rms_norm
// CHECK: %[[Y:.*]] = torch.aten.rms_norm %arg0, %{{.*}}, %arg1, %float2.500000e-01
// CHECK-NEXT: return %[[Y]]
func.func @rms_norm(%x: !torch.vtensor<[?,4,4],f32>, %w: !torch.vtensor<[4],f32>) -> !torch.vtensor<[?,4,4],f32> {
  %c2 = torch.constant.int 2
  %l2 = torch.prim.ListConstruct %c2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %f0.25 = torch.constant.float 0.25
  %c1 = torch.constant.int 1
  %a = torch.aten.pow.Tensor_Scalar %x, %c2 : !torch.vtensor<[?,4,4],f32>, !torch.int -> !torch.vtensor<[?,4,4],f32>
  %m = torch.aten.mean.dim %a, %l2, %true, %none : !torch.vtensor<[?,4,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[?,4,1],f32>
  %e = torch.aten.add.Scalar %m, %f0.25, %c1 : !torch.vtensor<[?,4,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[?,4,1],f32>
  %r = torch.aten.rsqrt %e : !torch.vtensor<[?,4,1],f32> -> !torch.vtensor<[?,4,1],f32>
  %y = torch.aten.mul.Tensor %x, %r : !torch.vtensor<[?,4,4],f32>, !torch.vtensor<[?,4,1],f32> -> !torch.vtensor<[?,4,4],f32>
  %z = torch.aten.mul.Tensor %w, %y : !torch.vtensor<[4],f32>, !torch.vtensor<[?,4,4],f32> -> !torch.vtensor<[?,4,4],f32>
  return %z : !torch.vtensor<[?,4,4],f32>
}

// CHECK-LABEL: @no_norm_over_a_middle_dimension
// CHECK: torch.aten.rsqrt
func.func @no_norm_over_a_middle_dimension(%x: !torch.vtensor<[?,4,4],f32>, %w: !torch.vtensor<[4],f32>) -> !torch.vtensor<[?,4,4],f32> {
  %c2 = torch.constant.int 2
  %c1 = torch.constant.int 1
  %l1 = torch.prim.ListConstruct %c1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %f0.25 = torch.constant.float 0.25
  %a = torch.aten.pow.Tensor_Scalar %x, %c2 : !torch.vtensor<[?,4,4],f32>, !torch.int -> !torch.vtensor<[?,4,4],f32>
  %m = torch.aten.mean.dim %a, %l1, %true, %none : !torch.vtensor<[?,4,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[?,1,4],f32>
  %e = torch.aten.add.Scalar %m, %f0.25, %c1 : !torch.vtensor<[?,1,4],f32>, !torch.float, !torch.int -> !torch.vtensor<[?,1,4],f32>
  %r = torch.aten.rsqrt %e : !torch.vtensor<[?,1,4],f32> -> !torch.vtensor<[?,1,4],f32>
  %y = torch.aten.mul.Tensor %x, %r : !torch.vtensor<[?,4,4],f32>, !torch.vtensor<[?,1,4],f32> -> !torch.vtensor<[?,4,4],f32>
  %z = torch.aten.mul.Tensor %w, %y : !torch.vtensor<[4],f32>, !torch.vtensor<[?,4,4],f32> -> !torch.vtensor<[?,4,4],f32>
  return %z : !torch.vtensor<[?,4,4],f32>
}

// CHECK-LABEL: @gelu
// CHECK: %[[Y:.*]] = torch.aten.gelu %arg0
// CHECK-NEXT: return %[[Y]]
func.func @gelu(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %f1.4142135 = torch.constant.float 1.4142135
  %c1 = torch.constant.int 1
  %f0.5 = torch.constant.float 0.5
  %a = torch.aten.div.Scalar %x, %f1.4142135 : !torch.vtensor<[?],f32>, !torch.float -> !torch.vtensor<[?],f32>
  %e = torch.aten.erf %a : !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  %g = torch.aten.add.Scalar %e, %c1, %c1 : !torch.vtensor<[?],f32>, !torch.int, !torch.int -> !torch.vtensor<[?],f32>
  %y = torch.aten.mul.Tensor %x, %g : !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  %z = torch.aten.mul.Scalar %y, %f0.5 : !torch.vtensor<[?],f32>, !torch.float -> !torch.vtensor<[?],f32>
  return %z : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @no_gelu_with_another_constant
// CHECK: torch.aten.erf
func.func @no_gelu_with_another_constant(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %f1.414 = torch.constant.float 1.414
  %c1 = torch.constant.int 1
  %f0.5 = torch.constant.float 0.5
  %a = torch.aten.div.Scalar %x, %f1.414 : !torch.vtensor<[?],f32>, !torch.float -> !torch.vtensor<[?],f32>
  %e = torch.aten.erf %a : !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  %g = torch.aten.add.Scalar %e, %c1, %c1 : !torch.vtensor<[?],f32>, !torch.int, !torch.int -> !torch.vtensor<[?],f32>
  %y = torch.aten.mul.Tensor %x, %g : !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  %z = torch.aten.mul.Scalar %y, %f0.5 : !torch.vtensor<[?],f32>, !torch.float -> !torch.vtensor<[?],f32>
  return %z : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @softmax
// CHECK: %[[Y:.*]] = torch.aten.softmax.int %arg0, %int-1
// CHECK-NEXT: return %[[Y]]
func.func @softmax(%x: !torch.vtensor<[3,3],f32>) -> !torch.vtensor<[3,3],f32> {
  %c1 = torch.constant.int 1
  %l1 = torch.prim.ListConstruct %c1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %c-1 = torch.constant.int -1
  %l-1 = torch.prim.ListConstruct %c-1 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %m = torch.aten.amax %x, %l1, %true : !torch.vtensor<[3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,1],f32>
  %d = torch.aten.sub.Tensor %x, %m, %c1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,1],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %e = torch.aten.exp %d : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %s = torch.aten.sum.dim_IntList %e, %l-1, %true, %none : !torch.vtensor<[3,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[3,1],f32>
  %y = torch.aten.div.Tensor %e, %s : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,3],f32>
  return %y : !torch.vtensor<[3,3],f32>
}

// CHECK-LABEL: @no_softmax_over_two_dimensions
// CHECK: torch.aten.exp
func.func @no_softmax_over_two_dimensions(%x: !torch.vtensor<[3,3],f32>) -> !torch.vtensor<[3,3],f32> {
  %c1 = torch.constant.int 1
  %l1 = torch.prim.ListConstruct %c1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %c0 = torch.constant.int 0
  %l0 = torch.prim.ListConstruct %c0 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %m = torch.aten.amax %x, %l1, %true : !torch.vtensor<[3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,1],f32>
  %d = torch.aten.sub.Tensor %x, %m, %c1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,1],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %e = torch.aten.exp %d : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %s = torch.aten.sum.dim_IntList %e, %l0, %true, %none : !torch.vtensor<[3,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,3],f32>
  %y = torch.aten.div.Tensor %e, %s : !torch.vtensor<[3,3],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,3],f32>
  return %y : !torch.vtensor<[3,3],f32>
}
