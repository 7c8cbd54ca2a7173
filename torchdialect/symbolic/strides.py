"""Sums of quotients by one constant, as the lengths of strided slices and of chunks are."""

from __future__ import annotations

from torchdialect.symbolic.expr import Expr, FloorDiv, Size, polynomial, total, weight_of, without


def join_strides(size: Expr) -> Size:
    """The size, shorter if it can be, by `n//3 + (n+1)//3 + (n+2)//3 == n` for any divisor."""
    for monomial, c in size.terms.items():
        for atom in (each for each in monomial if isinstance(each, FloorDiv)):
            n, d = atom.args
            if isinstance(d, int) and d <= len(size.terms):
                factor = polynomial({without(monomial, (atom,)) or (): c})
                joined = size + factor * (n - total((n + i) // d for i in range(d)))
                if weight_of(joined) < size.weight:
                    return joined
    return size
