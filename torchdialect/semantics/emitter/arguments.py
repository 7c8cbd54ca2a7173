"""Matching the operands of a call to the op's schema."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from torchdialect.ir import REQUIRED, Argument, Schema
from torchdialect.semantics.values import Unknown, Value
from torchdialect.symbolic import Cond, Expr, Shape, ShapeError

_INTS = (int, Expr)
_NUMBERS = (int, float, Expr, Cond)
# For each type of a schema: the classes of the values that it takes, and the kinds of `Unknown`.
_TAKEN: dict[str, tuple[tuple[type, ...], tuple[str, ...]]] = {
    "Tensor": ((Shape,), ()),
    "Scalar": (_NUMBERS, ("float", "number")),
    "float": (_NUMBERS, ("float", "number")),
    "int": (_INTS, ("number",)),
    "ScalarType": (_INTS, ()),
    "Layout": (_INTS, ()),
    "MemoryFormat": (_INTS, ()),
    "bool": ((int, Cond), ()),
    "str": ((str,), ("str",)),
    "Device": ((str,), ("device",)),
}


def takes(type: str, operand: Value) -> bool:
    """Whether an operand may stand for an argument of this type, as a schema writes it."""
    if isinstance(operand, Unknown) and operand.kind == "value":
        return True
    if type.endswith("?"):
        return operand is None or takes(type[:-1], operand)
    if type.endswith("[]"):
        return isinstance(operand, list) and all(takes(type[:-2], item) for item in operand)
    if type not in _TAKEN:
        return True
    classes, kinds = _TAKEN[type]
    return operand.kind in kinds if isinstance(operand, Unknown) else isinstance(operand, classes)


def bind(schema: Schema, operands: Sequence[Value], named: Mapping[str, Value]) -> list[Value]:
    """A value for each argument: by its position, by its name, or its default."""
    if "variadic" in schema.tags and not named:
        return list(operands)
    if len(operands) > len(schema.arguments):
        raise ShapeError(f"{schema} takes {len(schema.arguments)} operands, not {len(operands)}")
    rest = schema.arguments[len(operands) :]
    for name in named.keys() - {argument.name for argument in rest}:
        raise ShapeError(f"{schema} has no operand '{name}' left to give")
    given = [*operands, *(named.get(argument.name, _default(argument)) for argument in rest)]
    for argument, value in zip(schema.arguments, given, strict=True):
        if value is REQUIRED:
            raise ShapeError(f"{schema} needs a value for '{argument.name}'")
    return list(map(_spelled_out, schema.arguments, given))


def accepts(schema: Schema, operands: Sequence[Value]) -> bool:
    """Whether bound operands have the types that the schema asks for."""
    return all(map(takes, (argument.type for argument in schema.arguments), operands))


def require_accepted(schema: Schema, operands: Sequence[Value]) -> None:
    for argument, operand in zip(schema.arguments, operands, strict=False):
        if not takes(argument.type, operand):
            wanted = f"{argument.type} for '{argument.name}'"
            raise ShapeError(f"{schema.kind} takes {wanted}, not {operand!r}")


def _default(argument: Argument) -> Value:
    """An optional argument may be left out although PyTorch gives it no default."""
    is_optional = argument.default is REQUIRED and argument.type.endswith("?")
    return None if is_optional else argument.default


def _spelled_out(argument: Argument, value: Value) -> Value:
    """As in PyTorch, one int stands for a list of them, and an int for a float."""
    type = argument.type.removesuffix("?")
    if type.endswith("[]") and isinstance(value, tuple):
        return list(value)
    if type == "int[]" and isinstance(value, _INTS):
        return [value] * (argument.length or 1)
    if type == "int[]" and value is None and argument.type == type and argument.default == []:
        return []
    return float(value) if type == "float" and isinstance(value, int) else value
