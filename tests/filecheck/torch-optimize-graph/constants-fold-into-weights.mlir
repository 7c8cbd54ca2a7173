// RUN: torch-opt --torch-optimize-graph --validate %s | filecheck %s

// CHECK-LABEL: @batch_norm
// CHECK-DAG: %[[W:.*]] = torch.vtensor.literal(dense<{{.*}}2.000000e+00{{.*}}1.500000e+00{{.*}}> : tensor<2x1x1xf32>)
// CHECK-DAG: %[[B:.*]] = torch.vtensor.literal(dense<[-2.000000e+00, -1.000000e+00]>
// CHECK: %[[Y:.*]] = torch.aten.conv1d %arg0, %[[W]], %[[B]]
// CHECK-NEXT: return %[[Y]]
func.func @batch_norm(%x: !torch.vtensor<[?,1,3],f32>) -> !torch.vtensor<[?,2,3],f32> {
  %none = torch.constant.none
  %c1 = torch.constant.int 1
  %l1 = torch.prim.ListConstruct %c1 : (!torch.int) -> !torch.list<int>
  %c0 = torch.constant.int 0
  %l0 = torch.prim.ListConstruct %c0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %f0.1 = torch.constant.float 0.1
  %f0.0 = torch.constant.float 0.0
  %w = torch.vtensor.literal(dense<[[[1.0]], [[3.0]]]> : tensor<2x1x1xf32>) : !torch.vtensor<[2,1,1],f32>
  %mean = torch.vtensor.literal(dense<[1.0, 2.0]> : tensor<2xf32>) : !torch.vtensor<[2],f32>
  %var = torch.vtensor.literal(dense<[0.25, 4.0]> : tensor<2xf32>) : !torch.vtensor<[2],f32>
  %y = torch.aten.conv1d %x, %w, %none, %l1, %l0, %l1, %c1 : !torch.vtensor<[?,1,3],f32>, !torch.vtensor<[2,1,1],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[?,2,3],f32>
  %z = torch.aten.batch_norm %y, %none, %none, %mean, %var, %false, %f0.1, %f0.0, %false : !torch.vtensor<[?,2,3],f32>, !torch.none, !torch.none, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[?,2,3],f32>
  return %z : !torch.vtensor<[?,2,3],f32>
}

// CHECK-LABEL: @not_if_the_convolution_has_another_user
// CHECK: %[[Y:.*]] = torch.aten.conv1d
// CHECK: %[[Z:.*]] = torch.aten.batch_norm %[[Y]]
// CHECK: return %[[Z]]
func.func @not_if_the_convolution_has_another_user(%x: !torch.vtensor<[?,1,3],f32>) -> (!torch.vtensor<[?,2,3],f32>, !torch.vtensor<[?,2,3],f32>) {
  %none = torch.constant.none
  %c1 = torch.constant.int 1
  %l1 = torch.prim.ListConstruct %c1 : (!torch.int) -> !torch.list<int>
  %c0 = torch.constant.int 0
  %l0 = torch.prim.ListConstruct %c0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %f0.1 = torch.constant.float 0.1
  %f0.0 = torch.constant.float 0.0
  %w = torch.vtensor.literal(dense<[[[1.0]], [[3.0]]]> : tensor<2x1x1xf32>) : !torch.vtensor<[2,1,1],f32>
  %mean = torch.vtensor.literal(dense<[1.0, 2.0]> : tensor<2xf32>) : !torch.vtensor<[2],f32>
  %var = torch.vtensor.literal(dense<[0.25, 4.0]> : tensor<2xf32>) : !torch.vtensor<[2],f32>
  %y = torch.aten.conv1d %x, %w, %none, %l1, %l0, %l1, %c1 : !torch.vtensor<[?,1,3],f32>, !torch.vtensor<[2,1,1],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[?,2,3],f32>
  %z = torch.aten.batch_norm %y, %none, %none, %mean, %var, %false, %f0.1, %f0.0, %false : !torch.vtensor<[?,2,3],f32>, !torch.none, !torch.none, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[?,2,3],f32>
  return %z, %y : !torch.vtensor<[?,2,3],f32>, !torch.vtensor<[?,2,3],f32>
}

