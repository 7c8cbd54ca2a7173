"""`AtenViewOp(x, size, result_type)`: operands, attributes, regions, and the result types last."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from inspect import Parameter, Signature
from typing import Any

from xdsl.dialects.builtin import SymbolRefAttr, UnitAttr
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.irdl import IRDLOperation

from torchdialect.ir.attributes import PythonAttribute, to_attribute
from torchdialect.ir.constraints import EXACT_TYPES
from torchdialect.ir.fields import Field, fields_of
from torchdialect.ir.operation import TorchOp


@cache
def constructor_signature(cls: type[TorchOp]) -> Signature:
    """What the op may lack is keyword-only. Result types that cannot vary may be left out."""
    fields = fields_of(cls.structure)
    required, optional = [field.name for field in fields.operands], {}
    for field in (*fields.properties.values(), *fields.regions):
        if field.variadic or field.constraint.endswith("?"):
            optional[field.name] = () if field.variadic else None
        else:
            required.append(field.name)
    parameters = [Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in required]
    implied = all(each.constraint in EXACT_TYPES and not each.variadic for each in fields.results)
    for field in fields.results:
        type = EXACT_TYPES[field.constraint] if implied else Parameter.empty
        parameters += [
            Parameter(type_keyword(field), Parameter.POSITIONAL_OR_KEYWORD, default=type)
        ]
    for name, default in optional.items():
        parameters += [Parameter(name, Parameter.KEYWORD_ONLY, default=default)]
    return Signature(parameters)


def type_keyword(result: Field) -> str:
    """The parameter that takes the type of a result."""
    return "result_types" if result.variadic else f"{result.name.rstrip('_')}_type"


def construct(op: TorchOp, args: Sequence[object], kwargs: dict[str, object]) -> None:
    cls = type(op)
    fields, signature = fields_of(cls.structure), constructor_signature(cls)
    try:
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        given = bound.arguments
        operands = [_checked(given, f.name, f, SSAValue, Operation) for f in fields.operands]
        types = [_checked(given, type_keyword(f), f, Attribute) for f in fields.results]
    except TypeError as problem:
        raise TypeError(f"{cls.__name__}({', '.join(signature.parameters)}): {problem}") from None
    IRDLOperation.__init__(
        op,
        operands=operands,
        result_types=types,
        properties={name: _property(f, given[f.name]) for name, f in fields.properties.items()},
        regions=[given[field.name] for field in fields.regions],
    )


def _checked(given: dict[str, Any], name: str, field: Field, *classes: type) -> list[Any]:
    """The argument as a list. xDSL would take a Python number here, and fail much later."""
    items = list(given[name]) if field.variadic else [given[name]]
    for item in items:
        if not isinstance(item, classes):
            wanted = " or ".join(each.__name__ for each in classes)
            raise TypeError(f"'{name}' takes an {wanted}, not {type(item).__name__}")
    return items


def _property(field: Field, value: PythonAttribute | None) -> Attribute | None:
    if value is None or isinstance(value, Attribute):
        return value
    match field.constraint.rstrip("?"):
        case "unit":
            return UnitAttr() if value else None
        case "symbol":
            return SymbolRefAttr(str(value))
        case "float":
            return to_attribute(float(value))
    return to_attribute(value)
