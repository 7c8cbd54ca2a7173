// RUN: torch-opt --canonicalize --warnings-as-errors %s | filecheck %s

// Equal constants are merged at the top of the function, and unused ops without effects go.

!matrix = !torch.vtensor<[2,3],f32>

// The oracle tests check that this is torch-mlir's order.
// CHECK-LABEL: @constants_are_hoisted_in_the_order_of_mlir(
// CHECK-NEXT: torch.constant.int 3
// CHECK-NEXT: torch.vtensor.literal
// CHECK-NEXT: torch.constant.float 2.500000e+00
// CHECK-NEXT: torch.constant.int 7
// CHECK-NEXT: torch.constant.int 5
// CHECK-NEXT: torch.aten.mul.Scalar %arg0, %int5 :
// CHECK-NOT: torch.constant
func.func @constants_are_hoisted_in_the_order_of_mlir(%x: !matrix) -> !matrix {
  %c5 = torch.constant.int 5
  %scaled = torch.aten.mul.Scalar %x, %c5 : !matrix, !torch.int -> !matrix
  %c1 = torch.constant.int 1
  %columns = torch.aten.size.int %x, %c1 : !matrix, !torch.int -> !torch.int
  %c7 = torch.constant.int 7
  %sum = torch.aten.add.Scalar %scaled, %columns, %c7 : !matrix, !torch.int, !torch.int -> !matrix
  %again = torch.constant.int 5
  %alpha = torch.constant.float 2.5
  %difference = torch.aten.sub.Scalar %sum, %again, %alpha : !matrix, !torch.int, !torch.float -> !matrix
  %fours = torch.vtensor.literal(dense<4.0> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %result = torch.aten.mul.Tensor %difference, %fours : !matrix, !torch.vtensor<[3],f32> -> !matrix
  return %result : !matrix
}

// CHECK-LABEL: @only_zeros_of_one_sign_are_merged(
// CHECK-DAG: %[[PLUS:.*]] = torch.constant.float 0.000000e+00
// CHECK-DAG: %[[MINUS:.*]] = torch.constant.float -0.000000e+00
// CHECK: return %[[PLUS]], %[[PLUS]], %[[MINUS]] :
func.func @only_zeros_of_one_sign_are_merged() -> (!torch.float, !torch.float, !torch.float) {
  %plus = torch.constant.float 0.0
  %again = torch.constant.float 0.0
  %minus = torch.constant.float -0.0
  return %plus, %again, %minus : !torch.float, !torch.float, !torch.float
}

// CHECK-LABEL: @a_dead_chain_goes_even_if_it_could_fail(
// CHECK-NEXT: return %arg0 :
func.func @a_dead_chain_goes_even_if_it_could_fail(%a: !torch.int, %b: !torch.int) -> !torch.int {
  %quotient = torch.aten.floordiv.int %a, %b : !torch.int, !torch.int -> !torch.int
  %negated = torch.aten.neg.int %quotient : !torch.int -> !torch.int
  return %a : !torch.int
}

// CHECK-LABEL: @an_unused_mutation_or_random_op_stays(
// CHECK: torch.aten.relu_ %arg0 :
// CHECK-NEXT: torch.aten.bernoulli %arg1, %none :
// CHECK-NEXT: return
func.func @an_unused_mutation_or_random_op_stays(%mutable: !torch.tensor, %x: !matrix) {
  %none = torch.constant.none
  %written = torch.aten.relu_ %mutable : !torch.tensor -> !torch.tensor
  %drawn = torch.aten.bernoulli %x, %none : !matrix, !torch.none -> !matrix
  return
}
