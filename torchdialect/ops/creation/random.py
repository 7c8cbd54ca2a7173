"""Random tensors. They have shapes only."""

from __future__ import annotations

from torchdialect.ops.creation.shapes import (
    as_operand,
    like_operand,
    of_sizes,
    sized,
    skipping,
)
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import op
from torchdialect.symbolic import Shape, Size
from torchdialect.symbolic.dtypes import S64


def _samples(cx: Evaluator, weights: Shape, count: Size, *_: object) -> Shape:
    return sized(cx, [*weights.sym_sizes[:-1], count], S64.code)


def _integers(cx: Evaluator, sizes: list[Size], code: int | None, *_: object) -> Shape:
    return sized(cx, sizes, code, lambda: S64)


op("rand randn", of_sizes)
op("rand.generator randn.generator", skipping(1, of_sizes))
op("rand_like randn_like", like_operand)
op("randint", skipping(0, _integers))
op("randint.low", skipping(0, skipping(0, _integers)))
op("randint_like", skipping(1, like_operand))
op("randperm", lambda cx, n, code, *_: _integers(cx, [n], code))
op("bernoulli bernoulli.p bernoulli.Tensor uniform normal_functional exponential", as_operand)
op("random random.from", as_operand)
op("multinomial", _samples)
