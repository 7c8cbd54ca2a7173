"""Arithmetic on closed ranges of integers. An open end is an infinite float."""

from __future__ import annotations

from math import inf
from typing import TypeAlias

Interval: TypeAlias = tuple[float, float]

EVERYTHING: Interval = (-inf, inf)
INT64: Interval = (-(2**63), 2**63 - 1)

# Ends stay below this, so that they can always meet a float's infinity.
_HUGE = 1 << 256


def add(a: Interval, b: Interval) -> Interval:
    return a[0] + b[0], a[1] + b[1]


def multiply(a: Interval, b: Interval) -> Interval:
    if a == (1, 1):
        low, high = b
    elif a == (-1, -1):
        low, high = -b[1], -b[0]
    else:
        ends = [x * y if x and y else 0 for x in a for y in b]
        low, high = min(ends), max(ends)
    return (-inf if low < -_HUGE else min(low, _HUGE), inf if high > _HUGE else max(high, -_HUGE))


def floordiv(a: Interval, b: Interval) -> Interval:
    """The range of `a // b` where the division succeeds."""
    if b[0] < 0:
        largest = max(-a[0], a[1])
        return -largest, largest
    ends = [_quotient(x, max(y, 1)) for x in a for y in b]
    return min(ends), max(ends)


def _quotient(x: float, y: float) -> float:
    if x in (inf, -inf):
        return x
    return -(x < 0) if y == inf else x // y


def hull(*intervals: Interval) -> Interval:
    return min(low for low, _ in intervals), max(high for _, high in intervals)


def meet(a: Interval, b: Interval) -> Interval:
    return max(a[0], b[0]), min(a[1], b[1])


def within(a: Interval, b: Interval) -> bool:
    return b[0] <= a[0] and a[1] <= b[1]
