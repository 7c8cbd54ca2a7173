// RUN: torch-opt --torch-refine-shapes --print-shapes %s | filecheck %s

// A type holds the static part of a shape. The comment of --print-shapes has the rest.

// CHECK-LABEL: @a_view_has_the_sizes_that_it_is_given(
// CHECK: torch.aten.view {{.*}} -> !torch.vtensor<[5,8,?],f32> // f32[5,8,arg1.size(2)]
func.func @a_view_has_the_sizes_that_it_is_given(%x: !torch.vtensor<*,f32>, %y: !torch.vtensor<[5,8,?],f32>) -> !torch.vtensor<*,f32> {
  %sizes = torch.aten.size %y : !torch.vtensor<[5,8,?],f32> -> !torch.list<int>
  %view = torch.aten.view %x, %sizes : !torch.vtensor<*,f32>, !torch.list<int> -> !torch.vtensor<*,f32>
  return %view : !torch.vtensor<*,f32>
}

// CHECK-LABEL: @a_size_that_depends_on_data_stays_dynamic(
// CHECK: torch.aten.nonzero {{.*}} -> !torch.vtensor<[?,1],si64> // s64[{{.*}}<=10,1]
func.func @a_size_that_depends_on_data_stays_dynamic(%x: !torch.vtensor<[10],f32>) -> !torch.vtensor<*,si64> {
  %places = torch.aten.nonzero %x : !torch.vtensor<[10],f32> -> !torch.vtensor<*,si64>
  return %places : !torch.vtensor<*,si64>
}

// CHECK-LABEL: @only_a_comparison_needs_no_dtype(
// CHECK: torch.aten.gt.Scalar {{.*}} -> !torch.vtensor<[2,3],i1>
// CHECK: torch.aten.t {{.*}} -> !torch.vtensor<[3,2],unk>
func.func @only_a_comparison_needs_no_dtype(%x: !torch.vtensor<[2,3],unk>) -> (!torch.vtensor, !torch.vtensor) {
  %c0 = torch.constant.int 0
  %positive = torch.aten.gt.Scalar %x, %c0 : !torch.vtensor<[2,3],unk>, !torch.int -> !torch.vtensor
  %transposed = torch.aten.t %x : !torch.vtensor<[2,3],unk> -> !torch.vtensor
  return %positive, %transposed : !torch.vtensor, !torch.vtensor
}

// CHECK-LABEL: @either_dynamic_size_may_be_broadcast(
// CHECK: torch.aten.add.Tensor {{.*}} -> !torch.vtensor<[?],f32> // f32[broadcast(arg0.size(0),arg1.size(0))]
func.func @either_dynamic_size_may_be_broadcast(%x: !torch.vtensor<[?],f32>, %y: !torch.vtensor<[?],f32>) -> !torch.vtensor<*,f32> {
  %c1 = torch.constant.int 1
  %sum = torch.aten.add.Tensor %x, %y, %c1 : !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32>, !torch.int -> !torch.vtensor<*,f32>
  return %sum : !torch.vtensor<*,f32>
}
