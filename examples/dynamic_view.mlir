func.func @merge_heads(%x: !torch.vtensor<[?,12,?,64],f32>) -> !torch.vtensor<[?,?,64],f32> {
  %zero = torch.constant.int 0
  %heads = torch.constant.int 12
  %width = torch.constant.int 64
  %batch = torch.aten.size.int %x, %zero : !torch.vtensor<[?,12,?,64],f32>, !torch.int -> !torch.int
  %count = torch.aten.numel %x : !torch.vtensor<[?,12,?,64],f32> -> !torch.int
  %rows = torch.aten.mul.int %batch, %heads : !torch.int, !torch.int -> !torch.int
  %rest = torch.aten.floordiv.int %count, %rows : !torch.int, !torch.int -> !torch.int
  %seq = torch.aten.floordiv.int %rest, %width : !torch.int, !torch.int -> !torch.int
  %shape = torch.prim.ListConstruct %rows, %seq, %width : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.view %x, %shape : !torch.vtensor<[?,12,?,64],f32>, !torch.list<int> -> !torch.vtensor<[?,?,64],f32>
  return %y : !torch.vtensor<[?,?,64],f32>
}
