"""`execute` on handwritten linalg, against numpy. What is undefined must be an error."""

import numpy as np
import pytest

from torchdialect import parse
from torchdialect.diagnostics import DiagnosticError
from torchpasses import execute
from torchpasses.interpreter.failures import Cause

RANDOM = np.random.default_rng(0)
NAN = float("nan")


def run(arguments, result, body, *inputs):
    """`body` leaves its result in `%r`."""
    constants = "\n".join(f"%c{n} = arith.constant {n} : index" for n in range(3))
    text = (
        f"func.func @f({arguments}) -> {result} {{\n{constants}\n{body}\nreturn %r : {result}\n}}"
    )
    return execute(parse(text), *inputs)[0]


def undefined(*arguments):
    with pytest.raises(DiagnosticError) as caught:
        run(*arguments)
    assert caught.value.cause is Cause.UNDEFINED
    return str(caught.value)


def generic(maps, kinds, ins, out, body):
    """`ins` and `out` are `name: type`. The body has `%a`, `%b` and `%o`, and gives `%y`."""
    loops = ", ".join("ijk"[: len(kinds)])
    maps = ", ".join(f"affine_map<({loops}) -> ({each})>" for each in maps)
    kinds = ", ".join('"reduction"' if kind == "r" else '"parallel"' for kind in kinds)
    names, types = zip(*(each.split(": ") for each in (*ins, out)), strict=True)
    elements = [type.removesuffix(">").replace("<", "x").split("x")[-1] for type in types]
    scalars = [*["%a", "%b"][: len(ins)], "%o"]
    block = ", ".join(map(": ".join, zip(scalars, elements, strict=True)))
    inputs = f"ins({', '.join(names[:-1])} : {', '.join(types[:-1])})" if ins else ""
    return f"""
      %r = linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}
        {inputs} outs({names[-1]} : {types[-1]}) {{
      ^bb0({block}):
        {body}
        linalg.yield %y : {elements[-1]}
      }} -> {types[-1]}"""


def run_generic(maps, kinds, operands, body, *inputs, captured=()):
    op = generic(maps, kinds, operands[:-1], operands[-1], body)
    return run(", ".join([*operands, *captured]), operands[-1].split(": ")[1], op, *inputs)


def whole(*sizes):
    return RANDOM.integers(-4, 5, sizes).astype(np.float32)


@pytest.mark.parametrize(
    ("op", "type", "a", "b", "expected"),
    [
        ("arith.divsi", "i8", -7, 2, -3),
        ("arith.remsi", "i8", -7, 2, -1),
        ("arith.floordivsi", "i8", -7, 2, -4),
        ("arith.ceildivsi", "i8", 7, 2, 4),
        ("arith.divui", "i8", -2, 2, 127),
        ("arith.remui", "i8", -1, 10, 5),
        ("arith.divsi", "i64", 2**62 + 1, 1, 2**62 + 1),
        ("arith.muli", "i64", 2**62, 4, 0),
        ("arith.addi", "i1", True, True, False),
        ("arith.maxsi", "i1", True, False, False),
        ("arith.maxui", "i8", -1, 1, -1),
        ("arith.shrsi", "i8", -8, 1, -4),
        ("arith.shrui", "i8", -8, 1, 124),
        ("arith.addf", "bf16", 256, 1, 256),
        ("arith.addf", "f16", 65504, 100, np.inf),
        ("arith.remf", "f32", -7, 2, -1),
        ("arith.maximumf", "f32", NAN, 1, NAN),
        ("arith.maxnumf", "f32", NAN, 1, 1),
        ("arith.cmpi slt,", "i8", -1, 1, True),
        ("arith.cmpi ult,", "i8", -1, 1, False),
        ("arith.cmpf one,", "f32", NAN, 1, False),
        ("arith.cmpf une,", "f32", NAN, 1, True),
        ("arith.cmpf uno,", "f32", 1, NAN, True),
    ],
)
def test_arithmetic_is_mlirs(op, type, a, b, expected):
    result = "i1" if "cmp" in op else type
    got = run(f"%a: {type}, %b: {type}", result, f"%r = {op} %a, %b : {type}", a, b)
    np.testing.assert_equal(got, expected)


