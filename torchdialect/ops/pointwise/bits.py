"""Pointwise operations on bits, and on truth."""

from __future__ import annotations

import operator

from torchdialect.ops.pointwise.arithmetic import both
from torchdialect.semantics.formulas import Formula, pointwise
from torchdialect.semantics.primitives import Element, where


def _is_short_shift(by: Element) -> Element:
    return (by >= 0) & (by < by.dtype.bits)


def shift_left(x: Element, by: Element) -> Element:
    """Any other amount shifts every bit out."""
    is_short = _is_short_shift(by)
    return where(is_short, x << where(is_short, by, 0), 0)


def shift_right(x: Element, by: Element) -> Element:
    is_short = _is_short_shift(by)
    shifted = x >> where(is_short, by, x.dtype.bits - 1)
    return shifted if x.dtype.signed else where(is_short, shifted, 0)


def _bitwise(name: str, formula: Formula) -> None:
    names = both(f"bitwise_{name} __{name}__") + f" bitwise_{name}.Scalar_Tensor"
    pointwise(names, formula, refuses="float complex")
    pointwise(f"logical_{name}", formula, "test test")


def _shift(side: str, special: str, formula: Formula) -> None:
    name = f"bitwise_{side}_shift"
    names = f"{both(special)} {name}.Tensor {name}.Tensor_Scalar {name}.Scalar_Tensor"
    pointwise(names, formula, refuses="bool float complex")


_bitwise("and", operator.and_)
_bitwise("or", operator.or_)
_bitwise("xor", operator.xor)
pointwise("bitwise_not", operator.invert, refuses="float complex")
pointwise("logical_not", operator.invert, "test")
_shift("left", "__lshift__", shift_left)
_shift("right", "__rshift__", shift_right)
