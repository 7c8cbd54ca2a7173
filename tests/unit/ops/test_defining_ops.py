"""The ways to define an op, and what a composite's formula may say. numpy is the judge."""

import re
from math import inf

import numpy as np
import pytest
from support.commands import ROOT
from support.lowered import program_of

import torchpasses.conversion.linalg.rules
from torchdialect import parse
from torchdialect.ops import built_in_records
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import op, qualified
from torchdialect.semantics.terms import Composer
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import Shape, ShapeError, Symbol
from torchdialect.symbolic.dtypes import BOOL, F16, F32, S64
from torchpasses.conversion.linalg.builder import table

S = Shape.parse
A, B = np.arange(1, 13).reshape(3, 4), np.array([3, 1, 2, 5])


def tensor(array, dtype=S64):
    return Tensor(dtype, array.shape, array)


def terms(*arrays):
    return Composer(Evaluator(limit=inf)).terms([tensor(array) for array in arrays])


@pytest.fixture
def records():
    """The table, which loses the test's ops afterwards."""
    table = built_in_records()
    before = set(table)
    yield table
    for kind in table.keys() - before:
        del table.loaded[kind]


OPERATORS = ["+", "-", "*", "/", "//", "%", "**", "<", "<=", ">", ">=", "&", "|", "^"]


@pytest.mark.parametrize(
    "formula",
    [
        *(f"x {each} {right}" for each in [*OPERATORS, "<<", ">>"] for right in ("y", "3")),
        *(f"7 {each} x" for each in OPERATORS if each != "//"),
        *("-x", "abs(3 - x)", "~x", "x @ y"),
        *("x[1]", "x[-1, 1:]", "x[..., None, ::2]", "x[None, :2, 3]", "x[1, ..., -2]"),
    ],
)
def test_a_term_has_the_operators_of_an_array(formula):
    got = eval(formula, dict(zip("xy", terms(A, B), strict=True))).tensor.array()
    want = np.asarray(eval(formula, {"x": A, "y": B}))
    assert got.shape == want.shape
    np.testing.assert_allclose(got, want, rtol=1e-6)


