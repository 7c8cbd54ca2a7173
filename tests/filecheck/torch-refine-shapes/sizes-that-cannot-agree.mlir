// RUN: torch-opt --torch-refine-shapes --verify-diagnostics %s

// expected-note @+1 {{the size arg0.size(1) comes from %x}}
func.func @one_column_too_many(%x: !torch.vtensor<[?,?],f32>) -> !torch.vtensor {
  %zero = torch.constant.int 0
  %one = torch.constant.int 1
  %pad = torch.prim.ListConstruct %zero, %one : (!torch.int, !torch.int) -> !torch.list<int>
  // expected-note @+1 {{the size arg0.size(1)+1 comes from %wide}}
  %wide = torch.aten.constant_pad_nd %x, %pad, %zero : !torch.vtensor<[?,?],f32>, !torch.list<int>, !torch.int -> !torch.vtensor
  %t = torch.aten.t %x : !torch.vtensor<[?,?],f32> -> !torch.vtensor
  // expected-warning @+1 {{aten.mm cannot succeed}}
  %r = torch.aten.mm %wide, %t : !torch.vtensor, !torch.vtensor -> !torch.vtensor
  return %r : !torch.vtensor
}
