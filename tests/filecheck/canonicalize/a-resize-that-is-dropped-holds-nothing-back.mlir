// RUN: torch-opt --canonicalize %s | filecheck %s

// An alias of a mutable tensor stays while some op may resize one. Here that op is never reached.
// CHECK-LABEL: @first
// CHECK-NEXT: return %arg0
func.func @first(%x: !torch.tensor) -> !torch.tensor {
  %y = torch.aten.alias %x : !torch.tensor -> !torch.tensor
  return %y : !torch.tensor
}

func.func @second(%x: !torch.tensor, %dim: !torch.int) {
  %never = torch.constant.bool false
  torch.prim.If %never -> () {
    %y = torch.aten.unsqueeze_ %x, %dim : !torch.tensor, !torch.int -> !torch.tensor
    torch.prim.If.yield
  } else {
    torch.prim.If.yield
  }
  return
}
