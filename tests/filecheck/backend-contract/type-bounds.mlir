// RUN: torch-opt --torch-adjust-calling-conventions --validate %s | filecheck %s

// CHECK-LABEL: @a_written_argument_stays_mutable(%arg0: !torch.tensor<[?,2],f32>) {
func.func @a_written_argument_stays_mutable(%x: !torch.tensor {torch.type_bound = !torch.vtensor<[?,2],f32>}) -> !torch.none {
  %none = torch.constant.none
  %y = torch.aten.relu_ %x : !torch.tensor -> !torch.tensor
  return %none : !torch.none
}
