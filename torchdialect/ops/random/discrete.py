"""Random integers, bools, orders and choices."""

from __future__ import annotations

from collections.abc import Callable
from math import pi
from typing import TypeAlias

from torchdialect.ops.creation.shapes import as_operand, like_operand, sized, skipping
from torchdialect.ops.random.continuous import exponentials
from torchdialect.ops.random.generator import fractions, precision, require_within
from torchdialect.semantics.checks import require_expands, require_float, require_rank
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import Rule
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, Value
from torchdialect.symbolic import DType, Shape, Size, Truth, negate
from torchdialect.symbolic.dtypes import F32, S64

Bounds: TypeAlias = Callable[..., tuple[Size, "Size | Term | None"]]
"""From an op's operands, its least result and the end of its range, if it has one."""


def _bits(cx: Composer, like: Shape) -> Term:
    """Any `s64`. Draws of 24 bits are exact on a back end that lacks f64."""
    a, b, c = ((fractions(cx, like.with_dtype(F32)) * 2**24).to(S64) for _ in range(3))
    return (a * 2**24 + b) * 2**24 + c


def _greatest(dtype: DType) -> int:
    """Up to which a dtype holds every integer."""
    return 2 ** precision(dtype) if dtype.is_float else min(dtype.range[1], S64.range[1])


def _integers(names: str, shape: Rule, bounds: Bounds) -> None:
    def checked(cx: Evaluator, *operands: Value) -> Shape:
        out, (low, end) = shape(cx, *operands), bounds(*operands)
        if end is not None and not isinstance(end, Shape):
            cx.require(low < end, "there is no integer from {} to below {}", low, end)
            if out.scalar_type and out.dtype.is_integral:
                fits = (low >= out.dtype.range[0]) & (end - 1 <= out.dtype.range[1])
                cx.require(fits, "[{}, {}) does not fit {}", low, end, out.dtype)
        return out

    def formula(cx: Composer, *operands: Value) -> Term:
        (low, end), bits = bounds(*operands), _bits(cx, cx.out)
        if end is None:
            count = bits.scalar(_greatest(cx.out.dtype)) + 1 - low
        else:
            count = (end.to(S64) if isinstance(end, Term) else bits.scalar(end)) - low
        # A count of 2**63 or more has wrapped around, and is taken off at most once.
        huge = bits - count * ((bits < 0) & (bits >= count))
        return (count > 0).op("where.self", bits % count.clamp(min=1), huge) + low

    composite(names, formula, shape=checked)


def _of_integers(cx: Evaluator, sizes: list[Size], code: int | None, *_: object) -> Shape:
    return sized(cx, sizes, code, lambda: S64)


_plain, _with_generator = _of_integers, skipping(1, _of_integers)
_integers("randint", skipping(0, _plain), lambda end, *_: (0, end))
_integers("randint.generator", skipping(0, _with_generator), lambda end, *_: (0, end))
for _name, _shape in (("low", _plain), ("low_generator", _with_generator)):
    _integers(f"randint.{_name}", skipping(0, skipping(0, _shape)), lambda *given: given[:2])

_one_more = skipping(1, like_operand)
_two_more = skipping(1, _one_more)
_integers("randint_like randint_like.Tensor", _one_more, lambda _x, end, *_: (0, end))
_integers(
    "randint_like.generator randint_like.Tensor_generator", _two_more, lambda _x, end, *_: (0, end)
)
_integers("randint_like.low_dtype", _two_more, lambda *given: given[1:3])
_integers("randint_like.low_generator_dtype", skipping(1, _two_more), lambda *given: given[1:3])
_integers("random", as_operand, lambda *_: (0, None))
_integers("random.to", as_operand, lambda _x, end, _generator: (0, end))
_integers("random.from", as_operand, lambda *given: given[1:3])


def _order(cx: Composer, *_: object) -> Term:
    return _bits(cx, cx.out).sort(0)[1]


composite("randperm", _order, shape=lambda cx, n, *rest: _plain(cx, [n], *rest))
composite("randperm.generator", _order, shape=lambda cx, n, *rest: _with_generator(cx, [n], *rest))


