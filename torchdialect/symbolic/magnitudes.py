"""How large arithmetic on sizes can get, which tells whether a float holds it exactly."""

from __future__ import annotations

from functools import partial, reduce

from torchdialect.symbolic import intervals
from torchdialect.symbolic.expr import Atom, Monomial, Size, Symbol, terms_of
from torchdialect.symbolic.intervals import Interval
from torchdialect.symbolic.prover import Prover

# Assumed of any one size, and of a product of different sizes, which counts elements.
_ONE_SIZE: Interval = (-(2**31), 2**31)
_ELEMENTS: Interval = (-(2**40), 2**40)


def magnitude(facts: Prover, size: Size) -> float:
    """A bound on the absolute value."""
    low, high = _interval(facts, size)
    return max(-low, high)


def _interval(facts: Prover, size: Size) -> Interval:
    terms = (intervals.multiply((c, c), _of_product(facts, m)) for m, c in terms_of(size).items())
    return intervals.meet(reduce(intervals.add, [(0, 0), *terms]), facts.interval(size))


def _of_product(facts: Prover, factors: Monomial) -> Interval:
    each = [_of_atom(facts, atom) for atom in factors]
    whole = reduce(intervals.multiply, [(1, 1), *each])
    counts_elements = (
        len(set(factors)) == len(factors)
        and all(symbol.is_size for atom in factors for symbol in atom.symbols)
        and all(intervals.within(limits, _ONE_SIZE) for limits in each)
    )
    return intervals.meet(whole, _ELEMENTS) if counts_elements else whole


def _of_atom(facts: Prover, atom: Atom) -> Interval:
    is_size = isinstance(atom, Symbol) and atom.is_size
    assumed = _ONE_SIZE if is_size else atom.interval(partial(_interval, facts))
    return intervals.meet(assumed, facts.interval(atom.expr))
