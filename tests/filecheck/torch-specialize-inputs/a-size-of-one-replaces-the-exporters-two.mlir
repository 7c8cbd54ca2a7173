// RUN: torch-opt --torch-specialize-inputs='shapes=f32[1<=n<=64,?,?]' %s | filecheck %s
// RUN: torch-opt --torch-specialize-inputs='shapes=f32[1<=rows,?,?]' --torch-to-linalg-pipeline %s | torch-run - --input=1x2x3xf32
// RUN: torch-opt --torch-specialize-inputs='shapes=f32[1,2,3]' --torch-simplify-shapes %s | filecheck %s --check-prefix=STATIC
// RUN: torch-opt --torch-specialize-inputs='shapes=f32[n<=64,?,?]' %s | filecheck %s --check-prefix=SILENT
// RUN: not torch-opt --torch-specialize-inputs='shapes=f32[?,?,1]' %s 2>&1 | filecheck %s --check-prefix=CHOSEN

// CHECK: "rows" {min_val = 1, max_val = 100}
// CHECK: "columns" {min_val = 2,
// STATIC: @main(%arg0: !torch.vtensor<[1,2,3],f32>)
// SILENT: "rows" {min_val = 2,
// CHOSEN: error: size 2 of input 0 cannot be 1: it is depth, from 3 to 100
func.func @main(%x: !torch.vtensor<[?,?,?],f32>) -> !torch.vtensor<[?,?,?],f32> {
  %rows = torch.symbolic_int "rows" {min_val = 2, max_val = 100} : !torch.int
  %columns = torch.symbolic_int "columns" {min_val = 2, max_val = 100} : !torch.int
  %depth = torch.symbolic_int "depth" {min_val = 3, max_val = 100} : !torch.int
  torch.bind_symbolic_shape %x, [%rows, %columns, %depth], affine_map<()[s0, s1, s2] -> (s0, s1, s2)> : !torch.vtensor<[?,?,?],f32>
  return %x : !torch.vtensor<[?,?,?],f32>
}
