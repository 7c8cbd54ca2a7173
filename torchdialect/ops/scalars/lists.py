"""Ops on lists and dicts. A mutator works in place, so only the interpreter may run one."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence, Sized
from functools import reduce
from math import inf
from typing import TypeVar

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import PythonCall
from torchdialect.semantics.pieces import Pieces
from torchdialect.semantics.record import Record, Rule, op
from torchdialect.semantics.sizes import broadcast_sizes, check_length, from_end
from torchdialect.semantics.values import Scalar, Value
from torchdialect.symbolic import (
    Cond,
    Expr,
    ShapeError,
    Size,
    Truth,
    all_of,
    any_of,
    maximum,
    minimum,
    negate,
    select,
    total,
    wrap,
)

T = TypeVar("T", bound=Value)

_OUT_OF_RANGE = "index {} is out of range for a list of {}"


class Rearranging(Record):
    """An op that picks among the items of lists, and so can pick among lowered ones too."""

    shape: Rule

    def __init__(self, shape: Rule) -> None:
        self.shape = shape


def _position(cx: Evaluator, items: Sequence[Value], index: Size, message: str) -> Size:
    count = len(items)
    if isinstance(index, int) and -count <= index < count:
        return index % count
    cx.require((index >= -count) & (index < count), message, index, count)
    return from_end(cx, index, count)


def item_at(
    cx: Evaluator, items: Sequence[T], index: Size, message: str = _OUT_OF_RANGE
) -> T | Size:
    """`items[index]`. A symbolic index chooses among integers."""
    if not isinstance(items, Sequence):  # The schema of `TupleIndex` takes anything.
        raise ShapeError("only a list or a tuple has items")
    at = _position(cx, items, index, message)
    if isinstance(at, int):
        return items[at]
    integers = [x for x in items if isinstance(x, int | Expr) and not isinstance(x, bool)]
    if len(integers) < len(items):
        return items[int(at)]
    chosen: Size = integers[-1]
    for position, item in enumerate(integers[:-1]):
        chosen = select(at == position, item, chosen)
    return chosen


def _slice(
    _cx: Evaluator, items: list[Value], start: int | None, end: int | None, step: int
) -> list[Value]:
    if step == 0:
        raise ShapeError("the step is 0")
    return items[start:end:step]


def _concatenate(cx: Evaluator, front: list[Value], back: list[Value]) -> list[Value]:
    check_length(cx, _length(cx, front) + _length(cx, back))
    return front + back


def _repeat(cx: Evaluator, items: list[Value], count: int) -> list[Value]:
    check_length(cx, _length(cx, items) * int(count))
    return items * count


def _length(cx: Evaluator, items: Sequence[Value]) -> int:
    """A run shares the lists in a list, but the analysis goes through each: their items count."""
    inner = () if cx.limit == inf else (x for x in items if isinstance(x, list | tuple))
    return len(items) + sum(_length(cx, each) for each in inner)


def _truth(item: Scalar) -> Truth:
    return item if isinstance(item, Cond) else item != 0


def _are_equal(a: list[Value], b: list[Value]) -> Truth:
    return len(a) == len(b) and all_of(*map(operator.eq, a, b))


def _extreme(choose: Callable[[Size, Size], Size]) -> Callable[[list[Size]], Size]:
    def of(items: list[Size]) -> Size:
        if not items:
            raise ShapeError("the list is empty")
        return reduce(choose, items)

    return of


def _look_up(entries: dict[Value, Value], key: Value) -> Value:
    if key not in entries:
        raise ShapeError("the dict has no key {}", repr(key))
    return entries[key]


def _count(items: Sized) -> Size:
    return items.count if isinstance(items, Pieces) else len(items)


def _item(cx: Evaluator, items: Sequence[Value] | Pieces, index: Size) -> Value:
    return items.item(cx, index) if isinstance(items, Pieces) else item_at(cx, items, index)


op("len.t len.Dict_str len.Dict_int", PythonCall(_count))
op("__getitem__.t select.t prim.TupleIndex", Rearranging(_item))
op("slice.t", Rearranging(_slice))
op("add.t", Rearranging(_concatenate))
op("mul.left_t", Rearranging(_repeat))
op("mul.right_", Rearranging(lambda cx, count, items: _repeat(cx, items, count)))
op("list.t copy.t Size", Rearranging(lambda _cx, items: list(items)))
op("eq.int_list eq.float_list eq.str_list", PythonCall(_are_equal))
op("ne.int_list ne.float_list ne.str_list", PythonCall(lambda a, b: negate(_are_equal(a, b))))
op(
    "__contains__.int_list __contains__.float_list __contains__.str_list",
    PythonCall(lambda items, wanted: any_of(*(item == wanted for item in items))),
)
op("all.bool all.int all.float", PythonCall(lambda items: all_of(*map(_truth, items))))
op("any.bool any.int any.float", PythonCall(lambda items: any_of(*map(_truth, items))))
op("sum.int", PythonCall(lambda items: wrap(total(items))))
op("prim.min.self_int", PythonCall(_extreme(minimum)))
op("prim.max.self_int", PythonCall(_extreme(maximum)))
op("sorted.int", PythonCall(sorted))
op("_infer_size broadcast_shapes", lambda cx, a, b: list(broadcast_sizes(cx, a, b)))

op("__getitem__.Dict_str __getitem__.Dict_int", PythonCall(_look_up))
op("__contains__.str __contains__.int", PythonCall(operator.contains))
op("get.default_str get.default_int", PythonCall(dict.get))
op("keys.str keys.int", PythonCall(list))


def _in_place(mutate: Callable[..., None]) -> Callable[..., Value]:
    """The op gives back what it has mutated."""

    def run(container: Value, *operands: Value) -> Value:
        mutate(container, *operands)
        return container

    return run


def _set_item(cx: Evaluator, items: list[Value], index: int, item: Value) -> list[Value]:
    items[_position(cx, items, index, _OUT_OF_RANGE)] = item
    return items


def _extend(cx: Evaluator, items: list[Value], more: list[Value]) -> list[Value]:
    check_length(cx, len(items) + len(more))
    items.extend(more)
    return items


def _pop(cx: Evaluator, items: list[Value], index: int) -> Value:
    return items.pop(_position(cx, items, index, _OUT_OF_RANGE))


op("append.t", PythonCall(_in_place(list.append)))
op("add_.t extend.t", _extend)
op("insert.t", PythonCall(list.insert))
op("reverse.t", PythonCall(list.reverse))
op("clear.t", PythonCall(list.clear))
op("sort.int", PythonCall(lambda items, reverse: items.sort(reverse=bool(reverse))))
op("_set_item.t", _set_item)
op("pop.t Delete.t", _pop)
op("_set_item.str _set_item.int", PythonCall(operator.setitem))
