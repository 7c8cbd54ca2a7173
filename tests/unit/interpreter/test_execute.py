"""`execute` on the torch dialect: the structural ops, and what is checked on the way."""

import numpy as np
import pytest

from torchdialect import parse
from torchdialect.diagnostics import DiagnosticError
from torchpasses import execute
from torchpasses.interpreter.failures import Cause

VECTOR = "!torch.vtensor<[?],f32>"


def module(text):
    return parse(text.replace("!v", VECTOR), "test.mlir")


def floats(*sizes):
    return np.arange(np.prod(sizes, dtype=int), dtype=np.float32).reshape(sizes)


def failure(text, *inputs, **options):
    with pytest.raises(DiagnosticError) as caught:
        execute(module(text), *inputs, **options)
    return caught.value


ADD = """
func.func @add(%x: !v, %y: !v) -> !v {
  %one = torch.constant.int 1
  %sum = torch.aten.add.Tensor %x, %y, %one : !v, !v, !torch.int -> !v
  return %sum : !v
}"""


def identity(type):
    return f"func.func @f(%x: {type}) -> {type} {{\n return %x : {type}\n}}"


def test_a_result_is_an_array_of_the_callers_own():
    x = floats(3)
    assert execute(module(ADD), x, floats(1) + 1)[0].tolist() == [1, 2, 3]
    (same,) = execute(module(identity(VECTOR)), x)
    same[0] = 7
    assert x[0] == 0


def test_a_failing_op_is_reported_at_its_line_with_the_sizes():
    text = str(failure(ADD, floats(3), floats(4)))
    assert "test.mlir:4:10: error: aten.add.Tensor: cannot broadcast [3] with [4]" in text
    assert "note: %x is f32[3]" in text
    assert "note: %y is f32[4]" in text


@pytest.mark.parametrize(
    ("type", "given", "dtype", "expected"),
    [
        (VECTOR, [1, 2.5], "float32", [1, 2.5]),
        (VECTOR, np.array([1, 2], ">f4"), "float32", [1, 2]),
        ("!torch.vtensor<[1],f16>", np.array([0.5], np.float16), "float16", [0.5]),
        ("!torch.vtensor<[1],bf16>", np.array([257], np.float32), "float32", [256]),
        ("!torch.vtensor<[],ui8>", 200, "uint8", 200),
        ("!torch.vtensor", np.ones((1, 1), np.int16), "int16", [[1]]),
        ("!torch.tensor<[1],f32>", floats(1), "float32", [0]),
        ("!torch.int", np.array(-3), "int64", -3),
        ("!torch.float", 2, "float64", 2),
        ("!torch.bool", np.True_, "bool", True),
        ("!torch.list<int>", np.array([2, 3]), "int64", [2, 3]),
        ("!torch.list<int>", [], "int64", []),
        ("!torch.optional<int>", 4, "int64", 4),
    ],
)
def test_inputs_in_their_usual_forms(type, given, dtype, expected):
    (result,) = execute(module(identity(type)), given)
    assert (result.dtype, result.tolist()) == (dtype, expected)


def test_containers_keep_their_form():
    type = "!torch.tuple<int, list<vtensor>, none>"
    ((number, tensors, nothing),) = execute(module(identity(type)), (1, [floats(2)], None))
    assert (number, tensors[0].tolist(), nothing) == (1, [0, 1], None)


def test_dicts():
    text = """
      func.func @f(%in: !torch.dict<str, int>, %key: !torch.str) -> !torch.dict<str, int> {
        %n = torch.aten.__getitem__.Dict_str %in, %key : !torch.dict<str, int>, !torch.str
          -> !torch.int
        %out = torch.prim.DictConstruct keys(%key : !torch.str) values(%n : !torch.int)
          -> !torch.dict<str, int>
        return %out : !torch.dict<str, int>
      }"""
    assert execute(module(text), {"a": 1, "b": 2}, "b") == [{"b": 2}]
    assert "it is {'a': 1.5}" in str(failure(text, {"a": 1.5}, "a"))


@pytest.mark.parametrize(
    ("type", "given", "cause"),
    [
        (VECTOR, np.zeros(2), "it is f64[2]"),
        (VECTOR, floats(2, 2), "it is f32[2,2]"),
        (VECTOR, None, "it is None"),
        (VECTOR, np.array(["a"]), "it does not hold numbers"),
        ("!torch.vtensor<[3],f32>", floats(2), "it is f32[2]"),
        ("!torch.vtensor<[],ui8>", 300, "it is s64[]"),
        ("!torch.vtensor<[1],si64>", [1.5], "it is f64[1]"),
        ("!torch.int", 1.5, "it is 1.5"),
        ("!torch.int", 2**63, "does not fit 64 bits"),
        ("!torch.int", np.array([1]), "it is s64[1]"),
        ("tensor<2xi32>", np.zeros(2, np.int64), "it is s64[2]"),
    ],
)
def test_a_wrong_input_is_named(type, given, cause):
    error = failure(identity(type), given)
    assert error.cause is Cause.INPUT
    assert f"test.mlir:1:14: error: input 0 of @f cannot be a {type}" in str(error)
    assert cause in str(error)


