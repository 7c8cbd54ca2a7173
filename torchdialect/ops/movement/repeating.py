"""Ops that copy elements to more places: expansion and repetition."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from torchdialect._numpy import Array, np
from torchdialect.semantics.record import Record, always, define, op
from torchdialect.semantics.sizes import axis, broadcast
from torchdialect.symbolic import Shape, ShapeError, Size, same, select

if TYPE_CHECKING:
    from torchdialect.semantics.evaluator import Evaluator


@op("aten.expand aten.expand_copy aten.broadcast_to")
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


@op("aten.expand_as")
class ExpandAs(Expand):
    shape_only = (1,)

    @staticmethod
    def shape(cx: Evaluator, x: Shape, other: Any, *_: object) -> Shape:
        return Expand.shape(cx, x, list(other.sym_sizes))


@op("prims.broadcast_in_dim")
class BroadcastInDim:
    @staticmethod
    def compose(cx: Evaluator, x: Shape, sizes: list[Size], dims: list[int]) -> Any:
        if len(dims) != x.rank or dims != [dim for dim in range(len(sizes)) if dim in dims]:
            raise ShapeError("cannot put {} in the dimensions {} of {}", x, dims, sizes)
        placed = dict(zip(dims, x.sym_sizes, strict=True))
        x = cx.call("aten.view", x, [placed.get(dim, 1) for dim in range(len(sizes))])
        return cx.call("aten.expand", x, sizes)


@op("aten.broadcast_tensors")
class BroadcastTensors:
    @staticmethod
    def compose(cx: Evaluator, tensors: list[Shape]) -> list[Any]:
        sizes = list(broadcast(cx, *tensors))
        return [cx.call("aten.expand", x, sizes) for x in tensors]


@op("aten.meshgrid aten.meshgrid.indexing")
class Meshgrid:
    @staticmethod
    def compose(cx: Evaluator, vectors: list[Shape], indexing: str = "ij") -> list[Any]:
        if indexing not in ("ij", "xy"):
            raise ShapeError("the indexing is '{}', not 'ij' or 'xy'", indexing)
        if not vectors or any(x.rank > 1 or x.dtype is not vectors[0].dtype for x in vectors):
            raise ShapeError("a grid needs vectors of one dtype, not {}", vectors)
        dims = list(range(len(vectors)))
        if indexing == "xy":
            dims[:2] = dims[1::-1]
        sizes = [vectors[dim].sym_numel() for dim in dims]
        return [
            cx.call("prims.broadcast_in_dim", x, sizes, [dim] * x.rank)
            for x, dim in zip(vectors, dims, strict=True)
        ]


def _stretch(cx: Evaluator, x: Shape, spaced: list[Size], full: list[Size], out: Shape) -> Any:
    """Every repetition is an expansion between two views."""
    x = cx.call("aten.expand", cx.call("aten.view", x, spaced), full)
    return cx.call("aten.view", x, list(out.sym_sizes))


def _require_count(cx: Evaluator, count: Size) -> None:
    cx.require(count >= 0, "cannot repeat {} times", count)


@op("aten.repeat")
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
    def compose(cx: Evaluator, x: Shape, counts: list[Size]) -> Any:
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


def _tile(cx: Evaluator, x: Shape, counts: list[Size]) -> Any:
    return cx.call("aten.repeat", x, [1] * (x.rank - len(counts)) + counts)


define("aten.tile", Record(compose=_tile, noop=always))


@op("aten.repeat_interleave.self_int")
class RepeatEach:
    noop = always

    @staticmethod
    def compose(cx: Evaluator, x: Shape, count: Size, dim: int | None, total: Size | None) -> Any:
        _require_count(cx, count)
        if dim is None:
            x, dim = cx.call("aten.ravel", x), 0
        at, size = axis(x, dim)
        before, after = x.sym_sizes[:at], x.sym_sizes[at + 1 :]
        if total is not None:
            cx.require(total == size * count, "the repeats give {}, not {}", size * count, total)
        out = x.with_sizes(*before, size * count, *after)
        return _stretch(cx, x, [*before, size, 1, *after], [*before, size, count, *after], out)
