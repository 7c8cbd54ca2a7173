"""Sizes that are one expression or another: minimum, maximum, choice and broadcast."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from torchdialect.symbolic import intervals
from torchdialect.symbolic.expr import (
    Atom,
    Cond,
    Expr,
    Size,
    Symbol,
    Truth,
    all_of,
    atom_of,
    is_zero,
    leading_coefficient,
    negate,
    range_of,
    same,
    sort_key,
    substitute,
)
from torchdialect.symbolic.intervals import Interval


class _Call(Atom):
    __slots__ = ()

    def __repr__(self) -> str:
        return f"{type(self).__name__.lower()}({','.join(map(str, self.args))})"


class Min(_Call):
    __slots__ = ()

    def interval(self, of: Callable[[Size], Interval]) -> Interval:
        a, b = map(of, self.args)
        return min(a[0], b[0]), min(a[1], b[1])

    def rebuild(self, *args: Size) -> Size:
        return minimum(*args)

    def cases(self) -> list[tuple[Truth, Size]]:
        a, b = self.args
        return [(a <= b, a), (b <= a, b)]


class Max(_Call):
    __slots__ = ()

    def interval(self, of: Callable[[Size], Interval]) -> Interval:
        a, b = map(of, self.args)
        return max(a[0], b[0]), max(a[1], b[1])

    def rebuild(self, *args: Size) -> Size:
        return maximum(*args)

    def cases(self) -> list[tuple[Truth, Size]]:
        a, b = self.args
        return [(a >= b, a), (b >= a, b)]


class Ternary(_Call):
    """`args[1] if args[0] else args[2]`."""

    __slots__ = ()

    def interval(self, of: Callable[[Size], Interval]) -> Interval:
        return intervals.hull(of(self.args[1]), of(self.args[2]))

    def rebuild(self, *args: Any) -> Size:
        return select(*args)

    def with_values(self, values: Mapping[Atom, Size]) -> Size:
        test, yes, no = self.args
        test = substitute(test, values)
        if isinstance(test, bool):  # The side not taken may divide by zero.
            return substitute(yes if test else no, values)
        return select(test, substitute(yes, values), substitute(no, values))

    def __repr__(self) -> str:
        return f"select({','.join(map(str, self.args))})"

    def cases(self) -> list[tuple[Truth, Size]]:
        test, yes, no = self.args
        return [(test, yes), (negate(test), no)]

    @property
    def chooses_constants(self) -> bool:
        return isinstance(self.args[1], int) and isinstance(self.args[2], int)


class Broadcast(_Call):
    """The first of the sizes that is not 1, or else 1.

    It is only made of sizes that an op has broadcast together, so those that are not 1 are equal
    and their order does not matter.
    """

    __slots__ = ()

    def interval(self, of: Callable[[Size], Interval]) -> Interval:
        return intervals.hull(*map(of, self.args))

    def rebuild(self, *args: Size) -> Size:
        return broadcast_of(args)

    @property
    def is_related(self) -> bool:
        """Whether two of the sizes share a symbol. If not, a split into cases shows nothing."""
        return sum(len(size.symbols) for size in self.args) > len(self.symbols)

    def cases(self) -> list[tuple[Truth, Size]]:
        if not self.is_related:
            return []
        all_ones = all_of(*(size == 1 for size in self.args))
        return [*((size != 1, size) for size in self.args), (all_ones, 1)]


def minimum(a: Size, b: Size) -> Size:
    return _extreme(Min, a, b)


def maximum(a: Size, b: Size) -> Size:
    return _extreme(Max, a, b)


def _lead(kind: type[Atom], a: Size, b: Size) -> Interval:
    """How far `a` is ahead of `b` as a candidate for the minimum or the maximum."""
    return range_of(a - b if kind is Max else b - a)


def _extreme(kind: type[Atom], a: Size, b: Size) -> Size:
    low, high = _lead(kind, b, a)
    if high <= 0 or low >= 0:
        return a if high <= 0 else b
    for outer, other in ((a, b), (b, a)):
        inner = atom_of(outer)
        if isinstance(inner, kind) and any(same(other, arg) for arg in inner.args):
            return outer
        if (rival := _only_rival(kind, outer, other)) is not None:
            return _extreme(kind, rival, other)
    return kind(*sorted((a, b), key=sort_key, reverse=True)).expr


def _only_rival(kind: type[Atom], size: Size, other: Size) -> Size | None:
    """Of `max(n-1,0)-1`, only `n-2` can beat 0. Repeated slices would otherwise nest."""
    if isinstance(size, int) or not isinstance(inner := atom_of(size - size.constant), kind):
        return None
    shift = size.constant
    for beaten, rival in (inner.args, inner.args[::-1]):
        # Shifted before it is clamped, a run-time integer could overflow.
        low, high = range_of(rival + shift)
        stays_exact = low > -(2**62) if shift < 0 else kind is Max or not shift or high < 2**62
        if stays_exact and _lead(kind, other, beaten + shift)[0] >= 0:
            return rival + shift
    return None


def as_excess(atom: Atom) -> Size:
    """A minimum or maximum written with `max(a-b,0)`, in which those of `a` and `b` cancel."""
    if not isinstance(atom, Min | Max):
        return atom.expr
    a, b = atom.args
    if isinstance(lead := a - b, Expr) and leading_coefficient(lead) < 0:
        a, b = b, a
    excess = maximum(a - b, 0)
    return b + excess if isinstance(atom, Max) else a - excess


def select(test: Truth, yes: Size, no: Size) -> Size:
    if not isinstance(test, Cond):
        return yes if test else no
    if test.relation == "!=":
        return select(negate(test), no, yes)
    yes, no = _given(test, True, yes), _given(test, False, no)
    if same(yes, no) or (test.relation == "==" and test == is_zero(yes - no)):
        return no
    if test.relation == ">=":
        if test in (yes >= no, yes > no):
            return maximum(yes, no)
        if test in (yes <= no, yes < no):
            return minimum(yes, no)
    return Ternary(test, yes, no).expr


def as_int(item: Truth | Size) -> Size:
    """A truth as 1 or 0, and a size as it is."""
    return select(item, 1, 0) if isinstance(item, bool | Cond) else item


def _given(test: Cond, holds: bool, size: Size) -> Size:
    """The size with every choice on the same test made."""

    def repeats(atom: Atom) -> bool:
        return isinstance(atom, Ternary) and atom.args[0] == test

    if isinstance(size, int) or not any(map(repeats, size.atoms)):
        return size
    return size.map_atoms(lambda atom: atom.args[1 if holds else 2] if repeats(atom) else atom.expr)


def broadcast_members(size: Size) -> tuple[Size, ...]:
    atom = atom_of(size)
    return atom.args if isinstance(atom, Broadcast) else (size,)


def _is_never_one(size: Size) -> bool:
    if isinstance(symbol := atom_of(size), Symbol):
        return not symbol.range[0] <= 1 <= symbol.range[1]
    return (size == 1) is False


def broadcast_of(sizes: Iterable[Size]) -> Size:
    """The size that these broadcast to, given that they do."""
    members = {sort_key(m): m for size in sizes for m in broadcast_members(size) if not same(m, 1)}
    ordered = [members[key] for key in sorted(members)]
    for member in ordered:
        if _is_never_one(member):
            return member
    return Broadcast(*ordered).expr if len(ordered) > 1 else ordered[0] if ordered else 1
