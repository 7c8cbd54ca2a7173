// RUN: torch-run %s --input='3xi64=7 7 9' | filecheck %s
// RUN: torch-opt --torch-to-linalg-pipeline %s | torch-run - --input='3xi64=7 7 9' | filecheck %s

// PyTorch leaves the counts empty, although its export gives them the size of the values.
// CHECK: 7 9
func.func @main(%x: !torch.vtensor<[3],si64>) -> !torch.vtensor<[?],si64> {
  %n = torch.symbolic_int "u0" {min_val = 0, max_val = 3} : !torch.int
  %no = torch.constant.bool false
  %dim = torch.constant.int 0
  %values, %inverse, %counts = torch.aten.unique_consecutive %x, %no, %no, %dim : !torch.vtensor<[3],si64>, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[?],si64>, !torch.vtensor<[?],si64>, !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %values, [%n], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %counts, [%n], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  return %values : !torch.vtensor<[?],si64>
}
