"""The op classes of the torch dialect, each made on first use."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Dialect, Operation, OpTraits, SSAValue
from xdsl.traits import ConstantLike, IsTerminator, OpTrait, Pure, RecursiveMemoryEffect

from torchdialect.ir.raw import QuickOperation
from torchdialect.ir.schema import Schema, Signature, find_schema, torch_mlir_kinds
from torchdialect.ir.structure import DEFAULT_SYNTAX, GENERIC_ONLY, STRUCTURE, Structure
from torchdialect.ir.types import TYPE_CLASSES

if TYPE_CHECKING:
    from xdsl.parser import Parser
    from xdsl.printer import Printer

    from torchdialect.diagnostics import Source

TARGET_DIALECTS = ("arith", "math", "tensor", "linalg", "scf", "cf")
"""The dialects that we lower to. `torchdialect.targets` completes xDSL's versions of them."""

# Passes dispatch on `kind_of`, so a `torch.operator` must not pass for an op of these dialects.
_OTHER_DIALECTS = ("builtin", "func", *TARGET_DIALECTS)


class TorchOp(QuickOperation):
    """An op of the `torch` or `torch_c` dialect."""

    kind: str
    """The name without `torch.`; for a `torch.operator`, that of the op which it names."""
    schema: Schema | None
    structure: Structure
    origin: tuple[Source, int] | None = None
    """The input text that the op came from, and its offset there."""

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        from torchdialect.syntax.formats import parse_op

        return parse_op(cls, parser)

    def print(self, printer: Printer) -> None:
        from torchdialect.syntax.formats import print_op

        print_op(self, printer)

    def verify_(self) -> None:
        from torchdialect.ir.op_checks import check_op

        check_op(self)

    def adopt_attributes(self) -> None:
        """Move the op's own attributes to `properties`. The text may give them in either place."""
        for name in self.structure.attributes.keys() & self.attributes.keys():
            self.properties[name] = self.attributes.pop(name)

    def clone_without_regions(self, *args: Any, **kwargs: Any) -> Self:
        clone = super().clone_without_regions(*args, **kwargs)
        clone.origin = self.origin
        return clone


class OperatorOp(TorchOp):
    """`torch.operator`: an op that torch-mlir knows by name only."""

    @cached_property
    def _named(self) -> str:
        name = self.properties.get("name")
        named = name.data.removeprefix("torch.") if isinstance(name, StringAttr) else "operator"
        if named in STRUCTURE or self.regions or named.partition(".")[0] in _OTHER_DIALECTS:
            return "operator"
        schema = find_schema(named)
        return named if schema is None or self._is_call_of(schema) else "operator"

    def _is_call_of(self, schema: Schema) -> bool:
        return schema.fits(len(self.operands), len(self.results))

    @property
    def kind(self) -> str:  # type: ignore[override]
        return self._named

    @property
    def schema(self) -> Schema | None:  # type: ignore[override]
        context = getattr(self.get_toplevel_object(), "context", None)
        custom = context.schemas.get(self._named) if context else None
        return custom if custom and self._is_call_of(custom) else find_schema(self._named)


_CLASSES: dict[str, type[TorchOp]] = {}


def op_class(kind: str) -> type[TorchOp] | None:
    """The class of the op, if torch-mlir has it."""
    if (known := _CLASSES.get(kind)) is not None:
        return known
    schema, structure = find_schema(kind), STRUCTURE.get(kind)
    if structure is None:
        if schema is None or schema.signature is None:
            return None
        structure = _default_structure(schema, schema.signature)
    members: dict[str, Any] = {
        "name": _full_name(kind),
        "structure": structure,
        "traits": OpTraits(lambda: _traits(structure)),
    }
    if structure.syntax == GENERIC_ONLY:
        members["print"] = Operation.print
    if kind == "operator":
        return _CLASSES.setdefault(kind, type("OperatorOp", (OperatorOp,), members))
    name = "".join(part[:1].upper() + part[1:] for part in kind.replace("_", ".").split("."))
    members |= {"kind": kind, "schema": schema}
    return _CLASSES.setdefault(kind, type(f"{name}Op", (TorchOp,), members))


def op_class_named(name: str) -> type[TorchOp] | None:
    """The class of `torch.aten.view` or `torch_c.to_i64`."""
    found = op_class(name.removeprefix("torch."))
    return found if found and found.name == name else None


def op_names() -> list[str]:
    """The full name of every op that torch-mlir has."""
    return [_full_name(kind) for kind in (*STRUCTURE, *torch_mlir_kinds())]


def _full_name(kind: str) -> str:
    return kind if kind.startswith("torch_c.") else f"torch.{kind}"


def kind_of(op: Operation) -> str:
    """`op.kind` for a torch op, and the full name for any other."""
    return op.kind if isinstance(op, TorchOp) else op.name


def schema_of(op: Operation) -> Schema | None:
    return op.schema if isinstance(op, TorchOp) else None


def source_name(value: SSAValue) -> str | None:
    """The `%name` or `%name#1` that a value had in the input."""
    return getattr(value, "source_name", None)


def _default_structure(schema: Schema, signature: Signature) -> Structure:
    traits = frozenset(() if schema.has_effects else ["pure"])
    return Structure(signature, DEFAULT_SYNTAX, {}, 0, traits)


def _traits(structure: Structure) -> tuple[OpTrait, ...]:
    """The traits that xDSL's own passes may rely on.

    Its CSE merges any two equal `Pure` ops, which is wrong for mutable tensors and lists.
    """
    from torchdialect.ir.effects import EffectsByOperand

    traits: dict[str, OpTrait] = {
        "constant": ConstantLike(),
        "terminator": IsTerminator(),
        "nested": RecursiveMemoryEffect(),
        "pure": Pure() if "constant" in structure.traits else EffectsByOperand(),
    }
    return tuple(trait for name, trait in traits.items() if name in structure.traits)


class _LazyDialect(Dialect):
    @property
    def operations(self) -> Iterator[type[Operation]]:
        names = (name for name in op_names() if name.startswith(f"{self.name}."))
        return filter(None, map(op_class_named, names))


Torch = _LazyDialect("torch", [], list(TYPE_CLASSES.values()))
"""The dialect, for xDSL drivers other than ours."""
TorchConversion = _LazyDialect("torch_c")
