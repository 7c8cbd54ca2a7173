// RUN: torch-opt --torch-functionalize --validate %s | filecheck %s
// RUN: torch-opt --torch-to-linalg-pipeline --validate %s | torch-opt | filecheck %s --check-prefix=LOWERED

!t = !torch.tensor<[2],f32>

// CHECK: torch.global_slot "private" @total : !torch.vtensor<[2],f32>
// LOWERED: ml_program.global private mutable @total(dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>) : tensor<2xf32>
// LOWERED: ml_program.global private mutable @calls(0 : i64) : i64
torch.global_slot "private" @total : !t
torch.global_slot "private" @calls : !torch.int
torch.global_slot.module_initializer {
  %0 = torch.tensor.literal(dense<[1.0, 2.0]> : tensor<2xf32>) : !t
  %1 = torch.constant.int 0
  torch.initialize.global_slots [
    @total(%0 : !t)
    @calls(%1 : !torch.int)
  ]
}

// CHECK-LABEL: @main
// CHECK: %[[OLD:.*]] = torch.global_slot.get @total
// CHECK: %[[NEW:.*]] = torch.aten.add.Tensor %[[OLD]], %arg0
// CHECK: torch.global_slot.set @total = %[[NEW]]
// LOWERED: ml_program.global_load @total : tensor<2xf32>
// LOWERED: ml_program.global_store @total = %{{.*}} : tensor<2xf32>
func.func @main(%x: !torch.vtensor<[2],f32>) -> (!t, !torch.int) {
  %1 = torch.constant.int 1
  %total = torch.global_slot.get @total : !t
  %same = torch.aten.add_.Tensor %total, %x, %1 : !t, !torch.vtensor<[2],f32>, !torch.int -> !t
  %calls = torch.global_slot.get @calls : !torch.int
  %more = torch.aten.add.int %calls, %1 : !torch.int, !torch.int -> !torch.int
  torch.global_slot.set @calls = %more : !torch.int
  %again = torch.global_slot.get @total : !t
  return %again, %more : !t, !torch.int
}
