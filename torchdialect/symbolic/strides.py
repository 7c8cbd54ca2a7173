"""Sums of quotients by one constant, as the lengths of strided slices are."""

from __future__ import annotations

from torchdialect.symbolic.expr import Expr, FloorDiv, Size, polynomial, terms_of, total, without


def join_strides(size: Expr) -> Size:
    """The size with `n//3 + (n+1)//3 + (n+2)//3` written as `n`, for any divisor."""
    for monomial, c in size.terms.items():
        for atom in monomial:
            if isinstance(atom, FloorDiv) and isinstance(d := atom.args[1], int):
                if d > len(size.terms):
                    continue
                n = atom.args[0]
                factor = polynomial({without(monomial, (atom,)) or (): c})
                strides = factor * total((n + i) // d for i in range(d))
                if all(size.terms.get(m) == k for m, k in terms_of(strides).items() if m):
                    joined = size - strides + factor * n
                    if len(terms_of(joined)) < len(size.terms):
                        return joined
    return size
