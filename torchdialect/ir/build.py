"""Making torch ops."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from xdsl.dialects.builtin import AffineMapAttr
from xdsl.ir import Attribute, Operation, Region, SSAValue
from xdsl.ir.affine import AffineExpr, AffineMap

from torchdialect.ir.attributes import PythonAttribute, to_attribute
from torchdialect.ir.literals import dense
from torchdialect.ir.op_classes import op_class
from torchdialect.ir.operation import TorchOp
from torchdialect.ir.raw import new_op
from torchdialect.ir.types import BOOL, FLOAT, INT, NONE, STR, vtensor
from torchdialect.symbolic.dtypes import DType

_CONSTANTS = {bool: BOOL, int: INT, float: FLOAT, str: STR}


def create(
    kind: str,
    operands: Iterable[SSAValue],
    result_types: Iterable[Attribute],
    attributes: Mapping[str, PythonAttribute] | None = None,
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


def symbolic_int(name: str, low: int, high: int, like: Operation | None = None) -> TorchOp:
    """A named size with an inclusive range."""
    attributes: dict[str, int | str] = {"symbol_name": name, "min_val": low, "max_val": high}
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


def literal(
    sizes: Iterable[int], dtype: DType, values: Any, like: Operation | None = None
) -> TorchOp:
    """A `torch.vtensor.literal` of an array, a flat sequence, or one scalar for a splat."""
    sizes = tuple(sizes)
    value = dense(sizes, dtype, values)
    return create("vtensor.literal", (), (vtensor(sizes, dtype),), {"value": value}, like=like)
