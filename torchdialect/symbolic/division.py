"""Floor division, its remainder, and 64-bit wrap-around.

Every identity here may assume that the divisor is not 0: a run with a zero divisor has failed.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from math import gcd
from typing import Any

from torchdialect.symbolic import intervals
from torchdialect.symbolic.errors import Undecided
from torchdialect.symbolic.expr import (
    Atom,
    Expr,
    Monomial,
    Size,
    Symbol,
    polynomial,
    range_of,
    terms_of,
)
from torchdialect.symbolic.intervals import INT64, Interval


class Quotient(Atom):
    """An atom of a dividend and a divisor."""

    __slots__ = ()
    sign = ""

    def __init__(self, n: Size, d: Size) -> None:
        # As when -2**63 is negated, or two divisors are merged: no op could compute it.
        if isinstance(d, int) and d > INT64[1]:
            raise Undecided("a divisor does not fit 64 bits")
        super().__init__(n, d)

    def __repr__(self) -> str:
        return self.sign.join(map(_grouped, self.args))


class FloorDiv(Quotient):
    __slots__ = ()
    sign = "//"

    def interval(self, of: Callable[[Size], Interval]) -> Interval:
        return intervals.floordiv(of(self.args[0]), of(self.args[1]))

    def rebuild(self, *args: Any) -> Size:
        return floordiv(*args)


class Mod(Quotient):
    """The remainder with the divisor's sign."""

    __slots__ = ()
    sign = "%"

    def interval(self, of: Callable[[Size], Interval]) -> Interval:
        (least, most), (low, high) = map(of, self.args)
        if least >= 0 and low >= 0:
            return 0, max(min(most, high - 1), 0)
        return min(low + 1, 0), max(high - 1, 0)

    def rebuild(self, *args: Any) -> Size:
        return mod(*args)


class Wrap(Atom):
    """A polynomial as 64-bit arithmetic computes it."""

    __slots__ = ()

    def interval(self, of: Callable[[Size], Interval]) -> Interval:
        inner = of(self.args[0])
        return inner if intervals.within(inner, INT64) else INT64

    def rebuild(self, *args: Any) -> Size:
        return wrap(args[0])

    def __repr__(self) -> str:
        return f"wrap({self.args[0]})"


def _grouped(size: Size) -> str:
    bare = size >= 0 if isinstance(size, int) else isinstance(size.atom, Symbol)
    return str(size) if bare else f"({size})"


def floordiv(n: Size, d: Size) -> Size:
    if isinstance(n, int) and isinstance(d, int):
        return n // d
    if isinstance(d, int) and d < 0:
        return floordiv(-n, -d)
    whole, rest = _divide(n, d)
    if isinstance(d, int) and isinstance(rest, int):
        return whole + rest // d
    if _is_own_remainder(rest, d):
        return whole
    factor, rest, smaller = _cancel(rest, d)
    if factor is not None:
        return whole + floordiv(rest, smaller)
    if isinstance(d, int) and isinstance(rest, Expr):
        return whole + _by_constant(rest, d)
    return whole + FloorDiv(rest, d).expr


def _by_constant(n: Expr, d: int) -> Size:
    common = gcd(n.content, d)
    if common > 1:  # (2x + 1) // 4 is x // 2
        return floordiv(polynomial({m: c // common for m, c in n.terms.items()}), d // common)
    if all(c < 0 for monomial, c in n.terms.items() if monomial):  # -x // 4 is -((x + 3) // 4)
        return -floordiv(d - 1 - n, d)
    for atom in n.atoms:  # (x // a + y) // d is (x + a*y) // (a*d)
        if isinstance(atom, FloorDiv) and isinstance(a := atom.args[1], int):
            others = n - atom.expr
            if all(atom not in monomial for monomial in terms_of(others)):
                return floordiv(atom.args[0] + a * others, a * d)
    return FloorDiv(n, d).expr


def mod(n: Size, d: Size) -> Size:
    if isinstance(n, int) and isinstance(d, int):
        return n % d
    if isinstance(d, int) and d < 0:
        return -mod(-n, -d)
    _, rest = _divide(n, d)
    if isinstance(d, int) and isinstance(rest, int):
        return rest % d
    if isinstance(d, int):
        rest = polynomial({m: c % d if c > d else c for m, c in terms_of(rest).items()})
    if _is_own_remainder(rest, d):
        return rest
    factor, rest, smaller = _cancel(rest, d)
    if factor is not None:
        return factor * mod(rest, smaller)
    if isinstance(rest, Expr) and any(_is_mod_multiple(atom, d) for atom in rest.atoms):
        # (y - x % (k*d)) % d is (y - x) % d
        return mod(rest.map_atoms(lambda a: a.args[0] if _is_mod_multiple(a, d) else a.expr), d)
    return Mod(rest, d).expr


def _is_mod_multiple(atom: Atom, d: Size) -> bool:
    return isinstance(atom, Mod) and not terms_of(_divide(atom.args[1], d)[1])


def as_quotient(atom: Atom) -> Size:
    """A remainder written with the quotient, so that it may cancel against one."""
    if isinstance(atom, Mod):
        n, d = atom.args
        return n - d * (n // d)
    return atom.expr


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


def _is_own_remainder(n: Size, d: Size) -> bool:
    low, high = range_of(n)
    return low == high == 0 or (low >= 0 and high < range_of(d)[0])


def without(monomial: Monomial, factors: Monomial) -> Monomial | None:
    """The monomial divided by another, or None if that does not go."""
    rest = list(monomial)
    for atom in factors:
        if atom not in rest:
            return None
        rest.remove(atom)
    return tuple(rest)


def _divide(n: Size, d: Size) -> tuple[Size, Size]:
    """`whole` and `rest` with `n == whole * d + rest`, taking out what divides exactly."""
    divisor = terms_of(d)
    if not divisor:
        raise ZeroDivisionError("integer division by zero")
    if len(divisor) > 1:
        exact = _long_division(n, d)
        return (0, n) if exact is None else (exact, 0)
    ((factors, k),) = divisor.items()
    whole: dict[Monomial, int] = {}
    for monomial, c in terms_of(n).items():
        cofactor = without(monomial, factors)
        if cofactor is not None and (c % k == 0 or not monomial):
            whole[cofactor] = c // k
    quotient = polynomial(whole)
    return quotient, n - quotient * d


def _long_division(n: Size, d: Size) -> Size | None:
    factors, k = _leading_term(d)
    quotient: Size = 0
    while terms_of(n):
        monomial, c = _leading_term(n)
        cofactor = without(monomial, factors)
        if cofactor is None or c % k:
            return None
        step = polynomial({cofactor: c // k})
        quotient, n = quotient + step, n - step * d
    return quotient


def _leading_term(size: Size) -> tuple[Monomial, int]:
    return max(terms_of(size).items(), key=lambda term: (len(term[0]), term[0][::-1]))


def common_factor(*sizes: Size) -> tuple[Monomial, int]:
    """The atoms and the number that divide every term."""
    terms = [term for size in sizes for term in terms_of(size).items()]
    shared = Counter(terms[0][0])
    for monomial, _ in terms[1:]:
        shared &= Counter(monomial)
    return tuple(sorted(shared.elements())), gcd(*(c for _, c in terms))


def _cancel(n: Size, d: Size) -> tuple[Size | None, Size, Size]:
    """The common factor of a fraction, if it has one, and the fraction without it."""
    atoms, k = common_factor(n, d)
    if not atoms and k == 1:
        return None, n, d
    factor = polynomial({atoms: k})
    return factor, _divide(n, factor)[0], _divide(d, factor)[0]
