// RUN: torch-opt --torch-simplify-shapes %s | filecheck %s

// The matmul implies each assertion, so that goes only if no fold can take the matmul away.

// With %n at 2, the piece has no rows.
// CHECK-LABEL: @piece_that_may_be_empty
// CHECK: torch.runtime.assert
// CHECK: return
func.func @piece_that_may_be_empty(%a: !torch.vtensor<[2,?],f32>, %b: !torch.vtensor<[4,3],f32>, %c: !torch.vtensor<[2,3],f32>, %n: !torch.int) -> !torch.vtensor<[?,3],f32> {
  %zero = torch.constant.int 0
  %one = torch.constant.int 1
  %four = torch.constant.int 4
  %product = torch.aten.mm %a, %b : !torch.vtensor<[2,?],f32>, !torch.vtensor<[4,3],f32> -> !torch.vtensor<[2,3],f32>
  %inner = torch.aten.size.int %a, %one : !torch.vtensor<[2,?],f32>, !torch.int -> !torch.int
  %agrees = torch.aten.eq.int %inner, %four : !torch.int, !torch.int -> !torch.bool
  torch.runtime.assert %agrees, "the inner sizes differ"
  %piece = torch.aten.slice.Tensor %product, %zero, %n, %four, %one : !torch.vtensor<[2,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,3],f32>
  %pieces = torch.prim.ListConstruct %piece, %c : (!torch.vtensor<[?,3],f32>, !torch.vtensor<[2,3],f32>) -> !torch.list<vtensor>
  %y = torch.aten.cat %pieces, %zero : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,3],f32>
  return %y : !torch.vtensor<[?,3],f32>
}

// Only the other piece may be empty.
// CHECK-LABEL: @piece_with_rows
// CHECK-NOT: torch.runtime.assert
// CHECK: return
func.func @piece_with_rows(%a: !torch.vtensor<[2,?],f32>, %b: !torch.vtensor<[4,3],f32>, %c: !torch.vtensor<[?,3],f32>) -> !torch.vtensor<[?,3],f32> {
  %zero = torch.constant.int 0
  %one = torch.constant.int 1
  %four = torch.constant.int 4
  %product = torch.aten.mm %a, %b : !torch.vtensor<[2,?],f32>, !torch.vtensor<[4,3],f32> -> !torch.vtensor<[2,3],f32>
  %inner = torch.aten.size.int %a, %one : !torch.vtensor<[2,?],f32>, !torch.int -> !torch.int
  %agrees = torch.aten.eq.int %inner, %four : !torch.int, !torch.int -> !torch.bool
  torch.runtime.assert %agrees, "the inner sizes differ"
  %pieces = torch.prim.ListConstruct %product, %c : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[?,3],f32>) -> !torch.list<vtensor>
  %y = torch.aten.cat %pieces, %zero : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,3],f32>
  return %y : !torch.vtensor<[?,3],f32>
}

// A size is never negative, so the product is never chosen.
// CHECK-LABEL: @unused_side
// CHECK: torch.runtime.assert
// CHECK: return
func.func @unused_side(%a: !torch.vtensor<[2,?],f32>, %b: !torch.vtensor<[4,3],f32>, %c: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],f32> {
  %zero = torch.constant.int 0
  %one = torch.constant.int 1
  %four = torch.constant.int 4
  %product = torch.aten.mm %a, %b : !torch.vtensor<[2,?],f32>, !torch.vtensor<[4,3],f32> -> !torch.vtensor<[2,3],f32>
  %inner = torch.aten.size.int %a, %one : !torch.vtensor<[2,?],f32>, !torch.int -> !torch.int
  %agrees = torch.aten.eq.int %inner, %four : !torch.int, !torch.int -> !torch.bool
  torch.runtime.assert %agrees, "the inner sizes differ"
  %size = torch.prim.NumToTensor.Scalar %inner : !torch.int -> !torch.vtensor<[],si64>
  %never = torch.aten.lt.Scalar %size, %zero : !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],i1>
  %y = torch.aten.where.self %never, %product, %c : !torch.vtensor<[],i1>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  return %y : !torch.vtensor<[2,3],f32>
}

// TorchScript writes an assertion as a branch that raises.
// CHECK-LABEL: @branch_that_raises
// CHECK: torch.prim.RaiseException
func.func @branch_that_raises(%a: !torch.vtensor<[2,?],f32>, %b: !torch.vtensor<[4,3],f32>, %c: !torch.vtensor<[2,3],f32>, %test: !torch.vtensor<[],i1>, %text: !torch.str) -> !torch.vtensor<[2,3],f32> {
  %none = torch.constant.none
  %one = torch.constant.int 1
  %four = torch.constant.int 4
  %product = torch.aten.mm %a, %b : !torch.vtensor<[2,?],f32>, !torch.vtensor<[4,3],f32> -> !torch.vtensor<[2,3],f32>
  %inner = torch.aten.size.int %a, %one : !torch.vtensor<[2,?],f32>, !torch.int -> !torch.int
  %differs = torch.aten.ne.int %inner, %four : !torch.int, !torch.int -> !torch.bool
  torch.prim.If %differs -> () {
    torch.prim.RaiseException %text, %none : !torch.str, !torch.none
    torch.prim.If.yield
  } else {
    torch.prim.If.yield
  }
  %y = torch.aten.where.self %test, %product, %c : !torch.vtensor<[],i1>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  return %y : !torch.vtensor<[2,3],f32>
}
