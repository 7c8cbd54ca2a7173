"""The Python names of an op's class and of its parts. They are those of torch-mlir's bindings."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache
from keyword import iskeyword
from operator import attrgetter
from typing import NamedTuple

from xdsl.ir import Operation, SSAValue, SSAValues
from xdsl.irdl import OptionalPropertyAccessor, PropertyAccessor

from torchdialect.ir.operation import TorchOp
from torchdialect.ir.raw import operands_of
from torchdialect.ir.structure import Structure

_IRREGULAR_CLASS_NAMES = {
    "copy.to_tensor": "CopyToNonValueTensorOp",
    "copy.to_vtensor": "CopyToValueTensorOp",
    "hop_flex_attention": "HigherOrderFlexAttentionOp",
    "onnx.rotary_embedding": "OnnxVariantRotaryEmbeddingOp",
    "tensor.literal": "NonValueTensorLiteralOp",
    "valsem.aten.bernoulli.float": "ValsemVariantAtenBernoulliFloatOp",
    "vtensor.literal": "ValueTensorLiteralOp",
}
_TAKEN = {*dir(TorchOp), *Operation.__annotations__, *TorchOp.__annotations__, "self", "type"}

SELF_ALIASES = ("self", "input")
"""Other names for the operand `self_`. PyTorch's Python functions call it `input`."""


class Field(NamedTuple):
    """An operand, a result, an attribute or a region, or a variadic group of them."""

    name: str
    """In Python."""
    constraint: str
    """In the notation of constraints.py; for a variadic, that on each member."""
    variadic: bool = False


class Fields(NamedTuple):
    """The parts of an op. Variadics come last, and several of them are equally long."""

    operands: list[Field]
    results: list[Field]
    properties: dict[str, Field]
    """By their names in the text."""
    regions: list[Field]

    def aliases(self) -> list[str]:
        """The names that also stand for `self_`."""
        names = [each.name for each in (*self.operands, *self.results)]
        return [alias for alias in SELF_ALIASES if "self_" in names and alias not in names]


def class_name(kind: str) -> str:
    """`AtenAddTensorOp` for `aten.add.Tensor`. An underscore stays unless it joins two words."""
    words = re.split(r"[._]", kind.removeprefix("torch_c."))
    regular = "".join([word[:1].upper() + word[1:] or "_" for word in words])
    return _IRREGULAR_CLASS_NAMES.get(kind, f"{regular}Op")


def python_name(name: str) -> str:
    """A name that Python or `Operation` has a use for gets an underscore at its end."""
    return f"{name}_" if name in _TAKEN or iskeyword(name) else name


def fields_of(structure: Structure) -> Fields:
    regions = [Field(name, "") for name in structure.regions or ()]
    return Fields(
        _value_fields(structure.operand_names, structure.signature.operands),
        _value_fields(structure.result_names, structure.signature.results),
        {name: Field(python_name(name), each) for name, each in structure.attributes.items()},
        [Field("regions_", "", variadic=True)] if structure.regions is None else regions,
    )


def _value_fields(names: tuple[str, ...], constraints: tuple[str, ...]) -> list[Field]:
    shared = constraints[-1:] * (len(names) - len(constraints))
    return [
        Field(python_name(name), constraint.removesuffix("..."), constraint.endswith("..."))
        for name, constraint in zip(names, constraints + shared, strict=True)
    ]


def accessors(fields: Fields) -> dict[str, object]:
    """The members of a class by which `op.size` gives that operand."""
    members: dict[str, object] = {}
    for side, values_of in ((fields.operands, operands_of), (fields.results, _results_of)):
        fixed = sum([not field.variadic for field in side])
        for at, field in enumerate(side):
            if field.variadic:
                members[field.name] = _group(values_of, fixed, at - fixed, len(side) - fixed)
            else:
                members[field.name] = _item(values_of, at)
    for at, field in enumerate(fields.regions):
        members[field.name] = property(_regions_of) if field.variadic else _item(_regions_of, at)
    for name, field in fields.properties.items():
        if field.constraint.endswith("?"):
            members[field.name] = OptionalPropertyAccessor(name, None)
        else:
            members[field.name] = PropertyAccessor(name)
    return members | {alias: members["self_"] for alias in fields.aliases()}


_results_of = attrgetter("results")
_regions_of = attrgetter("regions")


@cache
def _item(items_of: Callable[[Operation], Sequence[object]], at: int) -> property:
    return property(lambda op: items_of(op)[at])


def _group(
    values_of: Callable[[Operation], Sequence[SSAValue]], start: int, part: int, parts: int
) -> property:
    """One of several equal parts of the values from `start` on."""

    def get(op: Operation) -> SSAValues[SSAValue]:
        values = values_of(op)[start:]
        length = len(values) // parts
        return SSAValues(values[part * length : (part + 1) * length])

    return property(get)
