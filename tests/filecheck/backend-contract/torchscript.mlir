// RUN: torch-opt --torch-function-to-torch-backend-pipeline %s | filecheck %s
// RUN: torch-opt --inline --torch-adjust-calling-conventions --torch-reduce-op-variants --torch-maximize-value-semantics --torch-inline-global-slots --torch-simplification-pipeline --torch-verify-backend-contract-no-decompositions %s | filecheck %s

// CHECK-NOT: global_slot
torch.global_slot.module_initializer {
  %w = torch.tensor.literal(dense<[1.0, 2.0]> : tensor<2xf32>) : !torch.tensor
  torch.initialize.global_slots [
    @weight(%w : !torch.tensor)
  ]
}
torch.global_slot "private" @weight : !torch.tensor

func.func private @scaled(%x: !torch.tensor) -> !torch.tensor {
  %w = torch.global_slot.get @weight : !torch.tensor
  %y = torch.aten.mul.Tensor %x, %w : !torch.tensor, !torch.tensor -> !torch.tensor
  return %y : !torch.tensor
}

// CHECK: func.func @forward(%arg0: !torch.vtensor<[?,2],f32>) -> (!torch.vtensor<[?,2],f32>, !torch.vtensor<[?,2],f32>) {
// CHECK-NEXT: %[[W:.*]] = torch.vtensor.literal
// CHECK-NEXT: %[[Y:.*]] = torch.aten.mul.Tensor %arg0, %[[W]]
// CHECK-NEXT: %[[Z:.*]] = torch.aten.relu %[[Y]]
// CHECK-NEXT: return %[[Z]], %arg0
func.func @forward(%x: !torch.tensor {torch.type_bound = !torch.vtensor<[?,2],f32>}) -> !torch.tuple<tensor, none, tensor> {
  %none = torch.constant.none
  %y = func.call @scaled(%x) : (!torch.tensor) -> !torch.tensor
  %z = torch.aten.relu_ %y : !torch.tensor -> !torch.tensor
  %all = torch.prim.TupleConstruct %y, %none, %x : !torch.tensor, !torch.none, !torch.tensor -> !torch.tuple<tensor, none, tensor>
  return %all : !torch.tuple<tensor, none, tensor>
}
