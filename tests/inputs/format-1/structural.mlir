#map = affine_map<(d0)[s0] -> (d0 + s0)>
#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed), posWidth = 64 }>
module {
  func.func private @sparse_and_containers(!torch.vtensor<[64,64],f32,#sparse>, tensor<4x4xf32, #sparse>, !torch.list<vtensor<[64,64],f32,#sparse>>) -> (!torch.tuple<>, !torch.union<int, str> {a.b}, !torch.union<>, !torch.dict<str, tensor>)
  torch.class_type @Net {
    torch.attr "b" : !torch.bool
    torch.attr private "t" : !torch.tensor
    torch.method private "forward", @forward
  }
  torch.class_type @empty {
  }
  %true = torch.constant.bool true
  %0 = torch.tensor.literal(dense<1.000000e+00> : tensor<1xf32>) : !torch.tensor
  %1 = torch.nn_module {
    torch.slot "b", %true : !torch.bool
    torch.slot "t", %0 : !torch.tensor
  } : !torch.nn.Module<"Net">
  torch.global_slot "private" @seed : !torch.int
  torch.global_slot @steps : !torch.int
  torch.global_slot.module_initializer {
    %int1 = torch.constant.int 1
    torch.initialize.global_slots [
      @seed(%int1 : !torch.int)
      @steps(%int1 : !torch.int)
    ]
  }
  func.func private @forward(%arg0: !torch.nn.Module<"Net">) {
    return
  }
  func.func @ops(%arg0: !torch.nn.Module<"Net">, %arg1: !torch.int, %arg2: !torch.vtensor<[?],f32>, %arg3: !torch.bool, %arg4: !torch.tensor {torch.type_bound = !torch.vtensor<[2],f32>}, %arg5: !torch.list<int>) attributes {"a b" = array<i64: 1, 2>, f = 1.500000e+00 : f32, m = #map, s = @a::@b, z = [1, 2.000000e+00, 1 : i32, "a", unit, {a, b = 1 : i64}]} {
    %2 = torch.prim.CallMethod %arg0["forward"] () : !torch.nn.Module<"Net">, () -> !torch.none
    %3 = torch.prim.CallMethod %arg0["forward"] (%arg1, %arg1) : !torch.nn.Module<"Net">, (!torch.int, !torch.int) -> !torch.none
    %4 = torch.prim.GetAttr %arg0["b"] : !torch.nn.Module<"Net"> -> !torch.bool
    torch.prim.SetAttr %arg0["b"] = %4 : !torch.nn.Module<"Net">, !torch.bool
    %5 = torch.prim.CreateObject {x} !torch.nn.Module<"Net">
    %6 = torch.prim.Enter %arg1 : !torch.int
    %7 = torch.prim.Exit %arg1 : !torch.int -> !torch.tensor
    %8 = torch.prim.Load "a" : !torch.int
    torch.prim.Store "a", %arg1 : !torch.int
    %9 = torch.global_slot.get @seed : !torch.int
    torch.global_slot.set @seed = %9 : !torch.int
    %10 = torch.prim.TupleConstruct  :  -> !torch.tuple<>
    torch.prim.TupleUnpack %10 : !torch.tuple<> -> 
    torch.prim.ListUnpack %arg5 : !torch.list<int> -> 
    %11 = torch.prim.DictConstruct keys(%arg1 : !torch.int) values(%arg1 : !torch.int) {operandSegmentSizes = array<i32: 1, 1>} -> !torch.dict<int, int>
    %12 = torch.prim.DictConstruct keys() values() {operandSegmentSizes = array<i32: 0, 0>} -> !torch.dict<int, int>
    %13 = torch.prim.tolist(%arg2, %arg1) : !torch.vtensor<[?],f32>, !torch.int -> !torch.list<int>
    %14 = torch.aten.format(%arg1) : !torch.int -> !torch.str
    torch.prim.Print() : 
    %15 = "torch.constant.number"() <{value = 1 : i64}> : () -> !torch.number
    %16 = "torch.constant.number"() <{value = 1.500000e+00 : f64}> : () -> !torch.number
    %cuda3A0 = torch.constant.device "cuda:0"
    %_0 = torch.constant.device "0"
    %17 = torch.constant.device ""
    %int-3 = torch.constant.int -3 {x = 1 : i64}
    %float1.000000e-05 = torch.constant.float 1.000000e-05 {x = 1 : i64}
    %floatNaN = torch.constant.float 0x7FF8000000000000
    %float-Inf = torch.constant.float 0xFFF0000000000000
    %float-0.000000e00 = torch.constant.float -0.000000e+00
    %float1.234570e08 = torch.constant.float 0x419D6F3454000000
    %18 = torch.symbolic_int "s" {min_val = 0, max_val = 3} {x} : !torch.int
    torch.bind_symbolic_shape %arg2, [%18], affine_map<()[s0] -> (s0)> {x} : !torch.vtensor<[?],f32>
    torch.bind_symbolic_shape %arg2, [], affine_map<() -> (3)> : !torch.vtensor<[?],f32>
    %19:2 = torch.operator "onnx.If"(%arg1) {torch.onnx.x = 1 : si64} : (!torch.int) -> (!torch.int, !torch.int) {
    ^bb0(%arg6: !torch.int):
      torch.operator_terminator %arg6 : !torch.int
    }, {
      torch.operator_terminator  : 
    }
    torch.operator "x"() : () -> () 
    torch.prim.If %arg3 -> () {
      func.call @forward(%arg0) : (!torch.nn.Module<"Net">) -> ()
      torch.prim.If.yield {y}
    } else {
      torch.prim.If.yield
    } {x}
    %20 = torch.prim.Loop %arg1, %arg3, init(%arg1) {
    ^bb0(%arg6: !torch.int, %arg7: !torch.int):
      torch.prim.Loop.condition %arg3, iter(%arg7 : !torch.int) {y}
    } {x} : (!torch.int, !torch.bool, !torch.int) -> !torch.int
    %21 = torch.prim.Uninitialized : !torch.int
    %22 = torch.per_tensor_affine.create %arg4, %float1.000000e-05, %arg1 : !torch.tensor, !torch.float, !torch.int -> !torch.tensor<*,!torch.qint8>
    %23 = torch_c.to_builtin_tensor %arg2 : !torch.vtensor<[?],f32> -> tensor<?xf32>
    %24 = torch_c.get_next_seed : () -> i64
    %25 = torch_c.i64_to_generator %24
    %26 = torch_c.generator_to_i64 %25
    %27 = torch_c.from_i64 %24
    %28 = torch.valsem.aten.bernoulli.float %arg2, %float1.000000e-05, %25 : !torch.vtensor<[?],f32>, !torch.float, !torch.Generator -> !torch.vtensor
    torch.runtime.assert %arg3, "a\22\0A\C3\A9\FF" {x}
    %29 = torch.vtensor.literal(dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,0x7F800000)]> : tensor<2xcomplex<f32>>) : !torch.vtensor<[2],complex<f32>>
    %30 = torch.vtensor.literal(dense<> : tensor<2x0xf32>) : !torch.vtensor<[2,0],f32>
    %31 = torch.vtensor.literal(dense<[1.000980e-01, 3.004060e+38]> : tensor<2xbf16>) : !torch.vtensor<[2],bf16>
    %32 = torch.vtensor.literal(dense_resource<"a b"> : tensor<2xsi8>) : !torch.vtensor<[2],si8>
    %33 = torch.vtensor.literal(dense_resource<__elided__> : tensor<2xsi8>) : !torch.vtensor<[2],si8>
    %34 = torch.shape.calculate {
      torch.shape.calculate.yield {y} %arg2 : !torch.vtensor<[?],f32>
    } shapes {
      torch.shape.calculate.yield.shapes %arg5 : !torch.list<int>
    } {x} : !torch.vtensor<[?],f32>
    %35 = torch.copy.to_tensor %arg2 : !torch.tensor<[?],f32>
    torch.overwrite.tensor.contents %arg2 overwrites %35 : !torch.vtensor<[?],f32>, !torch.tensor<[?],f32>
    %36 = torch.copy.to_vtensor %35 : !torch.vtensor<[?],f32>
    %37 = torch.tensor_static_info_cast %36 : !torch.vtensor<[?],f32> to !torch.vtensor
    %38 = torch.derefine %arg1 : !torch.int to !torch.optional<int>
    %39 = torch.prim.ListConstruct %38 : (!torch.optional<int>) -> !torch.list<optional<int>>
    %40 = torch.promote_dtypes %39, %arg5 : (!torch.list<optional<int>>, !torch.list<int>) -> !torch.int
    %41 = torch.linear_params.create %arg4, %arg4 : !torch.tensor, !torch.tensor
    %none = torch.constant.none
    %str = torch.constant.str "50% loc(#no)"
    %values, %indices = torch.aten.sort %arg2, %arg1, %arg3 : !torch.vtensor<[?],f32>, !torch.int, !torch.bool -> !torch.vtensor, !torch.vtensor
    %42 = torch.prim.Uninitialized : !torch.vtensor<[1,2,4,8],f32>
    %output, %logsumexp, %max_scores = torch.hop_flex_attention %42, %42, %42, %none, %arg3, %arg3 {score_mod_fn = @forward} : !torch.vtensor<[1,2,4,8],f32>, !torch.vtensor<[1,2,4,8],f32>, !torch.vtensor<[1,2,4,8],f32>, !torch.none, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,4,8],f32>, !torch.none, !torch.none
    %43 = torch.dtype.calculate {
      torch.dtype.calculate.yield %arg1 : !torch.int
    } dtypes {
      torch.dtype.calculate.yield.dtypes %arg1 : !torch.int
    } : !torch.int
    %44 = torch_c.from_builtin_tensor %23 : tensor<?xf32> -> !torch.vtensor<[?],f32>
    %45 = torch_c.to_i1 %arg3
    %46 = torch_c.from_i1 %45
    %47 = torch_c.to_f64 %float1.000000e-05
    %48 = torch_c.from_f64 %47
    %49 = torch_c.to_i64 %arg1
    return
  }
}

{-#
  dialect_resources: {
    builtin: {
      "a b": "0x010000000AFF"
    }
  },
  external_resources: {
    foo: {
      a: "x",
      b: true,
      c: "0x0100000001"
    }
  }
#-}

