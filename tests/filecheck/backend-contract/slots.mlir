// RUN: torch-opt --torch-inline-global-slots --validate --split-input-file %s | filecheck %s

// CHECK-NOT: global_slot
// CHECK: %[[STEP:.*]] = torch.constant.int 2
// CHECK-NEXT: return %[[STEP]]
torch.global_slot.module_initializer {
  %two = torch.constant.int 2
  torch.initialize.global_slots [
    @step(%two : !torch.int)
  ]
}
torch.global_slot "private" @step : !torch.int

func.func @the_initializer_goes_with_the_last_slot() -> !torch.int {
  %step = torch.global_slot.get @step : !torch.int
  return %step : !torch.int
}

// -----

// CHECK: torch.initialize.global_slots
// CHECK-NOT: @step
// CHECK: torch.global_slot.get @count
// CHECK-NOT: @step
// CHECK: torch.global_slot.set @count
torch.global_slot.module_initializer {
  %two = torch.constant.int 2
  torch.initialize.global_slots [
    @step(%two : !torch.int)
    @count(%two : !torch.int)
  ]
}
torch.global_slot "private" @step : !torch.int
torch.global_slot "private" @count : !torch.int

func.func @a_slot_that_is_set_stays() -> !torch.int {
  %old = torch.global_slot.get @count : !torch.int
  %step = torch.global_slot.get @step : !torch.int
  %new = torch.aten.add.int %old, %step : !torch.int, !torch.int -> !torch.int
  torch.global_slot.set @count = %new : !torch.int
  return %new : !torch.int
}
