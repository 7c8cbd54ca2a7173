"""What an equation between two products says about their factors."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, product

from torchdialect.symbolic.expr import Atom, Expr, FloorDiv, Monomial, Size, Truth, same
from torchdialect.symbolic.piecewise import Broadcast, Max, Min

_MAX_CHOICES = 64

Bound = tuple[Atom, int, Size]
"""`k * atom` is at most, or at least, a size."""


def tight_factors(equation: Expr) -> list[Truth]:
    """From `16*(h//4)*(w//4) == h*w`, that `4*(h//4) == h` and `4*(w//4) == w`.

    The equation has two terms, of which every factor is positive. If it stays true when the factors
    of one side rise to their bounds and those of the other fall to theirs, then all were there.
    """
    (left, a), (right, b) = equation.terms.items()
    for small, large in (((left, a), (right, -b)), ((right, -b), (left, a))):
        options = [*_bounds(small[0], above=True), *_bounds(large[0], above=False)]
        for choice in islice(product(*options), _MAX_CHOICES):
            raised, lowered = small[1], large[1]
            for index, (_, k, bound) in enumerate(choice):
                if index < len(small[0]):
                    raised, lowered = raised * bound, lowered * k  # type: ignore[assignment]
                else:
                    lowered *= bound  # type: ignore[assignment]
            if same(raised, lowered):
                return [k * atom.expr == bound for atom, k, bound in choice]
    return []


def _bounds(factors: Monomial, above: bool) -> Iterator[list[Bound]]:
    for atom in factors:
        found: list[Bound] = []
        if above and isinstance(atom, FloorDiv) and isinstance(atom.args[1], int):
            found = [(atom, atom.args[1], atom.args[0])]
        elif isinstance(atom, Min if above else Max | Broadcast):
            found = [(atom, 1, arg) for arg in atom.args if above or _is_size(arg)]
        yield [*found, (atom, 1, atom.expr)]


def _is_size(size: Size) -> bool:
    return (size >= 0) is True
