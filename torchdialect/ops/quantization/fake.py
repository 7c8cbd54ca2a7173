"""Fake quantization: floats rounded to what quantizing and dequantizing would give."""

from __future__ import annotations

from torchdialect.ops.quantization.affine import (
    Parameter,
    as_tensor,
    fused_multiply_add,
    per_channel,
    reciprocal,
    require_per_channel,
    require_single,
    single,
)
from torchdialect.semantics.checks import require_float
from torchdialect.semantics.composing import composite
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Size
from torchdialect.symbolic.dtypes import F32, S32


def _faked(
    x: Term, scale: Parameter, zero: Parameter, least: Size, most: Size
) -> tuple[Term, Term]:
    """The result, and where it is not clamped."""
    x.cx.require(least <= most, "the range from {} to {} is empty", least, most)
    wide, inverse = x.to(widened(require_float(x).dtype)), reciprocal(x.cx, scale)
    if isinstance(zero, Term) and zero.dtype.is_float:
        level = fused_multiply_add(wide, inverse, zero).round()
    else:
        level = (wide * inverse).round() + zero
    # A NaN becomes the least level.
    y = (level.unless(level.isnan(), least).clamp(least, most) - zero) * as_tensor(x.cx, scale, F32)
    return y.to(x.dtype), (level >= least) & (level <= most)


@composite("aten.fake_quantize_per_tensor_affine_cachemask")
def _per_tensor(
    cx: Composer, x: Term, scale: Parameter, zero: Term | Size, least: Size, most: Size
) -> tuple[Term, Term]:
    require_single(cx, scale, zero)
    if isinstance(zero, Term):
        return _faked(x, single(scale), zero.view().to(S32), least, most)
    cx.require((zero >= least) & (zero <= most), "the zero point {} is out of range", zero)
    return _faked(x, scale, zero, least, most)


@composite("aten.fake_quantize_per_channel_affine_cachemask")
def _per_channel(
    cx: Composer, x: Term, scales: Term, zeros: Term, axis: int, least: Size, most: Size
) -> tuple[Term, Term]:
    require_per_channel(cx, x, axis, scales, zeros)
    return _faked(x, per_channel(x, axis, scales), per_channel(x, axis, zeros), least, most)


@composite("aten._fake_quantize_per_tensor_affine_cachemask_tensor_qparams")
def _switched(
    cx: Composer, x: Term, scale: Term, zero: Term, enabled: Term, least: Size, most: Size
) -> tuple[Term, Term]:
    y, inside = _per_tensor(cx, x, scale, zero, least, most)
    is_off = enabled.view().eq(0)
    return is_off.op("where.self", x, y), inside | is_off


composite(
    "fake_quantize_per_tensor_affine fake_quantize_per_tensor_affine.tensor_qparams",
    lambda *operands: _per_tensor(*operands)[0],
)
composite("fake_quantize_per_channel_affine", lambda *operands: _per_channel(*operands)[0])
composite(
    "quantized_decomposed.fake_quant_per_channel",
    lambda cx, x, scales, zeros, *rest: _per_channel(cx, x, scales, zeros.to(S32), *rest)[0],
)
composite(
    "fake_quantize_per_tensor_affine_cachemask_backward"
    " fake_quantize_per_channel_affine_cachemask_backward",
    lambda cx, gradient, inside: gradient * inside,
)


def _level(zero: Term, least: Size, most: Size) -> Term:
    """A zero point that is being learned, as an integer."""
    return zero.round().clamp(least, most).to(S32)


@composite("aten._fake_quantize_learnable_per_tensor_affine")
def _learned(cx: Composer, x: Term, scale: Term, zero: Term, *rest: Size) -> Term:
    return _per_tensor(cx, x, scale, _level(zero, *rest[:2]), *rest[:2])[0]


@composite("aten._fake_quantize_learnable_per_channel_affine")
def _learned_channels(
    cx: Composer, x: Term, scale: Term, zero: Term, axis: int, *rest: Size
) -> Term:
    return _per_channel(cx, x, scale, _level(zero, *rest[:2]), axis, *rest[:2])[0]
