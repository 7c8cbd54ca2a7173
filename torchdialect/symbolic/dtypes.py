"""PyTorch's element types, under their MLIR and PyTorch names."""

from __future__ import annotations

from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["bool", "int", "float", "complex", "quantized", "string"]


class DType:
    """An element type. There is one instance for each, so compare with `is` or `==`."""

    __slots__ = ("bits", "code", "kind", "mlir", "name", "signed", "torch")

    def __init__(
        self, name: str, mlir: str, torch: str, code: int | None, kind: Kind, bits: int
    ) -> None:
        self.name = name
        """As a `Shape` writes it: `s64`."""
        self.mlir = mlir
        """As a tensor type writes it: `si64`."""
        self.torch = torch
        """As PyTorch writes it: `int64`."""
        self.code = code
        """The value of a `ScalarType` operand."""
        self.kind = kind
        self.bits = bits
        self.signed = kind != "bool" and "uint" not in torch

    @property
    def is_float(self) -> bool:
        return self.kind == "float"

    @property
    def is_integral(self) -> bool:
        """An integer type or bool."""
        return self.kind in ("int", "bool")

    @property
    def range(self) -> tuple[int, int]:
        """The least and the greatest value of an integral type."""
        if self.signed:
            return -(1 << self.bits - 1), (1 << self.bits - 1) - 1
        return 0, (1 << self.bits) - 1

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return named, (self.name,)


BOOL = DType("bool", "i1", "bool", 11, "bool", 1)
U8 = DType("u8", "ui8", "uint8", 0, "int", 8)
S8 = DType("s8", "si8", "int8", 1, "int", 8)
S16 = DType("s16", "si16", "int16", 2, "int", 16)
S32 = DType("s32", "si32", "int32", 3, "int", 32)
S64 = DType("s64", "si64", "int64", 4, "int", 64)
F16 = DType("f16", "f16", "float16", 5, "float", 16)
BF16 = DType("bf16", "bf16", "bfloat16", 15, "float", 16)
F32 = DType("f32", "f32", "float32", 6, "float", 32)
F64 = DType("f64", "f64", "float64", 7, "float", 64)
C32 = DType("c32", "complex<f16>", "complex32", 8, "complex", 32)
C64 = DType("c64", "complex<f32>", "complex64", 9, "complex", 64)
C128 = DType("c128", "complex<f64>", "complex128", 10, "complex", 128)

ALL = (
    *(BOOL, U8, S8, S16, S32, S64, F16, BF16, F32, F64, C32, C64, C128),
    DType("u16", "ui16", "uint16", 27, "int", 16),
    DType("u32", "ui32", "uint32", 28, "int", 32),
    DType("u64", "ui64", "uint64", 29, "int", 64),
    DType("s2", "si2", "int2", None, "int", 2),
    DType("u2", "ui2", "uint2", None, "int", 2),
    DType("s4", "si4", "int4", None, "int", 4),
    DType("u4", "ui4", "uint4", None, "int", 4),
    DType("f8E5M2", "f8E5M2", "float8_e5m2", 23, "float", 8),
    DType("f8E4M3FN", "f8E4M3FN", "float8_e4m3fn", 24, "float", 8),
    DType("f8E5M2FNUZ", "f8E5M2FNUZ", "float8_e5m2fnuz", 25, "float", 8),
    DType("f8E4M3FNUZ", "f8E4M3FNUZ", "float8_e4m3fnuz", 26, "float", 8),
    DType("f8E8M0FNU", "f8E8M0FNU", "float8_e8m0fnu", 44, "float", 8),
    DType("f4E2M1FN", "f4E2M1FN", "float4_e2m1fn_x2", 45, "float", 4),
    DType("qs8", "!torch.qint8", "qint8", 12, "quantized", 8),
    DType("qu8", "!torch.quint8", "quint8", 13, "quantized", 8),
    DType("qs16", "!torch.qint16", "qint16", None, "quantized", 16),
    DType("qs32", "!torch.qint32", "qint32", 14, "quantized", 32),
)

BY_MLIR = {dtype.mlir: dtype for dtype in ALL}
BY_CODE = {dtype.code: dtype for dtype in ALL if dtype.code is not None}
_BY_NAME = {name: dtype for dtype in ALL for name in (dtype.mlir, dtype.torch, dtype.name)}


def named(name: str) -> DType:
    """The dtype with this short, MLIR or PyTorch name."""
    if name not in _BY_NAME:
        known = ", ".join(dtype.name for dtype in ALL[:10])
        raise ValueError(f"unknown dtype '{name}'; the usual ones are {known}")
    return _BY_NAME[name]
