// RUN: torch-opt --convert-torch-to-linalg --split-input-file --verify-diagnostics %s

func.func @f(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  // expected-error @+1 {{it has no lowering; add one with --load-plugin; partial=true lowers the rest}}
  %0 = torch.operator "torch.aten.special_airy_ai"(%x) : (!torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32>
  return %0 : !torch.vtensor<[2],f32>
}

// -----

func.func @f(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
  // expected-error @+1 {{or export with run_decompositions(), which takes it apart}}
  %0 = torch.operator "torch.aten.to_mkldnn_backward"(%x, %x) : (!torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32>
  return %0 : !torch.vtensor<[2],f32>
}

// -----

// expected-error @+1 {{cannot lower @f: argument 0 is a !torch.str, which has no builtin counterpart}}
func.func @f(%s: !torch.str) {
  return
}

// -----

// expected-error @+1 {{cannot lower a body of several blocks}}
func.func @f(%i: !torch.int) {
  cf.br ^next
^next:
  return
}

// -----

// expected-error @+1 {{cannot lower torch.constant.int outside a function; export with torch.export}}
%0 = torch.constant.int 1

// -----

// expected-error @+1 {{cannot lower @g}}
func.func private @g(!torch.str)
func.func @f() {
  %s = torch.constant.str "a"
  // expected-error @+1 {{the function that it calls cannot be lowered}}
  call @g(%s) : (!torch.str) -> ()
  return
}

// -----

func.func @f(%c: !torch.bool, %x: !torch.vtensor<[2],f32>, %y: !torch.vtensor<[2,2],f32>) -> !torch.int {
  // expected-error @+1 {{cannot lower prim.If: the rank of f32[*] is not known}}
  %0 = torch.prim.If %c -> (!torch.vtensor) {
    %a = torch.tensor_static_info_cast %x : !torch.vtensor<[2],f32> to !torch.vtensor
    torch.prim.If.yield %a : !torch.vtensor
  } else {
    %b = torch.tensor_static_info_cast %y : !torch.vtensor<[2,2],f32> to !torch.vtensor
    torch.prim.If.yield %b : !torch.vtensor
  }
  // expected-error @+1 {{an operand is a !torch.vtensor, which has no builtin counterpart}}
  %1 = torch.aten.numel %0 : !torch.vtensor -> !torch.int
  return %1 : !torch.int
}

// -----

func.func @f(%c: !torch.bool, %x: !torch.vtensor<[2],f32>) {
  // expected-error @+1 {{it passes on a value whose rank, dtype or length is not fixed}}
  %0 = torch.prim.If %c -> (!torch.list<int>) {
    %a = torch.aten.size %x : !torch.vtensor<[2],f32> -> !torch.list<int>
    torch.prim.If.yield %a : !torch.list<int>
  } else {
    %b = torch.prim.ListConstruct : () -> !torch.list<int>
    torch.prim.If.yield %b : !torch.list<int>
  }
  // expected-error @+1 {{an operand is a !torch.list<int>, which has no builtin counterpart}}
  %1 = torch.aten.len.t %0 : !torch.list<int> -> !torch.int
  %2 = torch.aten.Bool.int %1 : !torch.int -> !torch.bool
  torch.runtime.assert %2, "empty"
  return
}

// -----

func.func @f(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[3],f32> {
  // expected-error @+1 {{cannot lower aten.tanh}}
  %0 = torch.aten.tanh %x : !torch.vtensor<[2],f32> -> !torch.vtensor<[3],f32>
  return %0 : !torch.vtensor<[3],f32>
}

// -----

func.func @f(%x: !torch.vtensor<[2],!torch.qint8>) -> !torch.vtensor<[2],!torch.qint8> {
  // expected-error @+1 {{cannot lower aten.neg}}
  %0 = torch.aten.neg %x : !torch.vtensor<[2],!torch.qint8> -> !torch.vtensor<[2],!torch.qint8>
  return %0 : !torch.vtensor<[2],!torch.qint8>
}

// -----

func.func @f(%x: !torch.vtensor<[2,2],f32>, %keep: !torch.bool) -> !torch.vtensor<[2],si64> {
  %int0 = torch.constant.int 0
  // expected-error @+1 {{before the program runs}}
  %0 = torch.aten.argmax %x, %int0, %keep : !torch.vtensor<[2,2],f32>, !torch.int, !torch.bool -> !torch.vtensor<[2],si64>
  return %0 : !torch.vtensor<[2],si64>
}
