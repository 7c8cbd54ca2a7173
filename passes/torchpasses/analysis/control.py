"""Branches, loops and calls. No fact and no symbol leaves the region that it comes from."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import cast

from xdsl.ir import Block, Operation

from torchdialect import ir
from torchdialect.semantics.declared import value_of_type
from torchdialect.semantics.values import Value, without_elements
from torchdialect.symbolic import Size, Symbol, Truth, Undecided, negate
from torchdialect.symbolic.intervals import INT64
from torchpasses.analysis.forward import Forward, RegionTransfer
from torchpasses.analysis.joins import Exit, join, widen
from torchpasses.analysis.structure import convert

# Past these, what a loop carries is known by its type alone.
_MAX_LOOP_ROUNDS = 4
_MAX_LOOP_NESTING = 3


def branch(forward: Forward, op: Operation, operands: Sequence[Value]) -> list[Value]:
    facts, horizon = forward.facts, Symbol()
    condition = cast(Truth, operands[0])
    exits = []
    for region, test in zip(op.regions, (condition, negate(condition)), strict=True):
        with facts.scope():
            taken = facts.assume(test)
            yielded = forward.block(region.block, [])
            if taken:
                exits.append([(value, facts.version) for value in yielded])
            else:
                forward.analysis.unreachable.update(_ops_within(region.block))
    return _leave(forward, op, exits, horizon)


def first_region(forward: Forward, op: Operation, operands: Sequence[Value]) -> list[Value]:
    """`shape.calculate` and `dtype.calculate` give what their first region does."""
    facts, horizon = forward.facts, Symbol()
    with facts.scope():
        exits = [[(value, facts.version) for value in forward.block(op.regions[0].block, [])]]
    with facts.scope():
        forward.block(op.regions[1].block, [])
    return _leave(forward, op, exits, horizon)


def call(forward: Forward, op: Operation, operands: Sequence[Value]) -> list[Value]:
    facts, horizon = forward.facts, Symbol()
    inner = forward.enter_call(op)
    if inner is None:
        raise Undecided("the callee is not analyzed from here")
    with facts.scope():
        returned = inner.block(inner.function.op.regions[0].block, operands)
        exits = [[(value, facts.version) for value in returned]]
    return _leave(forward, op, exits, horizon)


def loop(forward: Forward, op: Operation, operands: Sequence[Value]) -> list[Value]:
    """Guess that the carried values never change, and widen the guess until the body keeps it."""
    facts, horizon = forward.facts, Symbol()
    body, trips, starts = op.regions[0].block, cast(Size, operands[0]), cast(Truth, operands[1])
    carried = [without_elements(value) for value in operands[2:]]
    types = [argument.type for argument in body.args[1:]]
    forward.loop_depth += 1
    rounds = _MAX_LOOP_ROUNDS if forward.loop_depth <= _MAX_LOOP_NESTING else 0
    for left in range(rounds, -1, -1):
        if not left:
            carried = [value_of_type(forward.cx, type) for type in types]
        # What an earlier, narrower guess ruled out may be reached under this one.
        forward.analysis.unreachable.difference_update(_ops_within(body))
        with facts.scope():
            following = _trip(forward, body, trips, starts, carried)
            widened = [
                widen(forward.cx, *each, horizon)
                for each in zip(carried, following, types, strict=True)
            ]
        if not left or all(a is b for a, b in zip(carried, widened, strict=True)):
            break
        carried = widened
    forward.loop_depth -= 1
    return _leave(forward, op, [[(value, facts.version) for value in carried]], horizon)


def _ops_within(block: Block) -> Iterator[Operation]:
    return (op for top in ir.ops_in(block) for op in ir.walk(top))


def _trip(
    forward: Forward, body: Block, trips: Size, starts: Truth, carried: list[Value]
) -> Sequence[Value]:
    # A counter is no size: arithmetic on it wraps around, unless its range rules that out.
    most = min(forward.facts.interval(trips)[1], INT64[1])
    index = Symbol(None, (0, max(most - 1, 0)), is_size=False).expr
    if not forward.facts.assume(starts & (trips > 0) & (index < trips)):
        forward.analysis.unreachable.update(_ops_within(body))
    return forward.block(body, [index, *carried])[1:]


def _leave(
    forward: Forward, op: Operation, exits: list[list[Exit]], horizon: Symbol
) -> list[Value]:
    """The results of `op`, given the values at each way out of it."""
    if not exits or any(len(values) != len(op.results) for values in exits):
        raise Undecided("no way out of the op is known")
    with forward.facts.scope():
        joined = [
            join(forward.cx, ways, result.type, horizon)
            for result, *ways in zip(op.results, *exits, strict=True)
        ]
    return [convert(forward.cx, x, r.type) for x, r in zip(joined, op.results, strict=True)]


TRANSFERS: dict[str, RegionTransfer] = {
    "prim.If": branch,
    "prim.Loop": loop,
    "shape.calculate": first_region,
    "dtype.calculate": first_region,
    "func.call": call,
}
