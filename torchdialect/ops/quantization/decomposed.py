"""PT2E's `quantized_decomposed` ops, on plain integer tensors. Each rounds in its own way."""

from __future__ import annotations

from typing import Any

from torchdialect.ops.creation.shapes import like_operand
from torchdialect.ops.quantization.affine import (
    Affine,
    Parameter,
    as_tensor,
    clamped,
    per_channel,
    require_single,
    single,
)
from torchdialect.semantics.checks import require_expands, require_float, require_rank
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.record import Rule
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Shape, Size, minimum
from torchdialect.symbolic.dtypes import F32, F64


def names(*overloads: str) -> str:
    return " ".join(f"quantized_decomposed.{name}" for name in overloads)


def _quantized(check: Rule, code: int = -1) -> Rule:
    """A shape rule. The operand at `code` is the dtype, and the two before it are its range."""

    def shape(cx: Evaluator, x: Shape, *operands: Any) -> Shape:
        check(cx, x, *operands)
        out = like_operand(cx, require_float(x), operands[code])
        least, most = operands[code - 2 : code]
        if out.dtype.kind == "int" and not isinstance(least, Shape):
            fits = (least >= out.dtype.range[0]) & (most <= out.dtype.range[1])
            cx.require(fits, "the range from {} to {} does not fit {}", least, most, out.dtype)
        return out

    return shape


def _dequantized(check: Rule) -> Rule:
    def shape(cx: Evaluator, x: Shape, *operands: Any) -> Shape:
        check(cx, x, *operands)
        return like_operand(cx, x.with_dtype(F32), operands[-1])

    return shape


# One scale for the tensor


def _check_tensor(cx: Evaluator, _x: Shape, *operands: Value) -> None:
    require_single(cx, *operands)


def _tensor_parts(_cx: Composer, x: Term, scale: Parameter, zero: Parameter, *_: object) -> Affine:
    return Affine(x, single(scale), single(zero))


@composite(
    names("quantize_per_tensor", "quantize_per_tensor.tensor", "quantize_per_tensor.tensor2"),
    shape=_quantized(_check_tensor),
)
def _quantize_tensor(
    cx: Composer, x: Term, scale: Parameter, zero: Parameter, *bounds: Parameter
) -> Term:
    """The reciprocal is taken in f64. That of a narrower float rounds to what f32 would give."""
    if isinstance(scale, float) and scale:
        inverse: Parameter = 1 / scale
    else:
        is_narrow = isinstance(scale, Term) and scale.dtype is not F64
        inverse = as_tensor(cx, single(scale), F32 if is_narrow else F64).reciprocal().to(F32)
    return clamped((x.to(widened(x.dtype)) * inverse).round() + single(zero), *bounds[:2])


@composite(
    names("dequantize_per_tensor", "dequantize_per_tensor.tensor", "dequantize_per_tensor.tensor2"),
    shape=_dequantized(_check_tensor),
    dequantizes=_tensor_parts,
)
def _dequantize_tensor(
    cx: Composer, x: Term, scale: Parameter, zero: Parameter, *_: object
) -> Term:
    return (x.to(cx.out.dtype) - single(zero)) * single(scale)


# One for each channel


def _check_channels(
    cx: Evaluator, x: Shape, scales: Shape, zeros: Shape | None, axis: int, *_: object
) -> None:
    channels = x.sym_sizes[wrap_dim(axis, x.rank)]
    for each in filter(None, (scales, zeros)):
        require_rank(each, 1)
        require_expands(cx, "parameter", each, (channels,))


def _channel_parts(
    _cx: Composer, x: Term, scales: Term, zeros: Term | None, axis: int, *_: object
) -> Affine:
    zero = 0 if zeros is None else per_channel(x, axis, zeros)
    return Affine(x, per_channel(x, axis, scales), zero)


@composite(names("quantize_per_channel"), shape=_quantized(_check_channels))
def _quantize_channels(cx: Composer, *operands: Any) -> Term:
    x, scales, zeros = _channel_parts(cx, *operands)
    levels = (x.to(widened(x.dtype)) * cx.call("reciprocal", scales)).round() + zeros
    return levels.clamp(*operands[4:6])


def _dequantize(names: str, check: Rule, parts: Rule, keeps_sizes: bool = True) -> None:
    def formula(cx: Composer, *operands: Value) -> Term:
        ints, scale, zero = parts(cx, *operands)
        return (ints - zero if isinstance(zero, Term) else ints) * scale

    composite(names, formula, shape=_dequantized(check), dequantizes=parts if keeps_sizes else None)


_dequantize(names("dequantize_per_channel"), _check_channels, _channel_parts)


# One for each row, or for each group of columns in it


def _check_tokens(cx: Evaluator, x: Shape, scales: Shape, zeros: Shape, *_: object) -> None:
    for each in (scales, zeros):
        require_expands(cx, "parameter", each, x.sym_sizes)


def _check_groups(cx: Evaluator, x: Shape, scales: Shape, *operands: Any) -> None:
    require_rank(x, 2)
    columns, size = x.sym_sizes[1], operands[4]
    cx.require(size > 1, "the size of a group is {}", size)
    fits = (columns % size == 0) | ((size > columns) & (scales.sym_sizes[-1] == 1))
    cx.require(fits, "{} columns do not split into groups of {}", columns, size)


def _group_parts(cx: Composer, x: Term, scales: Term, zeros: Term | None, *rest: Size) -> Affine:
    """With a row for each group."""
    size = cx.simplify(minimum(rest[3], x.sym_sizes[1]))
    zero = 0 if zeros is None else zeros.view(-1, 1)
    return Affine(x.view(-1, size), scales.view(-1, 1), zero)


def _quantize_rows(parts: Affine, least: Size, most: Size) -> Term:
    """Here the zero point is added before the rounding."""
    x, scales, zeros = parts
    return (x * x.cx.call("reciprocal", scales) + zeros).round().clamp(least, most)


composite(
    names("quantize_per_token"),
    lambda cx, *given: _quantize_rows(Affine(*given[:3]), *given[3:5]),
    shape=_quantized(_check_tokens),
)
composite(
    names("quantize_per_channel_group"),
    lambda cx, *given: _quantize_rows(_group_parts(cx, *given), *given[3:5]),
    shape=_quantized(_check_groups, -2),
)
_dequantize(names("dequantize_per_token"), _check_tokens, lambda _cx, *given: Affine(*given[:3]))
_dequantize(names("dequantize_per_channel_group"), _check_groups, _group_parts, keeps_sizes=False)

composite(
    names("convert_element_type.no_fuse"),
    lambda cx, *given: cx.delegate("to.dtype", *given, False, False, None),
)