def test_the_count_of_inputs_is_checked():
    assert "@add takes 2 inputs" in str(failure(ADD, floats(1)))


def test_choosing_the_function():
    two = identity("!torch.int") + "\n" + ADD
    assert "say which function to run: @f, @add" in str(failure(two, 1))
    assert "did you mean 'add'?" in str(failure(two, function="addd"))
    assert execute(module(two), 5, function="@f") == [5]
    assert execute(module(two.replace("@f", "@forward")), 5) == [5]
    assert execute(module(two.replace("@add", "private @add")), 5) == [5]
    assert "there is no function" in str(failure(""))
    assert "it has no body" in str(failure("func.func private @f()", function="f"))


@pytest.mark.parametrize(
    "op",
    [
        "torch.aten.neg %x : !v -> !torch.vtensor<[3],f32>",
        "torch.tensor_static_info_cast %x : !v to !torch.vtensor<[3],f32>",
    ],
)
def test_every_result_is_held_to_its_type(op):
    text = f"func.func @f(%x: !v) {{\n %y = {op}\n return\n}}"
    assert execute(module(text), floats(3)) == []
    assert "test.mlir:2:7: error" in str(error := failure(text, floats(2)))
    assert "the result is f32[2], but its type says" in str(error)


@pytest.mark.parametrize(("rows", "columns"), [(2, 3), (3, 1), (1, 3), (1, 1), (0, 1)])
def test_a_type_that_keeps_a_unit_dimension_moves_no_other(rows, columns):
    text = """
      func.func @f(%x: !t, %one: !torch.int) -> !torch.vtensor<[?,1,?],f32> {
        %y = torch.aten.select.int %x, %one, %one : !t, !torch.int, !torch.int
          -> !torch.vtensor<[?,1,?],f32>
        return %y : !torch.vtensor<[?,1,?],f32>
      }""".replace("!t,", "!torch.vtensor<[?,2,?],f32>,")
    x = floats(rows, 2, columns)
    np.testing.assert_array_equal(execute(module(text), x, 1)[0], x[:, 1:], strict=True)


def test_a_size_of_one_does_not_move_to_fit_a_type():
    matrix, column = "!torch.vtensor<[?,?],f32>", "!torch.vtensor<[3,?],f32>"
    op = f"torch.aten.neg %x : {matrix} -> {column}"
    text = f"func.func @f(%x: {matrix}) {{\n %y = {op}\n return\n}}"
    assert "the result is f32[1,3], but its type says" in str(failure(text, floats(1, 3)))


BOUND = """
func.func @f(%x: !v, %y: !torch.vtensor<[?,?],f32>) {
  %n = torch.symbolic_int "n" {min_val = 1, max_val = 4} : !torch.int
  %m = torch.symbolic_int "m" {min_val = 0, max_val = 9} : !torch.int
  torch.bind_symbolic_shape %x, [%n, %m], affine_map<()[s0, s1] -> (s0 * s1)> : !v
  torch.bind_symbolic_shape %y, [%n, %m], affine_map<()[s0, s1] -> (s0 * 2 + 1, s1)>
    : !torch.vtensor<[?,?],f32>
  return
}"""


@pytest.mark.parametrize(
    ("x", "y", "message"),
    [
        (6, (4, 3), "size 0 of %y is 4, but it is bound to (n * 2) + 1"),
        (0, (1, 3), "n is 0, but it must be at least 1"),
        (15, (11, 3), "n is 5, but it must be at most 4"),
        (7, (5, 3), "size 0 of %x is 7, but it is bound to n * m, and n is 2, m is 3"),
    ],
)
def test_bindings_are_checked_in_whatever_order_they_can_be_solved(x, y, message):
    assert execute(module(BOUND), floats(6), floats(5, 3)) == []
    assert message in str(failure(BOUND, floats(x), floats(*y)))


