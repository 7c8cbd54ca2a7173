"""Products with quantized weights, and float ops between a dequantization and a quantization."""

from __future__ import annotations

from typing import Any

from torchdialect.importers.onnx.node import RULES, Node, rule
from torchdialect.importers.onnx.rules.microsoft.fused import plus
from torchdialect.importers.onnx.rules.quantized.linear import (
    dequantize,
    dynamic_quantize,
    quantize,
    rounded,
)
from torchdialect.importers.onnx.rules.quantized.products import integer_matmul
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Term
from torchdialect.symbolic.dtypes import F32, S64, U8


@rule("com.microsoft.MatMulIntegerToFloat")
def matmul_to_float(
    node: Node,
    a: Term,
    b: Term,
    a_scale: Term,
    b_scale: Term,
    a_zero: Term | None = None,
    b_zero: Term | None = None,
    bias: Term | None = None,
) -> Term:
    y = integer_matmul(node, a, b, a_zero, b_zero).to(F32) * (a_scale.to(F32) * b_scale.to(F32))
    return plus(y, bias).to(a_scale.dtype)


@rule("com.microsoft.DynamicQuantizeMatMul")
def dynamic_matmul(node: Node, a: Term, b: Term, b_scale: Term, *rest: Term | None) -> Term:
    a, a_scale, a_zero = dynamic_quantize(node, a)
    return matmul_to_float(node, a, b, a_scale, b_scale, a_zero, *rest)


@rule("com.microsoft.QGemm")
def quantized_gemm(
    node: Node,
    a: Term,
    a_scale: Term,
    a_zero: Term,
    b: Term,
    b_scale: Term,
    b_zero: Term,
    c: Term | None = None,
    scale: Term | None = None,
    zero: Term | None = None,
    *,
    alpha: float = 1.0,
    transA: int = 0,
    transB: int = 0,
) -> Term:
    sums = integer_matmul(node, a.t() if transA else a, b.t() if transB else b, a_zero, b_zero)
    sums, factor = plus(sums, c).to(F32), a_scale * alpha * b_scale
    if scale is None or zero is None:
        return sums * factor
    return rounded(node, sums * (factor / scale), zero, zero.dtype)


def _unpacked(x: Term, bits: int) -> Term:
    """The fields of each byte along the last dimension, from the low bits up."""
    if bits not in (2, 4, 8):
        raise ValueError(f"fields of {bits} bits are not supported")
    return ((x[..., None] >> x.cx.arange(8 // bits, U8) * bits) & (2**bits - 1)).flatten(-2)


@rule("com.microsoft.MatMulNBits")
def blocked_matmul(
    node: Node,
    a: Term,
    b: Term,
    scales: Term,
    zeros: Term | None = None,
    groups: Term | None = None,
    bias: Term | None = None,
    *,
    K: int,
    N: int,
    block_size: int,
    bits: int = 4,
    accuracy_level: int = 0,
) -> Term:
    """`accuracy_level` allows a less exact product, and never demands one."""
    blocks = -(-K // block_size)
    levels, scales = _unpacked(b, bits).view(N, blocks, block_size), scales.view(N, blocks)
    if zeros is None:
        zeros = scales.new_full([1, blocks], 2 ** (bits - 1))
    else:
        zeros = (
            _unpacked(zeros.view(N, -1), bits)[:, :blocks]
            if zeros.dtype is U8
            else zeros.view(N, blocks)
        )
    if groups is None:
        weight = ((levels.to(a.dtype) - zeros[..., None]) * scales[..., None]).flatten(1)[:, :K]
    else:
        zeros, scales = (each.index_select(1, groups[:K]) for each in (zeros, scales))
        weight = (levels.flatten(1)[:, :K].to(a.dtype) - zeros) * scales
    return a.linear(weight, bias)


@rule("com.microsoft.GatherBlockQuantized")
def blocked_gather(
    node: Node,
    table: Term,
    indices: Term,
    scales: Term,
    zeros: Term | None = None,
    *,
    bits: int = 4,
    block_size: int = 128,
    gather_axis: int = 0,
    quantize_axis: int = 1,
) -> Term:
    """Only the rows that are picked are dequantized."""
    if wrap_dim(gather_axis, table.rank) or wrap_dim(quantize_axis, table.rank) != table.rank - 1:
        raise ValueError("it must gather along the first axis, and have blocks along the last")

    def rows(x: Term) -> Term:
        picked = x.op("index.Tensor", [indices.to(S64)])
        return _unpacked(picked, bits) if x.dtype is U8 else picked

    levels, scales = rows(table), rows(scales)
    if zeros is not None:
        zeros = rows(zeros).narrow(-1, 0, scales.sym_sizes[-1])
    elif table.dtype is U8:
        zeros = node.tensor(2 ** (bits - 1), U8)
    return dequantize(
        node, levels, scales, zeros, axis=-1, block_size=block_size or levels.sym_sizes[-1]
    )


def _requantized(node: Node, y: Term, scale: Term, zero: Term | None, like: Term) -> Term:
    return rounded(node, y / scale.view(), None if zero is None else zero.view(), like.dtype)


def _define(name: str, count: int) -> None:
    """The op takes `count` tensors, each with its scale and zero point, and then the result's."""

    @rule(f"com.microsoft.QLinear{name}")
    def convert(node: Node, *inputs: Any, channels_last: int = 0, **how: object) -> Term:
        xs = [dequantize(node, *inputs[3 * at : 3 * at + 3]) for at in range(count)]
        scale, zero, *_ = *inputs[3 * count :], None
        y: Any = RULES[name].convert(
            node, *(x.movedim(-1, 1) if channels_last else x for x in xs), **how
        )
        return _requantized(node, y.movedim(1, -1) if channels_last else y, scale, zero, inputs[0])


for _name in ("Add", "Mul"):
    _define(_name, 2)
for _name in ("Sigmoid", "LeakyRelu", "AveragePool", "GlobalAveragePool", "ReduceMean"):
    _define(_name, 1)


@rule("com.microsoft.QLinearSoftmax")
def quantized_softmax(node: Node, *inputs: Any, opset: int, axis: int = -1) -> Term:
    x = dequantize(node, *inputs[:3])
    rows = x.flatten(axis) if opset < 13 else x
    y = rows.softmax(wrap_dim(axis, x.rank)).view(*x.sym_sizes)
    return _requantized(node, y, inputs[3], inputs[4], inputs[0])


@rule("com.microsoft.QLinearConcat")
def quantized_concat(node: Node, scale: Term, zero: Term, *inputs: Term, axis: int) -> Term:
    parts = [dequantize(node, *inputs[at : at + 3]) for at in range(0, len(inputs), 3)]
    return quantize(node, node.call("cat", parts, axis), scale, zero)


@rule("com.microsoft.QLinearWhere")
def quantized_where(node: Node, condition: Term, *inputs: Term) -> Term:
    sides = dequantize(node, *inputs[:3]), dequantize(node, *inputs[3:6])
    return quantize(node, condition.op("where.self", *sides), *inputs[6:])
