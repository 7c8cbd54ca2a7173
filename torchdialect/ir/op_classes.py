"""The op classes of the torch dialect, each made on first use."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Self

from xdsl.dialect_interfaces import DialectInterface
from xdsl.ir import Dialect, Operation, OpTraits
from xdsl.irdl import OpDef
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.traits import ConstantLike, IsTerminator, OpTrait, Pure, RecursiveMemoryEffect

from torchdialect.ir.assembly.formats import parse_op, print_op
from torchdialect.ir.effects import EffectsByOperand
from torchdialect.ir.fields import accessors, class_name, fields_of
from torchdialect.ir.op_checks import check_op
from torchdialect.ir.operation import CallByName, TorchOp
from torchdialect.ir.schema import Schema, Signature, find_schema, torch_mlir_kinds
from torchdialect.ir.structure import DEFAULT_SYNTAX, GENERIC_ONLY, STRUCTURE, Structure
from torchdialect.ir.types import TYPE_CLASSES


class _CompleteOp(TorchOp):
    """A `TorchOp` with the methods that xDSL calls."""

    def __init__(self, /, *args: object, **kwargs: object) -> None:
        from torchdialect.ir.constructors import construct

        construct(self, args, kwargs)

    @classmethod
    def get_irdl_definition(cls) -> OpDef:
        from torchdialect.ir.definitions import definition_of

        return definition_of(cls)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        return parse_op(cls, parser)

    def print(self, printer: Printer) -> None:
        print_op(self, printer)

    def verify_(self) -> None:
        check_op(self)


_CLASSES: dict[str, type[TorchOp]] = {}
_ADDED_TRAITS: list[OpTrait] = []
_INTERFACES: list[DialectInterface] = []


def op_class(kind: str) -> type[TorchOp] | None:
    """The class of the op, if torch-mlir has it."""
    if (known := _CLASSES.get(kind)) is not None:
        return known
    schema, structure = find_schema(kind), STRUCTURE.get(kind)
    if structure is None:
        if schema is None or schema.signature is None:
            return None
        structure = _default_structure(schema, schema.signature)
    members: dict[str, object] = {
        **accessors(fields_of(structure)),
        "__module__": "torchdialect.dialect",
        "name": _full_name(kind),
        "structure": structure,
        "traits": OpTraits(lambda: _traits(structure)),
    }
    if structure.syntax == GENERIC_ONLY:
        members["print"] = Operation.print
    bases: tuple[type, ...] = (_CompleteOp,)
    if kind == "operator":
        bases = (CallByName, _CompleteOp)
    else:
        members |= {"kind": kind, "schema": schema}
    return _CLASSES.setdefault(kind, type(class_name(kind), bases, members))


def op_class_named(name: str) -> type[TorchOp] | None:
    """The class of `torch.aten.view` or `torch_c.to_i64`."""
    found = op_class(name.removeprefix("torch."))
    return found if found and found.name == name else None


def op_names() -> list[str]:
    """The full name of every op that torch-mlir has."""
    return [_full_name(kind) for kind in (*STRUCTURE, *torch_mlir_kinds())]


@cache
def kinds_by_class_name() -> dict[str, str]:
    """The kind of every op that torch-mlir has."""
    return {class_name(kind): kind for kind in (*STRUCTURE, *torch_mlir_kinds())}


def _full_name(kind: str) -> str:
    return kind if kind.startswith("torch_c.") else f"torch.{kind}"


def _default_structure(schema: Schema, signature: Signature) -> Structure:
    traits = frozenset(() if schema.has_effects else ["pure"])
    operands = tuple([each.name for each in schema.arguments])
    results = [each.name or f"result{at}" for at, each in enumerate(schema.returns)]
    if results == ["result0"]:
        results = ["result"]
    return Structure(signature, DEFAULT_SYNTAX, {}, (), traits, operands, tuple(results))


def _traits(structure: Structure) -> tuple[OpTrait, ...]:
    """The traits that xDSL's own passes may rely on.

    Its CSE merges any two equal `Pure` ops, which is wrong for mutable tensors and lists.
    """
    traits: dict[str, OpTrait] = {
        "constant": ConstantLike(),
        "terminator": IsTerminator(),
        "nested": RecursiveMemoryEffect(),
        "pure": Pure() if "constant" in structure.traits else EffectsByOperand(),
    }
    own = [trait for name, trait in traits.items() if name in structure.traits]
    return (*own, *_ADDED_TRAITS)


def add_trait(trait: OpTrait) -> None:
    """Give a trait to every torch op. This is how what needs the records reaches xDSL's passes."""
    _ADDED_TRAITS.append(trait)
    for cls in _CLASSES.values():
        cls.traits.add_trait(trait)


def add_interface(interface: DialectInterface) -> None:
    """Give an interface to the torch dialect, in every context."""
    _INTERFACES.append(interface)


def types_only_dialect() -> Dialect:
    """The torch dialect for a context that asks `op_class_named` for each op."""
    return Dialect("torch", [], list(TYPE_CLASSES.values()), _INTERFACES)


class _LazyDialect(Dialect):
    @property
    def operations(self) -> Iterator[type[Operation]]:
        names = (name for name in op_names() if name.startswith(f"{self.name}."))
        return filter(None, map(op_class_named, names))


Torch: Dialect = _LazyDialect("torch", [], list(TYPE_CLASSES.values()), _INTERFACES)
"""The dialect, for xDSL drivers other than ours."""
TorchConversion: Dialect = _LazyDialect("torch_c")
