// RUN: torch-opt --torch-refine-shapes --split-input-file --verify-diagnostics %s

func.func @f(%x: !torch.vtensor<[2,3],f32>) -> !torch.vtensor {
  // expected-warning @+1 {{aten.mm cannot succeed}}
  %0 = torch.aten.mm %x, %x : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor
  return %0 : !torch.vtensor
}

// -----

func.func @f(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[3],f32> {
  // expected-warning @+1 {{f32[2]}}
  %0 = torch.aten.tanh %x : !torch.vtensor<[2],f32> -> !torch.vtensor<[3],f32>
  return %0 : !torch.vtensor<[3],f32>
}

// -----

func.func @f(%x: !torch.vtensor<[2,3],f32>) -> !torch.int {
  %0 = torch.aten.size %x : !torch.vtensor<[2,3],f32> -> !torch.list<int>
  // expected-warning @+1 {{cannot unpack 2 items into 1 results}}
  %1 = torch.prim.ListUnpack %0 : !torch.list<int> -> !torch.int
  return %1 : !torch.int
}

// -----

func.func @f(%x: !torch.vtensor<[?,?],f32>) -> !torch.vtensor<[?,?],f32> {
  %n = torch.symbolic_int "n" {min_val = 0, max_val = 9} : !torch.int
  // expected-warning @+1 {{a binding gives 1 sizes for}}
  torch.bind_symbolic_shape %x, [%n], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?,?],f32>
  return %x : !torch.vtensor<[?,?],f32>
}

// -----

func.func @f(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %n = torch.symbolic_int "n" {min_val = 0, max_val = 9} : !torch.int
  // expected-warning @+1 {{a binding divides by zero}}
  torch.bind_symbolic_shape %x, [%n], affine_map<()[s0] -> (s0 floordiv 0)> : !torch.vtensor<[?],f32>
  return %x : !torch.vtensor<[?],f32>
}
