"""The ops that have no record: constants, containers, casts, copies and assertions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod
from typing import TypeAlias, cast

from xdsl.ir import Attribute, Operation

from torchdialect import ir
from torchdialect.ir.structure import kinds_with
from torchdialect.semantics.declared import fit, value_of_constant, value_of_type
from torchdialect.semantics.evaluator import SMALL, Evaluator
from torchdialect.semantics.pieces import Pieces
from torchdialect.semantics.values import Tensor, Unknown, Value, without_elements
from torchdialect.symbolic import ShapeError, Truth, Undecided
from torchpasses.analysis.limits import nests_too_much

Transfer: TypeAlias = Callable[[Evaluator, Operation, Sequence[Value]], Sequence[Value]]


def _constant(cx: Evaluator, op: Operation, operands: Sequence[Value]) -> list[Value]:
    value = value_of_constant(op)
    if isinstance(value, Tensor) and prod(value.extents) > SMALL:
        return [without_elements(value)]
    return [value]


def _container(items: list[Value] | tuple[Value, ...]) -> Value:
    return Unknown("value") if nests_too_much(items) else items


def _unpack(cx: Evaluator, op: Operation, operands: Sequence[Value]) -> list[Value]:
    (items,) = operands
    if isinstance(items, Pieces):
        count = len(op.results)
        cx.require(items.count == count, "cannot unpack {} items into {}", items.count, count)
        items = [items.item(cx, index) for index in range(count)]
    if not isinstance(items, list | tuple):
        raise Undecided("the list is not known before the program runs")
    if len(items) != len(op.results):
        raise ShapeError("cannot unpack {} items into {} results", len(items), len(op.results))
    return [convert(cx, item, result.type) for item, result in zip(items, op.results, strict=True)]


def _cast(cx: Evaluator, op: Operation, operands: Sequence[Value]) -> list[Value]:
    return [convert(cx, operands[0], op.results[0].type)]


def convert(cx: Evaluator, value: Value, type: Attribute) -> Value:
    """The same value under another type, which may say more about it."""
    is_opaque = isinstance(value, Unknown) and value.kind == "value"
    return value_of_type(cx, type) if is_opaque else fit(cx, value, type)


def _assert(cx: Evaluator, op: Operation, operands: Sequence[Value]) -> list[Value]:
    cx.require(cast(Truth, operands[0]), "{}", ir.attribute(op, "message"))
    return []


TRANSFERS: dict[str, Transfer] = {
    **dict.fromkeys(kinds_with("constant"), _constant),
    "prim.ListConstruct": lambda cx, op, operands: [_container(list(operands))],
    "prim.TupleConstruct": lambda cx, op, operands: [_container(tuple(operands))],
    "prim.ListUnpack": _unpack,
    "prim.TupleUnpack": _unpack,
    **dict.fromkeys(kinds_with("identity"), _cast),
    "prim.unchecked_cast": _cast,
    "runtime.assert": _assert,
}
