"""Layers that are random in training: the dropouts and `rrelu`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from torchdialect.ops.creation.shapes import as_operand
from torchdialect.ops.random.generator import fractions, require_within
from torchdialect.semantics.checks import of_least_rank, require_float
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.sizes import like
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar
from torchdialect.symbolic import Shape, Truth, negate, select
from torchdialect.symbolic.dtypes import BOOL

_SATURATION = 1.7580993408473766
"""Minus the least value of `selu`, which alpha dropout puts in place of what it drops."""


def _when(
    cx: Composer, trains: Truth, idle: Sequence[Term], body: Callable[[], Sequence[Term]]
) -> Sequence[Term]:
    """`body()` or else `idle`. Nothing is drawn in vain, since that would move the generator."""
    trains = cx.simplify(trains)
    if isinstance(trains, bool):
        return body() if trains else idle
    return cx.loop(select(trains, 1, 0), idle, lambda *_: body())


def _kept(cx: Composer, like: Shape, chance: Scalar) -> Term:
    return fractions(cx, like) >= chance


def _rescaled(x: Term, kept: Term, chance: Scalar) -> Term:
    return x * (1 / (1 - x.scalar(chance))).unless(~kept, 0)


def _normalized(x: Term, kept: Term, chance: Scalar) -> Term:
    """Keeps a mean of 0 and a variance of 1."""
    share = x.scalar(chance)
    scale = ((share * _SATURATION**2 + 1) * (1 - share)).rsqrt().unless(share.eq(1), 0)
    return (x * kept + (share - (~kept).to(x.dtype)) * _SATURATION) * scale


def _channels(x: Term) -> Shape:
    return x.with_sizes(*of_least_rank(x, 2).sym_sizes[:2], *[1] * (x.rank - 2))


def _dropout_shape(cx: Evaluator, x: Shape, chance: Scalar, _train: Truth | None) -> Shape:
    require_within("probability", chance, 0, 1)
    return as_operand(cx, x)


def _dropout(
    units: Callable[[Term], Shape],
    apply: Callable[[Term, Term, Scalar], Term],
    cx: Composer,
    x: Term,
    chance: Scalar,
    train: Truth,
) -> Term:
    def dropped() -> list[Term]:
        wide = x.to(widened(require_float(x).dtype))
        return [apply(wide, _kept(cx, units(x), chance), chance).to(x.dtype)]

    drops = chance != 0 if isinstance(chance, int | float) else cx.call("ne.float_int", chance, 0)
    return _when(cx, train & drops, [x], dropped)[0]


for _name, _units, _apply in (
    ("dropout", like, _rescaled),
    ("feature_dropout", _channels, _rescaled),
    ("alpha_dropout", like, _normalized),
    ("feature_alpha_dropout", _channels, _normalized),
):
    composite(
        _name,
        partial(_dropout, _units, _apply),
        shape=_dropout_shape,
        noop=lambda _cx, _x, chance, train: train is False or chance == 0 or negate(train),
        row_major=True,
    )


@composite(
    "aten.native_dropout",
    shape=lambda cx, x, *rest: (_dropout_shape(cx, x, *rest), x.with_dtype(BOOL)),
)
def _native_dropout(cx: Composer, x: Term, chance: Scalar, train: Truth | None) -> Sequence[Term]:
    def dropped() -> list[Term]:
        kept = _kept(cx, require_float(x), chance)
        return [_rescaled(x.to(widened(x.dtype)), kept, chance).to(x.dtype), kept]

    return tuple(_when(cx, train is None or train, [x, x.op("ones_like", BOOL)], dropped))


@composite(
    "aten.rrelu_with_noise_functional",
    shape=lambda cx, x, noise, *_: (require_float(x), like(noise)),
    widens=True,
)
def _rrelu_and_noise(
    cx: Composer, x: Term, noise: Term, low: Scalar, high: Scalar, train: Truth, _generator: None
) -> Sequence[Term]:
    def drawn() -> list[Term]:
        slopes = x.op("uniform", low, high).unless(~(x <= 0), 1)
        return [x * slopes, slopes.to(noise.dtype).view(*noise.sym_sizes)]

    leaky = (x > 0).op("where.self", x, x * ((x.scalar(low) + high) / 2))
    return tuple(_when(cx, train, [leaky, noise], drawn))


composite(
    "aten.rrelu",
    lambda cx, x, *rest: x.op("rrelu_with_noise_functional", x, *rest)[0],
    shape=lambda cx, x, *_: require_float(x),
    row_major=True,
)