def test_a_method_is_the_overload_that_takes_its_operands():
    x, y = terms(A, B)
    values, positions = x.max(0, keepdim=True)
    for got, want in [
        (x.clamp(max=6), np.minimum(A, 6)),
        (x.clamp(y), np.maximum(A, B)),
        (x.max(), A.max()),
        (x.max(y), np.maximum(A, B)),
        (values, A[2:]),
        (positions, [[2] * 4]),
        (x.div(y, rounding_mode="floor"), A // B),
        (x.sub(y, alpha=2), A - 2 * B),
        (x.eq(3), A == 3),
        (x.split([1, 3], 1)[1], A[:, 1:]),
    ]:
        np.testing.assert_array_equal(got.tensor.array(), want, strict=False)
        assert got.sym_sizes == np.shape(want)


def test_a_call_takes_keywords_dtypes_and_other_namespaces():
    cx = Composer(Evaluator())
    assert cx.call("ones", [2], dtype=BOOL).tensor.scalars() == (True, True)
    assert str(cx.call("prims.convert_element_type", S("s64[n]"), F16)) == "f16[n]"
    assert list(map(qualified, ["prim.dtype", "quantized.add", "prim_like.x", "quantized"])) == [
        "prim.dtype",
        "quantized.add",
        "aten.prim_like.x",
        "aten.quantized",
    ]


def test_a_mistake_in_a_formula_is_named():
    (x,) = terms(A)
    with pytest.raises(AttributeError, match=r"aten\.no_such_op"):
        x.no_such_op()
    with pytest.raises(TypeError, match=r"no overload of aten\.exp"):
        x.exp(1)
    with pytest.raises(TypeError, match=r"do not fit aten\.flip"):
        x.op("flip", dim=[0])


def test_a_composite_takes_its_shapes_and_requirements_from_its_formula(records):
    composite("both_ways", lambda cx, x, y: (x @ y, y @ x))
    cx = Evaluator()
    assert str(cx.call("aten.both_ways", S("f32[a,3]"), S("f32[3,4]"))) == "(f32[4,4], f32[3,3])"
    assert cx.proves(Symbol.named("a").expr == 4)
    with pytest.raises(ShapeError, match="inner sizes"):
        cx.call("aten.both_ways", S("f32[2,3]"), S("f32[3,4]"))


def test_a_composite_takes_an_operand_of_unknown_rank(records):
    composite("twice_exp", lambda cx, x: x.exp().exp())
    assert str(Evaluator().call("aten.twice_exp", S("f32[*]"))) == "f32[*]"


@pytest.mark.parametrize(("widens", "expected"), [(True, 300.0), (False, inf)])
def test_halves_are_widened_on_request(records, widens, expected):
    composite("magnitude", lambda cx, x: ((x * x).sqrt(), x > 0), widens=widens)
    x = tensor(np.array([300], np.float32), F16)
    size, sign = Evaluator(limit=inf).call("aten.magnitude", x)
    assert (size.dtype, size.scalars(), sign.dtype) == (F16, (expected,), BOOL)


def test_results_are_fitted_to_the_shape_rule(records):
    def shape(cx, x):
        return [Shape(F32, [x.sym_numel()])] * 2

    composite("flat_pair", lambda cx, x: [x, x + cx.out.sym_numel()], shape=shape)
    first, second = Evaluator(limit=inf).call("aten.flat_pair", tensor(A))
    assert (str(first), second.scalars()[0]) == ("f32[12]", 13.0)


def test_a_record_with_rules_gains_a_formula_and_keeps_them(records):
    op("double", lambda cx, x: x.with_dtype(S64), value=lambda out, x: 2 * x)
    composite("double", lambda cx, x: x + x + 1, extends=True)
    cx, x = Evaluator(limit=inf), tensor(B)
    assert cx.call("aten.double", x).scalars() == (6, 2, 4, 10)
    assert records["aten.double"].compose(cx, x).scalars() == (7, 3, 5, 11)
    with pytest.raises(ValueError, match="two formulas"):
        composite("double", lambda cx, x: x, extends=True)
    with pytest.raises(ValueError, match="two records"):
        composite("double", lambda cx, x: x)


def test_a_misspelt_rule_is_refused(records):
    with pytest.raises(TypeError, match="no rule called 'shapes'"):
        op("misspelt", type("Misspelt", (), {"shapes": None}))


def test_a_movement_runs_on_symbolic_elements():
    a, b, c, d = (Symbol.named(name).expr for name in "abcd")
    cx, x = Evaluator(), Tensor(S64, [2, 2], (a, b, c, d))
    assert cx.call("aten.flip", x, [0]).scalars() == (c, d, a, b)
    assert cx.call("aten.roll", x, [1], []).scalars() == (d, a, b, c)
    assert cx.call("aten.diagonal", x).scalars() == (a, d)
    assert cx.call("aten.tril", x).scalars() == (a, 0, c, d)
    assert cx.call("aten.unfold", x, 0, 2, 1).scalars() == (a, c, b, d)
    assert cx.call("aten.replication_pad1d", x, [1, -1]).scalars() == (a, a, c, c)


@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize("array", [A, A[:0]], ids=["full", "empty"])
def test_a_movement_that_moves_and_fills_lowers(monkeypatch, array, dynamic):
    """`constant_pad_nd`, without the lowering of its own."""
    monkeypatch.delitem(table._TABLE, built_in_records()["aten.constant_pad_nd"])
    want = np.pad(array[:, 1:], [(2, 1), (0, 2)], constant_values=9)
    operands = [tensor(array), [-1, 2, 2, 1], 9]
    program = program_of("pad", "aten.constant_pad_nd", operands, tensor(want), dynamic)
    module = parse(program.text)
    torchpasses.run(module, "torch-to-linalg-pipeline")
    (got,) = torchpasses.execute(module, array)
    np.testing.assert_array_equal(got, want, strict=True)


def test_the_examples_in_the_docs_are_in_the_source():
    source = "".join(path.read_text() for path in (ROOT / "torchdialect/ops").rglob("*.py"))
    page = (ROOT / "docs/adding-ops.md").read_text()
    examples = re.findall(r"^```py\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)
    assert examples
    assert [example for example in examples if example not in source] == []
