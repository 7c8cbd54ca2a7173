"""Ops that give nothing, and only require something of their operands."""

from __future__ import annotations

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.promotion import dtype_from
from torchdialect.semantics.record import op
from torchdialect.semantics.values import Scalar
from torchdialect.symbolic import Cond, Shape, ShapeError, Size


def _assert(cx: Evaluator, condition: Scalar, message: str) -> None:
    cx.require(condition if isinstance(condition, Cond) else condition != 0, "{}", message)


def _constrain(cx: Evaluator, n: Size, low: Size | None, high: Size | None) -> None:
    if low is not None:
        cx.require(n >= low, "{} is less than its least value {}", n, low)
    if high is not None:
        cx.require(n <= high, "{} is more than its greatest value {}", n, high)


def _constrain_size(cx: Evaluator, n: Size, low: Size | None, high: Size | None) -> None:
    if isinstance(high, int) and high <= 2:
        raise ShapeError("the greatest value of a size must be more than 2, not {}", high)
    _constrain(cx, n, 0 if low is None else low, high)


def _assert_metadata(
    cx: Evaluator,
    x: Shape,
    sizes: list[Size] | None,
    _strides: object,
    code: int | None,
    *_: object,
) -> None:
    """A value has no strides, device or layout to check."""
    if code is not None and dtype_from(code) is not x.dtype:
        raise ShapeError("the dtype is {}, not {}", x.dtype, dtype_from(code))
    if sizes is not None:
        message = "the sizes are {}, not {}"
        cx.require(len(sizes) == x.rank, message, x.sym_sizes, sizes)
        for actual, wanted in zip(x.sym_sizes, sizes, strict=True):
            cx.require(actual == wanted, message, x.sym_sizes, sizes)


op("_assert_scalar", _assert, asserts="truth")
op("sym_constrain_range", _constrain)
op("sym_constrain_range_for_size", _constrain_size)
op("aten._assert_tensor_metadata", _assert_metadata, shape_only=(0,), asserts="metadata")
