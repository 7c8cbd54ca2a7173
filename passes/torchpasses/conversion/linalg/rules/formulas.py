"""Every op that is written as a formula: the builder is the backend that it runs on."""

from __future__ import annotations

from torchdialect.ops import built_in_records
from torchdialect.ops.creation.factories import Filled
from torchdialect.ops.creation.generated import Generated, range_bounds
from torchdialect.ops.creation.listed import Listed
from torchdialect.semantics.formulas import Pointwise, ScalarOp
from torchdialect.semantics.primitives import ceil, maximum
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Expr, Shape
from torchdialect.symbolic.dtypes import F64, S64
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    Lowered,
    LoweredTensor,
    Number,
    family_lowering,
    lowering,
)


@family_lowering(Pointwise)
def _pointwise(record: Pointwise, b: Builder, out: Shape, *operands: Lowered) -> LoweredTensor:
    read = [
        None if index in record.shape_only and isinstance(x, Shape) else x
        for index, x in enumerate(operands)
    ]

    def element(*items: Lowered) -> Element:
        return record.element(b, out, operands, items)

    result = b.map(out, element, *read)
    first, *rest = read
    source = first.before("transpose") if isinstance(first, LoweredTensor) else None
    if source and source.rank > 2 and not any(isinstance(x, Shape) for x in operands[1:]):
        # Keys are scaled after they are transposed. Whichever order goes unused is dropped.
        result.origin = "transpose", b.map(source.with_dtype(out.dtype), element, source, *rest)
    return result


@family_lowering(ScalarOp)
def _scalar(record: ScalarOp, b: Builder, out: Value, *operands: Number) -> Element:
    return record.evaluate(b, operands)


@family_lowering(Filled)
def _filled(record: Filled, b: Builder, out: Shape, *operands: Lowered) -> LoweredTensor:
    return b.fill(out, record.element(b, out, operands))


@family_lowering(Generated)
def _generated(record: Generated, b: Builder, out: Shape, *operands: Lowered) -> LoweredTensor:
    return b.generate(out, lambda *at: record.element(b, out, operands, at))


@family_lowering(Listed)
def _listed(record: Listed, b: Builder, out: Shape, data: Lowered, *_: object) -> LoweredTensor:
    items = record.items(b, out, data)
    return b.from_elements(out, [x if x.known is None else x.known for x in items])


@lowering("aten.arange")
def arange(b: Builder, out: Shape, *operands: Lowered) -> LoweredTensor:
    """With a float bound that is known only at run time, so is the length."""
    (length,) = out.sym_sizes
    if isinstance(length, Expr) and not b.is_defined(length):
        held = S64 if out.dtype is S64 else F64
        start, end, step = (b.element(x, held).to(F64) for x in range_bounds(*operands)[:3])
        steps = (end - start) / step
        b.check(((steps >= 0) & (steps < 2.0**63)), "the steps do not lead to the end")
        b.define(length, ceil(maximum(steps, 0)))
    record = built_in_records()["aten.arange"]
    assert isinstance(record, Generated)
    return _generated(record, b, out, *operands)