@pytest.mark.parametrize(
    ("op", "source", "target", "value", "expected"),
    [
        ("extsi", "i8", "i32", -1, -1),
        ("extui", "i8", "i32", -1, 255),
        ("extsi", "i1", "i32", True, -1),
        ("uitofp", "i1", "f32", True, 1),
        ("trunci", "i32", "i1", 2, False),
        ("trunci", "i32", "i8", 200, -56),
        ("fptosi", "f32", "i32", -2.9, -2),
        ("fptoui", "f32", "i8", 200.5, -56),
        ("bitcast", "f32", "i32", 1.0, 0x3F800000),
    ],
)
def test_conversions(op, source, target, value, expected):
    assert (
        run(f"%a: {source}", target, f"%r = arith.{op} %a : {source} to {target}", value)
        == expected
    )


@pytest.mark.parametrize(("a", "b", "cause"), [(1, 0, "division by zero"), (-128, -1, "overflows")])
def test_a_division_that_would_trap(a, b, cause):
    assert cause in undefined("%a: i8, %b: i8", "i8", "%r = arith.divsi %a, %b : i8", a, b)


@pytest.mark.parametrize(
    ("result", "op", "good", "bad", "cause"),
    [
        ("f32", "extract %x[%n] : T", 3, 4, "index 4 is out of bounds for size 4"),
        ("f32", "extract %x[%n] : T", 0, -1, "index -1 is out of bounds"),
        ("T", "extract_slice %x[1] [%n] [2] : T to T", 2, 3, "3 elements from 1 in steps of 2"),
        ("T", "extract_slice %x[%n] [%c0] [1] : T to T", 4, 5, "0 elements from 5"),
        ("T", "insert_slice %x into %x[0] [%n] [1] : T into T", 4, 3, "[4] does not fill"),
        ("T", "empty(%n) : T", 0, -1, "a size is negative"),
        (
            "tensor<?x2xf32>",
            "expand_shape %x [[0, 1]] output_shape [%n, 2] : T into tensor<?x2xf32>",
            2, 3, "[4] cannot be expanded to [3,2]",
        ),
    ],
)  # fmt: skip
def test_a_tensor_op_outside_its_bounds(result, op, good, bad, cause):
    parts = ("%x: T, %n: index", result, f"%r = tensor.{op}")
    program = [part.replace("T", "tensor<?xf32>") for part in parts]
    run(*program, whole(4), good)
    assert cause in undefined(*program, whole(4), bad)


def test_a_cast_to_the_wrong_size():
    cast = "%r = tensor.cast %x : tensor<?xf32> to tensor<3xf32>"
    assert "has sizes [4]" in undefined("%x: tensor<?xf32>", "tensor<3xf32>", cast, whole(4))


def test_an_empty_tensor_does_not_pass_for_zeros():
    assert np.isnan(run("", "tensor<2xf32>", "%r = tensor.empty() : tensor<2xf32>")).all()
    assert run("", "tensor<2xi32>", "%r = tensor.empty() : tensor<2xi32>").all()


def test_a_failed_assertion_gives_its_message():
    program = "%r: i1", "i1", 'cf.assert %r, "sizes differ"'
    assert run(*program, True)
    with pytest.raises(DiagnosticError, match="assertion failed: sizes differ"):
        run(*program, False)


VECTORS = ["%x: tensor<?xf32>", "%z: tensor<?xf32>", "%init: tensor<?xf32>"]
MATRICES = [each.replace("?", "?x?") for each in VECTORS]
MULTIPLY_ADD = "%p = arith.mulf %a, %b : f32\n%y = arith.addf %o, %p : f32"


@pytest.mark.parametrize(("m", "k", "n"), [(2, 3, 4), (1, 1, 1), (3, 0, 2), (0, 2, 2), (9, 10, 1)])
def test_a_contraction_adds_to_its_output(m, k, n):
    x, y, init = whole(k, m), whole(k, n), whole(n, m)
    got = run_generic(["k, i", "k, j", "j, i"], "ppr", MATRICES, MULTIPLY_ADD, x, y, init)
    np.testing.assert_equal(got, init + y.T @ x)


def test_operands_must_agree_on_each_loop():
    with pytest.raises(DiagnosticError, match="give loop 0 the sizes 2 and 1"):
        run_generic(["i"] * 3, "p", VECTORS, MULTIPLY_ADD, whole(2), whole(1), whole(2))


