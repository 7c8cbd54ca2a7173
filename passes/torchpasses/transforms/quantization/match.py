"""`--torch-match-quantized-custom-ops`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import cast

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation
from xdsl.passes import ModulePass

from torchdialect import ir
from torchdialect.diagnostics import count
from torchdialect.ops.quantization.qint import quantized_of
from torchdialect.semantics.backends import Scalars
from torchdialect.semantics.emitter import Emitter
from torchdialect.semantics.record import Rule
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import DType, Undecided
from torchdialect.symbolic.dtypes import F32, F64, S8, S32, S64, U8
from torchpasses.support.matching import dtype_of
from torchpasses.support.memory import bodies_in
from torchpasses.transforms.quantization.expand import replace_ops


@dataclass(frozen=True)
class MatchQuantizedCustomOps(ModulePass):
    """Write quantized_decomposed ops with ATen's ops on qint tensors, where those round alike."""

    name = "torch-match-quantized-custom-ops"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        for function in bodies_in(op):
            done = replace_ops(function, lambda each: ir.kind_of(each) in _MATCHES, _matched)
            count(ctx, "matched a quantized op", done)


def _matched(b: Emitter, op: Operation) -> Term:
    x, *rest = map(b.term, op.operands)
    result = dtype_of(op.results[0])
    if {x.dtype, result} not in ({F32, S8}, {F32, U8}):
        raise Undecided("ATen's ops convert between f32 and bytes")
    return _MATCHES[ir.kind_of(op)](b, cast(DType, result), x, *rest)


def _quantize(
    b: Emitter, dtype: DType, x: Term, scale: float, zero: int, least: int, most: int, _code: int
) -> Term:
    """Unlike ATen, PT2E inverts the scale in f64, and adds the zero point after rounding."""
    numbers = Scalars(b.cx)
    inverses = (1 / numbers.cast(scale, F32)).value, numbers.cast(scale and 1 / scale, F32).value
    if inverses[0] != inverses[1] or zero != 0:
        raise Undecided("the two ops differ")
    ints = x.op("quantize_per_tensor", scale, zero, quantized_of(dtype)).op("int_repr")
    return ints if (least, most) == dtype.range else ints.clamp(least, most)


def _dequantize(b: Emitter, _dtype: DType, x: Term, scale: float, zero: int, *_: object) -> Term:
    return x.op("_make_per_tensor_quantized_tensor", scale, zero).op("dequantize.self")


def _dequantize_channels(
    b: Emitter, _dtype: DType, x: Term, scales: Term, zeros: Term | None, axis: int, *_: object
) -> Term:
    zeros = scales.op("zeros_like", S64) if zeros is None else zeros
    if zeros.dtype not in (S32, S64) or scales.dtype not in (F32, F64):
        raise Undecided("PT2E computes in these narrow dtypes, and ATen does not")
    scales, zeros = (each.expand(x.sym_sizes[axis]) for each in (scales, zeros))
    return x.op("_make_per_channel_quantized_tensor", scales, zeros, axis).op("dequantize.self")


_MATCHES: dict[str, Rule] = {
    "quantized_decomposed.quantize_per_tensor": _quantize,
    "quantized_decomposed.dequantize_per_tensor": _dequantize,
    "quantized_decomposed.dequantize_per_channel": _dequantize_channels,
}
