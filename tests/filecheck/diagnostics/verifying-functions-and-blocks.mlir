// RUN: torch-opt --split-input-file --verify-diagnostics %s

func.func @f() {
  // expected-error @+1 {{operand #0 does not dominate this use}}
  %0 = torch.aten.neg.int %1 : !torch.int -> !torch.int
  // expected-note @+1 {{the operand is defined here}}
  %1 = torch.constant.int 1
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'g' does not reference a valid function}}
  call @g() : () -> ()
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{passes (!torch.int, !torch.int), but the function's type has (!torch.int)}}
  call @f(%i, %i) : (!torch.int, !torch.int) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expects (!torch.int), but the function's type has ()}}
  %0 = call @f() : () -> !torch.int
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{requires attribute 'callee'}}
  "func.call"() : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{cannot have regions}}
  "func.call"() <{callee = @f}> ({}) : () -> ()
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{returns (!torch.int), but the function's type has ()}}
  return %i : !torch.int
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be the last operation in the parent block}}
  return
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{cannot have results, regions or properties}}
  %0 = "func.return"() : () -> i1
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{cannot have successors here}}
  %0 = "torch.constant.none"()[^next] : () -> !torch.none
  ^next:
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs a symbol as its 'value', one result and no operands}}
  %0 = "func.constant"() : () -> i1
  return
}

// -----

func.func @f(%i: !torch.int) {
  // expected-error @+1 {{needs a function that takes its other operands as the first}}
  "func.call_indirect"(%i) : (!torch.int) -> ()
  return
}

// -----

// expected-error @+1 {{has a block that does not end with a terminator such as 'return'}}
func.func @f() {
  %0 = torch.constant.none
}

// -----

// expected-error @+1 {{expects parent op 'func.func'}}
func.return

// -----

// expected-error @+1 {{symbol declaration cannot have public visibility}}
func.func @f()

// -----

// expected-error @+1 {{needs a 'sym_name', a 'function_type' and one region}}
"func.func"() : () -> ()

// -----

// expected-error @+1 {{takes (), but the function's type has (i1)}}
"func.func"() <{sym_name = "f", function_type = (i1) -> ()}> ({
  func.return
}) : () -> ()

// -----

// expected-note @+1 {{see existing symbol definition here}}
func.func private @f()
// expected-error @+1 {{redefinition of symbol named 'f'}}
func.func private @f()

// -----

module {
  // expected-error @+1 {{needs one region with one block and no arguments}}
  "builtin.module"() : () -> ()
}
