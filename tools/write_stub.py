"""Write torchdialect/dialect/__init__.pyi, from which editors and mypy know the op classes."""

from __future__ import annotations

from collections.abc import Iterator
from inspect import Parameter
from pathlib import Path

from torchdialect import dialect
from torchdialect.ir import TorchOp
from torchdialect.ir.constructors import constructor_signature, type_keyword
from torchdialect.ir.fields import Field, Fields, fields_of
from torchdialect.ir.op_classes import kinds_by_class_name

STUB = Path(dialect.__file__).with_suffix(".pyi")

HEADER = """\
# Written by tools/write_stub.py.
# ruff: noqa: E501, I001
# fmt: off
from collections.abc import Sequence
from typing import TypeAlias

from xdsl.dialects import builtin
from xdsl.ir import Attribute, Operation, OpResult, Region, SSAValue

{exports}

_Operand: TypeAlias = SSAValue | Operation
"""

# By constraint: the class of the attribute, and the Python value that a constructor also takes.
ATTRIBUTES = {
    "integer": ("builtin.IntegerAttr", "int"),
    "bool": ("builtin.IntegerAttr", "bool"),
    "float": ("builtin.FloatAttr", "float"),
    "number": ("builtin.IntegerAttr | builtin.FloatAttr", "float"),
    "str": ("builtin.StringAttr", "str"),
    "symbol": ("builtin.SymbolRefAttr", "str"),
    "unit": ("builtin.UnitAttr", "bool"),
    "array": ("builtin.ArrayAttr", None),
    "map": ("builtin.AffineMapAttr", None),
    "elements": ("builtin.DenseIntOrFPElementsAttr | builtin.DenseResourceAttr", None),
    "type": ("Attribute", None),
}
TYPES = {"Tensor": "TensorType", "vtensor": "ValueTensorType", "tensor": "NonValueTensorType"}


def many(field: Field, annotation: str) -> str:
    return f"Sequence[{annotation}]" if field.variadic else annotation


def value_annotation(field: Field, value: str) -> str:
    type = TYPES.get(field.constraint)
    return many(field, f"{value}[{type}]" if type else value)


def attribute_annotation(field: Field, as_parameter: bool) -> str:
    attribute, python = ATTRIBUTES[field.constraint.rstrip("?")]
    choices = [attribute]
    if as_parameter and python:
        choices.append(python)
    if field.constraint.endswith("?"):
        choices.append("None")
    return " | ".join(choices)


def members(fields: Fields) -> dict[str, str]:
    found = {field.name: value_annotation(field, "SSAValue") for field in fields.operands}
    found |= {alias: found["self_"] for alias in fields.aliases()}
    for field in fields.results:
        # torch-mlir's verifier lets any tensor result be none, but only gradients ever are.
        tensor = field._replace(constraint=field.constraint.rstrip("?"))
        found[field.name] = value_annotation(tensor, "OpResult")
    found |= {each.name: attribute_annotation(each, False) for each in fields.properties.values()}
    return found | {field.name: many(field, "Region") for field in fields.regions}


def parameters(cls: type[TorchOp], fields: Fields) -> Iterator[str]:
    annotations = {
        **{field.name: many(field, "_Operand") for field in fields.operands},
        **{field.name: attribute_annotation(field, True) for field in fields.properties.values()},
        **{field.name: many(field, "Region") for field in fields.regions},
        **{type_keyword(field): many(field, "Attribute") for field in fields.results},
    }
    yield "self"
    starred = False
    for name, parameter in constructor_signature(cls).parameters.items():
        if parameter.kind is Parameter.KEYWORD_ONLY and not starred:
            starred = True
            yield "*"
        default = "" if parameter.default is Parameter.empty else " = ..."
        yield f"{name}: {annotations[name]}{default}"


def class_lines(cls: type[TorchOp]) -> Iterator[str]:
    fields = fields_of(cls.structure)
    yield f"class {cls.__name__}(TorchOp):"
    yield f'    """`{cls.name}`"""'
    yield from (f"    {name}: {annotation}" for name, annotation in members(fields).items())
    yield f"    def __init__({', '.join(parameters(cls, fields))}) -> None: ..."


def export(name: str) -> str:
    return f"from {getattr(dialect, name).__module__} import {name} as {name}"


def stub() -> str:
    ops = kinds_by_class_name()
    exports = [export(name) for name in dialect.__all__ if name not in ops]
    classes = ["\n".join(class_lines(getattr(dialect, name))) + "\n" for name in sorted(ops)]
    return "\n".join([HEADER.format(exports="\n".join(exports)), *classes])


if __name__ == "__main__":
    STUB.write_text(stub(), encoding="utf-8")