def test_a_window_is_read_within_bounds():
    program = ["i * 2 + j", "j", "i"], "pr", VECTORS, MULTIPLY_ADD
    x, kernel = whole(7), whole(3)
    got = run_generic(*program, x, kernel, np.zeros(3, np.float32))
    np.testing.assert_equal(got, np.correlate(x, kernel)[::2])
    with pytest.raises(DiagnosticError, match="index 6 is out of bounds for size 6"):
        run_generic(*program, x[:6], kernel, whole(3))


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("%y = arith.maximumf %a, %o : f32", [3, 6]),
        ("%y = arith.subf %a, %o : f32", [2, 5]),
        ("%t = arith.addf %o, %o : f32\n%y = arith.addf %t, %a : f32", [11, 32]),
    ],
)
def test_a_reduction_keeps_its_order_where_that_matters(body, expected):
    operands = [MATRICES[0], VECTORS[2]]
    got = run_generic(["i, j", "i"], "pr", operands, body, [[1, 2, 3], [4, 5, 6]], [0, 0])
    assert got.tolist() == expected


def test_a_sum_in_f16_stalls_as_it_would_in_compiled_code():
    operands, body = ["%x: tensor<?xf16>", "%init: tensor<f16>"], "%y = arith.addf %a, %o : f16"
    assert run_generic(["i", ""], "r", operands, body, [1] * 9, 2044) == 2048


GUARDED_READ = """
  %i = linalg.index 0 : index
  %size = tensor.dim %table, %c0 : tensor<?xf32>
  %inside = arith.cmpi PREDICATE, %i, %size : index
  %y = scf.if %inside -> (f32) {
    %read = tensor.extract %table[%i] : tensor<?xf32>
    scf.yield %read : f32
  } else {
    scf.yield %o : f32
  }"""


def test_only_the_points_that_take_a_branch_must_be_in_bounds():
    def pad(predicate):
        body, table = GUARDED_READ.replace("PREDICATE", predicate), ["%table: tensor<?xf32>"]
        return run_generic(["i"], "p", VECTORS[2:], body, [9] * 4, [1, 2], captured=table)

    assert pad("slt").tolist() == [1, 2, 9, 9]
    with pytest.raises(DiagnosticError, match="index 2 is out of bounds for size 2"):
        pad("sle")


@pytest.mark.parametrize(
    "loop",
    [
        """%y = scf.for %j = %c0 to %i step %c1 iter_args(%total = %o) -> (f32) {
          %term = tensor.extract %init[%j] : tensor<?xf32>
          %sum = arith.addf %total, %term : f32
          scf.yield %sum : f32
        }""",
        """%end, %y = scf.while (%j = %c0, %total = %o) : (index, f32) -> (index, f32) {
          %more = arith.cmpi slt, %j, %i : index
          scf.condition(%more) %j, %total : index, f32
        } do {
        ^bb0(%at: index, %so_far: f32):
          %term = tensor.extract %init[%at] : tensor<?xf32>
          %sum = arith.addf %so_far, %term : f32
          %next = arith.addi %at, %c1 : index
          scf.yield %next, %sum : index, f32
        }""",
        """%count = arith.addi %i, %c1 : index
        %head = tensor.extract_slice %init[0] [%count] [1] : tensor<?xf32> to tensor<?xf32>
        %zero = arith.constant 0.0 : f32
        %y = scf.for %j = %c0 to %count step %c1 iter_args(%total = %zero) -> (f32) {
          %term = tensor.extract %head[%j] : tensor<?xf32>
          %sum = arith.addf %total, %term : f32
          scf.yield %sum : f32
        }""",
    ],
)
def test_points_may_loop_for_different_lengths(loop):
    x = whole(5)
    got = run_generic(["i"], "p", VECTORS[2:], f"%i = linalg.index 0 : index\n{loop}", x)
    np.testing.assert_equal(got, x.cumsum())


def test_torch_and_builtin_ops_mix():
    body = """
      %t = torch_c.from_builtin_tensor %x : tensor<2xi8> -> !torch.vtensor<[2],ui8>
      %top = torch.aten.max %t : !torch.vtensor<[2],ui8> -> !torch.vtensor<[],ui8>
      %n = torch.aten.item %top : !torch.vtensor<[],ui8> -> !torch.int
      %r = torch_c.to_i64 %n"""
    assert run("%x: tensor<2xi8>", "i64", body, np.array([200, 3], np.uint8)) == 200


@pytest.mark.parametrize("rows", [0, 1])
def test_a_tensor_that_numpy_cannot_address_is_no_crash(rows):
    body = "%r = tensor.empty(%rows, %n, %n) : tensor<?x?x?xf32>"
    with pytest.raises(DiagnosticError, match="the tensor is too large") as caught:
        run("%rows: index, %n: index", "tensor<?x?x?xf32>", body, rows, 2**40)
    assert caught.value.cause is Cause.UNSUPPORTED
