"""Tensor elements as bytes: little-endian, and a whole byte for a type that is narrower."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from xdsl.dialects import builtin
from xdsl.ir import Attribute

from torchdialect._numpy import Array, np
from torchdialect.symbolic import dtypes
from torchdialect.symbolic.dtypes import DType

_FLOAT_CODES = {"f16": "e", "f32": "f", "f64": "d"}
_INT_CODES = {1: "b", 2: "h", 4: "i", 8: "q"}


@cache
def element_type(dtype: DType, signless: bool = False) -> Any:
    """The builtin type of a dtype's elements. A quantized dtype gives the integer it stores."""
    if dtype.kind == "complex":
        return builtin.ComplexType(element_type(_part_of(dtype)))
    if dtype.is_float:
        return _float_types()[dtype.mlir]
    if signless or dtype is dtypes.BOOL:
        return builtin.IntegerType(dtype.bits)
    signs = builtin.Signedness
    return builtin.IntegerType(dtype.bits, signs.SIGNED if dtype.signed else signs.UNSIGNED)


@cache
def dtype_of(element: Attribute) -> DType | None:
    """The dtype of a builtin element type. Signless integers and `index` count as signed."""
    name = str(element)
    return (
        dtypes.S64
        if name == "index"
        else (dtypes.BY_MLIR.get(name) or dtypes.BY_MLIR.get(f"s{name}"))
    )


def item_size(dtype: DType) -> int:
    return (dtype.bits + 7) // 8


def pack(dtype: DType, scalars: Iterable[Any]) -> bytes:
    """Floats are rounded to the nearest and integers wrap."""
    if dtype.kind == "complex":
        return pack(_part_of(dtype), (p for each in scalars for p in (each.real, each.imag)))
    if dtype.is_float:
        return b"".join(pack_float(dtype.mlir, float(each)) for each in scalars)
    if dtype is dtypes.BOOL:
        return bytes(map(bool, scalars))
    mask, size = (1 << dtype.bits) - 1, item_size(dtype)
    return b"".join((int(each) & mask).to_bytes(size, "little") for each in scalars)


def unpack(dtype: DType, data: bytes | memoryview) -> tuple[Any, ...]:
    if dtype.kind == "complex":
        parts = unpack(_part_of(dtype), data)
        return tuple(map(complex, parts[::2], parts[1::2]))
    if dtype.is_float:
        return tuple(unpack_floats(dtype.mlir, data))
    if dtype is dtypes.BOOL:
        return tuple(map(bool, data))
    if dtype.bits < 8:
        low, mask = dtype.range[0], (1 << dtype.bits) - 1
        return tuple(((byte - low) & mask) + low for byte in data)
    code = _INT_CODES[item_size(dtype)]
    return struct.unpack(
        f"<{len(data) // item_size(dtype)}{code if dtype.signed else code.upper()}", data
    )


def pack_float(name: str, value: float) -> bytes:
    """The nearest value of the builtin float type with this name."""
    if name == "bf16":
        return _pack_bf16(value)
    if name not in _FLOAT_CODES:
        return _float_types()[name].pack((value,))
    try:
        return struct.pack(f"<{_FLOAT_CODES[name]}", value)
    except OverflowError:
        return pack_float(name, math.copysign(math.inf, value))


def unpack_floats(name: str, data: bytes | memoryview) -> Sequence[float]:
    if name == "bf16":
        wide = bytearray(2 * len(data))
        wide[2::4], wide[3::4] = bytes(data[::2]), bytes(data[1::2])
        return unpack_floats("f32", bytes(wide))
    if name not in _FLOAT_CODES:
        return tuple(_float_types()[name].iter_unpack(data))
    code = _FLOAT_CODES[name]
    return struct.unpack(f"<{len(data) // struct.calcsize(code)}{code}", data)


def to_array(dtype: DType, data: bytes | memoryview) -> Array:
    """A flat array. Float types that numpy lacks come as float32, narrow integers as bytes."""
    if (native := _numpy_name(dtype)) is not None:
        return np.frombuffer(data, native)
    if dtype is dtypes.BOOL:
        return np.frombuffer(data, "u1") != 0
    if dtype is dtypes.BF16:
        return (np.frombuffer(data, "<u2").astype("<u4") << 16).view("<f4")
    wider = {"float": "f4", "complex": "c8"}.get(dtype.kind, "i1" if dtype.signed else "u1")
    return np.array(unpack(dtype, data), wider)


def from_array(dtype: DType, array: Array) -> bytes:
    if (native := "?" if dtype is dtypes.BOOL else _numpy_name(dtype)) and array.dtype != object:
        with np.errstate(all="ignore"):
            return array.astype(native).tobytes()
    return pack(dtype, array.ravel().tolist())


def _numpy_name(dtype: DType) -> str | None:
    if dtype.mlir in _FLOAT_CODES or dtype in (dtypes.C64, dtypes.C128):
        return f"<{dtype.kind[0]}{item_size(dtype)}"
    if dtype.kind in ("int", "quantized") and dtype.bits >= 8:
        return f"<{'i' if dtype.signed else 'u'}{item_size(dtype)}"
    return None


def _pack_bf16(value: float) -> bytes:
    if math.isfinite(value) and value:
        # Round the double itself: going through float32 would round twice.
        step = 2.0 ** max(math.frexp(value)[1] - 8, -133)
        value = math.copysign(round(value / step) * step, value)
    return pack_float("f32", value)[2:]


def _part_of(dtype: DType) -> DType:
    return dtypes.BY_MLIR[dtype.mlir.removeprefix("complex<").removesuffix(">")]


@cache
def _float_types() -> dict[str, Any]:
    return {
        each.name: each for each in vars(builtin).values() if isinstance(each, builtin.AnyFloat)
    }
