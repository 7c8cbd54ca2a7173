"""The block formats of GGUF. A decoder takes a matrix of bytes, which has a row for each block."""

from __future__ import annotations

from collections.abc import Callable
from math import prod

from torchdialect.importers.onnx.element_types import element_dtype
from torchdialect.importers.onnx.node import Node, rule
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import DType
from torchdialect.symbolic.dtypes import F16, F32, S8, S32

_NONLINEAR = [-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113]
_DOUBLED_FP4 = [0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12]


def _float(b: Term, at: int = 0, dtype: DType = F16) -> Term:
    return b[:, at : at + dtype.bits // 8].op("view.dtype", dtype).to(F32)


def _signed(b: Term) -> Term:
    return b.op("view.dtype", S8)


def _fields(b: Term, bits: int, run: int) -> Term:
    """Of each run of bytes, all the lowest fields come first, then all the next, and so on."""
    runs = b.to(S32).unflatten(1, [-1, 1, run])
    return ((runs >> b.cx.arange(8 // bits, S32)[:, None] * bits) & (2**bits - 1)).flatten(1)


def _digits(b: Term, count: int) -> Term:
    """Each byte is a fraction of 256, of which these are the first digits in base 3."""
    powers = b.cx.call("tensor", [3**place for place in range(count)], S32)
    return ((b.to(S32)[:, None] * powers[:, None] & 255) * 3 >> 8).flatten(1)


def _looked_up(table: list[int], codes: Term) -> Term:
    return codes.cx.call("tensor", table, F32).op("index.Tensor", [codes])


def _scaled(levels: Term, scales: Term, minima: Term | None = None) -> Term:
    """The levels of a block fall into as many groups as it has scales."""
    y = levels.unflatten(1, [scales.sym_sizes[1], -1]) * scales[..., None]
    return y if minima is None else y - minima[..., None]


def _joined(*parts: Term) -> Term:
    return parts[0].cx.call("cat", list(parts), 1)


def _five_bits(b: Term) -> Term:
    return _fields(b[:, 4:], 4, 16) | _fields(b[:, :4], 1, 1) << 4


def _q2_k(b: Term) -> Term:
    scales, minima = _float(b, 80) * (b[:, :16] & 15), _float(b, 82) * (b[:, :16] >> 4)
    return _scaled(_fields(b[:, 16:80], 2, 32), scales, minima)


def _q3_k(b: Term) -> Term:
    levels = _fields(b[:, 32:96], 2, 32) | _fields(b[:, :32], 1, 32) << 2
    scales = _fields(b[:, 96:104], 4, 8) | _fields(b[:, 104:108], 2, 4) << 4
    return _scaled(levels - 4, _float(b, 108) * (scales - 32))


def _with_six_bit_scales(b: Term, levels: Term) -> Term:
    scales, minima, rest = b[:, 4:8], b[:, 8:12], b[:, 12:16]
    scales = _joined(scales & 63, rest & 15 | scales >> 6 << 4)
    minima = _joined(minima & 63, rest >> 4 | minima >> 6 << 4)
    return _scaled(levels, _float(b) * scales, _float(b, 2) * minima)


def _q5_k(b: Term) -> Term:
    return _with_six_bit_scales(b, _fields(b[:, 48:], 4, 32) | _fields(b[:, 16:48], 1, 32) << 4)


def _q6_k(b: Term) -> Term:
    levels = _fields(b[:, :128], 4, 64) | _fields(b[:, 128:192], 2, 32) << 4
    return _scaled(levels - 32, _float(b, 208) * _signed(b[:, 192:208]))


def _iq4_xs(b: Term) -> Term:
    scales = _fields(b[:, 4:8], 4, 1) | _fields(b[:, 2:4], 2, 1) << 4
    return _scaled(_looked_up(_NONLINEAR, _fields(b[:, 8:], 4, 16)), _float(b) * (scales - 32))


def _tq1_0(b: Term) -> Term:
    levels = _joined(_digits(b[:, :32], 5), _digits(b[:, 32:48], 5), _digits(b[:, 48:52], 4))
    return _float(b, 52) * (levels - 1)


def _mxfp4(b: Term) -> Term:
    """The scale is `2 ** (byte - 128)`, whose two least values are subnormal."""
    exponent = b[:, :1].to(S32)
    bits = (exponent < 2).op("where.self", (exponent + 1) << 21, (exponent - 1) << 23)
    return bits.op("view.dtype", F32) * _looked_up(_DOUBLED_FP4, _fields(b[:, 1:], 4, 16))


def _nvfp4(b: Term) -> Term:
    codes = b[:, :4].to(S32)
    exponent, fraction = codes >> 3 & 15, codes & 7
    steps = exponent.eq(0).op("where.self", fraction * 2, (fraction + 8) << exponent)
    scales = steps.unless(codes.eq(127), 0) / 2**11
    return _scaled(_looked_up(_DOUBLED_FP4, _fields(b[:, 4:], 4, 8)), scales)


_FORMATS: dict[str, tuple[int, int, Callable[[Term], Term]]] = {
    "q1_0": (128, 18, lambda b: _float(b) * (_fields(b[:, 2:], 1, 1) * 2 - 1)),
    "q2_0": (64, 18, lambda b: _float(b) * (_fields(b[:, 2:], 2, 1) - 1)),
    "q4_0": (32, 18, lambda b: _float(b) * (_fields(b[:, 2:], 4, 16) - 8)),
    "q4_1": (32, 20, lambda b: _float(b) * _fields(b[:, 4:], 4, 16) + _float(b, 2)),
    "q5_0": (32, 22, lambda b: _float(b) * (_five_bits(b[:, 2:]) - 16)),
    "q5_1": (32, 24, lambda b: _float(b) * _five_bits(b[:, 4:]) + _float(b, 2)),
    "q8_0": (32, 34, lambda b: _float(b) * _signed(b[:, 2:])),
    "q8_1": (32, 36, lambda b: _float(b) * _signed(b[:, 4:])),
    "q2_k": (256, 84, _q2_k),
    "q3_k": (256, 110, _q3_k),
    "q4_k": (256, 144, lambda b: _with_six_bit_scales(b, _fields(b[:, 16:], 4, 32))),
    "q5_k": (256, 176, _q5_k),
    "q6_k": (256, 210, _q6_k),
    "q8_k": (256, 292, lambda b: _float(b, 0, F32) * _signed(b[:, 4:260])),
    "iq4_nl": (32, 18, lambda b: _float(b) * _looked_up(_NONLINEAR, _fields(b[:, 2:], 4, 16))),
    "iq4_xs": (256, 136, _iq4_xs),
    "tq1_0": (256, 54, _tq1_0),
    "tq2_0": (256, 66, lambda b: _float(b, 64) * (_fields(b[:, :64], 2, 32) - 1)),
    "mxfp4": (32, 17, _mxfp4),
    "nvfp4": (64, 36, _nvfp4),
}
"""The elements and the bytes of a block, and its decoder."""


@rule("DequantizePacked")
def dequantize_packed(
    node: Node, x: Term, *, format: str, shape: list[int], output_dtype: int = 1
) -> Term:
    if (name := format.removeprefix("gguf:")) not in _FORMATS:
        raise ValueError(f"the format '{format}' is not supported")
    count, size, decode = _FORMATS[name]
    return decode(x.view(prod(shape) // count, size)).view(*shape).to(element_dtype(output_dtype))
