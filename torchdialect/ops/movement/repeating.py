"""Ops that copy elements to more places: expansion and repetition."""

from __future__ import annotations

from typing import Any, TypeVar

from torchdialect._numpy import Array, np
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import always, op
from torchdialect.semantics.sizes import axis, broadcast
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError, Size, same, select

S = TypeVar("S", bound=Shape)


@op("aten.expand aten.expand_copy aten.broadcast_to", picks=True)
class Expand:
    moves = (0,)
    noop = always

    @staticmethod
    def shape(cx: Evaluator, x: Shape, sizes: list[Size], *_: object) -> Shape:
        if not x.is_ranked:
            return x.with_sizes(*(n if cx.proves(n >= 0) else cx.fresh_size() for n in sizes))
        extra, message = len(sizes) - x.rank, "cannot expand {} to {}"
        cx.require(extra >= 0, message, x.sym_sizes, sizes)
        result = list(sizes)
        for at, own in enumerate(x.sym_sizes, extra):
            result[at] = size = select(cx.simplify(sizes[at] == -1), own, sizes[at])
            stretches = cx.proves(own == 1) if cx.strict else own == 1
            cx.require((own == size) | stretches, message, x.sym_sizes, sizes)
        for size in result:
            cx.require(size >= 0, message, x.sym_sizes, sizes)
        return x.with_sizes(*result)

    @staticmethod
    def value(out: Shape, x: Array, *_: object) -> Array:
        return np.broadcast_to(x, tuple(map(int, out.sym_sizes)))


@op("aten.expand_as", picks=True)
class ExpandAs(Expand):
    shape_only = (1,)

    @staticmethod
    def shape(cx: Evaluator, x: Shape, other: Any, *_: object) -> Shape:
        return Expand.shape(cx, x, list(other.sym_sizes))


@composite("prims.broadcast_in_dim")
def _broadcast_in_dim(cx: Composer, x: Term, sizes: list[Size], dims: list[int]) -> Term:
    if len(dims) != x.rank or dims != [dim for dim in range(len(sizes)) if dim in dims]:
        raise ShapeError("cannot put {} in the dimensions {} of {}", x, dims, sizes)
    placed = dict(zip(dims, x.sym_sizes, strict=True))
    x = cx.call("aten.view", x, [placed.get(dim, 1) for dim in range(len(sizes))])
    return cx.call("aten.expand", x, sizes)


@composite("aten.broadcast_tensors")
def _broadcast_tensors(cx: Composer, tensors: list[Term]) -> list[Term]:
    sizes = list(broadcast(cx, *tensors))
    return [cx.call("aten.expand", x, sizes) for x in tensors]


@composite("aten.meshgrid aten.meshgrid.indexing")
def _meshgrid(cx: Composer, vectors: list[Term], indexing: str = "ij") -> list[Term]:
    if indexing not in ("ij", "xy"):
        raise ShapeError("the indexing is '{}', not 'ij' or 'xy'", indexing)
    if not vectors or any(x.rank > 1 or x.dtype is not vectors[0].dtype for x in vectors):
        raise ShapeError("a grid needs vectors of one dtype, not {}", vectors)
    dims = list(range(len(vectors)))
    if indexing == "xy":
        dims[:2] = reversed(dims[:2])
    sizes = [vectors[dim].sym_numel() for dim in dims]
    return [
        cx.call("prims.broadcast_in_dim", x, sizes, [dim] * x.rank)
        for x, dim in zip(vectors, dims, strict=True)
    ]


def _stretch(cx: Evaluator, x: S, spaced: list[Size], full: list[Size], out: Shape) -> S:
    """Every repetition is an expansion between two views."""
    expanded = cx.call("aten.expand", cx.call("aten.view", x, spaced), full)
    return cx.call("aten.view", expanded, list(out.sym_sizes))


def _require_count(cx: Evaluator, count: Size) -> None:
    cx.require(count >= 0, "cannot repeat {} times", count)


@op("aten.repeat", picks=True)
class Repeat:
    noop = always

    @staticmethod
    def shape(cx: Evaluator, x: Shape, counts: list[Size]) -> Shape:
        if len(counts) < x.rank:
            raise ShapeError("{} has more dimensions than the repeats {}", x, counts)
        for count in counts:
            _require_count(cx, count)
        return x.with_sizes(*(count * size for count, size in _paired(x, counts)))

    @staticmethod
    def compose(cx: Evaluator, x: Shape, counts: list[Size]) -> Shape:
        spaced: list[Size] = []
        full: list[Size] = []
        for count, size in _paired(x, counts):
            if not same(count, 1):
                spaced, full = [*spaced, 1], [*full, count]
            if not same(size, 1):
                spaced, full = [*spaced, size], [*full, size]
        return _stretch(cx, x, spaced, full, Repeat.shape(cx, x, counts))


def _paired(x: Shape, counts: list[Size]) -> list[tuple[Size, Size]]:
    return list(zip(counts, (1,) * (len(counts) - x.rank) + x.sym_sizes, strict=True))


def _tile(cx: Composer, x: Term, counts: list[Size]) -> Term:
    return cx.call("aten.repeat", x, [1] * (x.rank - len(counts)) + counts)


composite("aten.tile", _tile, noop=always, picks=True)


@composite("aten.repeat_interleave.self_int", noop=always)
def _repeat_each(cx: Composer, x: Term, count: Size, dim: int | None, total: Size | None) -> Term:
    _require_count(cx, count)
    if dim is None:
        x, dim = cx.call("aten.ravel", x), 0
    at, size = axis(x, dim)
    before, after = x.sym_sizes[:at], x.sym_sizes[at + 1 :]
    if total is not None:
        cx.require(total == size * count, "the repeats give {}, not {}", size * count, total)
    out = x.with_sizes(*before, size * count, *after)
    return _stretch(cx, x, [*before, size, 1, *after], [*before, size, count, *after], out)
