"""Conversions between element types."""

from __future__ import annotations

from math import nan

from torchdialect.importers.onnx.element_types import element_dtype
from torchdialect.importers.onnx.node import Node, rule
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import DType
from torchdialect.symbolic.dtypes import F32, F64, S8, S32, U8

_LARGEST = {
    "f8E4M3FN": 448.0,
    "f8E4M3FNUZ": 240.0,
    "f8E5M2": 57344.0,
    "f8E5M2FNUZ": 57344.0,
    "f4E2M1FN": 6.0,
}
_E4M3FN_OVERFLOW = 464.0  # Half a step past its largest.


def converted(node: Node, x: Term, dtype: DType, saturate: int = 1, round_mode: str = "up") -> Term:
    if x.dtype is dtype:
        return x
    if dtype.name == "f8E8M0FNU":
        return _exponents(x.to(F32), saturate, round_mode).op("view.dtype", dtype)
    if largest := _LARGEST.get(dtype.name):
        x = x if x.dtype is F64 else x.to(F32)
        if saturate or dtype.bits < 8:
            x = x.op("clamp", -largest, largest)
        elif dtype.name == "f8E4M3FN":  # PyTorch saturates this one.
            x = x.unless(abs(x) > _E4M3FN_OVERFLOW, nan)
    if dtype.code is None:  # PyTorch has no such integers, so only the type can name them.
        return node.b.term(node.b.call("to.dtype", x.to(S32), S8, result_type=dtype))
    return x.to(dtype)


def _exponents(x: Term, saturate: int, round_mode: str) -> Term:
    """The biased exponent of each element once it is rounded to a power of 2. 255 is NaN."""
    rounding = {"up": 2**23 - 1, "nearest": 2**22, "down": 0}[round_mode]
    exponents = (abs(x).op("view.dtype", S32) + rounding) >> 23
    if saturate:
        return exponents.op("clamp", 0, 254).unless(x.isnan(), 255).to(U8)
    return exponents.unless(~(abs(x) >= 2.0**-127), 255).to(U8)


rule("Cast", lambda node, x, *, to, **how: converted(node, x, element_dtype(to), **how))
rule("CastLike", lambda node, x, like, **how: converted(node, x, like.dtype, **how))
rule("BitCast", lambda node, x, *, to: x.op("view.dtype", element_dtype(to)))
