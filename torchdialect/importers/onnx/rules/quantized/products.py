"""Products of quantized tensors. They are summed exactly, in s32."""

from __future__ import annotations

from typing import Any

from torchdialect.importers.onnx.node import Node, rule
from torchdialect.importers.onnx.rules.nn.convolutions import convolution
from torchdialect.importers.onnx.rules.quantized.linear import centered, exact, laid_out, rounded
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import product
from torchdialect.symbolic.dtypes import F32, S8, S32


def _by_row(parameter: Term) -> Term:
    """A vector of parameters for the left operand has one for each row."""
    is_vector = parameter.rank == 1 and not parameter.cx.proves(parameter.sym_numel() == 1)
    return parameter[:, None] if is_vector else parameter


def _less(x: Term, zero: Term | None) -> Term:
    return exact(x) if zero is None else exact(x) - exact(zero)


def _signed(x: Term, zero: Term | None) -> tuple[Term, Term | None]:
    """The same numbers as s8, with a zero point in s32 if they have one."""
    if x.dtype is S8:
        return x, None if zero is None else exact(zero)
    shift = x.cx.call("scalar_tensor", -128, S32)
    return (exact(x) + shift).to(S8), shift if zero is None else exact(zero) + shift


@rule("MatMulInteger com.microsoft.MatMulInteger16")
def integer_matmul(
    node: Node, a: Term, b: Term, a_zero: Term | None = None, b_zero: Term | None = None
) -> Term:
    a_zero = None if a_zero is None else _by_row(a_zero)
    if b.rank != 2 or a.rank < 2 or a.dtype.bits > 8:
        return _less(a, a_zero) @ _less(b, b_zero)
    # The operands stay bytes, and each zero point comes out as a product with a sum.
    (a, a_zero), (b, b_zero) = _signed(a, a_zero), _signed(b, b_zero)
    *rows, depth = a.sym_sizes
    y = a.view(product(rows), depth).op("_int_mm", b).view(*rows, b.sym_sizes[1])
    if a_zero is not None:
        y = y - a_zero * b.op("sum.dim_IntList", [0], False, S32)
    if b_zero is not None:
        y = y - b_zero * _less(a, a_zero).op("sum.dim_IntList", [-1], True, S32)
    return y


@rule("QLinearMatMul")
def quantized_matmul(node: Node, *inputs: Term) -> Term:
    a, a_scale, a_zero, b, b_scale, b_zero, scale, zero = inputs
    factor = _by_row(a_scale).to(F32) * b_scale.to(F32) / scale.to(F32)
    sums = integer_matmul(node, a, b, a_zero, b_zero)
    return rounded(node, sums.to(F32) * factor, zero, zero.dtype)


@rule("ConvInteger")
def integer_convolution(
    node: Node,
    x: Term,
    weight: Term,
    x_zero: Term | None = None,
    weight_zero: Term | None = None,
    bias: Term | None = None,
    **window: Any,
) -> Term:
    return convolution(node, centered(x, x_zero), centered(weight, weight_zero, 0), bias, **window)


@rule("QLinearConv")
def quantized_convolution(node: Node, *inputs: Term, **window: Any) -> Term:
    x, x_scale, x_zero, weight, weight_scale, weight_zero, scale, zero, *bias = inputs
    sums = integer_convolution(node, x, weight, x_zero, weight_zero, *bias, **window)
    factor = x_scale.view() * laid_out(weight_scale, sums, 1) / scale.view()
    return rounded(node, sums.to(F32) * factor, zero.view(), zero.dtype)
