"""Floats that are made from sizes, followed as quotients while rounding cannot change a `floor`.

A `SizeFloat` equals its quotient in every run in which that is a whole number over a power of two,
and is close to it in the others. Adding an exact float keeps this true, and so does dividing by
one. Multiplying does not: `n / 49 * 49` is below `n` for `n = 1`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import isfinite

from torchdialect.semantics import primitives as p
from torchdialect.semantics.values import Scalar, Unknown
from torchdialect.symbolic import DType, Expr, Facts, Size, Truth, Undecided, select
from torchdialect.symbolic.dtypes import F32, F64
from torchdialect.symbolic.expr import common_factor
from torchdialect.symbolic.magnitudes import magnitude

_DIGITS = {F32: 24, F64: 53}
_MAX_DENOMINATOR = 1024


class SizeFloat(Unknown):
    """About `top / bottom`, and not finite if `bottom` is 0. To most rules it is just unknown."""

    def __init__(self, top: Size, bottom: Size = 1, slack: float = 0, dtype: DType = F64) -> None:
        super().__init__("float", top, bottom)
        self.top, self.bottom = top, bottom
        self.slack = slack
        """How far the float times `bottom` can be from `top`. If 0, `bottom` is a power of two."""
        self.dtype = dtype
        """One that holds it with no further rounding."""


def fraction_near(x: float, dtype: DType, leeway: int = 1) -> tuple[int, int] | None:
    """A simple fraction such that each product with it that a float holds is that with `x` too.

    With a `leeway` above 1, the product with `x` may also round to a little more.
    """
    top, bottom = x.as_integer_ratio()
    for denominator in range(1, _MAX_DENOMINATOR + 1):
        numerator = round(x * denominator)
        excess = (top * denominator - numerator * bottom) << (_DIGITS[dtype] + 1)
        if -numerator * bottom <= excess <= leeway * numerator * bottom:
            return numerator, denominator
    return None


class FloatArithmetic:
    """The primitives in one dtype. Each raises `Undecided` where rounding might show."""

    def __init__(self, facts: Facts, dtype: DType) -> None:
        if dtype not in _DIGITS:
            raise Undecided(f"a size is not followed into {dtype}")
        self._facts, self._dtype = facts, dtype

    def compute(self, primitive: p.Primitive, operands: Sequence[Scalar]) -> Scalar:
        if primitive not in _PRIMITIVES:
            raise Undecided(f"a size is not followed through `{primitive.name}`")
        tests, numbers = operands[: primitive.tests], operands[primitive.tests :]
        return _PRIMITIVES[primitive](self, *tests, *map(_as_quotient, numbers))

    def convert(self, x: Expr | SizeFloat) -> SizeFloat:
        if isinstance(x, Expr):
            return self._rounded(x, 1, 0)
        is_held = _DIGITS[x.dtype] <= _DIGITS[self._dtype]
        return x if is_held else self._rounded(x.top, x.bottom, x.slack)

    def _rounded(self, top: Size, bottom: Size, slack: float) -> SizeFloat:
        """The float nearest to a result that is off by `slack` at most."""
        facts, limit = self._facts, 2 ** _DIGITS[self._dtype]
        common = common_factor(top, bottom)[1] * (-1 if facts.proves(bottom < 0) else 1)
        top, bottom, slack = top // common, bottom // common, slack / abs(common)
        most = max(magnitude(facts, top), 1)
        if most > limit or magnitude(facts, bottom) > 2**62:
            raise Undecided(f"{top} / {bottom} may be too large for {self._dtype}")
        twos = bottom & -bottom if isinstance(bottom, int) else 1
        odd = bottom // twos
        if facts.proves(odd != 0) and facts.proves(top % odd == 0):
            return SizeFloat(facts.simplify(top // odd), twos, 0, self._dtype)
        return SizeFloat(top, bottom, slack + (most + slack) / limit, self._dtype)

    # Arithmetic

    def negative(self, x: SizeFloat) -> SizeFloat:
        return SizeFloat(-x.top, x.bottom, x.slack, self._dtype)

    def add(self, a: SizeFloat, b: SizeFloat) -> SizeFloat:
        a, b = _exact_last(a, b)
        top = a.top * b.bottom + b.top * a.bottom
        return self._rounded(top, a.bottom * b.bottom, a.slack * int(b.bottom))

    def subtract(self, a: SizeFloat, b: SizeFloat) -> SizeFloat:
        return self.add(a, self.negative(b))

    def multiply(self, a: SizeFloat, b: SizeFloat) -> SizeFloat:
        a, b = _exact_last(*((b, a) if isinstance(a.top, int) else (a, b)))
        top, bottom = b.top, int(b.bottom)
        if a.slack:
            if not (isinstance(top, int) and top.bit_count() == 1):
                raise Undecided("the product may magnify a rounding error")
            return self._rounded(a.top * top, a.bottom * bottom, a.slack * abs(top))
        if isinstance(top, int) and bottom > _MAX_DENOMINATOR:
            fraction = fraction_near(abs(top) / bottom, self._dtype)
            if fraction is not None:
                numerator = a.top * fraction[0] * (1 if top > 0 else -1)
                slack = magnitude(self._facts, numerator) / 2 ** _DIGITS[self._dtype]
                return self._rounded(numerator, a.bottom * fraction[1], slack)
        return self._rounded(a.top * top, a.bottom * bottom, 0)

    def divide(self, a: SizeFloat, b: SizeFloat) -> SizeFloat:
        if b.slack and (a.slack or not self._is_exact_unless_zero(b, a.top)):
            raise Undecided("the divisor may have been rounded")
        if (b.top == 0) is True:
            raise Undecided("the quotient is not finite")
        return self._rounded(
            a.top * b.bottom, a.bottom * b.top, a.slack and a.slack * int(b.bottom)
        )

    def _is_exact_unless_zero(self, x: SizeFloat, dividend: Size) -> bool:
        """A dividend of 0 hides rounding. What a view says of sizes holds only if none is 0."""
        facts = self._facts
        if not facts.proves(x.bottom != 0) or x.slack >= 1:
            return False
        with facts.scope():
            return not facts.assume(dividend != 0) or facts.proves(x.top % x.bottom == 0)

    def remainder(self, a: SizeFloat, b: SizeFloat) -> SizeFloat:
        if a.slack or b.slack:
            raise Undecided("the operands may have been rounded")
        return self.subtract(a, self.multiply(self.trunc(self.divide(a, b)), b))

    # Comparing and choosing

    def sign(self, x: SizeFloat) -> Size:
        """An integer that is negative, 0 or positive just where the float is."""
        if x.slack >= 1 or not self._facts.proves(x.bottom > 0):
            raise Undecided("the sign of the float is not known")
        return x.top

    def compare(self, test: Callable[[Size], Truth], a: SizeFloat, b: SizeFloat) -> Truth:
        return self._facts.simplify(test(self.sign(self.subtract(a, b))))

    def where(self, test: Truth, a: SizeFloat, b: SizeFloat) -> SizeFloat:
        if isinstance(test, bool):
            return a if test else b
        m, n = int(a.bottom), int(b.bottom)
        top = self._facts.simplify(select(test, a.top * n, b.top * m))
        return self._rounded(top, m * n, max(a.slack * n, b.slack * m))

    def minimum(self, a: SizeFloat, b: SizeFloat) -> SizeFloat:
        return self.where(self.compare(_is_negative, a, b), a, b)

    def maximum(self, a: SizeFloat, b: SizeFloat) -> SizeFloat:
        return self.where(self.compare(_is_negative, a, b), b, a)

    def absolute(self, x: SizeFloat) -> SizeFloat:
        return self.where(self._facts.simplify(self.sign(x) < 0), self.negative(x), x)

    def copysign(self, a: SizeFloat, b: SizeFloat) -> SizeFloat:
        """Only where it changes nothing, since a quotient does not tell 0.0 from -0.0."""
        x, y = self.sign(a), self.sign(b)
        if not (self._facts.proves((x <= 0) | (y > 0)) and self._facts.proves((x >= 0) | (y < 0))):
            raise Undecided("the signs may differ")
        return a

    # Rounding to a whole number

    def floor(self, x: SizeFloat) -> SizeFloat:
        """A quotient that is not whole is at least `1 / bottom` from any whole number."""
        if x.slack >= 1 or not self._facts.proves(x.bottom != 0):
            raise Undecided("the float may be far from its quotient")
        return SizeFloat(self._facts.simplify(x.top // x.bottom), dtype=self._dtype)

    def ceil(self, x: SizeFloat) -> SizeFloat:
        if self._facts.proves(x.bottom > 0):  # As integer code writes it.
            return self.floor(SizeFloat(x.top + x.bottom - 1, x.bottom, x.slack))
        return self.negative(self.floor(self.negative(x)))

    def trunc(self, x: SizeFloat) -> SizeFloat:
        is_negative = (x.top < 0) & (x.bottom > 0) | (x.top > 0) & (x.bottom < 0)
        return self.where(self._facts.simplify(is_negative), self.ceil(x), self.floor(x))

    def roundeven(self, x: SizeFloat) -> SizeFloat:
        raised = self.add(x, SizeFloat(1, 2))
        whole = self.floor(raised).top
        is_tie = self._facts.simplify(raised.top % raised.bottom == 0)
        return SizeFloat(select(is_tie, whole - whole % 2, whole), dtype=self._dtype)


def _as_quotient(x: Scalar) -> SizeFloat:
    if isinstance(x, SizeFloat):
        return x
    if isinstance(x, float) and isfinite(x):
        return SizeFloat(*x.as_integer_ratio())
    raise Undecided(f"{x} is not a quotient of sizes")


def _exact_last(a: SizeFloat, b: SizeFloat) -> tuple[SizeFloat, SizeFloat]:
    if a.slack and b.slack:
        raise Undecided("both operands may have been rounded")
    return (b, a) if b.slack else (a, b)


def _is_negative(n: Size) -> Truth:
    return n < 0


def _comparing(test: Callable[[Size], Truth]) -> Callable[..., Truth]:
    return lambda arithmetic, a, b: arithmetic.compare(test, a, b)


_NAMES = """negative add subtract multiply divide remainder where minimum maximum absolute copysign
floor ceil trunc roundeven"""
_PRIMITIVES: dict[p.Primitive, Callable[..., Scalar]] = {
    **{getattr(p, name): getattr(FloatArithmetic, name) for name in _NAMES.split()},
    p.less: _comparing(_is_negative),
    p.less_equal: _comparing(lambda n: n <= 0),
    p.equal: _comparing(lambda n: n == 0),
    p.not_equal: _comparing(lambda n: n != 0),
}