def _flips_shape(cx: Evaluator, x: Shape, chance: Value, *_: object) -> Shape:
    require_within("probability", chance, 0, 1)
    if isinstance(chance, Shape) and x.is_ranked:
        require_expands(cx, "probability", require_float(chance), x.sym_sizes)
    return as_operand(cx, x)


composite("bernoulli", lambda cx, x, _generator: fractions(cx, x) < x, shape=as_operand)
composite(
    "bernoulli.p bernoulli.Tensor valsem.aten.bernoulli.float",
    lambda cx, x, chance, _generator: fractions(cx, x) < chance,
    shape=_flips_shape,
)


@composite("aten.geometric", shape=_flips_shape)
def _geometric(cx: Composer, x: Term, chance: Scalar, _generator: None) -> Term:
    waits = exponentials(cx, x)
    return (waits / -(-waits.scalar(chance)).log1p()).floor() + 1


def _choices_shape(cx: Evaluator, weights: Shape, count: Size, again: Truth, *_: object) -> Shape:
    require_rank(require_float(weights), 1, 2)
    *rows, choices = weights.sym_sizes
    fits = (count > 0) & (choices > 0) & negate(negate(again) & (count > choices))
    cx.require(fits, "cannot draw {} samples from {} choices", count, choices)
    return sized(cx, [*rows, count], S64.code)


@composite("aten.multinomial", shape=_choices_shape, widens=True)
def _multinomial(cx: Composer, weights: Term, count: Size, again: Truth, _generator: None) -> Term:
    weights = weights / weights.amax([-1], True)
    if not again:  # The first to arrive, if each comes at the rate of its weight.
        speeds = (weights / exponentials(cx, weights)).unless(weights <= 0, -1)
        return speeds.topk(count)[1]
    # Sums of integers are exact, so a weight of 0 is never drawn.
    ends = (weights * 2**32).ceil().to(S64).cumsum(-1)
    places = _bits(cx, cx.out) % ends[..., -1:].clamp(min=1)
    return ends.op("searchsorted.Tensor", places, right=True)


@composite("aten.poisson", shape=lambda cx, rates, _generator: require_float(rates), widens=True)
def _poisson(cx: Composer, rates: Term, _generator: None) -> Term:
    return (rates < 10).op("where.self", _by_counting(cx, rates), _by_rejection(cx, rates))


def _by_counting(cx: Composer, rates: Term) -> Term:
    """How many arrivals come in time. At a rate of 10, more than 40 have a chance of 2e-13."""

    def arrive(trip: Size, left: Term) -> list[Term]:
        """`left` is the time that is left, and once that is over, -1 less the count."""
        later = left - exponentials(cx, rates)
        return [(left < 0).op("where.self", left, later.unless(later <= 0, -1 - trip))]

    return (-1 - cx.loop(40, [rates], arrive)[0]).clamp(min=0)


def _by_rejection(cx: Composer, rates: Term) -> Term:
    """Hörmann's transformed rejection, for rates from 10. All tries fail once in 4e9 at most."""
    rates = rates.clamp(min=10)
    b = rates.sqrt() * 2.53 + 0.931
    a = b * 0.02483 - 0.059

    def attempt(_trip: Size, count: Term) -> list[Term]:
        u, v = fractions(cx, rates) - 0.5, fractions(cx, rates)
        edge = 0.5 - abs(u)
        k = ((a * 2 / edge + b) * u + rates + 0.43).floor()
        hat = (v * (1.1328 / (b - 3.4) + 1.1239) / (a / (edge * edge) + b)).log()
        is_taken = (k >= 0) & (hat <= _log_chance(k, rates))
        return [is_taken.op("where.self", k, count)]

    return cx.loop(16, [rates.floor()], attempt)[0]


def _log_chance(k: Term, rates: Term) -> Term:
    """By Stirling's series, in which the large terms have already cancelled."""
    n = k + 1
    gap = n - rates
    return gap - k * (gap / rates).log1p() - (n * (2 * pi)).log() / 2 - 1 / (n * 12)
