// RUN: torch-opt --convert-torch-to-linalg --split-input-file --verify-diagnostics %s

func.func @several(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  // expected-error @+1 {{cannot lower mylib.first: it has no lowering}}
  %0 = torch.operator "mylib.first"(%x) : (!torch.vtensor<[4],f32>) -> !torch.vtensor
  // This op is not to blame for the rank that its operand lacks.
  %1 = torch.aten.tanh %0 : !torch.vtensor -> !torch.vtensor<[4],f32>
  // expected-error @+1 {{cannot lower mylib.second}}
  %2 = torch.operator "mylib.second"(%1) : (!torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
  return %2 : !torch.vtensor<[4],f32>
}

// -----

func.func @too_small(%x: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[25],f32> {
  %int25 = torch.constant.int 25
  %sizes = torch.prim.ListConstruct %int25 : (!torch.int) -> !torch.list<int>
  // expected-error @+1 {{cannot lower aten.view: cannot view [4,6] as [25]}}
  %0 = torch.aten.view %x, %sizes : !torch.vtensor<[4,6],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  return %0 : !torch.vtensor<[25],f32>
}

// -----

// expected-error @+1 {{argument 0 is a !torch.vtensor, which has no rank or no dtype; give it with --torch-specialize-inputs}}
func.func @unranked(%x: !torch.vtensor) -> !torch.vtensor {
  return %x : !torch.vtensor
}

// -----

func.func @run_time_dtype(%x: !torch.vtensor<[2,2],f32>, %dtype: !torch.int) -> !torch.vtensor<[2,2],f32> {
  %int0 = torch.constant.int 0
  // expected-error @+1 {{arg1 is not known before the program runs}}
  %0 = torch.aten.cumsum %x, %int0, %dtype : !torch.vtensor<[2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,2],f32>
  return %0 : !torch.vtensor<[2,2],f32>
}

// -----

// The branches around the op are not to blame, and it is reported once.
func.func @nested(%x: !torch.vtensor<[4],f32>, %flag: !torch.bool) -> !torch.vtensor<[4],f32> {
  %0 = torch.prim.If %flag -> (!torch.vtensor) {
    // expected-error @+1 {{cannot lower mylib.inner}}
    %1 = torch.operator "mylib.inner"(%x) : (!torch.vtensor<[4],f32>) -> !torch.vtensor
    torch.prim.If.yield %1 : !torch.vtensor
  } else {
    %1 = torch.tensor_static_info_cast %x : !torch.vtensor<[4],f32> to !torch.vtensor
    torch.prim.If.yield %1 : !torch.vtensor
  }
  %2 = torch.tensor_static_info_cast %0 : !torch.vtensor to !torch.vtensor<[4],f32>
  return %2 : !torch.vtensor<[4],f32>
}

// -----

func.func private @opaque()

func.func @mutable(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  func.call @opaque() : () -> ()
  %t = torch.copy.to_tensor %x : !torch.tensor<[?],f32>
  // expected-error @+1 {{cannot lower aten.abs: an operand is a mutable tensor that a call}}
  %a = torch.aten.abs %t : !torch.tensor<[?],f32> -> !torch.tensor<[?],f32>
  %y = torch.copy.to_vtensor %a : !torch.vtensor<[?],f32>
  return %y : !torch.vtensor<[?],f32>
}
