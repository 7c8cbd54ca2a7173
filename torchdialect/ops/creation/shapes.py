"""The shape rules that the ops which make a tensor share.

A declared dtype wins over the operand that names one, and that over the default.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.promotion import dtype_from
from torchdialect.semantics.record import Rule
from torchdialect.symbolic import DType, Shape, Size
from torchdialect.symbolic.dtypes import F32


def chosen_dtype(
    cx: Evaluator, code: int | None, default: Callable[[], DType | None]
) -> DType | None:
    return cx.declared_dtype or (default() if code is None else dtype_from(code))


def sized(
    cx: Evaluator,
    sizes: Sequence[Size],
    code: int | None,
    default: Callable[[], DType | None] = lambda: F32,
) -> Shape:
    for size in sizes:
        cx.require(size >= 0, "a size of {} is negative", sizes)
    return Shape(chosen_dtype(cx, code, default), sizes)


def of_sizes(cx: Evaluator, sizes: list[Size], code: int | None, *_: object) -> Shape:
    return sized(cx, sizes, code)


def like_operand(cx: Evaluator, x: Shape, code: int | None = None, *_: object) -> Shape:
    return x.with_dtype(chosen_dtype(cx, code, lambda: x.scalar_type))


def new_from_operand(
    cx: Evaluator, x: Shape, sizes: list[Size], code: int | None, *_: object
) -> Shape:
    return sized(cx, sizes, code, lambda: x.scalar_type)


def as_operand(cx: Evaluator, x: Shape, *_: object) -> Shape:
    return like_operand(cx, x)


def skipping(index: int, shape: Rule) -> Rule:
    """The shape rule of an op that has one more operand, at `index`."""
    return lambda cx, *operands: shape(cx, *operands[:index], *operands[index + 1 :])
