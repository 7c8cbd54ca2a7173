"""ONNX's element types, by their codes in `TensorProto.DataType`."""

from __future__ import annotations

from torchdialect.symbolic import DType, dtypes

_NAMES = (
    "f32 u8 s8 u16 s16 s32 s64 string bool f16 f64 u32 u64 c64 c128 bf16 f8E4M3FN f8E4M3FNUZ"
    " f8E5M2 f8E5M2FNUZ u4 s4 f4E2M1FN f8E8M0FNU u2 s2"
)
_STRING = 8
DTYPES = {
    code: dtypes.named(name) for code, name in enumerate(_NAMES.split(), 1) if code != _STRING
}
CODES = {dtype: code for code, dtype in DTYPES.items()}


def element_dtype(code: int) -> DType:
    if code not in DTYPES:
        what = "strings are" if code == _STRING else f"the element type {code} is"
        raise ValueError(f"{what} not supported")
    return DTYPES[code]
