func.func @main(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor {
  %minus = torch.aten.neg %x : !torch.vtensor<[?,4],f32> -> !torch.vtensor<[?,4],f32>
  %y = torch.operator "torch.mylib.gate"(%minus) : (!torch.vtensor<[?,4],f32>) -> !torch.vtensor
  return %y : !torch.vtensor
}