// CHECK-LABEL: @not_if_the_weight_has_another_user
// CHECK: %[[Y:.*]] = torch.aten.conv1d
// CHECK: %[[Z:.*]] = torch.aten.batch_norm %[[Y]]
// CHECK: return %[[Z]]
func.func @not_if_the_weight_has_another_user(%x: !torch.vtensor<[?,1,3],f32>) -> (!torch.vtensor<[?,2,3],f32>, !torch.vtensor<[2,1,1],f32>) {
  %none = torch.constant.none
  %c1 = torch.constant.int 1
  %l1 = torch.prim.ListConstruct %c1 : (!torch.int) -> !torch.list<int>
  %c0 = torch.constant.int 0
  %l0 = torch.prim.ListConstruct %c0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %f0.1 = torch.constant.float 0.1
  %f0.0 = torch.constant.float 0.0
  %w = torch.vtensor.literal(dense<[[[1.0]], [[3.0]]]> : tensor<2x1x1xf32>) : !torch.vtensor<[2,1,1],f32>
  %mean = torch.vtensor.literal(dense<[1.0, 2.0]> : tensor<2xf32>) : !torch.vtensor<[2],f32>
  %var = torch.vtensor.literal(dense<[0.25, 4.0]> : tensor<2xf32>) : !torch.vtensor<[2],f32>
  %y = torch.aten.conv1d %x, %w, %none, %l1, %l0, %l1, %c1 : !torch.vtensor<[?,1,3],f32>, !torch.vtensor<[2,1,1],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[?,2,3],f32>
  %z = torch.aten.batch_norm %y, %none, %none, %mean, %var, %false, %f0.1, %f0.0, %false : !torch.vtensor<[?,2,3],f32>, !torch.none, !torch.none, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[?,2,3],f32>
  return %z, %w : !torch.vtensor<[?,2,3],f32>, !torch.vtensor<[2,1,1],f32>
}

// CHECK-LABEL: @not_if_the_weight_would_be_infinite
// CHECK: %[[Y:.*]] = torch.aten.conv1d
// CHECK: %[[Z:.*]] = torch.aten.batch_norm %[[Y]]
// CHECK: return %[[Z]]
func.func @not_if_the_weight_would_be_infinite(%x: !torch.vtensor<[?,1,3],f32>) -> !torch.vtensor<[?,2,3],f32> {
  %none = torch.constant.none
  %c1 = torch.constant.int 1
  %l1 = torch.prim.ListConstruct %c1 : (!torch.int) -> !torch.list<int>
  %c0 = torch.constant.int 0
  %l0 = torch.prim.ListConstruct %c0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %f0.1 = torch.constant.float 0.1
  %f0.0 = torch.constant.float 0.0
  %w = torch.vtensor.literal(dense<[[[1.0]], [[3.0]]]> : tensor<2x1x1xf32>) : !torch.vtensor<[2,1,1],f32>
  %mean = torch.vtensor.literal(dense<[1.0, 2.0]> : tensor<2xf32>) : !torch.vtensor<[2],f32>
  %var = torch.vtensor.literal(dense<[0.0, 4.0]> : tensor<2xf32>) : !torch.vtensor<[2],f32>
  %y = torch.aten.conv1d %x, %w, %none, %l1, %l0, %l1, %c1 : !torch.vtensor<[?,1,3],f32>, !torch.vtensor<[2,1,1],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[?,2,3],f32>
  %z = torch.aten.batch_norm %y, %none, %none, %mean, %var, %false, %f0.1, %f0.0, %false : !torch.vtensor<[?,2,3],f32>, !torch.none, !torch.none, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[?,2,3],f32>
  return %z : !torch.vtensor<[?,2,3],f32>
}

