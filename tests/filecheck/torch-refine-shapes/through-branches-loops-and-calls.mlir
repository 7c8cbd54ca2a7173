// RUN: torch-opt --torch-refine-shapes --torch-refine-public-return %s | filecheck %s

// CHECK-LABEL: @branches_agree_on_one_size
// CHECK-SAME: -> !torch.vtensor<[?,3],f32>
// CHECK: torch.prim.If %arg0 -> (!torch.vtensor<[?,3],f32>)
func.func @branches_agree_on_one_size(%c: !torch.bool, %x: !torch.vtensor<[2,3],f32>, %y: !torch.vtensor<[4,3],f32>) -> !torch.vtensor {
  %r = torch.prim.If %c -> (!torch.vtensor) {
    %a = torch.aten.tanh %x : !torch.vtensor<[2,3],f32> -> !torch.vtensor
    torch.prim.If.yield %a : !torch.vtensor
  } else {
    %b = torch.aten.tanh %y : !torch.vtensor<[4,3],f32> -> !torch.vtensor
    torch.prim.If.yield %b : !torch.vtensor
  }
  return %r : !torch.vtensor
}

// CHECK-LABEL: @only_the_rows_grow
// CHECK-SAME: -> !torch.vtensor<[?,3],f32>
// CHECK: ^bb0(%{{.*}}: !torch.int, %{{.*}}: !torch.vtensor<[?,3],f32>)
func.func @only_the_rows_grow(%n: !torch.int, %x: !torch.vtensor<[1,3],f32>) -> !torch.vtensor {
  %zero = torch.constant.int 0
  %true = torch.constant.bool true
  %start = torch.tensor_static_info_cast %x : !torch.vtensor<[1,3],f32> to !torch.vtensor
  %r = torch.prim.Loop %n, %true, init(%start) {
  ^bb0(%i: !torch.int, %rows: !torch.vtensor):
    %both = torch.prim.ListConstruct %rows, %x : (!torch.vtensor, !torch.vtensor<[1,3],f32>) -> !torch.list<vtensor>
    %more = torch.aten.cat %both, %zero : !torch.list<vtensor>, !torch.int -> !torch.vtensor
    torch.prim.Loop.condition %true, iter(%more : !torch.vtensor)
  } : (!torch.int, !torch.bool, !torch.vtensor) -> !torch.vtensor
  return %r : !torch.vtensor
}

// CHECK-LABEL: func.func private @transposed
// CHECK-SAME: (%arg0: !torch.vtensor<[?,3],f32>) -> !torch.vtensor<[3,?],f32>
func.func private @transposed(%x: !torch.vtensor) -> !torch.vtensor {
  %t = torch.aten.t %x : !torch.vtensor -> !torch.vtensor
  return %t : !torch.vtensor
}

// CHECK-LABEL: @each_call_keeps_its_own_sizes
// CHECK-SAME: -> (!torch.vtensor<[3,2],f32>, !torch.vtensor<[3,4],f32>)
func.func @each_call_keeps_its_own_sizes(%x: !torch.vtensor<[2,3],f32>, %y: !torch.vtensor<[4,3],f32>) -> (!torch.vtensor, !torch.vtensor) {
  %a = torch.tensor_static_info_cast %x : !torch.vtensor<[2,3],f32> to !torch.vtensor
  %b = torch.tensor_static_info_cast %y : !torch.vtensor<[4,3],f32> to !torch.vtensor
  %c = call @transposed(%a) : (!torch.vtensor) -> !torch.vtensor
  %d = call @transposed(%b) : (!torch.vtensor) -> !torch.vtensor
  %e = torch.aten.tanh %c : !torch.vtensor -> !torch.vtensor
  %f = torch.aten.tanh %d : !torch.vtensor -> !torch.vtensor
  return %e, %f : !torch.vtensor, !torch.vtensor
}

// CHECK-LABEL: func.func private @recursive(%arg0: !torch.vtensor) -> !torch.vtensor {
func.func private @recursive(%x: !torch.vtensor) -> !torch.vtensor {
  %r = call @recursive(%x) : (!torch.vtensor) -> !torch.vtensor
  return %r : !torch.vtensor
}

// An attribute that we cannot read may stand for other callers, so this signature stays.
// CHECK-LABEL: func.func private @named_elsewhere(%arg0: !torch.vtensor)
func.func private @named_elsewhere(%x: !torch.vtensor) {
  return
}
func.func @names_it(%x: !torch.vtensor<[2],f32>) attributes {hook = #other.callback<@named_elsewhere>} {
  %loose = torch.tensor_static_info_cast %x : !torch.vtensor<[2],f32> to !torch.vtensor
  call @named_elsewhere(%loose) : (!torch.vtensor) -> ()
  return
}
