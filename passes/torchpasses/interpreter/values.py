"""What a value is while a program runs, and whether it is of a given type.

Torch values are those of `torchdialect.semantics.values`, all concrete, or a `Mutable`. A builtin
tensor is a numpy array and a builtin scalar a numpy scalar; integers are held as signed.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable
from math import prod
from typing import TypeAlias, overload

from xdsl.dialects import builtin
from xdsl.ir import Attribute

from torchdialect import ir
from torchdialect._numpy import Array, np
from torchdialect.ir.elements import dtype_of
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import DType, Shape, Undecided, dtypes
from torchpasses.interpreter.memory import Mutable
from torchpasses.interpreter.named_sizes import Named

_MAX_ELEMENTS = sys.maxsize // 16
"""So many of the widest element, a complex of two doubles, fill the address space."""

_PYTHON_TYPES: dict[Attribute, tuple[type, ...]] = {
    ir.INT: (int,),
    ir.FLOAT: (float,),
    ir.BOOL: (bool,),
    ir.NUMBER: (int, float, bool, complex),
    ir.STR: (str,),
    ir.DEVICE: (str,),
    ir.NONE: (type(None),),
}


RunValue: TypeAlias = (
    "Tensor | Mutable | Named | Array | bool | int | float | complex | str"
    " | list[RunValue] | tuple[RunValue, ...] | dict[RunValue, RunValue] | None"
)
"""A numpy scalar counts as an `Array` of rank 0."""


def check_addressable(sizes: Iterable[int]) -> None:
    """numpy refuses these sizes even where they would take no memory: if empty, or broadcast."""
    if prod(size for size in sizes if size) > _MAX_ELEMENTS:
        raise Undecided("the tensor is too large for numpy")


@overload
def contents_of(value: Tensor | Mutable) -> Tensor: ...
@overload
def contents_of(value: RunValue) -> RunValue: ...
def contents_of(value: RunValue) -> RunValue:
    return value.contents if isinstance(value, Mutable) else value


def is_tensor(value: RunValue) -> bool:
    return isinstance(value, Tensor | Mutable | np.ndarray)


def dtype_of_array(array: Array) -> DType:
    """Raises `ValueError` for a dtype that PyTorch lacks."""
    return dtypes.named(array.dtype.name)


def element_dtype(type: Attribute) -> DType:
    """The dtype of a builtin scalar type, or of the elements of a builtin tensor type."""
    dtype = dtype_of(getattr(type, "element_type", type))
    if dtype is None:
        raise ValueError(f"{type} has no PyTorch dtype")
    return dtype


def is_builtin_tensor(type: Attribute) -> bool:
    return isinstance(type, builtin.TensorType | builtin.UnrankedTensorType)


def sizes_of(type: Attribute) -> tuple[int | None, ...] | None:
    """The sizes in a torch or builtin type: None for an unknown rank, and none for a scalar."""
    if isinstance(type, ir.TensorType):
        return type.sizes
    if isinstance(type, builtin.TensorType):
        return tuple([None if size < 0 else size for size in type.get_shape()])
    return None if isinstance(type, builtin.UnrankedTensorType) else ()


def has_sizes(sizes: tuple[int, ...], type: Attribute) -> bool:
    declared = sizes_of(type)
    return declared is None or (
        len(declared) == len(sizes)
        and all(n is None or n == size for n, size in zip(declared, sizes, strict=True))
    )


def conforms(value: RunValue, type: Attribute) -> bool:
    """Whether a torch value is of a torch type. Types that we know nothing of take anything."""
    if isinstance(type, ir.TensorType):
        if not isinstance(value, Tensor | Mutable):
            return False
        return type.dtype in (None, value.dtype) and has_sizes(value.extents, type)
    if isinstance(type, ir.ListType):
        return isinstance(value, list) and all(conforms(item, type.element) for item in value)
    if isinstance(type, ir.TupleType):
        return (
            isinstance(value, tuple)
            and len(value) == len(type.elements)
            and all(map(conforms, value, type.elements))
        )
    if isinstance(type, ir.DictType):
        keys, items = type.elements
        return isinstance(value, dict) and all(
            conforms(key, keys) and conforms(item, items) for key, item in value.items()
        )
    if isinstance(type, ir.OptionalType):
        return value is None or conforms(value, type.element)
    if isinstance(type, ir.UnionType):
        return any(conforms(value, each) for each in type.elements)
    return type not in _PYTHON_TYPES or value.__class__ in _PYTHON_TYPES[type]


def describe(value: RunValue) -> str:
    """A tensor by its shape, and any other value in full."""
    value = contents_of(value)
    if isinstance(value, np.ndarray):
        return str(Shape(dtype_of_array(value), value.shape))
    if isinstance(value, list | tuple):
        items = ", ".join(map(describe, value))
        return f"[{items}]" if isinstance(value, list) else f"({items})"
    return repr(value) if isinstance(value, str) else str(value)
