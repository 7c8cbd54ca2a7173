// RUN: torch-opt --torch-specialize-inputs='shapes=f32[2,3];*' %s | filecheck %s --check-prefix=FIXED
// RUN: torch-opt --torch-specialize-inputs='shapes=f32[n<=8,?];s64[n]' %s | filecheck %s --check-prefix=NAMED
// RUN: torch-opt --torch-specialize-inputs='function=other shapes=f16[5]' %s | filecheck %s --check-prefix=OTHER

// FIXED: @forward(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor)
// FIXED: @other(%arg0: !torch.vtensor)

// NAMED: @forward(%arg0: !torch.vtensor<[?,3],f32>, %arg1: !torch.vtensor<[?],si64>)
// NAMED: %[[N:.*]] = torch.symbolic_int "n" {min_val = 0, max_val = 8}
// NAMED-DAG: torch.bind_symbolic_shape %arg0, [%[[N]]], affine_map<()[s0] -> (s0, 3)>
// NAMED-DAG: torch.bind_symbolic_shape %arg1, [%[[N]]], affine_map<()[s0] -> (s0)>

// OTHER: @forward(%arg0: !torch.vtensor<[?,3],f32>, %arg1: !torch.vtensor)
// OTHER: @other(%arg0: !torch.vtensor<[5],f16>)
func.func @forward(%x: !torch.vtensor<[?,3],f32>, %y: !torch.vtensor) {
  return
}

func.func @other(%x: !torch.vtensor) {
  return
}
