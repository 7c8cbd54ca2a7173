// RUN: torch-opt --torch-refine-shapes --torch-refine-public-return %s | filecheck %s

// CHECK-LABEL: @sizes_of_another_tensor
// CHECK-SAME: -> (!torch.vtensor<[5,8,?],unk>, !torch.vtensor<[5,8,?],unk>)
// CHECK-NOT: tensor_static_info_cast
func.func @sizes_of_another_tensor(%x: !torch.vtensor, %y: !torch.vtensor<[5,8,?],f32>) -> (!torch.vtensor, !torch.vtensor) {
  %first = torch.constant.int 0
  %last = torch.constant.int -1
  %eight = torch.constant.int 8
  %all = torch.aten.size %y : !torch.vtensor<[5,8,?],f32> -> !torch.list<int>
  %a = torch.aten.view %x, %all : !torch.vtensor, !torch.list<int> -> !torch.vtensor
  %rows = torch.aten.size.int %y, %first : !torch.vtensor<[5,8,?],f32>, !torch.int -> !torch.int
  %columns = torch.aten.size.int %y, %last : !torch.vtensor<[5,8,?],f32>, !torch.int -> !torch.int
  %some = torch.prim.ListConstruct %rows, %eight, %columns : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %b = torch.aten.view %x, %some : !torch.vtensor, !torch.list<int> -> !torch.vtensor
  return %a, %b : !torch.vtensor, !torch.vtensor
}

// CHECK-LABEL: @mutable
// CHECK: torch.aten.tanh_ {{.*}} -> !torch.tensor<[2,3],f32>
// CHECK: torch.aten.t {{.*}} -> !torch.tensor<[3,2],f32>
func.func @mutable(%x: !torch.vtensor<[2,3],f32>) -> !torch.vtensor {
  %loose = torch.tensor_static_info_cast %x : !torch.vtensor<[2,3],f32> to !torch.vtensor
  %m = torch.copy.to_tensor %loose : !torch.tensor
  %n = torch.aten.tanh_ %m : !torch.tensor -> !torch.tensor
  %t = torch.aten.t %n : !torch.tensor -> !torch.tensor
  %v = torch.copy.to_vtensor %t : !torch.vtensor
  return %v : !torch.vtensor
}

// CHECK-LABEL: @resized
// CHECK: torch.aten.t {{.*}} : !torch.tensor -> !torch.tensor{{$}}
func.func @resized(%x: !torch.vtensor<[2,3],f32>) -> !torch.vtensor {
  %zero = torch.constant.int 0
  %loose = torch.tensor_static_info_cast %x : !torch.vtensor<[2,3],f32> to !torch.vtensor
  %m = torch.copy.to_tensor %loose : !torch.tensor
  %n = torch.aten.unsqueeze_ %m, %zero : !torch.tensor, !torch.int -> !torch.tensor
  %t = torch.aten.t %m : !torch.tensor -> !torch.tensor
  %v = torch.copy.to_vtensor %t : !torch.vtensor
  return %v : !torch.vtensor
}
