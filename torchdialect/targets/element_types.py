"""Types that are a scalar, or a tensor, vector or memref of scalars."""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.dialects.builtin import (
    ContainerType,
    ShapedType,
    TensorType,
    UnrankedTensorType,
    VectorType,
    i1,
)
from xdsl.ir import Attribute


def element_of(type: Attribute) -> Attribute:
    is_container = isinstance(type, ShapedType | UnrankedTensorType)
    return type.get_element_type() if is_container and isinstance(type, ContainerType) else type


def shape_of(type: Attribute) -> Sequence[int]:
    """The sizes, which are negative where they are dynamic. A scalar has none."""
    return type.get_shape() if isinstance(type, ShapedType) else ()


def bools_like(type: Attribute) -> Attribute:
    """The type of a comparison of such values."""
    if isinstance(type, TensorType):
        return TensorType(i1, type.shape, type.encoding)
    if isinstance(type, VectorType):
        return VectorType(i1, type.shape, type.scalable_dims)
    return UnrankedTensorType(i1) if isinstance(type, UnrankedTensorType) else i1
