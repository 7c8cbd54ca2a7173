// RUN: torch-opt --validate --torch-to-linalg-pipeline=target=iree %s 2>&1 | filecheck %s

// An input that breaks the bound is too large to make up.
// CHECK: validated 'torch-to-linalg-pipeline': runs with the same results: {{[1-9]}}
func.func @main(%x: !torch.vtensor<[?,512],f32>) -> !torch.vtensor<[?,512],f32> {
  %n = torch.symbolic_int "n" {min_val = 0, max_val = 1048576} : !torch.int
  torch.bind_symbolic_shape %x, [%n], affine_map<()[n] -> (n, 512)> : !torch.vtensor<[?,512],f32>
  %y = torch.aten.neg %x : !torch.vtensor<[?,512],f32> -> !torch.vtensor<[?,512],f32>
  return %y : !torch.vtensor<[?,512],f32>
}
