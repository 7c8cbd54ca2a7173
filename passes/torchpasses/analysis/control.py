"""Branches, loops and calls. No fact and no symbol leaves the region that it comes from."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from xdsl.ir import Attribute, Block, Operation

from torchdialect import ir
from torchdialect.semantics.declared import value_of_type
from torchdialect.semantics.values import Unknown, symbols_in, without_elements
from torchdialect.symbolic import Shape, Size, Symbol, Truth, Undecided, negate, same
from torchdialect.symbolic.history import Version
from torchdialect.symbolic.intervals import INT64, Interval, hull, meet
from torchpasses.analysis.forward import Forward, RegionTransfer
from torchpasses.analysis.structure import convert

# Past these, what a loop carries is known by its type alone.
_MAX_LOOP_ROUNDS = 4
_MAX_LOOP_NESTING = 3

Exit = tuple[Any, Version]
"""A value that a region gives, and the facts with it."""


def branch(forward: Forward, op: Operation, operands: Sequence[Any]) -> list[Any]:
    facts, horizon = forward.facts, Symbol()
    exits = []
    for region, test in zip(op.regions, (operands[0], negate(operands[0])), strict=True):
        with facts.scope():
            taken = facts.assume(test)
            yielded = forward.block(region.block, [])
            if taken:
                exits.append([(value, facts.version) for value in yielded])
            else:
                forward.analysis.unreachable.update(_ops_within(region.block))
    return _leave(forward, op, exits, horizon)


def first_region(forward: Forward, op: Operation, operands: Sequence[Any]) -> list[Any]:
    """`shape.calculate` and `dtype.calculate` give what their first region does."""
    facts, horizon = forward.facts, Symbol()
    with facts.scope():
        exits = [[(value, facts.version) for value in forward.block(op.regions[0].block, [])]]
    with facts.scope():
        forward.block(op.regions[1].block, [])
    return _leave(forward, op, exits, horizon)


def call(forward: Forward, op: Operation, operands: Sequence[Any]) -> list[Any]:
    facts, horizon = forward.facts, Symbol()
    inner = forward.enter_call(op)
    if inner is None:
        raise Undecided("the callee is not analyzed from here")
    with facts.scope():
        returned = inner.block(inner.function.op.regions[0].block, operands)
        exits = [[(value, facts.version) for value in returned]]
    return _leave(forward, op, exits, horizon)


def loop(forward: Forward, op: Operation, operands: Sequence[Any]) -> list[Any]:
    """Guess that the carried values never change, and widen the guess until the body keeps it."""
    facts, horizon = forward.facts, Symbol()
    body, trips = op.regions[0].block, operands[0]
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
            following = _trip(forward, body, trips, operands[1], carried)
            widened = [
                _widen(forward, *each, horizon)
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
    forward: Forward, body: Block, trips: Size, starts: Truth, carried: list[Any]
) -> Sequence[Any]:
    is_size = isinstance(trips, int) or all(symbol.is_size for symbol in trips.symbols)
    modest = is_size and not (isinstance(trips, int) and trips >= 2**31)
    index = Symbol(None, (0, INT64[1] - 1), is_size=modest).expr
    if not forward.facts.assume(starts & (trips > 0) & (index < trips)):
        forward.analysis.unreachable.update(_ops_within(body))
    return forward.block(body, [index, *carried])[1:]


def _widen(forward: Forward, guess: Any, next: Any, type: Attribute, horizon: Symbol) -> Any:
    """`guess` itself if it covers `next` too, and otherwise a value that does."""

    def covers(old: Size, new: Size) -> bool:
        return not _is_outer(old, horizon) or forward.facts.proves(old == new)

    if guess is next or isinstance(guess, Unknown):
        return guess
    if isinstance(guess, Shape) and isinstance(next, Shape):
        dtype = guess.scalar_type if guess.scalar_type is next.scalar_type else None
        sizes = None
        if guess.is_ranked and next.is_ranked and guess.rank == next.rank:
            pairs = zip(guess.sym_sizes, next.sym_sizes, strict=True)
            sizes = [old if covers(old, new) else Symbol().expr for old, new in pairs]
        kept = all(map(same, sizes, guess.sym_sizes)) if sizes is not None else not guess.is_ranked
        return guess if kept and dtype is guess.scalar_type else Shape(dtype, sizes)
    if type is ir.INT:
        return guess if covers(guess, next) else value_of_type(forward.cx, type)
    if type is ir.BOOL and not _is_outer(guess, horizon):
        return guess
    return value_of_type(forward.cx, type)


def _leave(forward: Forward, op: Operation, exits: list[list[Exit]], horizon: Symbol) -> list[Any]:
    """The results of `op`, given the values at each way out of it."""
    if not exits or any(len(values) != len(op.results) for values in exits):
        raise Undecided("no way out of the op is known")
    with forward.facts.scope():
        joined = [
            _join(forward, ways, result.type, horizon)
            for result, *ways in zip(op.results, *exits, strict=True)
        ]
    return [convert(forward.cx, x, r.type) for x, r in zip(joined, op.results, strict=True)]


def _join(forward: Forward, ways: list[Exit], type: Attribute, horizon: Symbol) -> Any:
    values = [value for value, _ in ways]
    first = values[0]
    if all(value is first for value in values) and _is_outer(first, horizon):
        return first
    if all(isinstance(value, Shape) for value in values):
        dtype = first.scalar_type if len({x.scalar_type for x in values}) == 1 else None
        if not all(x.is_ranked for x in values) or len({x.rank for x in values}) > 1:
            return Shape(dtype, None)
        dims = ([(x.sym_sizes[dim], version) for x, version in ways] for dim in range(first.rank))
        return Shape(dtype, [_join_sizes(forward, each, horizon, True) for each in dims])
    if type is ir.INT:
        return _join_sizes(forward, ways, horizon, False)
    return value_of_type(forward.cx, type)


def _join_sizes(forward: Forward, ways: list[Exit], horizon: Symbol, is_size: bool) -> Size:
    facts = forward.facts

    def on_each_way(ask: Callable[[Size], Any]) -> list[Any]:
        answers = []
        for size, version in ways:
            facts.restore(version)
            answers.append(ask(size))
        return answers

    for candidate, _ in ways:
        # A quotient from one way might divide by zero on another.
        is_total = isinstance(candidate, int) or not any(atom.args for atom in candidate.atoms)
        if _is_outer(candidate, horizon) and (
            all(same(candidate, size) for size, _ in ways)
            or (is_total and all(on_each_way(lambda size: facts.proves(size == candidate))))  # noqa: B023
        ):
            return candidate
    widest: Interval = (0, float("inf")) if is_size else INT64
    return Symbol(None, meet(hull(*on_each_way(facts.interval)), widest), is_size).expr


def _is_outer(value: Any, horizon: Symbol) -> bool:
    """Whether all the symbols in a value are older than `horizon`."""
    return all(symbol < horizon for symbol in symbols_in(value))


TRANSFERS: dict[str, RegionTransfer] = {
    "prim.If": branch,
    "prim.Loop": loop,
    "shape.calculate": first_region,
    "dtype.calculate": first_region,
    "func.call": call,
}
