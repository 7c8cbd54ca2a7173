"""What the rule of an ONNX op is written with."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from xdsl.ir import Attribute, Operation

from torchdialect import ir
from torchdialect.ops.emitting import Emitter
from torchdialect.semantics.sizes import check_length
from torchdialect.semantics.terms import Term
from torchdialect.semantics.values import Scalar, Unknown, is_symbolic
from torchdialect.symbolic import Size, Undecided

Item: TypeAlias = "Term | list[Term] | Unknown | None"
"""What flows between nodes: a tensor, a sequence, one of unknown length, or nothing."""

Numbers: TypeAlias = "Term | Sequence[Scalar] | Scalar"
"""An input, or the attribute that it was in an older opset."""

Subgraph: TypeAlias = "Callable[..., list[Any]]"
"""Converts a graph at the emitter's place. Its inputs and outputs are `Item`s."""

NodeRule: TypeAlias = "Callable[..., Item | tuple[Item, ...]]"
R = TypeVar("R", bound=NodeRule)


class Registered(NamedTuple):
    convert: NodeRule
    since: int


RULES: dict[str, Registered] = {}
"""By op type, which has its domain in front unless that is the default one."""


def rule(names: str, convert: NodeRule | None = None, *, since: int = 1) -> Callable[[R], R]:
    """Define ops by `convert(node, *inputs, **attributes)`. Without one this is a decorator.

    It gives a tuple for several outputs. Before opset `since`, the name is another domain's.
    """

    def register(convert: R) -> R:
        for name in names.split():
            if name in RULES:
                raise ValueError(f"{name} has two rules")
            RULES[name] = Registered(convert, since)
        return convert

    if convert is not None:
        register(convert)
    return register


class Node:
    """The node that a rule converts, and the emitter to do it with."""

    def __init__(self, b: Emitter, op: Operation, opset: int, graphs: Sequence[Subgraph]) -> None:
        self.b, self._op = b, op
        self.opset = opset
        """Of the node's own domain."""
        self.graphs = graphs
        """Its graph attributes, in the order of their names."""
        self.output_count = len(op.results)
        self.call, self.arange, self.tensor = b.cx.call, b.cx.arange, b.tensor
        self.require, self.proves, self.simplify = b.cx.require, b.cx.proves, b.cx.simplify

    def wants(self, output: int) -> bool:
        """Whether anything uses this output. A rule may give None for one that is not wanted."""
        return output < self.output_count and self._op.results[output].first_use is not None

    def declared_sizes(self, output: int = 0) -> Sequence[int | None] | None:
        """What the model says of an output. Ask only where the inputs cannot tell."""
        type: Attribute = self._op.results[output].type
        return type.sizes if isinstance(type, ir.TensorType) else None

    def scalars(self, x: Numbers) -> list[Scalar]:
        """The elements, which may be symbolic or be read when the program runs."""
        if isinstance(x, Term):
            if not x.is_static:
                raise Undecided(f"the length of its input {x} must be static")
            check_length(self.b.cx, x.numel() or 0)
            return self.b.elements(x)
        return list(x) if isinstance(x, Sequence) else [x]

    def sizes(self, x: Numbers) -> list[Size]:
        """`scalars`, of integers."""
        return cast("list[Size]", self.scalars(x))

    def size(self, x: Numbers) -> Size:
        (only,) = self.sizes(x)
        return only

    def known(self, x: Numbers) -> list[Any] | None:
        """The elements of a small tensor, if they are all plain numbers."""
        items = self.b.known_elements(x) if isinstance(x, Term) else self.scalars(x)
        return None if items is None or any(map(is_symbolic, items)) else items

    def constants(self, x: Numbers, what: str) -> list[Any]:
        """`known`, for what the op cannot be converted without."""
        if (items := self.known(x)) is None:
            raise Undecided(f"its {what} must be constant")
        return items
