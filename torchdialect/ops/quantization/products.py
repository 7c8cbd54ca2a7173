"""Matrix products of narrow numbers, with their scales."""

from __future__ import annotations

from torchdialect.ops.creation.shapes import like_operand
from torchdialect.ops.linear_algebra.matmuls import matmul_shape
from torchdialect.semantics.checks import of_rank, require_expands, require_float, require_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError
from torchdialect.symbolic.dtypes import F32, S8


def _scaled_shape(
    cx: Evaluator,
    x: Shape,
    y: Shape,
    x_scale: Shape,
    y_scale: Shape,
    bias: Shape | None,
    _result_scale: Shape | None,
    code: int | None,
    _is_fast: bool,
) -> Shape:
    out = matmul_shape(
        cx, *(of_rank(require_float(each), 2).with_dtype(x.dtype) for each in (x, y))
    )
    rows, columns = out.sym_sizes
    require_expands(cx, "scale", x_scale, (rows, 1))
    require_expands(cx, "scale", y_scale, (1, columns))
    require_sizes(cx, "bias", bias, columns)
    return like_operand(cx, out, code)


@composite("aten._scaled_mm", shape=_scaled_shape)
def _scaled_mm(
    cx: Composer,
    x: Term,
    y: Term,
    x_scale: Term,
    y_scale: Term,
    bias: Term | None,
    *_: object,
) -> Term:
    """As on PyTorch's CPU, a scale for the result is not applied."""
    result = (x.to(F32) @ y.to(F32)) * (x_scale.to(F32) * y_scale.to(F32))
    return result if bias is None else result + bias.to(F32)


@composite("aten._weight_int8pack_mm")
def _int8_weights(cx: Composer, x: Term, weight: Term, scales: Term) -> Term:
    if weight.dtype is not S8:
        raise ShapeError("expected a weight of s8, but got {}", weight)
    require_sizes(cx, "scale", scales, weight.sym_sizes[0])
    return (x.to(F32).mm(weight.to(F32).t()) * scales.to(F32)).to(require_float(x).dtype)
