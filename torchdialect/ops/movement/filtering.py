"""Ops that pick elements by their values, so that the size of a result depends on data."""

from __future__ import annotations

from collections.abc import Callable
from math import prod
from typing import NamedTuple

from torchdialect._numpy import Array, np
from torchdialect.semantics.checks import require_indices
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import Record, op
from torchdialect.semantics.sizes import axis, broadcast, with_axis
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Tensor, Value
from torchdialect.symbolic import Shape, ShapeError, Size
from torchdialect.symbolic.dtypes import BOOL, S64


def count_nonzero(cx: Evaluator, x: Shape) -> Size:
    """Exact where the elements are at hand, and otherwise a new size with a bound."""
    if isinstance(x, Tensor) and prod(x.extents) <= cx.limit and not x.has_symbols:
        return int(np.count_nonzero(x.array()))
    return cx.fresh_size(x.sym_numel() if x.is_ranked else None)


@op("aten.nonzero aten.argwhere")
class Nonzero:
    @staticmethod
    def shape(cx: Evaluator, x: Shape) -> Shape:
        return Shape(S64, [count_nonzero(cx, x), x.rank if x.is_ranked else cx.fresh_size()])

    @staticmethod
    def value(out: Shape, x: Array) -> Array:
        return np.argwhere(x)


@composite("aten.nonzero_numpy aten.where")
def _nonzero_by_dimension(cx: Composer, x: Term) -> Term:
    return cx.call("aten.unbind.int", cx.call("aten.nonzero", cx.call("aten.atleast_1d", x)), 1)


def _require_mask(mask: Shape) -> None:
    if mask.scalar_type not in (BOOL, None):
        raise ShapeError("a mask must be bool, not {}", mask)


@op("aten.masked_select")
class MaskedSelect:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, mask: Shape) -> Shape:
        _require_mask(mask)
        if not (x.is_ranked and mask.is_ranked):
            return x.with_sizes(cx.fresh_size())
        return x.with_sizes(cx.fresh_size(x.with_sizes(*broadcast(cx, x, mask)).sym_numel()))

    @staticmethod
    def value(out: Shape, x: Array, mask: Array) -> Array:
        x, mask = np.broadcast_arrays(x, mask)
        return x[mask]


@op("aten.masked_scatter")
class MaskedScatter:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, mask: Shape, source: Shape) -> Shape:
        _require_mask(mask)
        cx.require(x.dtype is source.dtype, "{} and the source {} differ in dtype", x, source)
        return x.with_sizes(*broadcast(cx, x, mask))

    @staticmethod
    def value(out: Shape, x: Array, mask: Array, source: Array) -> Array:
        x, mask = np.broadcast_arrays(x, mask)
        result, count = x.copy(), np.count_nonzero(mask)
        if count > source.size:
            message = "the mask picks {} elements, but the source has {}"
            raise ShapeError(message, count, source.size)
        result[mask] = source.ravel()[:count]
        return result


@op("aten.repeat_interleave.Tensor")
class RepeatPositions:
    @staticmethod
    def shape(cx: Evaluator, counts: Shape, total: Size | None) -> Shape:
        require_indices(counts)
        cx.require(counts.rank == 1, "the repeats {} are not a vector", counts)
        if total is None:
            return counts.with_sizes(cx.fresh_size())
        cx.require(total >= 0, "the output size {} is negative", total)
        return counts.with_sizes(total)

    @staticmethod
    def value(out: Shape, counts: Array, total: int | None) -> Array:
        if (counts < 0).any() or total not in (None, counts.sum()):
            raise ShapeError("a repeat is negative, or their sum is not the output size")
        return np.repeat(np.arange(counts.size), counts)


