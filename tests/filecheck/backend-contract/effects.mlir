// RUN: torch-opt --torch-function-to-torch-backend-pipeline=backend-legal-ops=my.op --split-input-file %s | filecheck %s

// CHECK-LABEL: @a_written_argument_is_returned(%arg0: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32>
// CHECK-NEXT: %[[Y:.*]] = torch.aten.relu %arg0
// CHECK-NEXT: return %[[Y]]
func.func @a_written_argument_is_returned(%x: !torch.tensor<[3],f32>) {
  %y = torch.aten.relu_ %x : !torch.tensor<[3],f32> -> !torch.tensor<[3],f32>
  return
}

// -----

// CHECK-LABEL: @an_assertion_of_the_program_stays
// CHECK-NEXT: torch.runtime.assert %arg0
func.func @an_assertion_of_the_program_stays(%holds: !torch.bool) {
  torch.runtime.assert %holds, "it must hold"
  return
}

// -----

// CHECK-LABEL: @a_legal_operator_stays
// CHECK-NEXT: torch.operator "torch.my.op"
func.func @a_legal_operator_stays(%x: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32> {
  %y = torch.operator "torch.my.op"(%x) : (!torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32>
  return %y : !torch.vtensor<[3],f32>
}
