"""The functions and other symbols of a module, and what refers to them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import cast

from xdsl.dialects.builtin import (
    ArrayAttr,
    DictionaryAttr,
    StringAttr,
    SymbolRefAttr,
    UnregisteredAttr,
)
from xdsl.ir import Attribute, BlockArgument, Operation, SSAValue

from torchdialect.ir import TensorType, terminators_of
from torchdialect.ir.assembly.opaque import OpaqueAttr

ENTRY_NAMES = ("main", "forward")
"""What exporters call the function that is the model."""
TYPE_BOUND = "torch.type_bound"
_STRICT = "torch.assume_strict_symbolic_shapes"


def symbol_name(op: Operation) -> str | None:
    return _text(op, "sym_name")


def is_private(op: Operation) -> bool:
    return _text(op, "sym_visibility") == "private"


def is_public(op: Operation) -> bool:
    return _text(op, "sym_visibility") in (None, "public")


def is_strict(op: Operation | None) -> bool:
    """Whether a function, or a module around it, promises that no dynamic size broadcasts."""
    while op is not None and _STRICT not in op.attributes:
        op = op.parent_op()
    return op is not None


def type_bound(argument: BlockArgument) -> TensorType | None:
    """What a function's callers promise of an argument, beyond its type."""
    given = getattr(argument.owner.parent_op(), "arg_attrs", None)
    return given.data[argument.index].data.get(TYPE_BOUND) if given else None


def symbols_named_by(op: Operation) -> Iterator[str]:
    attributes: list[Attribute] = [*op.attributes.values(), *op.properties.values()]
    for attribute in attributes:
        if isinstance(attribute, SymbolRefAttr):
            yield attribute.root_reference.data
            yield from (nested.data for nested in attribute.nested_references)
        elif isinstance(attribute, ArrayAttr):
            attributes.extend(attribute.data)
        elif isinstance(attribute, DictionaryAttr):
            attributes.extend(attribute.data.values())
        elif isinstance(attribute, OpaqueAttr | UnregisteredAttr):
            # The body of an unknown attribute is only text, and any `@name` in it counts.
            for quoted, bare in re.findall(r'@(?:"([^"]*)"|([\w$.]+))', str(attribute)):
                yield quoted or bare


def _text(op: Operation, key: str) -> str | None:
    attribute = op.get_attr_or_prop(key)
    return attribute.data if isinstance(attribute, StringAttr) else None


def initial_values(initializer: Operation) -> dict[str, SSAValue]:
    """By name, what a `global_slot.module_initializer` gives each slot."""
    (end,) = terminators_of(initializer)
    names = cast(ArrayAttr[SymbolRefAttr], end.properties["slotSymNames"])
    return {name.string_value(): x for name, x in zip(names, end.operands, strict=True)}
