"""What every op of the torch dialect has. op_classes.py makes the class of each."""

from __future__ import annotations

from functools import cached_property
from typing import Any, Self

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Operation, SSAValue

from torchdialect.diagnostics import Source
from torchdialect.ir.calls import misfit
from torchdialect.ir.raw import QuickOperation
from torchdialect.ir.schema import Schema, find_schema
from torchdialect.ir.structure import STRUCTURE, Structure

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

    def __post_init__(self) -> None:
        """IRDL would build the op's definition here, to look for defaults. Ours have none."""

    def adopt_attributes(self) -> None:
        """Move the op's own attributes to `properties`. The text may give them in either place."""
        for name in self.structure.attributes.keys() & self.attributes.keys():
            self.properties[name] = self.attributes.pop(name)

    def clone_without_regions(self, *args: Any, **kwargs: Any) -> Self:
        clone = super().clone_without_regions(*args, **kwargs)
        clone.origin = self.origin
        return clone


class CallByName(TorchOp):
    """`torch.operator`: an op that torch-mlir knows by name only.

    It is the op that it names if it fits that op's schema. Otherwise nothing is known of it.
    """

    @property
    def _written(self) -> str:
        name = self.properties.get("name")
        return name.data.removeprefix("torch.") if isinstance(name, StringAttr) else "operator"

    @cached_property
    def _named(self) -> str:
        named = self._written
        if named in STRUCTURE or self.regions or named.partition(".")[0] in _OTHER_DIALECTS:
            return "operator"
        schema = find_schema(named)
        return named if schema is None or not misfit(self, schema) else "operator"

    @property
    def kind(self) -> str:  # type: ignore[override]
        return self._named

    @property
    def schema(self) -> Schema | None:  # type: ignore[override]
        custom = self._custom(self._named)
        return custom if custom and not misfit(self, custom) else find_schema(self._named)

    def _custom(self, kind: str) -> Schema | None:
        context = getattr(self.get_toplevel_object(), "context", None)
        return context.schemas.get(kind) if context else None

    def difference(self) -> str | None:
        schema = self._custom(self._written) or find_schema(self._written)
        return misfit(self, schema) if schema else None


def kind_of(op: Operation) -> str:
    """`op.kind` for a torch op, and the full name for any other."""
    return op.kind if isinstance(op, TorchOp) else op.name


def schema_of(op: Operation) -> Schema | None:
    return op.schema if isinstance(op, TorchOp) else None


def why_ill_typed(op: Operation) -> str | None:
    """For a `torch.operator` that does not fit the schema which it names, how it differs."""
    return op.difference() if isinstance(op, CallByName) else None


def source_name(value: SSAValue) -> str | None:
    """The `%name` or `%name#1` that a value had in the input."""
    return getattr(value, "source_name", None)
