"""Choosing a scale and a zero point from the range of a tensor, as dynamic quantization does."""

from __future__ import annotations

from torchdialect.ops.quantization.decomposed import names
from torchdialect.semantics.checks import require_float
from torchdialect.semantics.composing import composite
from torchdialect.semantics.promotion import dtype_from
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar
from torchdialect.symbolic import ShapeError, Size
from torchdialect.symbolic.dtypes import F16, F32, F64, S8, S64, U8

_EPSILON = 2.0**-23


def _extremes(x: Term, dims: list[int]) -> tuple[Term, Term]:
    """Widened to take in 0, which must be exact."""
    require_float(x)
    return x.amin(dims, bool(dims)).clamp(max=0), x.amax(dims, bool(dims)).clamp(min=0)


def _scale(width: Term, levels: Term, epsilon: Scalar) -> Term:
    return (width / levels).to(width.dtype).to(F32).clamp(min=epsilon).view(1)


def _levels(cx: Composer, least: Size, most: Size) -> Term:
    cx.require((least <= 0) & (most >= 0) & (least < most), "{} to {} lacks 0", least, most)
    return cx.call("scalar_tensor", most - least, F32)


@composite(names("choose_qparams.tensor"))
def _affine(
    cx: Composer, x: Term, least: Size, most: Size, epsilon: Scalar, _code: int
) -> tuple[Term, Term]:
    low, high = _extremes(x, [])
    scale = _scale(high - low, _levels(cx, least, most), epsilon)
    return scale.to(F64), (least - (low / scale).round().to(S64)).clamp(least, most)


@composite(names("choose_qparams_symmetric.tensor"))
def _symmetric(
    cx: Composer, x: Term, least: Size, most: Size, epsilon: Scalar, code: int
) -> tuple[Term, Term]:
    low, high = _extremes(x, [])
    scale = _scale((-low).maximum(high), _levels(cx, least, most) / 2, epsilon)
    return scale.to(F64), cx.call("full", [1], 128 if dtype_from(code) is U8 else 0, S64)


@composite(names("choose_qparams_per_token"))
def _symmetric_rows(cx: Composer, x: Term, code: int) -> tuple[Term, Term]:
    if dtype_from(code) is not S8:
        raise ShapeError("rows are quantized to s8, not to {}", dtype_from(code))
    high = abs(x).amax([-1], True)
    scales = (high.to(F32) if x.dtype is F16 else high).clamp(min=1e-5) / 127
    return scales, scales.zeros_like()


@composite(
    names("choose_qparams_per_token_asymmetric", "_choose_qparams_per_token_asymmetric_impl")
)
def _affine_rows(cx: Composer, x: Term, _code: int) -> tuple[Term, Term]:
    """The zero point follows from the end of the range that it rounds least."""
    (least, most), (low, high) = S8.range, _extremes(x, [-1])
    scales = ((high - low) / (most - least)).clamp(min=_EPSILON)
    low, high = low / scales, high / scales
    zeros = ((low + least) + (high + most) > 0).op("where.self", least - low, most - high)
    return scales.to(F64), zeros.clamp(least, most).round().to(S64)