// CHECK-LABEL: @one_scale_for_all_is_not_worth_a_copy
// CHECK: %[[Z:.*]] = torch.aten.mul.Scalar
// CHECK: return %[[Z]]
func.func @one_scale_for_all_is_not_worth_a_copy(%x: !torch.vtensor<[?,2],f32>) -> !torch.vtensor<[?,2],f32> {
  %none = torch.constant.none
  %f0.5 = torch.constant.float 0.5
  %w = torch.vtensor.literal(dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>) : !torch.vtensor<[2,2],f32>
  %y = torch.aten.linear %x, %w, %none : !torch.vtensor<[?,2],f32>, !torch.vtensor<[2,2],f32>, !torch.none -> !torch.vtensor<[?,2],f32>
  %z = torch.aten.mul.Scalar %y, %f0.5 : !torch.vtensor<[?,2],f32>, !torch.float -> !torch.vtensor<[?,2],f32>
  return %z : !torch.vtensor<[?,2],f32>
}

// CHECK-LABEL: @only_an_unshared_weight_is_transposed
// CHECK-DAG: %[[OWN:.*]] = torch.vtensor.literal(dense_resource<own_transposed> : tensor<2x33xf32>)
// CHECK-DAG: %[[TIED:.*]] = torch.aten.t %
// CHECK-DAG: torch.aten.mm %arg0, %[[OWN]]
// CHECK-DAG: torch.aten.mm %arg0, %[[TIED]]
// CHECK-LABEL: dialect_resources
// CHECK: own_transposed: "0x{{........}}000000000000004000008040
func.func @only_an_unshared_weight_is_transposed(%x: !torch.vtensor<[?,2],f32>) -> (!torch.vtensor<[?,33],f32>, !torch.vtensor<[?,33],f32>, !torch.vtensor<[33,2],f32>) {
  %w = torch.vtensor.literal(dense_resource<own> : tensor<33x2xf32>) : !torch.vtensor<[33,2],f32>
  %tied = torch.vtensor.literal(dense_resource<tied> : tensor<33x2xf32>) : !torch.vtensor<[33,2],f32>
  %a = torch.aten.t %w : !torch.vtensor<[33,2],f32> -> !torch.vtensor<[2,33],f32>
  %b = torch.aten.t %tied : !torch.vtensor<[33,2],f32> -> !torch.vtensor<[2,33],f32>
  %y = torch.aten.mm %x, %a : !torch.vtensor<[?,2],f32>, !torch.vtensor<[2,33],f32> -> !torch.vtensor<[?,33],f32>
  %z = torch.aten.mm %x, %b : !torch.vtensor<[?,2],f32>, !torch.vtensor<[2,33],f32> -> !torch.vtensor<[?,33],f32>
  return %y, %z, %tied : !torch.vtensor<[?,33],f32>, !torch.vtensor<[?,33],f32>, !torch.vtensor<[33,2],f32>
}

{-# dialect_resources: {builtin: {own: "0x04000000000000000000803F0000004000004040000080400000A0400000C0400000E0400000004100001041000020410000304100004041000050410000604100007041000080410000884100009041000098410000A0410000A8410000B0410000B8410000C0410000C8410000D0410000D8410000E0410000E8410000F0410000F84100000042000004420000084200000C4200001042000014420000184200001C4200002042000024420000284200002C4200003042000034420000384200003C4200004042000044420000484200004C4200005042000054420000584200005C4200006042000064420000684200006C4200007042000074420000784200007C420000804200008242", tied: "0x04000000000000000000803F0000004000004040000080400000A0400000C0400000E0400000004100001041000020410000304100004041000050410000604100007041000080410000884100009041000098410000A0410000A8410000B0410000B8410000C0410000C8410000D0410000D8410000E0410000E8410000F0410000F84100000042000004420000084200000C4200001042000014420000184200001C4200002042000024420000284200002C4200003042000034420000384200003C4200004042000044420000484200004C4200005042000054420000584200005C4200006042000064420000684200006C4200007042000074420000784200007C420000804200008242"}} #-}
