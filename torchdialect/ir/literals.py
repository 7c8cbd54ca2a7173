"""Constant tensors. Their elements are decoded only when asked for."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from xdsl.dialect_interfaces.op_asm import OpAsmDialectInterface
from xdsl.dialects import builtin
from xdsl.dialects.builtin import BytesAttr, DenseIntOrFPElementsAttr, DenseResourceAttr
from xdsl.ir import Attribute, Operation

from torchdialect._numpy import Array, np
from torchdialect.ir import elements
from torchdialect.ir.build import create
from torchdialect.ir.context import TorchModule, context_of
from torchdialect.ir.operation import TorchOp
from torchdialect.ir.types import TensorType, vtensor
from torchdialect.symbolic.dtypes import DType

_HOLDERS = ("torch.vtensor.literal", "torch.tensor.literal", "arith.constant")
_ALIGNMENT_BYTES = 4


class Literal:
    """The value of a constant tensor."""

    def __init__(self, value: Any, dtype: DType, data: bytes | memoryview | None) -> None:
        self._value = value
        self._data = data
        self.sizes: tuple[int, ...] = value.type.get_shape()
        self.dtype = dtype
        self.numel = math.prod(self.sizes)

    @property
    def available(self) -> bool:
        """False if the file leaves the data out, or gives too much or too little."""
        if self._data is None:
            return False
        size = elements.item_size(self.dtype)
        is_dense = isinstance(self._value, DenseIntOrFPElementsAttr)
        return len(self._data) == size * self.numel or (is_dense and len(self._data) == size)

    @property
    def is_splat(self) -> bool:
        """Whether the literal is written as one element that stands for all."""
        size = elements.item_size(self.dtype)
        if self._data is None or not self.available or not self.numel:
            return False
        is_dense = isinstance(self._data, bytes)
        return len(self._data) == size or (is_dense and is_repetition(bytes(self._data), size))

    def scalars(self) -> tuple[Any, ...]:
        """The elements in row-major order as Python values; only one for a splat."""
        return elements.unpack(self.dtype, self._bytes())

    def array(self) -> Array:
        """A read-only array. Float types that numpy lacks come as float32."""
        flat = elements.to_array(self.dtype, self._bytes())
        if self.is_splat:
            return np.broadcast_to(flat.reshape(()), self.sizes)
        return flat.reshape(self.sizes)

    def attribute(self, sizes: Iterable[int] | None = None, signless: bool = False) -> Attribute:
        """The same bytes, not decoded, under other sizes or with signless integers."""
        sizes = self.sizes if sizes is None else tuple(sizes)
        type = builtin_tensor(sizes, self.dtype, signless)
        if isinstance(self._value, DenseResourceAttr):
            return DenseResourceAttr(self._value.resource_handle, type)
        return DenseIntOrFPElementsAttr(type, self._value.data)

    def _bytes(self) -> bytes | memoryview:
        if self._data is None or not self.available:
            raise ValueError("the file does not hold the data of this tensor")
        if self.is_splat or not self.numel:
            return self._data[: elements.item_size(self.dtype) * bool(self.numel)]
        return self._data


def literal_of(op: Operation) -> Literal | None:
    """The value of a `torch.vtensor.literal`, `torch.tensor.literal` or tensor `arith.constant`."""
    value: Any = op.properties.get("value") if op.name in _HOLDERS else None
    if not isinstance(value, DenseIntOrFPElementsAttr | DenseResourceAttr):
        return None
    value_type: Any = value.type
    dtype = elements.dtype_of(value_type.element_type)
    if dtype is None:
        return None
    declared = op.results[0].type
    if isinstance(declared, TensorType) and declared.dtype and declared.dtype.bits == dtype.bits:
        dtype = declared.dtype
    if isinstance(value, DenseIntOrFPElementsAttr):
        return Literal(value, dtype, value.data.data)
    blob = resource_blob(op, value.resource_handle.data)
    return Literal(value, dtype, None if blob is None else memoryview(blob)[_ALIGNMENT_BYTES:])


def literal(
    sizes: Iterable[int], dtype: DType, values: Any, like: Operation | None = None
) -> TorchOp:
    """A `torch.vtensor.literal` of an array, a flat sequence, or one scalar for a splat."""
    sizes = tuple(sizes)
    value = dense(sizes, dtype, values)
    return create("vtensor.literal", (), (vtensor(sizes, dtype),), {"value": value}, like=like)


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


def dense_from_bytes(type: Any, data: bytes, item_size: int) -> Attribute:
    """A `dense<...>` in the one form that makes equal values equal attributes."""
    return DenseIntOrFPElementsAttr(
        type, BytesAttr(data[:item_size] if is_repetition(data, item_size) else data)
    )


def is_repetition(data: bytes, item_size: int) -> bool:
    """Whether all items are the same, bit for bit."""
    return data.startswith(memoryview(data)[item_size:])


@lru_cache(maxsize=4096)
def builtin_tensor(sizes: tuple[int, ...], dtype: DType, signless: bool = False) -> Any:
    return builtin.TensorType(elements.element_type(dtype, signless), sizes)


def resource_blob(op: Operation, key: str) -> bytes | None:
    """The blob that a `dense_resource` in `op` names, with its alignment in front."""
    resources = context_of(op).resources
    if key not in resources and not isinstance(op.get_toplevel_object(), TorchModule):
        # xDSL's own parser keeps blobs in the builtin dialect.
        interface = builtin.Builtin.get_interface(OpAsmDialectInterface)
        if interface and (text := interface.lookup(key)):
            resources[key] = bytes.fromhex(text[2:])
    return resources.get(key)
