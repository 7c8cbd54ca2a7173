"""How numpy holds PyTorch's dtypes.

A float narrower than 32 bits is held as a float32 that has been rounded to it. numpy has no bf16,
and this way sums of halves accumulate in float32, as PyTorch's do. An integer of less than
a byte is held in a byte.
"""

from __future__ import annotations

import sys
from math import inf, nan
from typing import Any

from torchdialect._numpy import Array, np
from torchdialect.symbolic import DType, Shape, Undecided

# Bits of fraction, the least normal exponent, the greatest value, and what overflow gives.
NARROW_FLOATS = {
    "f16": (10, -14, 65504.0, inf),
    "bf16": (7, -126, 255 * 2.0**120, inf),
    "f8E5M2": (2, -14, 57344.0, inf),
    "f8E4M3FN": (3, -6, 448.0, 448.0),
    "f8E5M2FNUZ": (2, -15, 57344.0, nan),
    "f8E4M3FNUZ": (3, -7, 240.0, nan),
    "f8E8M0FNU": (0, -126, 2.0**127, nan),
}


def _is_narrow_int(dtype: DType) -> bool:
    return dtype.kind == "int" and dtype.bits < 8


def storage_type(dtype: DType) -> Any:
    if dtype.name in NARROW_FLOATS:
        return np.dtype("float32")
    if _is_narrow_int(dtype):
        return np.dtype("int8" if dtype.signed else "uint8")
    if dtype.kind == "quantized" or dtype.name == "c32" or not hasattr(np, dtype.torch):
        raise Undecided(f"elements of dtype {dtype} cannot be computed with")
    return np.dtype(dtype.torch)


def greatest_finite(dtype: DType) -> float:
    if dtype.name in NARROW_FLOATS:
        return NARROW_FLOATS[dtype.name][2]
    return (2**24 - 1) * 2.0**104 if dtype.name == "f32" else sys.float_info.max


def cast_array(values: object, dtype: DType) -> Array:
    """Convert as PyTorch does: floats truncate, integers wrap, and rounding is to nearest even."""
    array, target = np.asarray(values), storage_type(dtype)
    if array.dtype == target and dtype.name not in NARROW_FLOATS and not _is_narrow_int(dtype):
        return array
    with np.errstate(all="ignore"):
        if array.dtype.kind == "c" and dtype.kind not in ("complex", "bool"):
            array = array.real
        if array.dtype.kind == "f" and dtype.kind == "int" and dtype.bits < 32:
            array = array.astype(np.int64)
        array = array.astype(target)
        if _is_narrow_int(dtype):
            return np.asarray(array << 8 - dtype.bits >> 8 - dtype.bits)
        return _round(array, dtype) if dtype.name in NARROW_FLOATS else array


def _round(array: Array, dtype: DType) -> Array:
    fraction, least, greatest, overflow = NARROW_FLOATS[dtype.name]
    wide = array.astype(np.float64)
    step = np.ldexp(1.0, np.maximum(np.frexp(wide)[1] - 1, least) - fraction)
    rounded = np.rint(wide / step) * step
    rounded = np.where(abs(rounded) > greatest, np.copysign(overflow, wide), rounded)
    if dtype.name == "f8E8M0FNU":  # It has no sign and no zero; its least value stands for that.
        rounded = np.maximum(abs(rounded), 2.0**-127)
    return np.asarray(rounded + 0.0 if dtype.name.endswith("UZ") else rounded, np.float32)


def along(x: Array, dim: int, index: Array | slice | int) -> tuple[Any, ...]:
    """The numpy subscript that applies `index` to one dimension, and always gives an array."""
    return (*[slice(None)] * (dim % x.ndim), index, ...)


def writable(out: Shape, x: Array, source: Array) -> tuple[Array, Array]:
    """A copy of `x` to write to, and `source` in its dtype."""
    return x.copy(), cast_array(source, out.dtype)
