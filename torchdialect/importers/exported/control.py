"""`cond` as a `prim.If`, and `while_loop`, `map` and the scans as a `prim.Loop`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from xdsl.ir import Attribute, Block, Region, SSAValue

from torchdialect import ir
from torchdialect.importers.exported.blocks import BlockWriter, Written, tensor_type_of
from torchdialect.importers.exported.graphs import GraphValue
from torchdialect.importers.exported.scalars import python_call, size_value

Subgraph: TypeAlias = Callable[..., list[Written]]
"""Writes the ops of a graph for these inputs, and gives its outputs."""

Items: TypeAlias = Sequence[Written]
Outs: TypeAlias = Sequence[GraphValue]

_FOREVER = 2**63 - 1


def _cond(
    b: BlockWriter, outs: Outs, test: Written, then: Subgraph, otherwise: Subgraph, given: Items
) -> Sequence[SSAValue]:
    types, regions = [out.type for out in outs], [Region(Block()), Region(Block())]
    for region, branch in zip(regions, (then, otherwise), strict=True):
        with b.inside(region.block):
            b.op("prim.If.yield", _cast(b, branch(*given), types))
    return b.op("prim.If", [b.value(test, ir.BOOL)], types, regions=regions)


def _while_loop(
    b: BlockWriter, outs: Outs, test: Subgraph, body: Subgraph, initial: Items, extra: Items
) -> Sequence[SSAValue]:
    def trip(_: SSAValue, carried: Items) -> tuple[Written, Items]:
        following = body(*carried, *extra)
        return test(*following, *extra)[0], following

    return _loop(b, outs, _FOREVER, test(*initial, *extra)[0], initial, trip)


def _scan(
    b: BlockWriter, outs: Outs, body: Subgraph, initial: Items, xs: Items, extra: Items
) -> Sequence[SSAValue]:
    count = len(initial)

    def trip(at: SSAValue, carried: Items) -> tuple[Written, Items]:
        made = body(*carried[:count], *_rows(b, xs, at), *extra)
        rows = [each for each in made[count:] if each is not None]
        return True, [*made[:count], *_with_rows(b, carried[count:], rows, at)]

    stacks = [_blank(b, out) for out in outs[count:]]
    return _loop(b, outs, _length(b, xs), True, [*initial, *stacks], trip)


def _map(b: BlockWriter, outs: Outs, body: Subgraph, xs: Items, extra: Items) -> Sequence[SSAValue]:
    return _scan(b, outs, body, (), xs, extra)


def _associative_scan(
    b: BlockWriter, outs: Outs, combine: Subgraph, xs: Items, extra: Items
) -> Sequence[SSAValue]:
    def trip(at: SSAValue, done: Items) -> tuple[Written, Items]:
        after = python_call(b, "add", [at, 1], ir.INT)
        rows = combine(*_rows(b, done, at), *_rows(b, xs, after), *extra)
        return True, _with_rows(b, done, rows, after)

    return _loop(b, outs, python_call(b, "sub", [_length(b, xs), 1], ir.INT), True, xs, trip)


def _loop(
    b: BlockWriter,
    outs: Outs,
    trips: Written,
    starts: Written,
    initial: Items,
    trip: Callable[[SSAValue, Items], tuple[Written, Items]],
) -> Sequence[SSAValue]:
    types = [out.type for out in outs]
    operands = [trips, b.value(starts, ir.BOOL), *_cast(b, initial, types)]
    block = Block(arg_types=[ir.INT, *types])
    with b.inside(block):
        goes_on, following = trip(block.args[0], block.args[1:])
        b.op("prim.Loop.condition", [b.value(goes_on, ir.BOOL), *_cast(b, following, types)])
    return b.op("prim.Loop", operands, types, regions=[Region(block)])


def _cast(b: BlockWriter, values: Items, types: Sequence[Attribute]) -> list[SSAValue]:
    if len(values) != len(types):
        raise ValueError(f"it has {len(types)} results, and its graph gives {len(values)}")
    return list(map(b.cast, values, types))


def _length(b: BlockWriter, xs: Items) -> SSAValue:
    return b.result("aten.size.int", [xs[0], 0], ir.INT)


def _blank(b: BlockWriter, like: GraphValue) -> SSAValue:
    sizes: list[Written] = [size_value(b, size) for size in like.sizes]
    code = like.dtype.code if like.dtype else None
    return b.result("aten.empty.memory_format", [sizes, code, None, None, None, None], like.type)


def _rows(b: BlockWriter, xs: Items, at: SSAValue) -> list[SSAValue]:
    types = [tensor_type_of(b.value(x)) for x in xs]
    return [
        b.result("aten.select.int", [x, 0, at], type.like((type.sizes or ())[1:], type.dtype))
        for x, type in zip(xs, types, strict=True)
    ]


def _with_rows(b: BlockWriter, stacks: Items, rows: Items, at: SSAValue) -> list[SSAValue]:
    return [
        b.result("aten.select_scatter", [stack, row, 0, at], b.value(stack).type)
        for stack, row in zip(stacks, rows, strict=True)
    ]


CONTROL_FLOW: dict[str, Callable[..., Sequence[SSAValue]]] = {
    "higher_order.cond": _cond,
    "higher_order.while_loop": _while_loop,
    "higher_order.scan": _scan,
    "higher_order.map_impl": _map,
    "higher_order.associative_scan": _associative_scan,
}
