// RUN: torch-opt %s | filecheck %s
// RUN: torch-opt --mlir-print-op-generic %s | torch-opt | filecheck %s
// RUN: torch-opt --mlir-print-debuginfo %s | torch-opt | filecheck %s

// CHECK: torch.global_slot "private" @seed : !torch.int
torch.global_slot "private" @seed : !torch.int
// CHECK: torch.global_slot @steps : !torch.int
torch.global_slot @steps : !torch.int
// CHECK: torch.global_slot.module_initializer {
torch.global_slot.module_initializer {
  // CHECK: %int1 = torch.constant.int 1
  %int1 = torch.constant.int 1
  // CHECK: torch.initialize.global_slots [
  torch.initialize.global_slots [
    // CHECK: @seed(%int1 : !torch.int)
    @seed(%int1 : !torch.int)
    // CHECK: @steps(%int1 : !torch.int)
    @steps(%int1 : !torch.int)
  // CHECK: ]
  ]
}

// CHECK: func.func @slots() {
func.func @slots() {
  // CHECK: %0 = torch.global_slot.get @seed : !torch.int
  %0 = torch.global_slot.get @seed : !torch.int
  // CHECK: torch.global_slot.set @seed = %0 : !torch.int
  torch.global_slot.set @seed = %0 : !torch.int
  return
}
