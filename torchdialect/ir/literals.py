"""Constant tensors. Their elements are decoded only when asked for."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, cast

from xdsl.dialect_interfaces.op_asm import OpAsmDialectInterface
from xdsl.dialects import builtin
from xdsl.dialects.builtin import BytesAttr, DenseIntOrFPElementsAttr, DenseResourceAttr
from xdsl.ir import Attribute, Operation

from torchdialect._numpy import Array, np
from torchdialect.ir import elements
from torchdialect.ir.blob import ALIGNMENT, Blob, HexBlob, stored_bytes
from torchdialect.ir.module import TorchModule
from torchdialect.ir.raw import unchecked
from torchdialect.ir.types import TensorType
from torchdialect.symbolic.dtypes import DType

_HOLDERS = ("torch.vtensor.literal", "torch.tensor.literal", "arith.constant", "ml_program.global")

ElementsAttr = DenseIntOrFPElementsAttr | DenseResourceAttr


class Literal:
    """The value of a constant tensor."""

    def __init__(self, value: ElementsAttr, dtype: DType, data: bytes | Blob | None) -> None:
        self._value = value
        self._data = data
        self._start = len(ALIGNMENT) if isinstance(value, DenseResourceAttr) else 0
        self.sizes: tuple[int, ...] = value.type.get_shape()
        self.dtype = dtype
        self.numel = math.prod(self.sizes)
        self.nbytes = self.numel * elements.item_size(dtype)

    @property
    def available(self) -> bool:
        """False if the file leaves the data out, or gives too much or too little."""
        size = elements.item_size(self.dtype)
        if isinstance(self._data, Blob):
            return len(self._data) == self._start + self.nbytes
        return self._data is not None and len(self._data) in (size, self.nbytes)

    @property
    def is_splat(self) -> bool:
        """Whether one element stands for all. A resource is not searched for that."""
        if not self.numel or not self.available:
            return False
        size = elements.item_size(self.dtype)
        return self.numel == 1 or (
            isinstance(self._data, bytes) and is_repetition(self._data, size)
        )

    def scalars(self) -> tuple[Any, ...]:
        """The elements in row-major order as Python values; only one for a splat."""
        return elements.unpack(self.dtype, self.stored())

    def array(self) -> Array:
        """A read-only array. Float types that numpy lacks come as float32."""
        flat = elements.to_array(self.dtype, self.stored())
        if self.is_splat:
            return np.broadcast_to(flat.reshape(()), self.sizes)
        return flat.reshape(self.sizes)

    def attribute(self, sizes: Iterable[int] | None = None, signless: bool = False) -> Attribute:
        """The same bytes, not decoded, under other sizes or with signless integers."""
        sizes = self.sizes if sizes is None else tuple(sizes)
        type = builtin_tensor(sizes, self.dtype, signless)
        if isinstance(self._value, DenseResourceAttr):
            return unchecked(
                DenseResourceAttr, resource_handle=self._value.resource_handle, type=type
            )
        return unchecked(DenseIntOrFPElementsAttr, type=type, data=self._value.data)

    def stored(self) -> bytes | memoryview:
        """The little-endian bytes of the elements; only one element for a splat."""
        if self._data is None or not self.available:
            raise ValueError("the file does not hold the data of this tensor")
        if isinstance(self._data, Blob):
            return self._data.view(self._start)
        return self._data[: elements.item_size(self.dtype)] if self.is_splat else self._data


def literal_of(op: Operation) -> Literal | None:
    """The value of a `torch.vtensor.literal`, `torch.tensor.literal` or tensor `arith.constant`."""
    value = op.properties.get("value") if op.name in _HOLDERS else None
    if not isinstance(value, ElementsAttr):
        return None
    dtype = elements.dtype_of(cast(builtin.TensorType, value.type).element_type)
    if dtype is None:
        return None
    declared = op.results[0].type if op.results else None
    if isinstance(declared, TensorType) and declared.dtype and declared.dtype.bits == dtype.bits:
        dtype = declared.dtype
    if isinstance(value, DenseIntOrFPElementsAttr):
        return Literal(value, dtype, stored_bytes(value))
    return Literal(value, dtype, resource_blob(op, value.resource_handle.data))


def dense(sizes: tuple[int, ...], dtype: DType, values: Any, signless: bool = False) -> Attribute:
    """The `dense<...>` attribute of such values. A splat holds its element once."""
    if hasattr(values, "tobytes"):
        array = np.asarray(values)
        is_broadcast = array.size > 1 and not any(array.strides)
        data = elements.from_array(dtype, array.flat[:1] if is_broadcast else array)
    else:
        data = elements.pack(dtype, values if isinstance(values, Iterable) else [values])
    size, numel = elements.item_size(dtype), math.prod(sizes)
    if len(data) not in (size, size * numel):
        raise ValueError(f"{len(data) // size} values cannot fill a tensor of sizes {list(sizes)}")
    return dense_from_bytes(builtin_tensor(sizes, dtype, signless), data if numel else b"", size)


def dense_from_bytes(type: Attribute, data: bytes, item_size: int) -> Attribute:
    """A `dense<...>` in the one form that makes equal values equal attributes."""
    held = unchecked(BytesAttr, data=data[:item_size] if is_repetition(data, item_size) else data)
    return unchecked(DenseIntOrFPElementsAttr, type=type, data=held)


def is_repetition(data: bytes, item_size: int) -> bool:
    """Whether all items are the same, bit for bit."""
    return data.startswith(memoryview(data)[item_size:])


@lru_cache(maxsize=4096)
def builtin_tensor(
    sizes: tuple[int, ...], dtype: DType, signless: bool = False
) -> builtin.TensorType:
    return builtin.TensorType(elements.element_type(dtype, signless), sizes)


def resource_blob(op: Operation, key: str) -> Blob | None:
    """The blob that a `dense_resource` in `op` names, with its alignment in front."""
    root = op.get_toplevel_object()
    context = getattr(root, "context", None)
    if context and key in context.resources:
        return context.resources[key]
    if isinstance(root, TorchModule):
        return None
    # xDSL's own parser keeps blobs in the builtin dialect.
    blobs: dict[str, Blob] = vars(root).setdefault("builtin_blobs", {})
    interface = builtin.Builtin.get_interface(OpAsmDialectInterface)
    if key not in blobs and interface and (text := interface.lookup(key)):
        blobs[key] = HexBlob(text.upper(), 2, len(text))
    return blobs.get(key)
