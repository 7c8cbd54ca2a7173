// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s

// CHECK-LABEL: @a_sum_reduces_its_dimension
// CHECK: linalg.fill
// CHECK: %[[R:.*]] = linalg.generic {{.*}}iterator_types = ["parallel", "reduction"]
// CHECK: arith.addf
// CHECK: return %[[R]]
func.func @a_sum_reduces_its_dimension(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?],f32> {
  %int1 = torch.constant.int 1
  %list0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.sum.dim_IntList %x, %list0, %false, %none : !torch.vtensor<[?,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @a_maximum_needs_an_element
// CHECK: cf.assert %{{.*}}, "aten.amax:
// CHECK: arith.maximumf
// CHECK: return
func.func @a_maximum_needs_an_element(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[4],f32> {
  %int0 = torch.constant.int 0
  %list0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %0 = torch.aten.amax %x, %list0, %false : !torch.vtensor<[?,4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}

// CHECK-LABEL: @a_static_size_proves_it
// CHECK-NOT: cf.assert
// CHECK: arith.maximumf
// CHECK: return
func.func @a_static_size_proves_it(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?],f32> {
  %int1 = torch.constant.int 1
  %list0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %0 = torch.aten.amax %x, %list0, %false : !torch.vtensor<[?,4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @a_mean_is_a_sum_and_a_division
// CHECK: arith.addf
// CHECK: arith.divf
// CHECK: return
func.func @a_mean_is_a_sum_and_a_division(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[],f32> {
  %none = torch.constant.none
  %0 = torch.aten.mean %x, %none : !torch.vtensor<[?,4],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
