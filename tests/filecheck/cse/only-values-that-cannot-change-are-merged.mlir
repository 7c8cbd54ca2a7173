// RUN: torch-opt --cse %s | filecheck %s

!v = !torch.vtensor<[?],f32>
!ints = !torch.list<int>

// CHECK-LABEL: @equal_ops_and_their_lists
// CHECK-NEXT: %[[LIST:.*]] = torch.prim.ListConstruct
// CHECK-NEXT: %[[VIEW:.*]] = torch.aten.view %arg0, %[[LIST]]
// CHECK-NEXT: return %[[VIEW]], %[[VIEW]]
func.func @equal_ops_and_their_lists(%x: !v, %n: !torch.int) -> (!v, !v) {
  %k = torch.prim.ListConstruct %n : (!torch.int) -> !ints
  %a = torch.aten.view %x, %k : !v, !ints -> !v
  %l = torch.prim.ListConstruct %n : (!torch.int) -> !ints
  %b = torch.aten.view %x, %l : !v, !ints -> !v
  %dead = torch.aten.relu %b : !v -> !v
  return %a, %b : !v, !v
}

// CHECK-LABEL: @reads_of_what_changes
// CHECK: return %1, %3, %4, %6 :
func.func @reads_of_what_changes(%t: !torch.tensor, %n: !torch.int) -> (!torch.int, !torch.int, !torch.vtensor, !torch.vtensor) {
  %l = torch.prim.ListConstruct %n : (!torch.int) -> !ints
  %a = torch.aten.len.t %l : !ints -> !torch.int
  %0 = torch.aten.append.t %l, %n : !ints, !torch.int -> !ints
  %b = torch.aten.len.t %l : !ints -> !torch.int
  %c = torch.copy.to_vtensor %t : !torch.vtensor
  %1 = torch.aten.relu_ %t : !torch.tensor -> !torch.tensor
  %d = torch.copy.to_vtensor %t : !torch.vtensor
  return %a, %b, %c, %d : !torch.int, !torch.int, !torch.vtensor, !torch.vtensor
}

// CHECK-LABEL: @returned_lists_random_ops_and_zeros
// CHECK: return %0, %1, %2, %3, %float0.000000e00, %float-0.000000e00 :
func.func @returned_lists_random_ops_and_zeros(%x: !v, %none: !torch.none) -> (!ints, !ints, !v, !v, !torch.float, !torch.float) {
  %k = torch.prim.ListConstruct : () -> !ints
  %l = torch.prim.ListConstruct : () -> !ints
  %a = torch.aten.bernoulli %x, %none : !v, !torch.none -> !v
  %b = torch.aten.bernoulli %x, %none : !v, !torch.none -> !v
  %plus = torch.constant.float 0.0
  %minus = torch.constant.float -0.0
  return %k, %l, %a, %b, %plus, %minus : !ints, !ints, !v, !v, !torch.float, !torch.float
}

// CHECK-LABEL: @a_branch_sees_out_but_not_in
// CHECK-NEXT: %[[SIN:.*]] = torch.aten.sin
// CHECK-NEXT: torch.prim.If
// CHECK-NEXT: torch.aten.cos %[[SIN]]
// CHECK: } else {
// CHECK-NEXT: torch.aten.cos %[[SIN]]
// CHECK: }
// CHECK-NEXT: torch.aten.cos %[[SIN]]
func.func @a_branch_sees_out_but_not_in(%x: !v, %c: !torch.bool) -> (!v, !v) {
  %sin = torch.aten.sin %x : !v -> !v
  %if = torch.prim.If %c -> (!v) {
    %again = torch.aten.sin %x : !v -> !v
    %cos = torch.aten.cos %again : !v -> !v
    torch.prim.If.yield %cos : !v
  } else {
    %cos = torch.aten.cos %sin : !v -> !v
    torch.prim.If.yield %cos : !v
  }
  %after = torch.aten.cos %sin : !v -> !v
  return %if, %after : !v, !v
}

// CHECK-LABEL: @a_dead_user_keeps_no_lists_apart
// CHECK: return %1, %1 :
func.func @a_dead_user_keeps_no_lists_apart(%x: !v, %n: !torch.int) -> (!v, !v) {
  %k = torch.prim.ListConstruct %n : (!torch.int) -> !ints
  %dead = torch.derefine %k : !ints to !torch.optional<list<int>>
  %a = torch.aten.view %x, %k : !v, !ints -> !v
  %l = torch.prim.ListConstruct %n : (!torch.int) -> !ints
  %b = torch.aten.view %x, %l : !v, !ints -> !v
  return %a, %b : !v, !v
}

// CHECK-LABEL: @a_symbol_goes_with_an_earlier_value
// CHECK-NEXT: return
func.func @a_symbol_goes_with_an_earlier_value(%x: !v) {
  %dead = torch.aten.relu %x : !v -> !v
  %n = torch.symbolic_int "n" {min_val = 0, max_val = 9} : !torch.int
  torch.bind_symbolic_shape %dead, [%n], affine_map<()[s0] -> (s0)> : !v
  return
}
