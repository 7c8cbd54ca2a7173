"""Lists, tuples and dicts whose items are written out. None is touched if it may be mutated."""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.ops import synonyms
from torchpasses.support.matching import UNKNOWN, is_value_tensor, known, known_int, producer
from torchpasses.transforms.canonicalize.rewriter import Rewriter, pattern

MAX_ITEMS = 1024
"""The longest list that a repetition or a concatenation is written out as."""

_NEARBY = 32
_SIZE_LISTS = synonyms("aten.size")


def _items(r: Rewriter, container: SSAValue) -> Sequence[SSAValue] | None:
    source = producer(container, "prim.TupleConstruct")
    return ir.operands_of(source) if source else r.items(container)


@pattern("aten.__getitem__.t", "prim.TupleIndex")
def take_item(r: Rewriter, op: Operation, container: SSAValue, index: SSAValue) -> bool:
    items, at = _items(r, container), known_int(index)
    if items is None or at is None or not -len(items) <= at < len(items):
        return False
    return r.forward(op, items[at])


@pattern("prim.ListUnpack", "prim.TupleUnpack")
def unpack(r: Rewriter, op: Operation, container: SSAValue) -> bool:
    items = _items(r, container)
    return items is not None and r.forward(op, *items)


@pattern("aten.len.t")
def count_items(r: Rewriter, op: Operation, container: SSAValue) -> bool:
    items = r.items(container)
    return items is not None and r.fold_to(op, len(items))


@pattern("aten.len.t", "aten.__getitem__.t")
def ask_the_tensor(r: Rewriter, op: Operation, sizes: SSAValue, *index: SSAValue) -> bool:
    """len(x.size()) -> x.dim(), and x.size()[i] -> x.size(i)."""
    source = producer(sizes, *_SIZE_LISTS)
    if source is None or not r.is_frozen(sizes) or op.results[0].type is not ir.INT:
        return False
    x = source.operands[0]
    if not is_value_tensor(x) and not _follows_without_effects(op, source):
        return False
    return r.respell(op, "aten.size.int" if index else "aten.dim", (x, *index))


def _follows_without_effects(op: Operation, earlier: Operation) -> bool:
    """An op such as `unsqueeze_` between the two would change the sizes of a mutable tensor."""
    between = op.prev_op
    for _ in range(_NEARBY):
        if between is None or between is earlier or ir.has_effects(between):
            break
        between = between.prev_op
    return between is earlier


@pattern("aten.add.t")
def concatenate_lists(r: Rewriter, op: Operation, a: SSAValue, b: SSAValue) -> bool:
    front, back = r.items(a), r.items(b)
    if front is None or back is None or len(front) + len(back) > MAX_ITEMS:
        return False
    return r.make_list(op, [*front, *back])


@pattern("aten.mul.left_t")
def repeat_list(r: Rewriter, op: Operation, container: SSAValue, count: SSAValue) -> bool:
    items, times = r.items(container), known_int(count)
    if items is None or times is None or len(items) * times > MAX_ITEMS:
        return False
    return r.make_list(op, list(items) * times)


@pattern("aten.slice.t", "aten.list.t")
def slice_list(r: Rewriter, op: Operation, container: SSAValue, *bounds: SSAValue) -> bool:
    items, values = r.items(container), [known(bound) for bound in bounds]
    if items is None or UNKNOWN in values or values[2:] == [0]:
        return False
    return r.make_list(op, list(items)[slice(*values or [None])])


@pattern("aten.sort.int")
def sort_fresh_list(r: Rewriter, op: Operation, container: SSAValue, reverse: SSAValue) -> bool:
    """A list of constants that is sorted before anything looks at it is made in that order."""
    source = producer(container, "prim.ListConstruct")
    if source is None or source.parent is not op.parent or known(reverse) is UNKNOWN:
        return False
    items = list(source.operands)
    if UNKNOWN in map(known, items) or not _is_first_user(op, source):
        return False
    for index, item in enumerate(sorted(items, key=known, reverse=known(reverse))):
        r.set_operand(source, index, item)
    r.erase(op)
    return True


def _is_first_user(op: Operation, source: Operation) -> bool:
    between = source.next_op
    while between is not None and between is not op:
        if any(source.results[0] in each.operands for each in ir.walk(between)):
            return False
        between = between.next_op
    return between is op


@pattern("aten.__contains__.str")
def find_key(r: Rewriter, op: Operation, container: SSAValue, key: SSAValue) -> bool:
    entries = r.entries(container)
    is_there = entries.contains(key) if entries else None
    return is_there is not None and r.fold_to(op, is_there)


@pattern("aten.__getitem__.Dict_str", "aten.get.default_str")
def look_up_key(
    r: Rewriter, op: Operation, container: SSAValue, key: SSAValue, *default: SSAValue
) -> bool:
    entries = r.entries(container)
    if entries is None:
        return False
    if (value := entries.value_of(key)) is not None:
        return r.forward(op, value)
    return bool(default) and entries.contains(key) is False and r.forward(op, *default)
