// RUN: torch-opt --torch-simplify-shapes %s | filecheck %s

// The count is 0 on the first trip only.
// CHECK: torch.prim.Loop
// CHECK: torch.prim.If
func.func @main(%trips: !torch.int) -> !torch.int {
  %zero = torch.constant.int 0
  %three = torch.constant.int 3
  %true = torch.constant.bool true
  %r = torch.prim.Loop %trips, %true, init(%zero) {
  ^bb0(%i: !torch.int, %count: !torch.int):
    %is_first = torch.aten.eq.int %count, %zero : !torch.int, !torch.int -> !torch.bool
    %next = torch.prim.If %is_first -> (!torch.int) {
      torch.prim.If.yield %three : !torch.int
    } else {
      %square = torch.aten.mul.int %count, %count : !torch.int, !torch.int -> !torch.int
      torch.prim.If.yield %square : !torch.int
    }
    torch.prim.Loop.condition %true, iter(%next : !torch.int)
  } : (!torch.int, !torch.bool, !torch.int) -> !torch.int
  return %r : !torch.int
}
