"""The table of primitives: each row on each backend, and the dtypes that it refuses."""

import itertools

import numpy as np
import pytest

import torchdialect
import torchpasses
from torchdialect.diagnostics import DiagnosticError
from torchdialect.semantics import primitives
from torchdialect.semantics.backends import Arrays, Scalars
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.symbolic import Undecided, dtypes
from torchdialect.symbolic.dtypes import BOOL, C64, F32, F64, S32, U8

ROWS = [each for each in vars(primitives).values() if isinstance(each, primitives.Primitive)]
UNARY = {primitives.negative, primitives.absolute} | {
    row
    for row in ROWS
    if "int" not in row.takes and row.name not in ("atan2", "copysign", "complex")
}
SAMPLES = {
    BOOL: ([False, True], [False, True]),
    U8: ([0, 7, 200], [1, 3]),
    S32: ([-7, 0, 9], [1, 3]),
    F32: ([-2.5, 0.25, 1.5], [-3.0, 2.0]),
    C64: ([-2.5 + 1j, 0.25j, 1.5 - 0.5j], [-3.0 + 1j, 2.0]),
    F64: ([-2.5, 0.25, 1.5], [-3.0, 2.0]),
}


def apply(row, a, b):
    if row is primitives.where:
        return row(a != a * b, a, b)
    return row(a) if row in UNARY else row(a, b)


def lowered(row, dtype, gives, a, b):
    op = torchdialect.CustomOp(
        "test::row(Tensor a, Tensor b) -> Tensor", shape=lambda _, a, b: a.with_dtype(gives)
    )

    def lower(builder, out, a, b):
        return builder.map(out, lambda x, y: apply(row, x, y), a, b)

    given, result = (f"!torch.vtensor<[{len(a)}],{each.mlir}>" for each in (dtype, gives))
    text = f"""
    func.func @main(%a: {given}, %b: {given}) -> {result} {{
      %y = torch.operator "test.row"(%a, %b) : ({given}, {given}) -> {result}
      return %y : {result}
    }}"""
    plugin = torchpasses.Plugin(ops=[op], lowerings={"test.row": lower})
    module = torchdialect.parse(text, context=torchpasses.make_context(plugin))
    torchpasses.run(module, "convert-torch-to-linalg")
    signless = [x.view("int8") if dtype is U8 else x for x in (a, b)]
    return np.asarray(torchpasses.execute(module, *signless)[0]).astype(gives.torch)


@pytest.mark.parametrize(
    ("row", "dtype"),
    [(row, dtype) for row in ROWS for dtype in SAMPLES if dtype.kind in row.takes],
    ids=lambda each: each.name,
)
def test_the_three_backends_agree(row, dtype):
    pairs = list(itertools.product(*SAMPLES[dtype]))
    a, b = (np.array(column, dtype.torch) for column in zip(*pairs, strict=True))
    arrays, scalars = Arrays(), Scalars(Evaluator())
    with np.errstate(all="ignore"):
        expected = apply(row, arrays.cast(a, dtype), arrays.cast(b, dtype))
    one_by_one = [apply(row, *(scalars.cast(x, dtype) for x in pair)).value for pair in pairs]
    np.testing.assert_allclose(one_by_one, expected.value, rtol=1e-5)
    np.testing.assert_allclose(lowered(row, dtype, expected.dtype, a, b), expected.value, rtol=1e-5)


@pytest.mark.parametrize("row", [row for row in ROWS if not row.tests], ids=lambda row: row.name)
@pytest.mark.parametrize("name", ["qs8", "s4", "f4E2M1FN"])
def test_only_where_takes_quantized_and_packed_dtypes(row, name):
    x = primitives.Backend().cast(None, dtypes.named(name))
    with pytest.raises(Undecided, match=f"`{row.name}` does not take elements of dtype"):
        apply(row, x, x)


def lower_op(kind, dtype, count):
    given = result = f"!torch.vtensor<[2,2],{dtype}>"
    module = torchdialect.parse(f"""
    func.func @main(%x: {given}) -> {result} {{
      %y = torch.aten.{kind} {", ".join(["%x"] * count)} : {", ".join([given] * count)} -> {result}
      return %y : {result}
    }}""")
    torchpasses.run(module, "convert-torch-to-linalg")
    return module


@pytest.mark.parametrize(
    ("kind", "dtype", "count", "why"),
    [
        ("erf", "complex<f32>", 1, "`erf` does not take elements of dtype complex<f32>"),
        ("tanh", "!torch.qint8", 1, "`tanh` does not take elements of dtype !torch.qint8"),
        ("mul.Tensor", "si4", 2, "`multiply` does not take elements of dtype si4"),
        ("mm", "si4", 2, "`multiply` has no lowered form for dtype si4"),
        ("exp", "f4E2M1FN", 1, "f4E2M1FN cannot be converted to f32"),
    ],
)
def test_the_lowering_refuses_a_dtype_outside_the_table(kind, dtype, count, why):
    with pytest.raises(DiagnosticError, match=f"cannot lower aten.{kind}: {why}"):
        lower_op(kind, dtype, count)


@pytest.mark.parametrize(("gives", "op"), [("f32", "arith.sitofp"), ("i1", "arith.cmpi")])
def test_packed_integers_can_still_be_converted(gives, op):
    result = f"!torch.vtensor<[2],{gives}>"
    module = torchdialect.parse(f"""
    func.func @main(%x: !torch.vtensor<[2],si4>, %like: {result}) -> {result} {{
      %y = torch.aten.type_as %x, %like : !torch.vtensor<[2],si4>, {result} -> {result}
      return %y : {result}
    }}""")
    torchpasses.run(module, "convert-torch-to-linalg")
    assert op in [each.name for each in module.walk()]