CONTROL = """
func.func private @grow(%x: !v, %i: !torch.int) -> !v {
  %zero = torch.constant.int 0
  %limit = torch.constant.int 5
  %fits = torch.aten.lt.int %i, %limit : !torch.int, !torch.int -> !torch.bool
  torch.runtime.assert %fits, "too many trips"
  %odd = torch.aten.Bool.int %i : !torch.int -> !torch.bool
  %y = torch.prim.If %odd -> (!v) {
    %both = torch.prim.ListConstruct %x, %x : (!v, !v) -> !torch.list<vtensor>
    %twice = torch.aten.cat %both, %zero : !torch.list<vtensor>, !torch.int -> !v
    torch.prim.If.yield %twice : !v
  } else {
    torch.prim.If.yield %x : !v
  }
  return %y : !v
}
func.func @f(%x: !v, %trips: !torch.int, %last: !torch.int) -> !v {
  %true = torch.constant.bool true
  %y = torch.prim.Loop %trips, %true, init(%x) {
  ^bb0(%i: !torch.int, %carried: !v):
    %next = func.call @grow(%carried, %i) : (!v, !torch.int) -> !v
    %more = torch.aten.lt.int %i, %last : !torch.int, !torch.int -> !torch.bool
    torch.prim.Loop.condition %more, iter(%next : !v)
  } : (!torch.int, !torch.bool, !v) -> !v
  return %y : !v
}"""


@pytest.mark.parametrize(("trips", "last", "size"), [(-1, 9, 1), (1, 9, 1), (4, 9, 8), (9, 2, 4)])
def test_loops_branches_and_calls(trips, last, size):
    assert execute(module(CONTROL), floats(1), trips, last)[0].shape == (size,)


def test_a_failed_assertion_shows_the_call_that_led_to_it():
    error = failure(CONTROL, floats(1), 9, 9)
    assert error.cause is Cause.ASSERTION
    assert "test.mlir:6:3: error: assertion failed: too many trips" in str(error)
    assert "test.mlir:21:13: note: in the call here" in str(error)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("func.call @f() : () -> ()", "calls nest more than 64 deep"),
        ('%0 = torch.operator "my.op"() : () -> !v', "cannot run my.op: the op has no value rule"),
        (
            "%0 = torch.vtensor.literal(dense_resource<__elided__> : tensor<2xf32>) : !v",
            "the file does not hold its elements",
        ),
    ],
)
def test_what_cannot_be_run_is_not_a_verdict(body, message):
    error = failure(
        f"func.func @f() {{\n {body}\n return\n}}".replace(": !v", ": !torch.vtensor<[2],f32>")
    )
    assert message in str(error)
    assert not error.is_verdict


MUTATION = """
func.func @f(%x: !v) -> (!v, !v) {
  %zero = torch.constant.int 0
  %t = torch.copy.to_tensor %x : !torch.tensor<[?],f32>
  %alias = torch.tensor_static_info_cast %t : !torch.tensor<[?],f32> to !torch.tensor
  %other = torch.aten.OTHER : !torch.tensor, !torch.OPERAND -> !torch.tensor
  %early = torch.copy.to_vtensor %t : !v
  %same = torch.aten.neg_ %alias : !torch.tensor -> !torch.tensor
  %late = torch.copy.to_vtensor %t : !v
  return %early, %late : !v, !v
}""".replace("OPERAND", "int")


def test_a_write_is_seen_through_casts_but_not_by_earlier_copies():
    early, late = execute(module(MUTATION.replace("OTHER", "mul.Scalar %alias, %zero")), [1, 2])
    assert (early.tolist(), late.tolist()) == ([1, 2], [-1, -2])


def test_a_long_chain_needs_no_recursion():
    lines = [f"%{i + 1} = torch.aten.neg.int %{i} : !torch.int -> !torch.int" for i in range(3001)]
    body = "\n".join([*lines, "return %3001 : !torch.int"])
    assert execute(module(f"func.func @f(%0: !torch.int) -> !torch.int {{\n{body}\n}}"), 2) == [-2]


@pytest.mark.parametrize("size", [2**31 - 1, 2**40])
def test_a_tensor_that_numpy_cannot_address_is_no_crash(size):
    text = """
    func.func @f(%x: !v, %n: !torch.int) -> !torch.vtensor {
      %no = torch.constant.bool false
      %l = torch.prim.ListConstruct %n, %n : (!torch.int, !torch.int) -> !torch.list<int>
      %y = torch.aten.expand %x, %l, %no : !v, !torch.list<int>, !torch.bool -> !torch.vtensor
      return %y : !torch.vtensor
    }"""
    found = failure(text, floats(1), size)
    assert found.cause is Cause.UNSUPPORTED
    assert "cannot run aten.expand: the tensor is too large" in str(found)
