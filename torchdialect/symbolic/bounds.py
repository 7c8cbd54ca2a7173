"""How small and how large a size can be, from the intervals and the inequalities on record."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, starmap, takewhile
from math import inf
from typing import TypeAlias

from torchdialect.symbolic import intervals
from torchdialect.symbolic.budget import Budget
from torchdialect.symbolic.expr import (
    Atom,
    Cond,
    Expr,
    FloorDiv,
    Mod,
    Size,
    Symbol,
    as_quotient,
    is_opaque,
    leading_coefficient,
    terms_of,
    weight_of,
)
from torchdialect.symbolic.history import History
from torchdialect.symbolic.intervals import EVERYTHING, Interval
from torchdialect.symbolic.piecewise import Max, Min

# These bound the work on one question; past them the answer is "not proved".
_MAX_LOWERINGS = 3
_MAX_RELATED = 12


def primitive(size: Expr) -> tuple[int, Expr]:
    """`k` and `p` with `size == k*p + constant`, the same `p` for all such sizes."""
    k = size.content * (1 if leading_coefficient(size) > 0 else -1)
    return k, Expr({monomial: c // k for monomial, c in size.terms.items() if monomial})


def replace(size: Expr, atom: Atom, value: Size) -> Size:
    return size.map_atoms(lambda other: value if other == atom else other.expr)


_Link: TypeAlias = "tuple[Cond, _Link | None]"


class Bounds(History):
    def __init__(self) -> None:
        super().__init__()
        self._bounds: dict[Atom | Expr, Interval] = {}
        self._mentions: dict[Symbol, _Link | None] = {}
        """The facts on each symbol as a linked list `(fact, rest)`, newest first."""
        self.budget = Budget()

    def _nonnegative(self, size: Size, lowerings: int = _MAX_LOWERINGS) -> bool:
        self.budget.spent += weight_of(size)
        low, high = self._interval(size)
        if low >= 0 or high < 0 or not lowerings or isinstance(size, int):
            return low >= 0
        cache, key = self.version.cache, ("nonnegative", size, lowerings)
        if key not in cache:
            if not self.budget.allows_search:
                return False
            left = 0 if is_opaque(size) else lowerings - 1
            ways = takewhile(lambda _: self.budget.allows_search, self._lower(size, left))
            cache[key] = self._grows_from_nonnegative(size) or any(starmap(self._nonnegative, ways))
        return cache[key]

    def _interval_says_all(self, size: Expr) -> bool:
        """Whether it is a plain sum of symbols, which no inequality ties to one another."""
        is_linear = size.depth == 0 and all(len(monomial) < 2 for monomial in size.terms)
        return is_linear and all(fact.relation != ">=" for fact in self._related(size))

    def _grows_from_nonnegative(self, size: Expr) -> bool:
        """Counted from each atom's least value, is every term positive? `a*b >= a` if `b >= 1`."""
        if all(len(monomial) < 2 for monomial in size.terms):
            return False
        lows = {atom: self._atom_interval(atom)[0] for atom in size.atoms}
        if -inf in lows.values():
            return False
        self.budget.spent += size.weight * max(map(len, size.terms))
        shifted = size.map_atoms(lambda atom: atom.expr + int(lows[atom]))
        return all(c >= 0 for c in terms_of(shifted).values())

    def _lower(self, size: Expr, left: int) -> Iterator[tuple[Size, int]]:
        """Sizes such that `size` is not negative if one of them is not, and how often to go on."""
        for atom in size.atoms[::-1]:
            in_product = any(atom in monomial and len(monomial) > 1 for monomial in size.terms)
            if not (atom.args or in_product) or any(m.count(atom) > 1 for m in size.terms):
                continue
            self.budget.spent += size.weight
            rest = replace(size, atom, 0)
            slope = replace(size, atom, 1) - rest
            low, high = self._interval(slope)
            if in_product and (low >= 0 or high <= 0):
                worst = self._atom_interval(atom)[0 if low >= 0 else 1]
                if worst and abs(worst) != inf:
                    yield rest + slope * int(worst), left
            if isinstance(atom, FloorDiv) and (low >= 0 or high <= 0):
                n, d = atom.args
                if self._interval(d)[0] > 0:  # n - d < d*(n//d) <= n, and size is an integer.
                    yield d * rest + slope * (n - d + 1 if low >= 0 else n) + d - 1, left
            elif isinstance(atom, Mod):
                yield rest + slope * as_quotient(atom), left
            elif (isinstance(atom, Min) and high <= 0) or (isinstance(atom, Max) and low >= 0):
                yield from ((rest + slope * arg, left) for arg in atom.args)
        for fact in self._related(size):
            if fact.relation == ">=" and len(fact.args[0].atoms) > 1:
                known = fact.args[0]
                ratios = {size.terms.get(m, 0) // c for m, c in known.terms.items() if m}
                yield from ((size - k * known, min(left, 1)) for k in sorted(ratios) if k > 0)

    def _related(self, node: Expr | Atom, most: int = _MAX_RELATED) -> list[Cond]:
        """The latest facts on each of the node's symbols."""
        facts = (islice(self._facts_on(symbol), most) for symbol in sorted(node.symbols))
        return list(dict.fromkeys(fact for some in facts for fact in some))

    def _mention(self, fact: Cond) -> None:
        for symbol in fact.symbols:
            self.write(self._mentions, symbol, (fact, self._mentions.get(symbol)))

    def _facts_on(self, symbol: Symbol) -> Iterator[Cond]:
        link = self._mentions.get(symbol)
        while link:
            fact, link = link
            yield fact

    def _interval(self, size: Size) -> Interval:
        if isinstance(size, int):
            return size, size
        result = size.interval(self._atom_interval)
        if self._bounds and size.atom is None:
            k, part = primitive(size)
            if part in self._bounds:
                scaled = intervals.multiply(self._bounds[part], (k, k))
                result = intervals.meet(result, intervals.add(scaled, (size.constant,) * 2))
        return result

    def _atom_interval(self, atom: Atom) -> Interval:
        cache = self.version.cache
        if atom not in cache:
            known = self._bounds.get(atom, EVERYTHING)
            cache[atom] = intervals.meet(atom.interval(self._interval), known)
        return cache[atom]
