"""Scans other than sums and products: running extremes, and `logcumsumexp`."""

from __future__ import annotations

from torchdialect._numpy import Array, np
from torchdialect.semantics.checks import require_float
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import Record, op
from torchdialect.semantics.sizes import like, wrap_dim
from torchdialect.symbolic import Shape
from torchdialect.symbolic.dtypes import S64


class RunningExtreme(Record):
    """The extreme of each prefix, and its last position. NaN wins."""

    def __init__(self, ufunc: str) -> None:
        self.ufunc = ufunc

    def shape(self, cx: Evaluator, x: Shape, dim: int) -> tuple[Shape, Shape]:
        wrap_dim(dim, x.rank)
        cx.require(x.dtype.kind != "complex", "complex numbers have no order")
        return like(x), x.with_dtype(S64)

    def value(self, out: object, x: Array, dim: int) -> tuple[Array, Array]:
        items = np.atleast_1d(x)
        best = getattr(np, self.ufunc).accumulate(items, dim)
        positions: Array = np.indices(items.shape, sparse=True)[dim]
        records = np.where((items == best) | (items != items), positions, 0)
        return best.reshape(x.shape), np.maximum.accumulate(records, dim).reshape(x.shape)


op("cummax", RunningExtreme("maximum"))
op("cummin", RunningExtreme("minimum"))


@op("logcumsumexp _logcumsumexp")
class LogCumSumExp:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, dim: int) -> Shape:
        wrap_dim(dim, x.rank)
        return require_float(x)

    @staticmethod
    def value(out: Shape, x: Array, dim: int) -> Array:
        return np.logaddexp.accumulate(np.atleast_1d(x), dim, np.float64).reshape(x.shape)
