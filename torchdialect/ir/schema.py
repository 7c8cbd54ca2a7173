"""PyTorch's op signatures, from the table that tools/write_schemas.py writes."""

from __future__ import annotations

import os
from ast import literal_eval
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, Self

from torchdialect.ir.argument import REQUIRED, Argument

TABLE_PATH = os.path.join(os.path.dirname(__file__), "schemas.tsv")


class Signature(NamedTuple):
    """What torch-mlir's verifier asks of an op's types. constraints.py has the notation."""

    operands: tuple[str, ...]
    results: tuple[str, ...]


class Schema:
    """The signature of an op, and what PyTorch and torch-mlir say about it."""

    def __init__(
        self,
        kind: str,
        arguments: Sequence[Argument],
        returns: Sequence[Argument],
        tags: Iterable[str] = (),
        signature: Signature | None = None,
    ) -> None:
        self.kind = kind
        self.arguments = tuple(arguments)
        self.returns = tuple(returns)
        self.tags = frozenset(tags)
        """Some of `core`, `random`, `pointwise`, `variadic`, `effects`, `inplace_view`,
        `keeps_sizes`, and `decomposes` for an op that `run_decompositions()` takes apart."""
        self.signature = signature
        self.in_torch_mlir = signature is not None
        self.is_core = "core" in self.tags
        self.mutates = any(argument.writes for argument in self.arguments)
        self.may_resize = self.mutates and "keeps_sizes" not in self.tags
        """Whether it may change the sizes of a tensor that it writes to."""
        self.has_effects = self.mutates or not returns or bool({"random", "effects"} & self.tags)
        """Whether some call of it has effects. `has_effects(op)` knows about one call."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `aten::view(Tensor(a) self, SymInt[] size) -> Tensor(a)`, or raise ValueError."""
        from torchdialect.ir.schema_grammar import parse_parts

        return cls(*parse_parts(text))

    def fits(self, operands: int, results: int) -> bool:
        """Whether a call may have this many operands and results."""
        return "variadic" in self.tags or (
            operands == len(self.arguments) and results == len(self.returns)
        )

    def __repr__(self) -> str:
        arguments = ", ".join(f"{each.type} {each.name}" for each in self.arguments)
        return f"{self.kind}({arguments}) -> ({', '.join(each.type for each in self.returns)})"


parse_schema = Schema.parse


def find_schema(kind: str) -> Schema | None:
    """The schema of `aten.add.Tensor`, if PyTorch or torch-mlir has the op."""
    return _load(kind) if kind in _rows() else None


def all_kinds() -> Iterable[str]:
    """The name of every op in the table."""
    return _rows().keys()


def torch_mlir_kinds() -> list[str]:
    """The names of the ops in the table that torch-mlir has."""
    return [kind for kind, row in _rows().items() if not row.endswith("\t-")]


def format_row(schema: Schema) -> str:
    """The line of the table that `_load` reads back as this schema."""
    signature = ">".join(map(" ".join, schema.signature)) if schema.signature else "-"
    arguments, returns = (
        ";".join(map(_format_argument, each)) for each in (schema.arguments, schema.returns)
    )
    return "\t".join([schema.kind, arguments, returns, " ".join(sorted(schema.tags)), signature])


@cache
def _rows() -> dict[str, str]:
    with open(TABLE_PATH, encoding="utf-8") as table:
        lines = table.read().splitlines()[1:]
    return {line[: line.index("\t")]: line for line in lines}


@cache
def _load(kind: str) -> Schema:
    _, arguments, returns, tags, types = _rows()[kind].split("\t")
    sides = [tuple(side.split()) for side in types.split(">")]
    return Schema(
        kind,
        [_load_argument(each) for each in arguments.split(";") if each],
        [_load_argument(each) for each in returns.split(";") if each],
        tags.split(),
        None if types == "-" else Signature(*sides),
    )


def _format_argument(argument: Argument) -> str:
    flags = "*" * argument.keyword_only + "!" * argument.writes + "&" * argument.aliases
    default = "" if argument.default is REQUIRED else repr(argument.default)
    fields = argument.type, argument.name, f"{flags}{argument.length or ''}", default
    return "|".join(fields).replace(";", r"\x3b").rstrip("|")


def _load_argument(text: str) -> Argument:
    type, name, flags, default = (*text.split("|", 3), "", "", "")[:4]
    return Argument(
        name,
        type,
        literal_eval(default) if default else REQUIRED,
        keyword_only="*" in flags,
        writes="!" in flags,
        length=int(length) if (length := flags.lstrip("*!&")) else None,
        aliases="&" in flags,
    )
