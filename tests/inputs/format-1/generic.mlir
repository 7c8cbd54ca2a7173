#loc2 = loc("<stdin>":2:17)
#map = affine_map<()[s0] -> (s0, 4)>
"builtin.module"() ({
  "func.func"() <{function_type = (!torch.vtensor<[?,4],f32>) -> (!torch.vtensor<[?,4],f32>, !torch.vtensor<[?,4],f32>, !torch.vtensor<[?,2],si64>), sym_name = "main"}> ({
  ^bb0(%arg0: !torch.vtensor<[?,4],f32> loc("<stdin>":2:17)):
    %0 = "torch.constant.none"() : () -> !torch.none loc(#loc3)
    %1 = "torch.constant.bool"() <{value = true}> : () -> !torch.bool loc(#loc4)
    %2 = "torch.constant.int"() <{value = 0 : i64}> : () -> !torch.int loc(#loc5)
    %3 = "torch.constant.int"() <{value = 1 : i64}> : () -> !torch.int loc(#loc6)
    %4 = "torch.symbolic_int"() <{max_val = 64 : i64, min_val = 1 : i64, symbol_name = "n"}> : () -> !torch.int loc(#loc7)
    "torch.bind_symbolic_shape"(%arg0, %4) <{shape_expressions = #map}> : (!torch.vtensor<[?,4],f32>, !torch.int) -> () loc(#loc8)
    %5 = "torch.vtensor.literal"() <{value = dense_resource<w> : tensor<4xf32>}> : () -> !torch.vtensor<[4],f32> loc(#loc9)
    %6 = "torch.aten.mul.Tensor"(%arg0, %5) : (!torch.vtensor<[?,4],f32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[?,4],f32> loc(#loc10)
    %7 = "torch.aten.cumsum"(%6, %2, %0) : (!torch.vtensor<[?,4],f32>, !torch.int, !torch.none) -> !torch.vtensor<[?,4],f32> loc(#loc11)
    %8:2 = "torch.aten.sort"(%arg0, %3, %1) : (!torch.vtensor<[?,4],f32>, !torch.int, !torch.bool) -> (!torch.vtensor<[?,4],f32>, !torch.vtensor<[?,4],si64>) loc(#loc12)
    %9 = "torch.aten.nonzero"(%arg0) : (!torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,2],si64> loc(#loc13)
    "func.return"(%7, %8#0, %9) : (!torch.vtensor<[?,4],f32>, !torch.vtensor<[?,4],f32>, !torch.vtensor<[?,2],si64>) -> () loc(#loc14)
  }) : () -> () loc(#loc1)
}) : () -> () loc(#loc)
#loc = loc("<stdin>":0:0)
#loc1 = loc("<stdin>":2:1)
#loc3 = loc("<stdin>":3:11)
#loc4 = loc("<stdin>":4:11)
#loc5 = loc("<stdin>":5:9)
#loc6 = loc("<stdin>":6:9)
#loc7 = loc("<stdin>":7:8)
#loc8 = loc("<stdin>":8:3)
#loc9 = loc("<stdin>":9:8)
#loc10 = loc("model.py":7:3)
#loc11 = loc("<stdin>":11:11)
#loc12 = loc("<stdin>":12:15)
#loc13 = loc("<stdin>":13:12)
#loc14 = loc("<stdin>":14:3)

{-#
  dialect_resources: {
    builtin: {
      w: "0x040000000000803F000000400000404000008040"
    }
  }
#-}

