"""Ops on lists and dicts. A mutator works in place, so only the interpreter may run one."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import plain, rule
from torchdialect.semantics.sizes import broadcast_sizes, from_end
from torchdialect.symbolic import (
    Cond,
    Expr,
    ShapeError,
    Size,
    Truth,
    Undecided,
    all_of,
    any_of,
    maximum,
    minimum,
    negate,
    select,
    total,
    wrap,
)

MAX_REPEATED = 1 << 16
"""The longest list that `[x] * n` makes."""

_OUT_OF_RANGE = "index {} is out of range for a list of {}"


def _position(cx: Evaluator, items: Sequence[Any], index: Size, message: str) -> Size:
    count = len(items)
    if isinstance(index, int) and -count <= index < count:
        return index % count
    cx.require((index >= -count) & (index < count), message, index, count)
    return from_end(cx, index, count)


def item_at(cx: Evaluator, items: Sequence[Any], index: Size, message: str = _OUT_OF_RANGE) -> Any:
    """`items[index]`. A symbolic index chooses among integers."""
    at = _position(cx, items, index, message)
    if isinstance(at, int) or not all(type(item) in (int, Expr) for item in items):
        return items[int(at)]
    chosen = items[-1]
    for position, item in enumerate(items[:-1]):
        chosen = select(at == position, item, chosen)
    return chosen


def _slice(items: list[Any], start: int | None, end: int | None, step: int) -> list[Any]:
    if step == 0:
        raise ShapeError("the step is 0")
    return items[start:end:step]


def _repeat(items: list[Any], count: int) -> list[Any]:
    if len(items) * int(count) > MAX_REPEATED:
        raise Undecided(f"a list would grow past {MAX_REPEATED} items")
    return items * count


def _truth(item: Any) -> Truth:
    return item if isinstance(item, Cond) else item != 0


def _are_equal(a: list[Any], b: list[Any]) -> Truth:
    return len(a) == len(b) and all_of(*map(operator.eq, a, b))


def _extreme(choose: Callable[[Size, Size], Size]) -> Callable[[list[Size]], Size]:
    def of(items: list[Size]) -> Size:
        if not items:
            raise ShapeError("the list is empty")
        return reduce(choose, items)

    return of


def _look_up(entries: dict[Any, Any], key: Any) -> Any:
    if key not in entries:
        raise ShapeError("the dict has no key {}", repr(key))
    return entries[key]


plain("len.t len.Dict_str len.Dict_int", len)
rule("__getitem__.t select.t prim.TupleIndex", item_at)
plain("slice.t", _slice)
plain("add.t", operator.add)
plain("mul.left_t", _repeat)
plain("mul.right_", lambda count, items: _repeat(items, count))
plain("list.t copy.t Size", list)
plain("eq.int_list eq.float_list eq.str_list", _are_equal)
plain("ne.int_list ne.float_list ne.str_list", lambda a, b: negate(_are_equal(a, b)))
plain(
    "__contains__.int_list __contains__.float_list __contains__.str_list",
    lambda items, wanted: any_of(*(item == wanted for item in items)),
)
plain("all.bool all.int all.float", lambda items: all_of(*map(_truth, items)))
plain("any.bool any.int any.float", lambda items: any_of(*map(_truth, items)))
plain("sum.int", lambda items: wrap(total(items)))
plain("prim.min.self_int", _extreme(minimum))
plain("prim.max.self_int", _extreme(maximum))
plain("sorted.int", sorted)
rule("_infer_size broadcast_shapes", lambda cx, a, b: list(broadcast_sizes(cx, a, b)))

plain("__getitem__.Dict_str __getitem__.Dict_int", _look_up)
plain("__contains__.str __contains__.int", operator.contains)
plain("get.default_str get.default_int", dict.get)
plain("keys.str keys.int", list)


def _in_place(mutate: Callable[..., Any]) -> Callable[..., Any]:
    """The op gives back what it has mutated."""

    def run(container: Any, *operands: Any) -> Any:
        mutate(container, *operands)
        return container

    return run


def _set_item(cx: Evaluator, items: list[Any], index: int, item: Any) -> list[Any]:
    items[_position(cx, items, index, _OUT_OF_RANGE)] = item
    return items


def _pop(cx: Evaluator, items: list[Any], index: int) -> Any:
    return items.pop(_position(cx, items, index, _OUT_OF_RANGE))


plain("append.t", _in_place(list.append))
plain("add_.t extend.t", _in_place(list.extend))
plain("insert.t", list.insert)
plain("reverse.t", list.reverse)
plain("clear.t", list.clear)
plain("sort.int", lambda items, reverse: items.sort(reverse=bool(reverse)))
rule("_set_item.t", _set_item)
rule("pop.t Delete.t", _pop)
plain("_set_item.str _set_item.int", operator.setitem)
