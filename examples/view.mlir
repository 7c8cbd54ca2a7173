func.func @split_heads(%x: !torch.vtensor<[1,12,7,64],f32>) -> !torch.vtensor<[12,7,64],f32> {
  %heads = torch.constant.int 12
  %width = torch.constant.int 64
  %step = torch.constant.int 7
  %mode = torch.constant.str "floor"
  %count = torch.aten.numel %x : !torch.vtensor<[1,12,7,64],f32> -> !torch.int
  %0 = torch.prim.NumToTensor.Scalar %count : !torch.int -> !torch.vtensor<[],si64>
  %1 = torch.prim.NumToTensor.Scalar %step : !torch.int -> !torch.vtensor<[],si64>
  %2 = torch.aten.div.Tensor_mode %0, %1, %mode : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.str -> !torch.vtensor<[],si64>
  %3 = torch.aten.div.Scalar_mode %2, %width, %mode : !torch.vtensor<[],si64>, !torch.int, !torch.str -> !torch.vtensor<[],si64>
  %rows = torch.aten.Int.Tensor %3 : !torch.vtensor<[],si64> -> !torch.int
  %shape = torch.prim.ListConstruct %heads, %rows, %width : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.view %x, %shape : !torch.vtensor<[1,12,7,64],f32>, !torch.list<int> -> !torch.vtensor<[12,7,64],f32>
  return %y : !torch.vtensor<[12,7,64],f32>
}
