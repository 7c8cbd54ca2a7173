"""64-bit wrap-around."""

from __future__ import annotations

from collections.abc import Callable

from torchdialect.symbolic import intervals
from torchdialect.symbolic.expr import Atom, Expr, Size, polynomial, range_of, terms_of
from torchdialect.symbolic.intervals import INT64, Interval


class Wrap(Atom):
    """A polynomial as 64-bit arithmetic computes it."""

    __slots__ = ()

    def interval(self, of: Callable[[Size], Interval]) -> Interval:
        inner = of(self.args[0])
        return inner if intervals.within(inner, INT64) else INT64

    def rebuild(self, *args: Size) -> Size:
        return wrap(args[0])

    def __repr__(self) -> str:
        return f"wrap({self.args[0]})"


def wrap(size: Size) -> Size:
    """What a signed 64-bit register holds after computing `size`."""
    if isinstance(size, Expr):
        if _is_size_arithmetic(size) or intervals.within(range_of(size), INT64):
            return size
        # Wrapping once at the end gives the same bits as wrapping at each step.
        size = size.map_atoms(lambda atom: atom.args[0] if isinstance(atom, Wrap) else atom.expr)
    size = polynomial({m: (c + 2**63) % 2**64 - 2**63 for m, c in terms_of(size).items()})
    return size if intervals.within(range_of(size), INT64) else Wrap(size).expr


def _is_size_arithmetic(size: Expr) -> bool:
    """Products of sizes are assumed to fit, but not `size + INT64_MAX`."""
    return (
        all(symbol.is_size for symbol in size.symbols)
        and all(abs(c) <= (2**40 if m else 2**62) for m, c in size.terms.items())
        and all(_is_modest(atom) for monomial in size.terms for atom in monomial)
    )


def _is_modest(atom: Atom) -> bool:
    parts = [arg for arg in atom.args if isinstance(arg, int | Expr)]
    return not isinstance(atom, Wrap) and all(
        abs(part) <= 2**40 if isinstance(part, int) else _is_size_arithmetic(part) for part in parts
    )
