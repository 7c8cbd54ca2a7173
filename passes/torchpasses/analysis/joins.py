"""One abstract value for several: of the ways out of a region, or of the trips of a loop.

A `horizon` is a symbol made on entering the region. Any newer symbol has no meaning outside it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf
from typing import TypeAlias, TypeVar

from xdsl.ir import Attribute

from torchdialect import ir
from torchdialect.semantics.declared import value_of_type
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.values import Unknown, Value, symbols_in
from torchdialect.symbolic import Expr, Facts, Shape, Size, Symbol, same
from torchdialect.symbolic.history import Version
from torchdialect.symbolic.intervals import INT64, Interval, hull, meet

T = TypeVar("T")

Exit: TypeAlias = tuple[Value, Version]
"""A value that a region gives, and the facts with it."""


def widen(cx: Evaluator, guess: Value, following: Value, type: Attribute, horizon: Symbol) -> Value:
    """`guess` itself if it covers `following` too, and otherwise a value that does."""

    def covers(old: Size, new: Size) -> bool:
        return not _is_outer(old, horizon) or cx.proves(old == new)

    if guess is following or (isinstance(guess, Unknown) and not guess.parts):
        return guess
    if isinstance(guess, Shape) and isinstance(following, Shape):
        dtype = guess.scalar_type if guess.scalar_type is following.scalar_type else None
        sizes = None
        if guess.is_ranked and following.is_ranked and guess.rank == following.rank:
            pairs = zip(guess.sym_sizes, following.sym_sizes, strict=True)
            sizes = [old if covers(old, new) else Symbol().expr for old, new in pairs]
        kept = all(map(same, sizes, guess.sym_sizes)) if sizes is not None else not guess.is_ranked
        return guess if kept and dtype is guess.scalar_type else Shape(dtype, sizes)
    if isinstance(guess, int | Expr) and isinstance(following, int | Expr) and type is ir.INT:
        return guess if covers(guess, following) else value_of_type(cx, type)
    if type is ir.BOOL and not _is_outer(guess, horizon):
        return guess
    return value_of_type(cx, type)


def join(cx: Evaluator, ways: Sequence[Exit], type: Attribute, horizon: Symbol) -> Value:
    """What holds of a result whichever way is taken. It leaves the facts as one way has them."""
    first = ways[0][0]
    if all(value is first for value, _ in ways) and _is_outer(first, horizon):
        return first
    shapes = [(value, version) for value, version in ways if isinstance(value, Shape)]
    if len(shapes) == len(ways):
        return _join_shapes(cx.facts, shapes, horizon)
    integers = [(value, version) for value, version in ways if isinstance(value, int | Expr)]
    if type is ir.INT and len(integers) == len(ways):
        return _join_integers(cx.facts, integers, horizon, is_size=False)
    return value_of_type(cx, type)


def _join_shapes(facts: Facts, ways: Sequence[tuple[Shape, Version]], horizon: Symbol) -> Shape:
    shapes = [shape for shape, _ in ways]
    dtype = shapes[0].scalar_type if len({x.scalar_type for x in shapes}) == 1 else None
    if not all(x.is_ranked for x in shapes) or len({x.rank for x in shapes}) > 1:
        return Shape(dtype, None)
    dims = ([(x.sym_sizes[dim], version) for x, version in ways] for dim in range(shapes[0].rank))
    return Shape(dtype, [_join_integers(facts, each, horizon, is_size=True) for each in dims])


def _join_integers(
    facts: Facts, ways: Sequence[tuple[Size, Version]], horizon: Symbol, is_size: bool
) -> Size:
    def on_each_way(ask: Callable[[Size], T]) -> list[T]:
        answers = []
        for size, version in ways:
            facts.restore(version)
            answers.append(ask(size))
        return answers

    def fits_every_way(candidate: Size) -> bool:
        if all(same(candidate, size) for size, _ in ways):
            return True
        # A quotient from one way might divide by zero on another.
        is_total = isinstance(candidate, int) or not any(atom.args for atom in candidate.atoms)
        return is_total and all(on_each_way(lambda size: facts.proves(size == candidate)))

    for candidate, _ in ways:
        if _is_outer(candidate, horizon) and fits_every_way(candidate):
            return candidate
    widest: Interval = (0, inf) if is_size else INT64
    return Symbol(None, meet(hull(*on_each_way(facts.interval)), widest), is_size).expr


def _is_outer(value: Value, horizon: Symbol) -> bool:
    """Whether all the symbols in a value are older than `horizon`."""
    return all(symbol < horizon for symbol in symbols_in(value))
