"""What MLIR simplifies as it reads an affine expression. We do too, so as to print alike."""

from __future__ import annotations

import math
from collections.abc import Callable

from xdsl.ir.affine import (
    AffineBinaryOpExpr,
    AffineBinaryOpKind,
    AffineConstantExpr,
    AffineDimExpr,
    AffineExpr,
    AffineSymExpr,
)

ADD, MUL, MOD = AffineBinaryOpKind.Add, AffineBinaryOpKind.Mul, AffineBinaryOpKind.Mod
FLOORDIV, CEILDIV = AffineBinaryOpKind.FloorDiv, AffineBinaryOpKind.CeilDiv


def combine(
    kind: AffineBinaryOpKind, left: AffineExpr | int, right: AffineExpr | int
) -> AffineExpr:
    a, b = (AffineConstantExpr(x) if isinstance(x, int) else x for x in (left, right))
    simpler = _RULES[kind](a, b)
    if isinstance(simpler, int):
        simpler = AffineConstantExpr(simpler) if -(2**63) <= simpler < 2**63 else None
    if simpler is not None:
        return simpler
    if kind in (ADD, MUL) and _swaps(a, b):
        a, b = b, a
    return AffineBinaryOpExpr(kind, a, b)


def constant_of(expr: AffineExpr) -> int | None:
    return expr.value if isinstance(expr, AffineConstantExpr) else None


def is_symbolic(expr: AffineExpr) -> bool:
    """Whether it holds no dimension."""
    if isinstance(expr, AffineBinaryOpExpr):
        return is_symbolic(expr.lhs) and is_symbolic(expr.rhs)
    return not isinstance(expr, AffineDimExpr)


def split(expr: AffineExpr, kind: AffineBinaryOpKind) -> tuple[AffineExpr, int | None]:
    """`(e, c)` for `e <kind> c` with a constant `c`, and otherwise `(expr, None)`."""
    if (sides := _sides(expr, kind)) and (value := constant_of(sides[1])) is not None:
        return sides[0], value
    return expr, None


def _sides(expr: AffineExpr, kind: AffineBinaryOpKind) -> tuple[AffineExpr, AffineExpr] | None:
    return (
        (expr.lhs, expr.rhs) if isinstance(expr, AffineBinaryOpExpr) and expr.kind is kind else None
    )


def _swaps(a: AffineExpr, b: AffineExpr) -> bool:
    """Plain dimensions come first; they and plain symbols stand in order of position."""
    if type(a) is type(b) and isinstance(a, AffineDimExpr | AffineSymExpr):
        return a.position > b.position  # type: ignore[attr-defined]
    return isinstance(a, AffineSymExpr) and isinstance(b, AffineDimExpr)


def _add(a: AffineExpr, b: AffineExpr) -> AffineExpr | int | None:
    x, y = constant_of(a), constant_of(b)
    if x is not None and y is not None:
        return x + y
    if x is not None or (is_symbolic(a) and not is_symbolic(b)):
        return combine(ADD, b, a)
    if y == 0:
        return a
    rest, offset = split(a, ADD)
    if offset is not None and y is not None:
        return combine(ADD, rest, offset + y)
    (first, m), (second, n) = split(a, MUL), split(b, MUL)
    if first == second:
        return combine(MUL, first, (1 if m is None else m) + (1 if n is None else n))
    if offset is not None:
        return combine(ADD, combine(ADD, rest, b), offset)
    if (remainder := _remainder(a, second, n)) is not None:
        return remainder
    terms, product = _sides(a, ADD), _sides(b, MUL)
    if terms and product and _sides(product[0], FLOORDIV):
        last = _add(terms[1], b)
        return None if last is None else combine(ADD, terms[0], last)
    return None


def _remainder(a: AffineExpr, scaled: AffineExpr, factor: int | None) -> AffineExpr | None:
    """`a + scaled * factor` as `a mod q`, if it is `a - (a floordiv q) * q`."""
    if factor == -1 and (product := _sides(scaled, MUL)):
        quotient, q = product
    elif factor is not None and factor < 0:
        quotient, q = scaled, AffineConstantExpr(-factor)
    else:
        return None
    return combine(MOD, a, q) if _sides(quotient, FLOORDIV) == (a, q) else None


def _multiply(a: AffineExpr, b: AffineExpr) -> AffineExpr | int | None:
    x, y = constant_of(a), constant_of(b)
    if x is not None and y is not None:
        return x * y
    if x is not None or (is_symbolic(a) and not is_symbolic(b)):
        return combine(MUL, b, a)
    if y in (0, 1):
        return a if y else b
    rest, factor = split(a, MUL)
    if factor is None:
        return None
    if y is not None:
        return combine(MUL, rest, combine(MUL, factor, y))
    return combine(MUL, combine(MUL, rest, b), factor)


def _divide(a: AffineExpr, b: AffineExpr, up: bool = False) -> AffineExpr | int | None:
    x, y = constant_of(a), constant_of(b)
    if y is None and a == b:
        return 1
    if not y:
        return None
    if x is not None:
        return -(-x // y) if up else x // y
    if y == 1:
        return a
    rest, factor = split(a, MUL)
    if factor is not None and factor % y == 0:
        return combine(MUL, rest, factor // y)
    if not up and (terms := _sides(a, ADD)) and any(_divisor(each) % y == 0 for each in terms):
        return combine(ADD, combine(FLOORDIV, terms[0], y), combine(FLOORDIV, terms[1], y))
    return None


def _modulo(a: AffineExpr, b: AffineExpr) -> AffineExpr | int | None:
    x, y = constant_of(a), constant_of(b)
    if y is None and a == b:
        return 0
    if y is None or y < 1:
        return None
    if x is not None:
        return x % y
    if _divisor(a) % y == 0:
        return 0
    if terms := _sides(a, ADD):
        for term, other in (terms, terms[::-1]):
            if _divisor(term) % y == 0:
                return combine(MOD, other, y)
    rest, modulus = split(a, MOD)
    if modulus is not None and modulus >= 1 and modulus % y == 0:
        return combine(MOD, rest, y)
    return None


def _divisor(expr: AffineExpr) -> int:
    """The largest number known to divide the expression."""
    if not isinstance(expr, AffineBinaryOpExpr):
        return abs(expr.value) if isinstance(expr, AffineConstantExpr) else 1
    left = _divisor(expr.lhs)
    if expr.kind in (FLOORDIV, CEILDIV):
        by = constant_of(expr.rhs)
        return abs(left // by) if by and left % by == 0 else 1
    return left * _divisor(expr.rhs) if expr.kind is MUL else math.gcd(left, _divisor(expr.rhs))


_RULES: dict[AffineBinaryOpKind, Callable[[AffineExpr, AffineExpr], AffineExpr | int | None]] = {
    ADD: _add,
    MUL: _multiply,
    FLOORDIV: _divide,
    CEILDIV: lambda a, b: _divide(a, b, up=True),
    MOD: _modulo,
}
