"""`--symbol-dce`: removes the private symbols that nothing public can reach."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import (
    ArrayAttr,
    DictionaryAttr,
    ModuleOp,
    StringAttr,
    SymbolRefAttr,
    UnregisteredAttr,
)
from xdsl.ir import Attribute, Operation
from xdsl.passes import ModulePass

from torchdialect.diagnostics import count
from torchdialect.ir import erase, walk
from torchdialect.syntax.opaque import OpaqueAttr


@dataclass(frozen=True)
class SymbolDCE(ModulePass):
    """Remove private functions and other symbols that nothing public refers to."""

    name = "symbol-dce"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        for symbol in unreachable_symbols(op):
            erase_symbol(ctx, symbol)


def erase_symbol(ctx: Context, symbol: Operation) -> None:
    erase(symbol)
    count(ctx, "dead symbols")


def symbol_name(op: Operation) -> str | None:
    return _text(op, "sym_name")


def unreachable_symbols(module: ModuleOp) -> list[Operation]:
    """Symbols of one name in nested modules live or die together, which errs on the safe side."""
    private: dict[str, list[Operation]] = {}
    pending: list[Operation] = []
    mentions: list[str] = []
    tables = [module]
    for table in tables:
        mentions += _mentions(table)
        for op in table.ops:
            name = symbol_name(op)
            if isinstance(op, ModuleOp):
                tables.append(op)
            elif name and _text(op, "sym_visibility") == "private" and not op.results:
                private.setdefault(name, []).append(op)
            else:
                pending.append(op)
    while private and (pending or mentions):
        if pending:
            mentions += [found for op in walk(pending.pop()) for found in _mentions(op)]
        else:
            pending += private.pop(mentions.pop(), ())
    return [op for ops in private.values() for op in ops]


def _mentions(op: Operation) -> Iterator[str]:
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
