"""Attributes as Python values, and back."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from xdsl.dialects.builtin import (
    AffineMapAttr,
    ArrayAttr,
    FloatAttr,
    IntegerAttr,
    IntegerType,
    StringAttr,
    SymbolRefAttr,
    UnitAttr,
    f64,
    i1,
    i64,
)
from xdsl.ir import Attribute, Operation
from xdsl.ir.affine import AffineExpr

PythonAttribute = Attribute | int | float | str
"""What may be given for an attribute."""


def constant_value(op: Operation) -> Any:
    """The Python value of a `torch.constant.*`. A device gives its name."""
    value = op.properties.get("value")
    return None if value is None else from_attribute(value)


def attribute(op: Operation, name: str, default: Any = None) -> Any:
    """An op's attribute as a Python value. A symbol gives its name, without the `@`."""
    value = op.get_attr_or_prop(name)
    return default if value is None else from_attribute(value)


def number_in(op: Operation, name: str) -> int | float:
    """The value of a property that is known to be a number; quicker than `attribute`."""
    number: IntegerAttr | FloatAttr = op.properties[name]  # type: ignore[assignment]
    return number.value.data


def to_attribute(value: PythonAttribute) -> Attribute:
    if isinstance(value, int):
        return _integer_attribute(value)
    if isinstance(value, float):
        return FloatAttr(value, f64)
    return StringAttr(value) if isinstance(value, str) else value


def from_attribute(value: Any) -> Any:
    cls = type(value)
    if cls is IntegerAttr:
        is_bool = type(value.type) is IntegerType and value.type.width.data == 1
        return bool(value.value.data) if is_bool else value.value.data
    if cls is FloatAttr:
        return value.value.data
    if cls is StringAttr or cls is AffineMapAttr:
        return value.data
    if cls is SymbolRefAttr:
        return value.string_value()
    if cls is ArrayAttr:
        return [from_attribute(each) for each in value.data]
    return True if cls is UnitAttr else value


@lru_cache(maxsize=4096, typed=True)
def _integer_attribute(value: int) -> Attribute:
    return IntegerAttr(value, i1 if isinstance(value, bool) else i64)


def binding_exprs(op: Operation) -> tuple[AffineExpr, ...]:
    """The size expressions of a `torch.bind_symbolic_shape`."""
    return attribute(op, "shape_expressions").results
