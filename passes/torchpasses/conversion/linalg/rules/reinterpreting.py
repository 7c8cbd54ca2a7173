"""`view.dtype`, by way of unsigned integers. Bytes are in little-endian order."""

from __future__ import annotations

from torchdialect.ir.elements import item_size
from torchdialect.symbolic import DType, Shape, dtypes
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    LoweredTensor,
    Unsupported,
    lowering,
)

_INTEGERS = {1: dtypes.S8, 2: dtypes.S16, 4: dtypes.S32, 8: dtypes.S64}


@lowering("aten.view.dtype")
def reinterpret(b: Builder, out: Shape, x: LoweredTensor, _code: int) -> LoweredTensor:
    if "complex" in (x.dtype.kind, out.dtype.kind):
        raise Unsupported("the bytes of complex numbers cannot be viewed; use view_as_real")
    if any(each.is_float and each.bits < 8 for each in (x.dtype, out.dtype)):
        raise Unsupported("the bytes of 4-bit floats cannot be viewed")
    old, new = item_size(x.dtype), item_size(out.dtype)
    if old == new:
        return b.map(out, lambda each: _from_bits(b, _bits(b, each), out.dtype), x)

    def split(*at: Element) -> Element:
        whole = _bits(b, b.extract(x, *at[:-1], at[-1] / (old // new)))
        part = at[-1] - at[-1] / (old // new) * (old // new)
        piece = b.op("arith.shrui", whole, b.cast(part * (8 * new), whole.dtype))
        return _from_bits(b, b.cast(piece, _INTEGERS[new]), out.dtype)

    def join(*at: Element) -> Element:
        whole = b.cast(0, _INTEGERS[new])
        for part in range(new // old):
            piece = _bits(b, b.extract(x, *at[:-1], at[-1] * (new // old) + part))
            wide = b.op("arith.extui", piece, dtype=whole.dtype)
            whole |= b.op("arith.shli", wide, b.cast(8 * old * part, whole.dtype))
        return _from_bits(b, whole, out.dtype)

    return b.generate(out, split if old > new else join)


def _bits(b: Builder, x: Element) -> Element:
    integer = _INTEGERS[item_size(x.dtype)]
    return b.op("arith.bitcast", x, dtype=integer) if x.dtype.is_float else b.cast(x, integer)


def _from_bits(b: Builder, bits: Element, dtype: DType) -> Element:
    return b.op("arith.bitcast", bits, dtype=dtype) if dtype.is_float else b.cast(bits, dtype)
