// RUN: torch-opt --split-input-file --verify-diagnostics %s

func.func @f() {
  // expected-error @+1 {{use of undeclared SSA value name '%j'}}
  %0 = torch.aten.neg.int %j : !torch.int -> !torch.int
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{redefinition of SSA value '%i'}}
  %i = torch.constant.int 1
  return
}

// -----

func.func @f() {
  %0 = torch.constant.int 1
  // expected-error @+1 {{redefinition of SSA value '%0'}}
  %0 = torch.constant.int 2
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{has 1 results, but 2 are named}}
  %0:2 = torch.aten.neg.int %i : !torch.int -> !torch.int
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a named group needs at least one result}}
  %0:0 = torch.constant.none
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{tuple index out of bounds}}
  %0 = torch.aten.neg.int %i#1 : !torch.int -> !torch.int
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{it has '!torch.int'}}
  %0 = torch.aten.neg.int %i : !torch.float -> !torch.int
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{2 operands are given, but 1 types}}
  %0 = torch.aten.add.int %i, %i : !torch.int -> !torch.int
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{expected '->' and the result types}}
  %0 = torch.aten.neg.int %i : !torch.int to !torch.int
  return
}

// -----

func.func @f(%x: !torch.vtensor<[4],f32>) {
  // expected-error @+1 {{expected 'to' in 'torch.tensor_static_info_cast'}}
  %0 = torch.tensor_static_info_cast %x : !torch.vtensor<[4],f32> -> !torch.vtensor
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{unknown op 'torch.aten.negg.int'; did you mean 'torch.aten.neg.int'?}}
  %0 = torch.aten.negg.int %i : !torch.int -> !torch.int
  return
}

// -----

func.func @f(%x: !torch.vtensor<[4],f32>) {
  // expected-error @+1 {{so write torch.operator}}
  %0 = torch.aten.squeeze.dims %x
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{pass --allow-unregistered-dialect to keep the ops of other dialects}}
  "other.op"() : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected the name of an op}}
  %0 = 7
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{expected ':' and the types of the op}}
  %0 = torch.aten.neg.int %i -> !torch.int
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{and the type of the callee}}
  call @f() -> ()
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{and the types of the returned values}}
  return %i !torch.int
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{generic form}}
  other.op %i
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'torch.constant.number' can be written only in the generic form}}
  %0 = torch.constant.number 1
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{the integer does not fit in 64 bits}}
  %0 = torch.constant.int 9223372036854775808
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected a float such as 1.0, or its 64 bits in hex}}
  %0 = torch.constant.float 1
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{the string has no closing '"'}}
  %0 = torch.constant.str "open
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{unexpected character 'ö'}}
  %größe = torch.constant.none
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{expected as many keys as values}}
  %0 = torch.prim.DictConstruct keys(%i : !torch.int) values() -> !torch.dict<int, int>
  return
}

// -----

func.func @f(%x: !torch.vtensor<[4],f32>) {
  // expected-error @+1 {{expected a tensor type}}
  %0 = torch.copy.to_tensor %x : !torch.int
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected an op, or '}' to end the region}}
  7
  return
}

// -----

// expected-error @+1 {{reference to an undefined block}}
"torch.constant.none"()[^nowhere] : () -> !torch.none

// -----

// expected-error @+1 {{expected '{' to begin the module}}
module @name (

// -----

// expected-error @+1 {{expected non-empty function body}}
func.func @f() {}

// -----

// expected-error @+1 {{either all arguments have names or none}}
func.func @f(%a: i1, i1)

// -----

func.func @f() {
  // expected-error @+1 {{the file ends too soon}}
  %0 = torch.constant.int
