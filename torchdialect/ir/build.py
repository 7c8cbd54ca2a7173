"""Making torch ops, and reading their attributes as Python values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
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
from xdsl.ir import Attribute, Operation, Region, SSAValue
from xdsl.ir.affine import AffineExpr, AffineMap

from torchdialect.ir.operation import TorchOp, op_class
from torchdialect.ir.raw import new_op
from torchdialect.ir.types import BOOL, FLOAT, INT, NONE, STR

_CONSTANTS = {bool: BOOL, int: INT, float: FLOAT, str: STR}


def create(
    kind: str,
    operands: Iterable[SSAValue],
    result_types: Iterable[Attribute],
    attributes: Mapping[str, Any] | None = None,
    regions: Sequence[Region] = (),
    like: Operation | None = None,
) -> TorchOp:
    """A detached op at the location of `like`; a `torch.operator` if torch-mlir lacks the op.

    The values of `attributes` are xDSL attributes, or Python ints, floats, bools and strings.
    """
    cls = op_class(kind)
    if cls is None:
        attributes = {**(attributes or {}), "name": f"torch.{kind}"}
        return create("operator", operands, result_types, attributes, regions, like)
    op = new_op(cls, operands, result_types, None, regions, like)
    if attributes:
        for name, value in attributes.items():
            home = op.properties if name in cls.structure.attributes else op.attributes
            home[name] = to_attribute(value)
    return op


def constant(value: int | float | bool | str | None, like: Operation | None = None) -> TorchOp:
    """The `torch.constant.*` for a Python value."""
    if value is None:
        return create("constant.none", (), (NONE,), like=like)
    python_type = next((each for each in _CONSTANTS if isinstance(value, each)), None)
    if python_type is None:
        raise TypeError(f"no torch constant holds a {type(value).__name__}")
    kind, result = f"constant.{python_type.__name__}", _CONSTANTS[python_type]
    return create(kind, (), (result,), {"value": python_type(value)}, like=like)


def constant_value(op: Operation) -> Any:
    """The Python value of a `torch.constant.*`. A device gives its name."""
    value = op.properties.get("value")
    return None if value is None else from_attribute(value)


def attribute(op: Operation, name: str, default: Any = None) -> Any:
    """An op's attribute as a Python value. A symbol gives its name, without the `@`."""
    value = op.get_attr_or_prop(name)
    return default if value is None else from_attribute(value)


def to_attribute(value: Any) -> Attribute:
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


def symbolic_int(name: str, low: int, high: int, like: Operation | None = None) -> TorchOp:
    """A named size with an inclusive range."""
    attributes = {"symbol_name": name, "min_val": low, "max_val": high}
    return create("symbolic_int", (), (INT,), attributes, like=like)


def bind_symbolic_shape(
    value: SSAValue,
    symbols: Sequence[SSAValue],
    affine_exprs: Iterable[AffineExpr],
    like: Operation | None = None,
) -> TorchOp:
    """Say that the sizes of a tensor are these expressions, where symbol `i` is `symbols[i]`."""
    expressions = AffineMapAttr(AffineMap(0, len(symbols), tuple(affine_exprs)))
    attributes = {"shape_expressions": expressions}
    return create("bind_symbolic_shape", (value, *symbols), (), attributes, like=like)


def binding_exprs(op: Operation) -> tuple[AffineExpr, ...]:
    """The size expressions of a `torch.bind_symbolic_shape`."""
    return attribute(op, "shape_expressions").results
