// RUN: torch-opt --torch-to-linalg-pipeline %s | filecheck %s

// CHECK-LABEL: @in_a_branch_that_is_never_taken(
// CHECK-NEXT: return %arg0
func.func @in_a_branch_that_is_never_taken(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %zero = torch.constant.int 0
  %n = torch.aten.size.int %x, %zero : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %never = torch.aten.lt.int %n, %zero : !torch.int, !torch.int -> !torch.bool
  %y = torch.prim.If %never -> (!torch.vtensor<[?],f32>) {
    %u = torch.operator "torch.mylib.f"(%x) : (!torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
    torch.prim.If.yield %u : !torch.vtensor<[?],f32>
  } else {
    torch.prim.If.yield %x : !torch.vtensor<[?],f32>
  }
  return %y : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @used_only_for_its_size(
// CHECK-NEXT: %[[FOUR:.*]] = arith.constant 4 : i64
// CHECK-NEXT: return %[[FOUR]]
func.func @used_only_for_its_size(%x: !torch.vtensor<[4,4],f32>) -> !torch.int {
  %zero = torch.constant.int 0
  %d = torch.operator "torch.aten.to_mkldnn_backward"(%x, %x) : (!torch.vtensor<[4,4],f32>, !torch.vtensor<[4,4],f32>) -> !torch.vtensor<[4,4],f32>
  %n = torch.aten.size.int %d, %zero : !torch.vtensor<[4,4],f32>, !torch.int -> !torch.int
  return %n : !torch.int
}
