"""Making literals whose elements are not held in memory."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from math import prod

from xdsl.dialects.builtin import DenseResourceAttr, StringAttr
from xdsl.ir import Attribute, Operation

from torchdialect.ir.blob import Blob, BufferBlob
from torchdialect.ir.build import create
from torchdialect.ir.elements import item_size
from torchdialect.ir.literals import builtin_tensor, dense_from_bytes
from torchdialect.ir.operation import TorchOp
from torchdialect.ir.raw import unchecked
from torchdialect.ir.types import vtensor
from torchdialect.symbolic.dtypes import DType

MAX_INLINE = 64
"""A tensor of no more elements may be part of shape math, so it is written where it is used."""


def weight(
    resources: dict[str, Blob],
    name: str,
    sizes: tuple[int, ...],
    dtype: DType,
    read: Callable[[], memoryview],
    like: Operation | None = None,
) -> TorchOp:
    """A `torch.vtensor.literal` of the row-major, little-endian bytes that `read` gives.

    A large one joins the `resources` of its context under `name`, or a name like it, and `read` is
    called only when, and each time that, its bytes are needed.
    """
    type, numel = builtin_tensor(sizes, dtype), prod(sizes)
    value: Attribute
    if numel <= MAX_INLINE:
        value = dense_from_bytes(type, bytes(read()), item_size(dtype))
    else:
        names = (f"{name}_{number}" if number else name for number in count())
        key = next(each for each in names if each not in resources)
        resources[key] = BufferBlob(numel * item_size(dtype), read)
        value = unchecked(DenseResourceAttr, resource_handle=StringAttr(key), type=type)
    return create("vtensor.literal", (), (vtensor(sizes, dtype),), {"value": value}, like=like)
