// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s

// CHECK-LABEL: @softmax_subtracts_the_maximum
// CHECK: arith.max
// CHECK: arith.subf
// CHECK: math.exp
// CHECK: arith.addf
// CHECK: arith.divf
// CHECK: return
func.func @softmax_subtracts_the_maximum(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32> {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %0 = torch.aten._softmax %x, %int1, %false : !torch.vtensor<[?,4],f32>, !torch.int, !torch.bool -> !torch.vtensor<[?,4],f32>
  return %0 : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @a_norm_takes_mean_and_variance
// CHECK-NOT: cf.assert
// CHECK: "reduction"
// CHECK: arith.subf
// CHECK: "reduction"
// CHECK: math.rsqrt
// CHECK: return
func.func @a_norm_takes_mean_and_variance(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32> {
  %int4 = torch.constant.int 4
  %list0 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %float = torch.constant.float 1.0e-05
  %false = torch.constant.bool false
  %0 = torch.aten.layer_norm %x, %list0, %none, %none, %float, %false : !torch.vtensor<[?,4],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[?,4],f32>
  return %0 : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @a_resize_reads_its_input
// CHECK: cf.assert %{{.*}}, "aten.upsample_nearest2d:
// CHECK: tensor.extract %arg0
// CHECK: return
func.func @a_resize_reads_its_input(%x: !torch.vtensor<[1,1,?,?],f32>) -> !torch.vtensor<[1,1,5,5],f32> {
  %int5 = torch.constant.int 5
  %list0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %0 = torch.aten.upsample_nearest2d %x, %list0, %none, %none : !torch.vtensor<[1,1,?,?],f32>, !torch.list<int>, !torch.none, !torch.none -> !torch.vtensor<[1,1,5,5],f32>
  return %0 : !torch.vtensor<[1,1,5,5],f32>
}
