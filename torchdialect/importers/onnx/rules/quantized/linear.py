"""Floats as integers, or as narrow floats, with a scale and a zero point."""

from __future__ import annotations

from torchdialect.importers.onnx.element_types import element_dtype
from torchdialect.importers.onnx.node import Node, rule
from torchdialect.importers.onnx.rules.casts import converted
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import DType, Size, same
from torchdialect.symbolic.dtypes import F32, F64, S32, U8


def laid_out(parameter: Term, x: Term, axis: int, block_size: Size = 0) -> Term:
    """One for the tensor, for each slice along an axis or for each block, to broadcast to `x`."""
    if parameter.cx.proves(parameter.sym_numel() == 1):
        return parameter.view()
    dim = wrap_dim(axis, x.rank)
    if same(block_size, 0):
        return parameter.along(dim, x.rank)
    sizes = list(parameter.sym_sizes)
    copies = parameter.unsqueeze(dim + 1).expand(*sizes[: dim + 1], block_size, *sizes[dim + 1 :])
    return copies.flatten(dim, dim + 1).narrow(dim, 0, x.sym_sizes[dim])


def exact(x: Term) -> Term:
    """In a dtype that has arithmetic."""
    return x.to(S32 if x.dtype.is_integral else F32)


def centered(x: Term, zero: Term | None, axis: int = -1, block_size: Size = 0) -> Term:
    return exact(x) if zero is None else exact(x) - laid_out(exact(zero), x, axis, block_size)


def rounded(node: Node, steps: Term, zero: Term | None, dtype: DType, saturate: int = 1) -> Term:
    """Ties go to even before the zero point is added, which must broadcast."""
    steps = steps.round() if dtype.is_integral else steps
    steps = steps if zero is None else steps + zero.to(steps.dtype)
    if dtype.is_integral:
        steps = steps.to(F64 if dtype.bits > 16 else F32).op("clamp", *dtype.range)
    return converted(node, steps, dtype, saturate)


@rule("QuantizeLinear com.microsoft.QuantizeLinear")
def quantize(
    node: Node,
    x: Term,
    scale: Term,
    zero: Term | None = None,
    *,
    axis: int = 1,
    block_size: Size = 0,
    output_dtype: int = 0,
    precision: int = 0,
    saturate: int = 1,
) -> Term:
    dtype = element_dtype(output_dtype) if output_dtype else U8 if zero is None else zero.dtype
    working = element_dtype(precision) if precision else F32
    steps = x.to(working) / laid_out(scale.to(working), x, axis, block_size)
    zero = None if zero is None else laid_out(exact(zero), x, axis, block_size)
    return rounded(node, steps.to(widened(working)), zero, dtype, saturate)


@rule("DequantizeLinear com.microsoft.DequantizeLinear")
def dequantize(
    node: Node,
    x: Term,
    scale: Term,
    zero: Term | None = None,
    *,
    axis: int = 1,
    block_size: Size = 0,
    output_dtype: int = 0,
) -> Term:
    y = centered(x, zero, axis, block_size).to(F32) * laid_out(scale.to(F32), x, axis, block_size)
    return y.to(element_dtype(output_dtype) if output_dtype else scale.dtype)


@rule("DynamicQuantizeLinear")
def dynamic_quantize(node: Node, x: Term) -> tuple[Term, Term, Term]:
    low, high = x.min().clamp_max(0), x.max().clamp_min(0)
    scale = ((high - low) / 255).unless(high.eq(low), 1)
    zero = rounded(node, -low / scale, None, U8)
    return quantize(node, x, scale, zero), scale, zero