@composite("aten.repeat_interleave.self_Tensor")
def _repeat_by_counts(
    cx: Composer, x: Term, counts: Term, dim: int | None, total: Size | None
) -> Term:
    if dim is None:
        x, dim = cx.call("aten.ravel", x), 0
    counts = cx.call("aten.expand", counts, [axis(x, dim)[1]])
    positions = cx.call("aten.repeat_interleave.Tensor", counts, total)
    return cx.call("aten.index_select", x, dim, positions)


def _unique_shapes(
    cx: Evaluator, x: Shape, dim: int | None, inverse: bool, counts: bool
) -> tuple[Shape, Shape, Shape]:
    if dim is None:
        count = cx.fresh_size(x.sym_numel())
        places = Shape(S64, x.sym_sizes if inverse else [0])
        return x.with_sizes(count), places, Shape(S64, [count if counts else 0])
    at, size = axis(x, dim)
    cx.require(with_axis(x, at).sym_numel() > 0, "{} is empty outside dimension {}", x, at)
    count = cx.fresh_size(size)
    return with_axis(x, at, count), Shape(S64, [size]), Shape(S64, [count])


def _unique(
    x: Array, dim: int | None, inverse: bool, counts: bool, *, sort: bool
) -> tuple[Array, Array, Array]:
    """The first of each run of equal slices, each slice's run, and the lengths of the runs."""
    slices = x.ravel() if dim is None else np.moveaxis(x, dim, 0)
    rows = slices.reshape(len(slices), prod(slices.shape[1:]))
    order = np.lexsort(rows.T[::-1]) if sort else np.arange(len(rows))
    starts = np.ones(len(rows), bool)
    starts[1:] = (rows[order[1:]] != rows[order[:-1]]).any(1)
    runs = np.empty(len(rows), np.int64)
    runs[order] = np.cumsum(starts) - 1
    firsts, lengths = slices[order[starts]], np.bincount(runs)
    if dim is not None:
        return np.moveaxis(firsts, 0, dim), runs, lengths
    return (
        firsts,
        runs.reshape(x.shape) if inverse else runs[:0],
        lengths if counts else lengths[:0],
    )


class UniqueOptions(NamedTuple):
    dim: int | None
    wants_inverse: bool
    wants_counts: bool


class Unique(Record):
    """`read(rank, *operands)` gives the options, from the operands after the tensor."""

    def __init__(self, read: Callable[..., UniqueOptions], *, sort: bool, results: int = 3) -> None:
        self._read, self.sort, self._results = read, sort, results

    def options(self, rank: int, *operands: object) -> UniqueOptions:
        """Along a dimension PyTorch gives all three results, asked for or not."""
        dim, inverse, counts = self._read(rank, *operands)
        if dim is not None:
            return UniqueOptions(dim, True, True)
        return UniqueOptions(None, bool(inverse), bool(counts))

    def shape(self, cx: Evaluator, x: Shape, *operands: Value) -> tuple[Shape, ...]:
        return _unique_shapes(cx, x, *self.options(x.rank, *operands))[: self._results]

    def value(self, out: object, x: Array, *operands: Value) -> tuple[Array, ...]:
        return _unique(x, *self.options(x.ndim, *operands), sort=self.sort)[: self._results]


def _flattened(_rank: int, _sorted: bool, inverse: bool, counts: bool = False) -> UniqueOptions:
    return UniqueOptions(None, inverse, counts)


def _along(_rank: int, dim: int, *_: bool) -> UniqueOptions:
    return UniqueOptions(dim, True, True)


def _consecutive(rank: int, inverse: bool, counts: bool, dim: int | None) -> UniqueOptions:
    return UniqueOptions(None if rank == 1 and dim == 0 else dim, inverse, counts)


op("aten._unique", Unique(_flattened, sort=True, results=2))
op("aten._unique2", Unique(_flattened, sort=True))
op("aten.unique_dim", Unique(_along, sort=True))
op("aten.unique_consecutive", Unique(_consecutive, sort=False))
op("aten.unique_dim_consecutive", Unique(_along, sort=False))
