"""Sequences and optionals. They exist only during the conversion, as lists and None."""

from __future__ import annotations

from torchdialect.importers.onnx.node import Item, Node, rule
from torchdialect.importers.onnx.rules.slicing import pieces
from torchdialect.semantics.sizes import axis as axis_and_size
from torchdialect.semantics.sizes import check_length
from torchdialect.semantics.terms import Term
from torchdialect.symbolic.dtypes import BOOL, S64

rule("Optional", lambda node, x=None, *, type=None: x)
rule("OptionalHasElement", lambda node, x=None: node.tensor(x is not None, BOOL))
rule("OptionalGetElement", lambda node, x: x)

rule("SequenceEmpty", lambda node, *, dtype=None: [])
rule("SequenceConstruct", lambda node, *items: list(items))
rule("SequenceLength", lambda node, items: node.tensor(len(items), S64))


def _position(node: Node, position: Term, length: int, last: int) -> int:
    (at,) = node.constants(position, "position")
    node.require(-length <= at <= last, "a sequence of {} has no position {}", length, at)
    return at + length if at < 0 else at


@rule("SequenceAt")
def sequence_at(node: Node, items: list[Term], position: Term) -> Term:
    if node.known(position) is None:
        return node.call("stack", items)[node.size(position)]
    return items[_position(node, position, len(items), len(items) - 1)]


@rule("SequenceInsert")
def sequence_insert(node: Node, items: list[Term], x: Term, position: Term | None = None) -> Item:
    at = len(items) if position is None else _position(node, position, len(items), len(items))
    return [*items[:at], x, *items[at:]]


@rule("SequenceErase")
def sequence_erase(node: Node, items: list[Term], position: Term | None = None) -> Item:
    last = len(items) - 1
    at = last if position is None else _position(node, position, len(items), last)
    return [*items[:at], *items[at + 1 :]]


@rule("ConcatFromSequence")
def concat_from_sequence(node: Node, items: list[Term], *, axis: int, new_axis: int = 0) -> Term:
    return node.call("stack" if new_axis else "cat", items, axis)


@rule("SplitToSequence")
def split_to_sequence(
    node: Node, x: Term, split: Term | None = None, *, axis: int = 0, keepdims: int = 1
) -> Item:
    if split is not None and split.rank:
        return pieces(node, x, axis, node.sizes(split))
    dim, size = axis_and_size(x, axis)
    chunk = 1 if split is None else node.size(split)
    if not (isinstance(size, int) and isinstance(chunk, int)):
        raise ValueError("sequences of unknown length are not supported")
    check_length(node.b.cx, size // chunk)
    if split is None and not keepdims:
        return [x.op("select.int", dim, at) for at in range(size)]
    return pieces(node, x, dim, [min(chunk, size - at) for at in range(0, size, chunk)])


@rule("SequenceMap")
def sequence_map(node: Node, items: list[Term], *others: Item) -> tuple[Item, ...]:
    (body,) = node.graphs
    columns = (x if isinstance(x, list) else [x] * len(items) for x in others)
    rows = [body(*row) for row in zip(items, *columns, strict=True)]
    return tuple([row[at] for row in rows] for at in range(node.output_count))
