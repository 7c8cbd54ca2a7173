// RUN: torch-opt --torch-function-to-torch-backend-pipeline --split-input-file --verify-diagnostics %s
// RUN: torch-opt --torch-verify-backend-contract-no-decompositions --split-input-file --verify-diagnostics %s

// expected-error @below {{its rank is not known}}
func.func @only_the_cause_is_reported(%x: !torch.vtensor<*,f32>) -> !torch.vtensor<*,f32> {
  %y = torch.aten.relu %x : !torch.vtensor<*,f32> -> !torch.vtensor<*,f32>
  return %y : !torch.vtensor<*,f32>
}

// -----

// expected-error @below {{its dtype is not known}}
func.func @no_dtype(%x: !torch.vtensor<[2],unk>) {
  return
}

// -----

// expected-error @below {{does not allow !torch.dict<str, int>}}
func.func @a_dict(%x: !torch.dict<str, int>) {
  return
}

// -----

func.func @an_unknown_op(%x: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32> {
  // expected-error @below {{does not allow 'my.op', which torch-mlir lacks}}
  %y = torch.operator "torch.my.op"(%x) : (!torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32>
  return %y : !torch.vtensor<[3],f32>
}

// -----

// expected-error @below {{does not allow global slots}}
torch.global_slot.module_initializer {
  %zero = torch.constant.int 0
  torch.initialize.global_slots [
    @count(%zero : !torch.int)
  ]
}
torch.global_slot "private" @count : !torch.int

func.func @state(%new: !torch.int) -> !torch.int {
  %old = torch.global_slot.get @count : !torch.int
  torch.global_slot.set @count = %new : !torch.int
  return %old : !torch.int
}
