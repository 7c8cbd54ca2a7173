"""Folding tensors whose elements are all the same, at any size, by computing one of them."""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.ir import SSAValue

from torchdialect import ir
from torchdialect.ops.creation.factories import Filled
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import Pointwise
from torchdialect.semantics.record import Record
from torchdialect.semantics.values import Scalar, Tensor, Value
from torchdialect.symbolic import Shape, ShapeError, Undecided
from torchpasses.support.matching import known_tensor


def fold_splat(
    cx: Evaluator, op: ir.TorchOp, record: Record, out: Shape, operands: Sequence[Value]
) -> Tensor | None:
    """The result, if `out` lacks its elements and the op makes them all equal."""
    if isinstance(out, Tensor) or not out.is_static or out.scalar_type is None:
        return None
    splats = [_splat(value) for value in op.operands]
    if record.reshapes or record.picks:
        x = operands[0]
        if not (splats[0] and isinstance(x, Shape) and x.scalar_type is out.dtype):
            return None
        return Tensor(out.dtype, out.sym_sizes, splats[0])
    if not isinstance(record, Filled | Pointwise):
        return None
    cx.declared = Shape(out.dtype, None)
    try:
        one = cx.apply(op.kind, record, list(map(_shrunk, operands, splats)))
    except (ShapeError, Undecided):
        return None
    finally:
        cx.declared = None
    is_known = isinstance(one, Tensor) and one.dtype is out.dtype and len(one.scalars()) == 1
    return Tensor(out.dtype, out.sym_sizes, one.scalars()) if is_known else None


def _splat(value: SSAValue) -> tuple[Scalar, ...] | None:
    literal = known_tensor(value)
    return literal.scalars() if literal and literal.is_splat else None


def _shrunk(operand: Value, splat: tuple[Scalar, ...] | None) -> Value:
    """With every size 1. The rank stays, since type promotion looks at it."""
    if isinstance(operand, list):
        return [1] * len(operand)
    if not isinstance(operand, Shape):
        return operand
    ones = [1] * operand.rank
    if splat and isinstance(operand, Tensor):
        return Tensor(operand.dtype, ones, splat)
    return operand.with_sizes(*ones)
