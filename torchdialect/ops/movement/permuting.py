"""Ops that put the same elements in another order."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from torchdialect._numpy import Array
from torchdialect.semantics import primitives as p
from torchdialect.semantics.checks import of_least_rank
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.movement import movement
from torchdialect.semantics.primitives import Element
from torchdialect.semantics.record import Record, op
from torchdialect.semantics.sizes import like, wrap_dim, wrap_dims
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError, Size, Truth, all_of, maximum, same


class Permutation(Record):
    """Dimension `i` of the result is dimension `order(rank, *operands)[i]` of the tensor."""

    moves = (0,)
    picks = True

    def __init__(self, order: Callable[..., list[int]]) -> None:
        self.order = order

    def shape(self, cx: Evaluator, x: Shape, *operands: int | list[int]) -> Shape:
        if not x.is_ranked:
            return x
        return x.with_sizes(*(x.sym_sizes[dim] for dim in self.order(x.rank, *operands)))

    def value(self, out: Shape, x: Array, *operands: int | list[int]) -> Array:
        return x.transpose(self.order(x.ndim, *operands))

    def noop(self, cx: Evaluator, x: Shape, *operands: int | list[int]) -> bool:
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


@movement("aten.flip")
class Flip:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, dims: list[int]) -> Shape:
        wrap_dims(dims, x.rank)
        return like(x)

    @staticmethod
    def source(cx: Evaluator, at: Sequence[Element], x: Shape, dims: list[int]) -> list[Element]:
        position = list(at)
        for dim, size in enumerate(x.sym_sizes):
            if dim in wrap_dims(dims, x.rank):
                position[dim] = at[dim].like(size - 1) - at[dim]
        return position

    @staticmethod
    def noop(cx: Evaluator, x: Shape, dims: list[int]) -> Truth:
        return not x.rank or all_of(*(x.sym_sizes[dim] <= 1 for dim in dims))


composite("aten.flipud", lambda cx, x: of_least_rank(x, 1).flip([0]))
composite("aten.fliplr", lambda cx, x: of_least_rank(x, 2).flip([1]))


@composite("aten.rot90")
def _rotate(cx: Composer, x: Term, turns: int, dims: list[int]) -> Term:
    if len(wrap_dims(dims, x.rank)) != 2:
        raise ShapeError("a rotation needs two dimensions, not {}", dims)
    flipped = x.flip({0: [], 1: dims[1:], 2: dims, 3: dims[:1]}[turns % 4])
    return flipped.transpose(*dims) if turns % 2 else flipped


@movement("aten.roll")
class Roll:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, shifts: list[Size], dims: list[int]) -> Shape:
        if len(shifts) != max(len(dims), 1):
            raise ShapeError("the shifts {} do not match the dimensions {}", shifts, dims)
        for dim in dims:
            wrap_dim(dim, of_least_rank(x, 1).rank)
        return like(x)

    @staticmethod
    def flattens(x: Shape, shifts: list[Size], dims: list[int]) -> bool:
        return not dims

    @staticmethod
    def source(
        cx: Evaluator, at: Sequence[Element], x: Shape, shifts: list[Size], dims: list[int]
    ) -> list[Element]:
        totals: list[Size] = [0] * x.rank
        for shift, dim in zip(shifts, dims or [0], strict=True):
            totals[dim] += shift
        return [_rolled_back(cx, *each) for each in zip(at, totals, x.sym_sizes, strict=True)]

    @staticmethod
    def noop(cx: Evaluator, x: Shape, shifts: list[Size], dims: list[int]) -> Truth:
        return all_of(*(shift == 0 for shift in shifts))


def _rolled_back(cx: Evaluator, position: Element, shift: Size, size: Size) -> Element:
    shift = cx.simplify(shift % maximum(size, 1))
    if same(shift, 0):
        return position
    return p.where(position < shift, position + size, position) - shift


def _share(cx: Evaluator, size: Size, parts: Size) -> Size:
    cx.require(parts > 0, "the factor {} is not positive", parts)
    cx.require(size % parts == 0, "a size of {} does not divide by {}", size, parts)
    return cx.simplify(size // parts)


def _shuffle(x: Term, fine: list[Size], order: list[int], result: list[Size]) -> Term:
    """View `x` as `fine`, permute the last dimensions of that, and view it as `result`."""
    lead = len(fine) - len(order)
    return (
        x.op("view", fine)
        .permute([*range(lead), *(lead + dim for dim in order)])
        .op("view", result)
    )


@composite("aten.pixel_shuffle")
def _pixel_shuffle(cx: Composer, x: Term, k: Size) -> Term:
    *batch, channels, h, w = of_least_rank(x, 3).sym_sizes
    cx.require(k > 0, "the factor {} is not positive", k)
    c = _share(cx, channels, k * k)
    return _shuffle(x, [*batch, c, k, k, h, w], [2, 0, 3, 1], [*batch, c, h * k, w * k])


@composite("aten.pixel_unshuffle")
def _pixel_unshuffle(cx: Composer, x: Term, k: Size) -> Term:
    *batch, c, height, width = of_least_rank(x, 3).sym_sizes
    h, w = _share(cx, height, k), _share(cx, width, k)
    return _shuffle(x, [*batch, c, h, k, w, k], [1, 3, 0, 2], [*batch, c * k * k, h, w])


@composite("aten.channel_shuffle aten.native_channel_shuffle")
def _channel_shuffle(cx: Composer, x: Term, groups: Size) -> Term:
    batch, channels, *rest = of_least_rank(x, 3).sym_sizes
    fine = [batch, groups, _share(cx, channels, groups), *rest]
    return _shuffle(x, fine, [1, 0, *range(2, x.rank)], list(x.sym_sizes))
