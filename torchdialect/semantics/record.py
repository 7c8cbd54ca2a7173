"""An op's one record: all that the folder, the analysis, the interpreter and the lowering know."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

Rule: TypeAlias = Callable[..., Any]
C = TypeVar("C", bound=type)


class Record:
    """The rules of an op. Each takes the op's operands in schema order, as `values.py` lists them.

    Several results are a tuple, and a list result is a list.
    """

    shape: Rule | None = None
    """`shape(cx, *operands)` gives the results without their elements, and calls `cx.require` for
    everything that the op needs in order to succeed. For an op whose result is a scalar or a list
    of them this is the only rule. It may raise `Undecided`."""

    value: Rule | None = None
    """`value(out, *operands)` computes the elements in numpy, with an array for each tensor. `out`
    is what `shape` gave, and the results are cast to its dtypes. It raises `ShapeError` on data
    that PyTorch refuses, and never writes to an operand."""

    elements: Rule | None = None
    """`elements(cx, out, *operands)` gives the flat elements of a small result from those of
    `Tensor`s, symbolic ones included, without numpy. It may raise `Undecided`."""

    compose: Rule | None = None
    """`compose(cx, *operands)` writes the op with `cx.call`. It stands in for the rules above and
    for the lowering, wherever the op has none of its own."""

    noop: Rule | None = None
    """`noop(cx, *operands)`: is a result with the first operand's shape and dtype that operand?"""

    reshapes: bool = False
    """The result has the first operand's elements in order. This implies `value` and `noop`."""

    moves: tuple[int, ...] = ()
    """The operands whose elements `value` only copies, so that they may be symbolic."""

    shape_only: tuple[int, ...] = ()
    """The operands whose elements do not matter. `value` is given their `Shape`."""

    takes_tensors: bool = False
    """`value` is given `Tensor`s in place of arrays, since it must tell bf16 from f32."""

    def __init__(self, **rules: Any) -> None:
        for name, rule in rules.items():
            if not hasattr(type(self), name):
                raise TypeError(f"an op has no rule called '{name}'")
            setattr(self, name, rule)


def always(*_: object) -> bool:
    return True


RECORDS: dict[str, Record] = {}
"""The built-in records by op. Importing `torchdialect.ops` fills it."""


def define(kinds: str, record: Record) -> None:
    """Give a record to the built-in ops named in `kinds`, which is separated by spaces."""
    for kind in kinds.split():
        if RECORDS.setdefault(kind, record) is not record:
            raise ValueError(f"{kind} has two records")


def op(kinds: str) -> Callable[[C], C]:
    """`define`, with the rules written as the static members of a class. They are inherited."""

    def register(rules: C) -> C:
        names = [name for name in dir(rules) if not name.startswith("_")]
        define(kinds, Record(**{name: getattr(rules, name) for name in names}))
        return rules

    return register


def aten(names: str) -> str:
    """The kinds of the `aten` ops in `names`. One of another namespace is given in full."""
    return " ".join(name if name.startswith("prim") else f"aten.{name}" for name in names.split())


def rule(names: str, shape: Callable[..., Any]) -> None:
    """Ops whose results are not tensors have one rule, `shape(cx, *operands)`."""
    define(aten(names), Record(shape=shape))


def plain(names: str, function: Callable[..., Any]) -> None:
    """Ops that are a Python function of their operands."""
    rule(names, lambda _cx, *operands: function(*operands))
