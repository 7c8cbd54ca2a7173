// RUN: torch-opt --split-input-file --verify-diagnostics %s

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{'torch.aten.add.int' op expected 2 operands, but found 1}}
  %0 = torch.aten.add.int %i : !torch.int -> !torch.int
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{expected 1 result, but found 0}}
  "torch.aten.neg.int"(%i) : (!torch.int) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected at least 1 operand, but found 0}}
  "torch.prim.Loop.condition"() : () -> ()
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{operand #0 must be a tensor}}
  %0 = torch.aten.neg %i : !torch.int -> !torch.int
  return
}

// -----

func.func @f(%i: !torch.int, %x: !torch.vtensor<[4],f32>) {
  // expected-error @+1 {{operand #1 must be a list in which each item is}}
  %0 = torch.aten.view %x, %i : !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[4],f32>
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{result #0 must be}}
  %0 = torch.aten.neg.int %i : !torch.int -> !torch.float
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{requires attribute 'value'}}
  %0 = "torch.constant.int"() : () -> !torch.int
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{attribute 'value' must be of kind}}
  %0 = "torch.constant.int"() <{value = "one"}> : () -> !torch.int
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has no property 'value'}}
  %0 = "torch.constant.none"() <{value = 1}> : () -> !torch.none
  return
}

// -----

func.func @f(%c: !torch.bool) {
  // expected-error @+1 {{needs 2 regions, but has 0}}
  "torch.prim.If"(%c) : (!torch.bool) -> ()
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{cannot put '!torch.int' in a '!torch.list<str>'}}
  %0 = torch.prim.ListConstruct %i : (!torch.int) -> !torch.list<str>
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{cannot make a '!torch.tuple<str>' of (!torch.int)}}
  %0 = torch.prim.TupleConstruct %i : !torch.int -> !torch.tuple<str>
  return
}

// -----

func.func @f(%i: !torch.int, %f: !torch.float) {
  // expected-error @+1 {{cannot put '!torch.float' in a '!torch.dict<int, int>'}}
  %0 = torch.prim.DictConstruct keys(%i : !torch.int) values(%f : !torch.float) -> !torch.dict<int, int>
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{needs as many keys as values}}
  %0 = "torch.prim.DictConstruct"(%i) : (!torch.int) -> !torch.dict<int, int>
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{operand type '!torch.int' and result type '!torch.optional<str>' are cast incompatible}}
  %0 = torch.derefine %i : !torch.int to !torch.optional<str>
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = torch.prim.unchecked_cast %i : !torch.int -> !torch.str
  return
}

// -----

func.func @f(%x: !torch.vtensor<[4],f32>) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = torch.tensor_static_info_cast %x : !torch.vtensor<[4],f32> to !torch.vtensor<[5],f32>
  return
}

// -----

func.func @f(%x: !torch.vtensor<[4],f32>) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = "torch.copy.to_tensor"(%x) : (!torch.vtensor<[4],f32>) -> !torch.tensor<[?],f32>
  return
}

// -----

func.func @f(%x: !torch.vtensor<[4],f32>) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = torch_c.to_builtin_tensor %x : !torch.vtensor<[4],f32> -> tensor<4xf64>
  return
}

// -----

func.func @f(%x: !torch.vtensor<[4],f32>, %m: !torch.tensor<[4],f32>) {
  torch.overwrite.tensor.contents %x overwrites %m : !torch.vtensor<[4],f32>, !torch.tensor<[4],f32>
  %0 = torch.tensor_static_info_cast %x : !torch.vtensor<[4],f32> to !torch.vtensor<[?],f32>
  // expected-error @+1 {{needs two tensors of the same sizes and dtype}}
  torch.overwrite.tensor.contents %0 overwrites %m : !torch.vtensor<[?],f32>, !torch.tensor<[4],f32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{holds a 'tensor<2xf32>', which does not fit its type '!torch.vtensor<[3],f32>'}}
  %0 = torch.vtensor.literal(dense<1.0> : tensor<2xf32>) : !torch.vtensor<[3],f32>
  return
}

// -----

func.func @f(%x: !torch.vtensor<[4],f32>) {
  // expected-error @+1 {{has 0 symbols, but its affine map takes 1}}
  torch.bind_symbolic_shape %x, [], affine_map<()[s0] -> (s0)> : !torch.vtensor<[4],f32>
  return
}

// -----

func.func @f(%i: !torch.int, %x: !torch.vtensor<[4],f32>) {
  // expected-error @+1 {{shape symbol must be produced by a torch.symbolic_int}}
  torch.bind_symbolic_shape %x, [%i], affine_map<()[s0] -> (s0)> : !torch.vtensor<[4],f32>
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{expects parent op 'torch.prim.If'}}
  torch.prim.If.yield %i : !torch.int
  return
}

// -----

func.func @f(%c: !torch.bool) {
  // expected-error @+1 {{needs one block in each region}}
  "torch.prim.If"(%c) ({}, {}) : (!torch.bool) -> ()
  return
}

// -----

func.func @f(%c: !torch.bool) {
  // expected-error @+1 {{has a region that does not end with 'torch.prim.If.yield'}}
  torch.prim.If %c -> () {
    %0 = torch.constant.none
  } else {
    torch.prim.If.yield
  }
  return
}

// -----

func.func @f(%c: !torch.bool) {
  // expected-error @+1 {{yields (), where (!torch.int) is needed}}
  %0 = torch.prim.If %c -> (!torch.int) {
    torch.prim.If.yield
  } else {
    torch.prim.If.yield
  }
  return
}

// -----

func.func @f(%i: !torch.int, %c: !torch.bool) {
  // expected-error @+1 {{has a block that takes (), where (!torch.int) is needed}}
  torch.prim.Loop %i, %c, init() {
    torch.prim.Loop.condition %c, iter()
  } : (!torch.int, !torch.bool) -> ()
  return
}

// -----

func.func @f(%i: !torch.int, %c: !torch.bool, %f: !torch.float) {
  // expected-error @+1 {{starts with (!torch.float), where (!torch.int) is needed}}
  %0 = torch.prim.Loop %i, %c, init(%f) {
  ^bb0(%trip: !torch.int, %sum: !torch.int):
    torch.prim.Loop.condition %c, iter(%sum : !torch.int)
  } : (!torch.int, !torch.bool, !torch.float) -> !torch.int
  return
}

// -----

func.func @f(%x: !torch.vtensor<[4],f32>) {
  // expected-error @+1 {{needs one calculation for each result}}
  %0 = torch.shape.calculate {
    torch.shape.calculate.yield %x : !torch.vtensor<[4],f32>
  } shapes {
    torch.shape.calculate.yield.shapes
  } : !torch.vtensor<[4],f32>
  return
}

// -----

torch.global_slot.module_initializer {
  // expected-error @+1 {{needs one value for each slot}}
  "torch.initialize.global_slots"() <{slotSymNames = [@a]}> : () -> ()
}

// -----

torch.global_slot.module_initializer {
  %0 = torch.constant.int 1
  // expected-error @+1 {{needs symbols as slots}}
  "torch.initialize.global_slots"(%0) <{slotSymNames = [1]}> : (!torch.int) -> ()
}
