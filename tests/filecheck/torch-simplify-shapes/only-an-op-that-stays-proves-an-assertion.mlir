// RUN: torch-opt --torch-simplify-shapes %s | filecheck %s

// CHECK-LABEL: @the_product_is_returned
// CHECK-NOT: runtime.assert
// CHECK: return
func.func @the_product_is_returned(%x: !torch.vtensor<[2,?],f32>, %w: !torch.vtensor<[5,7],f32>) -> !torch.vtensor<[2,7],f32> {
  %one = torch.constant.int 1
  %five = torch.constant.int 5
  %y = torch.aten.mm %x, %w : !torch.vtensor<[2,?],f32>, !torch.vtensor<[5,7],f32> -> !torch.vtensor<[2,7],f32>
  %n = torch.aten.size.int %x, %one : !torch.vtensor<[2,?],f32>, !torch.int -> !torch.int
  %ok = torch.aten.eq.int %n, %five : !torch.int, !torch.int -> !torch.bool
  torch.runtime.assert %ok, "five columns"
  return %y : !torch.vtensor<[2,7],f32>
}

// CHECK-LABEL: @only_its_size_is_used
// CHECK-NOT: aten.mm
// CHECK: runtime.assert %{{.*}}, "five columns"
// CHECK-NOT: runtime.assert
// CHECK: return %int7
func.func @only_its_size_is_used(%x: !torch.vtensor<[2,?],f32>, %w: !torch.vtensor<[5,7],f32>) -> !torch.int {
  %one = torch.constant.int 1
  %five = torch.constant.int 5
  %y = torch.aten.mm %x, %w : !torch.vtensor<[2,?],f32>, !torch.vtensor<[5,7],f32> -> !torch.vtensor
  %n = torch.aten.size.int %x, %one : !torch.vtensor<[2,?],f32>, !torch.int -> !torch.int
  %ok = torch.aten.eq.int %n, %five : !torch.int, !torch.int -> !torch.bool
  torch.runtime.assert %ok, "five columns"
  %more = torch.aten.gt.int %n, %one : !torch.int, !torch.int -> !torch.bool
  torch.runtime.assert %more, "follows from the first"
  %width = torch.aten.size.int %y, %one : !torch.vtensor, !torch.int -> !torch.int
  return %width : !torch.int
}

// CHECK-LABEL: @a_fact_stays_in_its_branch
// CHECK: %[[N:.*]] = torch.aten.size.int
// CHECK: torch.prim.If
// CHECK-NEXT: yield %int10
// CHECK-NEXT: else
// CHECK-NEXT: yield %[[N]]
// CHECK: return %{{.*}}, %[[N]]
func.func @a_fact_stays_in_its_branch(%x: !torch.vtensor<[?],f32>) -> (!torch.int, !torch.int) {
  %zero = torch.constant.int 0
  %five = torch.constant.int 5
  %n = torch.aten.size.int %x, %zero : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %is_five = torch.aten.eq.int %n, %five : !torch.int, !torch.int -> !torch.bool
  %r = torch.prim.If %is_five -> (!torch.int) {
    %twice = torch.aten.add.int %n, %n : !torch.int, !torch.int -> !torch.int
    %never = torch.aten.lt.int %n, %zero : !torch.int, !torch.int -> !torch.bool
    %inner = torch.prim.If %never -> (!torch.int) {
      torch.prim.If.yield %zero : !torch.int
    } else {
      torch.prim.If.yield %twice : !torch.int
    }
    torch.prim.If.yield %inner : !torch.int
  } else {
    torch.prim.If.yield %n : !torch.int
  }
  return %r, %n : !torch.int, !torch.int
}

// The product proves that the loop, its only user, has no trips.
// CHECK-LABEL: @its_own_fact_kills_its_user
// CHECK-NOT: aten.mm
// CHECK: runtime.assert %{{.*}}, "five columns"
// CHECK-NEXT: return %arg2
func.func @its_own_fact_kills_its_user(%x: !torch.vtensor<[2,?],f32>, %w: !torch.vtensor<[5,7],f32>, %start: !torch.vtensor<[2,7],f32>) -> !torch.vtensor<[2,7],f32> {
  %one = torch.constant.int 1
  %five = torch.constant.int 5
  %true = torch.constant.bool true
  %y = torch.aten.mm %x, %w : !torch.vtensor<[2,?],f32>, !torch.vtensor<[5,7],f32> -> !torch.vtensor<[2,7],f32>
  %n = torch.aten.size.int %x, %one : !torch.vtensor<[2,?],f32>, !torch.int -> !torch.int
  %ok = torch.aten.eq.int %n, %five : !torch.int, !torch.int -> !torch.bool
  torch.runtime.assert %ok, "five columns"
  %trips = torch.aten.sub.int %n, %five : !torch.int, !torch.int -> !torch.int
  %r = torch.prim.Loop %trips, %true, init(%start) {
  ^bb0(%i: !torch.int, %sum: !torch.vtensor<[2,7],f32>):
    %next = torch.aten.mul.Tensor %sum, %y : !torch.vtensor<[2,7],f32>, !torch.vtensor<[2,7],f32> -> !torch.vtensor<[2,7],f32>
    torch.prim.Loop.condition %true, iter(%next : !torch.vtensor<[2,7],f32>)
  } : (!torch.int, !torch.bool, !torch.vtensor<[2,7],f32>) -> !torch.vtensor<[2,7],f32>
  return %r : !torch.vtensor<[2,7],f32>
}

// The loop stays only for an assertion that is proved too, and then the product goes with it.
// CHECK-LABEL: @product_that_only_a_spent_loop_uses
// CHECK: torch.runtime.assert %{{.*}}, "three columns"
// CHECK-NEXT: return
func.func @product_that_only_a_spent_loop_uses(%x: !torch.vtensor<[2,?],f32>, %w: !torch.vtensor<[3,3],f32>) {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %true = torch.constant.bool true
  %y = torch.aten.mm %x, %w : !torch.vtensor<[2,?],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[?,?],f32>
  %n = torch.aten.size.int %x, %int1 : !torch.vtensor<[2,?],f32>, !torch.int -> !torch.int
  %fits = torch.aten.eq.int %n, %int3 : !torch.int, !torch.int -> !torch.bool
  torch.runtime.assert %fits, "three columns"
  %last = torch.prim.Loop %int3, %true, init(%y) {
  ^bb0(%i: !torch.int, %carried: !torch.vtensor<[?,?],f32>):
    %m = torch.aten.size.int %carried, %int1 : !torch.vtensor<[?,?],f32>, !torch.int -> !torch.int
    %kept = torch.aten.eq.int %m, %int3 : !torch.int, !torch.int -> !torch.bool
    torch.runtime.assert %kept, "still three"
    torch.prim.Loop.condition %true, iter(%carried : !torch.vtensor<[?,?],f32>)
  } : (!torch.int, !torch.bool, !torch.vtensor<[?,?],f32>) -> !torch.vtensor<[?,?],f32>
  return
}
