"""What is left of an f64 after whole periods, exactly, however large it is.

IREE demotes f64 to f32 unless told not to, so nothing here counts on the width of the float.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from math import inf, nan, pi
from typing import Protocol, cast

from torchdialect.semantics.primitives import Element, floor, where
from torchdialect.symbolic.dtypes import S64

_BITS = 26
"""Of a digit. Three hold any double, and an `i64` holds a sum of their products."""
_BASE = 2**_BITS
_PLACES = 6
"""No double is within 2**-62 of a multiple of pi/2, so this many digits leave 53 good bits."""
_SHIFTS = (32, 16, 8, 4, 2, 1)
"""They add up to more digits than the greatest double has."""


class _Looping(Protocol):
    def loop_while(
        self,
        initial: Sequence[Element],
        test: Callable[..., Element],
        body: Callable[..., Sequence[Element]],
    ) -> list[Element]: ...


def long_remainder(a: Element, b: Element) -> Element:
    """By long division in base 2, where no step rounds. It has the sign of `a`."""
    loop_while, size = cast(_Looping, a.backend).loop_while, abs(b)
    start = where((abs(a) < inf) & (size > 0), abs(a), nan)
    # `step > 0` ends both loops on a machine that flushes tiny numbers to zero.
    (top,) = loop_while(
        [size], lambda step: (step > 0) & (step * 2 <= start), lambda step: [step * 2]
    )
    rest, _ = loop_while(
        [start, top],
        lambda rest, step: (step > 0) & (rest >= size),
        lambda rest, step: [where(rest >= step, rest - step, rest), step / 2],
    )
    return where(abs(a) < size, a, where(a < 0, -rest, rest))


@cache
def _digits_of_inverse_pi(count: int) -> list[int]:
    """Those after the point, from Machin's formula."""
    one = _BASE ** (count + 1)

    def arccot(n: int) -> int:
        return sum(
            (-1) ** (k // 2) * (one // n**k // k) for k in range(1, one.bit_length() // 2, 2)
        )

    inverse = one * one // (16 * arccot(5) - 4 * arccot(239))
    return [inverse // _BASE**place % _BASE for place in range(count, 0, -1)]


def reduced_angle(x: Element, is_cosine: bool) -> Element:
    """An angle of at most pi/2 whose sine is the sine or the cosine of `x`, which is at least 1.

    This is Payne and Hanek's method: of `x / pi`, only the digits around the point are computed.
    """
    is_finite = x < inf
    rest = where(is_finite, x, 1)
    zero = rest.backend.cast(0, S64)
    table = [0, 0, 0, *_digits_of_inverse_pi(sum(_SHIFTS) + _PLACES)]
    window = [zero.like(digit) for digit in table]
    for shift in _SHIFTS:
        is_large = rest >= float(_BASE**shift)
        rest = where(is_large, rest * (1 / _BASE**shift), rest)
        pairs = zip(window[shift:], window, strict=False)
        window = [where(is_large, later, own) for later, own in pairs]
    digits = []
    for _ in range(3):
        digits.append(floor(rest).to(S64))
        rest = (rest - floor(rest)) * _BASE

    def column(place: int) -> Element:
        first, second, third = (d * window[place + 2 - i] for i, d in enumerate(digits))
        return first + second + third

    # Each digit is rounded to the nearest, so a fraction close to 0 cancels in the integers.
    carry, fraction = zero, x.like(0)
    for place in range(_PLACES, 0, -1):
        total = column(place) + carry + (_BASE // 2 if is_cosine and place == 1 else 0)
        carry = (total + _BASE // 2) >> _BITS
        fraction = (fraction + (total - (carry << _BITS)).to(x.dtype)) * (1 / _BASE)
    is_odd = (column(0) + carry) & 1 != 0
    return where(is_finite, where(is_odd, -fraction, fraction) * pi, nan)
