"""The tensors that a program holds. Their bytes stay where they are until something needs them."""

from __future__ import annotations

from collections.abc import Callable
from math import prod
from typing import NamedTuple, TypeAlias

from torchdialect._numpy import np
from torchdialect.importers.exported.encoding import Json, dtype_numbered, is_row_major, typed
from torchdialect.ir.elements import item_size
from torchdialect.symbolic import DType

_MAX_REPEATED = 1 << 28
"""How many more bytes than its storage a tensor may have, by strides that repeat elements."""


class StoredBytes(NamedTuple):
    """A storage, which several tensors may share."""

    key: str
    size: int
    read: Callable[[], memoryview]


class StoredTensor(NamedTuple):
    storage: StoredBytes
    dtype: DType
    sizes: tuple[int, ...]
    strides: tuple[int, ...] | None
    """None for row-major."""
    offset: int

    def read(self) -> memoryview:
        """Its elements in row-major order. Only another order takes a copy."""
        width = item_size(self.dtype)
        data = self.storage.read()[self.offset * width :]
        if self.strides is None:
            return data[: prod(self.sizes) * width]
        strides = [stride * width for stride in self.strides]
        return memoryview(np.ndarray(self.sizes, f"V{width}", data, strides=strides).tobytes())


Finder: TypeAlias = Callable[[str], StoredTensor]
"""Gives a parameter, a buffer or a constant by its name in the model."""


def stored_tensor(name: str, meta: Json, storage: StoredBytes) -> StoredTensor:
    """Raises `ValueError` unless the storage holds all that `meta` claims."""
    dtype, offset = dtype_numbered(meta["dtype"]), typed(int, meta["storage_offset"]["as_int"])
    sizes, strides = (
        tuple(typed(int, each["as_int"]) for each in meta[key]) for key in ("sizes", "strides")
    )
    if min(offset, *sizes, *strides, 0) < 0 or len(sizes) != len(strides):
        raise ValueError(f"the weight '{name}' has the sizes {sizes} and the strides {strides}")
    if 0 in sizes:
        return StoredTensor(storage, dtype, sizes, None, 0)
    last = offset + sum((size - 1) * stride for size, stride in zip(sizes, strides, strict=True))
    if (needed := (last + 1) * item_size(dtype)) > storage.size:
        raise ValueError(f"the weight '{name}' needs {needed} bytes, and has {storage.size}")
    if (whole := prod(sizes) * item_size(dtype)) > storage.size + _MAX_REPEATED:
        raise ValueError(f"the weight '{name}' repeats {storage.size} bytes to fill {whole}")
    return StoredTensor(storage, dtype, sizes, None if is_row_major(meta) else strides, offset)
