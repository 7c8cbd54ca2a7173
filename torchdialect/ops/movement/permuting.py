"""Ops that put the same elements in another order."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from torchdialect._numpy import Array, np
from torchdialect.semantics.checks import of_least_rank
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import Record, op
from torchdialect.semantics.sizes import like, wrap_dim, wrap_dims
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError, Size, Truth, all_of


class Permutation(Record):
    """Dimension `i` of the result is dimension `order(rank, *operands)[i]` of the tensor."""

    moves = (0,)

    def __init__(self, order: Callable[..., list[int]]) -> None:
        super().__init__(shape=self._shape, value=self._value, noop=self._noop)
        self.order = order

    def _shape(self, cx: Evaluator, x: Shape, *operands: Any) -> Shape:
        if not x.is_ranked:
            return x
        return x.with_sizes(*(x.sym_sizes[dim] for dim in self.order(x.rank, *operands)))

    def _value(self, out: Shape, x: Array, *operands: Any) -> Array:
        return x.transpose(self.order(x.ndim, *operands))

    def _noop(self, cx: Evaluator, x: Shape, *operands: Any) -> bool:
        order = self.order(x.rank, *operands)
        moved = [dim for dim in order if not cx.proves(x.sym_sizes[dim] == 1)]
        return moved == sorted(moved)


def _listed(rank: int, dims: Sequence[int]) -> list[int]:
    if len(dims) != rank:
        raise ShapeError("{} is not a permutation of {} dimensions", dims, rank)
    return wrap_dims(dims, rank)


def _swapped(rank: int, a: int = -2, b: int = -1) -> list[int]:
    a, b = wrap_dim(a, rank), wrap_dim(b, rank)
    return [b if dim == a else a if dim == b else dim for dim in range(rank)]


def _reversed(rank: int) -> list[int]:
    return list(reversed(range(rank)))


def _of_matrix(rank: int) -> list[int]:
    if rank > 2:
        raise ShapeError("a tensor of rank {} is not a matrix", rank)
    return _reversed(rank)


def _moved(rank: int, sources: Sequence[int], targets: Sequence[int]) -> list[int]:
    if len(sources) != len(targets):
        raise ShapeError("cannot move the dimensions {} to {}", sources, targets)
    placed = dict(zip(wrap_dims(targets, rank), wrap_dims(sources, rank), strict=True))
    others = (dim for dim in range(rank) if dim not in placed.values())
    return [placed[dim] if dim in placed else next(others) for dim in range(rank)]


op("aten.permute aten.permute_copy prims.transpose", Permutation(_listed))
op(
    "aten.transpose.int aten.transpose_copy.int aten.swapaxes aten.swapdims aten.mT",
    Permutation(_swapped),
)
op("aten.t aten.t_copy", Permutation(_of_matrix))
op("aten.numpy_T", Permutation(_reversed))
op("aten.movedim.intlist aten.moveaxis.intlist", Permutation(_moved))
op("aten.movedim.int aten.moveaxis.int", Permutation(lambda rank, a, b: _moved(rank, [a], [b])))


@op("aten.flip")
class Flip:
    moves = (0,)

    @staticmethod
    def shape(cx: Evaluator, x: Shape, dims: list[int]) -> Shape:
        wrap_dims(dims, x.rank)
        return like(x)

    @staticmethod
    def value(out: Shape, x: Array, dims: list[int]) -> Array:
        return np.flip(x, tuple(dims)) if x.ndim else x

    @staticmethod
    def noop(cx: Evaluator, x: Shape, dims: list[int]) -> Truth:
        return not x.rank or all_of(*(x.sym_sizes[dim] <= 1 for dim in dims))


composite("aten.flipud", lambda cx, x: cx.call("aten.flip", of_least_rank(x, 1), [0]))
composite("aten.fliplr", lambda cx, x: cx.call("aten.flip", of_least_rank(x, 2), [1]))


@composite("aten.rot90")
def _rotate(cx: Composer, x: Term, turns: int, dims: list[int]) -> Term:
    if len(wrap_dims(dims, x.rank)) != 2:
        raise ShapeError("a rotation needs two dimensions, not {}", dims)
    flipped = cx.call("aten.flip", x, [[], dims[1:], dims, dims[:1]][turns % 4])
    return cx.call("aten.transpose.int", flipped, *dims) if turns % 2 else flipped


@op("aten.roll")
class Roll:
    moves = (0,)

    @staticmethod
    def shape(cx: Evaluator, x: Shape, shifts: list[Size], dims: list[int]) -> Shape:
        if len(shifts) != max(len(dims), 1):
            raise ShapeError("the shifts {} do not match the dimensions {}", shifts, dims)
        for dim in dims:
            wrap_dim(dim, of_least_rank(x, 1).rank)
        return like(x)

    @staticmethod
    def value(out: Shape, x: Array, shifts: list[int], dims: list[int]) -> Array:
        return np.roll(x, shifts, dims or None)

    @staticmethod
    def noop(cx: Evaluator, x: Shape, shifts: list[Size], dims: list[int]) -> Truth:
        return all_of(*(shift == 0 for shift in shifts))


def _share(cx: Evaluator, size: Size, parts: Size) -> Size:
    cx.require(parts > 0, "the factor {} is not positive", parts)
    cx.require(size % parts == 0, "a size of {} does not divide by {}", size, parts)
    return cx.simplify(size // parts)


def _shuffle(
    cx: Evaluator, x: Shape, fine: list[Size], order: list[int], result: list[Size]
) -> Any:
    """View `x` as `fine`, permute the last dimensions of that, and view it as `result`."""
    lead = len(fine) - len(order)
    x = cx.call("aten.view", x, fine)
    x = cx.call("aten.permute", x, [*range(lead), *(lead + dim for dim in order)])
    return cx.call("aten.view", x, result)


@composite("aten.pixel_shuffle")
def _pixel_shuffle(cx: Composer, x: Term, k: Size) -> Term:
    *batch, channels, h, w = of_least_rank(x, 3).sym_sizes
    cx.require(k > 0, "the factor {} is not positive", k)
    c = _share(cx, channels, k * k)
    return _shuffle(cx, x, [*batch, c, k, k, h, w], [2, 0, 3, 1], [*batch, c, h * k, w * k])


@composite("aten.pixel_unshuffle")
def _pixel_unshuffle(cx: Composer, x: Term, k: Size) -> Term:
    *batch, c, height, width = of_least_rank(x, 3).sym_sizes
    h, w = _share(cx, height, k), _share(cx, width, k)
    return _shuffle(cx, x, [*batch, c, h, k, w, k], [1, 3, 0, 2], [*batch, c * k * k, h, w])


@composite("aten.channel_shuffle aten.native_channel_shuffle")
def _channel_shuffle(cx: Composer, x: Term, groups: Size) -> Term:
    batch, channels, *rest = of_least_rank(x, 3).sym_sizes
    fine = [batch, groups, _share(cx, channels, groups), *rest]
    return _shuffle(cx, x, fine, [1, 0, *range(2, x.rank)], list(x.sym_sizes))
