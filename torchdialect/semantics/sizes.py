"""The arithmetic on dimensions and sizes that shape rules share."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.symbolic import Expr, Shape, ShapeError, Size, Undecided, maximum, minimum, select

# A dynamic size is assumed to fit si32, so an exporter's "to the end" lies beyond any.
BEYOND_ANY_SIZE = 2**31 - 1

MAX_FOLDED_LENGTH = 4096
MAX_RUN_LENGTH = 2**24
"""The longest string or list that an op computes: before the program runs, and in a run."""


def check_length(cx: Evaluator, length: int) -> None:
    """Call it before building a string or a list, which could double with each op."""
    most = MAX_RUN_LENGTH if cx.limit == inf else MAX_FOLDED_LENGTH
    if length > most:
        raise Undecided(f"the result would be longer than {most}")


def like(x: Shape) -> Shape:
    """For a result with the sizes and dtype of an operand, but not its elements."""
    return x.with_dtype(x.scalar_type)


class OpenDimension(Undecided):
    """A dimension is known only at run time. It is one of `count`, from either end."""

    def __init__(self, dim: Expr, count: int) -> None:
        super().__init__("a dimension is not known before the program runs")
        self.dim, self.count = dim, count


def wrap_dim(dim: Size, rank: int) -> int:
    """A dimension counted from the front. As in PyTorch, rank 0 takes 0 and -1."""
    count = max(rank, 1)
    if isinstance(dim, Expr) and any(symbol.resolve is None for symbol in dim.symbols):
        raise OpenDimension(dim, count)
    index = int(dim)
    if not -count <= index < count:
        raise ShapeError("dimension {} is out of range for rank {}", index, rank)
    return index % count


def wrap_dims(dims: Sequence[Size], rank: int) -> list[int]:
    """`wrap_dim` of each, in order; none may repeat."""
    wrapped = [wrap_dim(dim, rank) for dim in dims]
    if len(set(wrapped)) < len(wrapped):
        raise ShapeError("the dimensions {} repeat", dims)
    return wrapped


def broadcast(cx: Evaluator, *shapes: Shape) -> tuple[Size, ...]:
    """The sizes that the shapes broadcast to."""
    sizes: tuple[Size, ...] = ()
    for x in shapes:
        sizes = broadcast_sizes(cx, sizes, x.sym_sizes)
    return sizes


def broadcast_sizes(cx: Evaluator, a: Sequence[Size], b: Sequence[Size]) -> tuple[Size, ...]:
    shared = min(len(a), len(b))
    lead = a[: len(a) - shared] or b[: len(b) - shared]
    pairs = zip(a[len(a) - shared :], b[len(b) - shared :], strict=True)
    try:
        return (*lead, *(cx.facts.broadcast(x, y, cx.strict) for x, y in pairs))
    except ShapeError as error:
        raise ShapeError(
            "cannot broadcast {} with {}: {} is not {}", a, b, *error.culprits
        ) from None


def from_end(cx: Evaluator, index: Size, size: Size) -> Size:
    """An index with a negative one counted from the end."""
    return cx.simplify(select(cx.simplify(index < 0), index + size, index))


def clamp_index(cx: Evaluator, index: Size, size: Size, low: Size, high: Size) -> Size:
    """A slice bound on a dimension of `size`: counted from the end if negative, then clamped."""
    if isinstance(index, int) and abs(index) >= BEYOND_ANY_SIZE and not isinstance(size, int):
        return high if index > 0 else low
    return cx.simplify(minimum(cx.simplify(maximum(from_end(cx, index, size), low)), high))


def axis(x: Shape, dim: int) -> tuple[int, Size]:
    """A dimension counted from the front, and its size."""
    if not x.rank:
        raise ShapeError("a tensor of rank 0 has no dimension {}", dim)
    at = wrap_dim(dim, x.rank)
    return at, x.sym_sizes[at]


def with_axis(x: Shape, at: int, *sizes: Size) -> Shape:
    """`x` with any number of dimensions in place of one."""
    return x.with_sizes(*x.sym_sizes[:at], *sizes, *x.sym_sizes[at + 1 :])
