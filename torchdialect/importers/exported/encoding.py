"""How PyTorch's serializer writes unions, enums and tensor types in JSON."""

from __future__ import annotations

from typing import Any, TypeAlias, TypeVar

from torchdialect.symbolic import DType, dtypes

Json: TypeAlias = Any
T = TypeVar("T")

SCHEMA_VERSION = 8
"""The major version. A minor one only adds to it."""

_DTYPE_RUNS = {
    1: "u8 s8 s16 s32 s64 f16 f32 f64 c32 c64 c128 bool bf16",
    28: "u16 f8E4M3FN f8E5M2 f8E4M3FNUZ f8E5M2FNUZ f8E8M0FNU u32 u64",
}
_DTYPES = {
    number: dtypes.named(name)
    for first, names in _DTYPE_RUNS.items()
    for number, name in enumerate(names.split(), first)
}
STRIDED = 7
# From the serializer's numbers to those that ops take.
LAYOUTS = {1: 1, 2: 2, 3: 4, 4: 5, 5: 6, 6: 3, STRIDED: 0}
MEMORY_FORMATS = {1: 0, 2: 2, 3: 3, 4: 1}


def variant(union: Json) -> tuple[str, Json]:
    """The tag of a union, and what it holds."""
    ((tag, held),) = union.items()
    return tag, held


def typed(type_: type[T], value: Json) -> T:
    if type(value) is not type_:
        raise TypeError(f"expected {type_.__name__}, not {value!r:.40}")
    if isinstance(value, int) and not -(2**63) <= value < 2**63:
        raise ValueError(f"the number {value} does not fit 64 bits")
    if isinstance(value, str):
        value.encode()  # JSON can spell half a character.
    return value


def dtype_numbered(number: Json) -> DType:
    if number not in _DTYPES:
        raise ValueError(f"no dtype that we know has the number {number!r:.40}")
    return _DTYPES[number]


def example_of(size: Json) -> int | None:
    """What a size or a stride was when the program was traced. None if it depends on data."""
    tag, held = variant(size)
    if tag == "as_int":
        return typed(int, held)
    return example_of(held["hint"]) if held.get("hint") else None


def is_row_major(meta: Json) -> bool:
    """Whether a tensor was, as far as the example inputs tell."""
    step = 1
    for pair in zip(reversed(meta["sizes"]), reversed(meta["strides"]), strict=True):
        size, stride = map(example_of, pair)
        if not size or stride is None:
            break
        if size != 1 and stride != step:
            return False
        step *= size
    return True
