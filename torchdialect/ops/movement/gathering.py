"""Reading elements at positions that come from data."""

from __future__ import annotations

from torchdialect._numpy import Array, np
from torchdialect.semantics.arrays import along
from torchdialect.semantics.checks import require_indices
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import op
from torchdialect.semantics.sizes import axis, broadcast_sizes, with_axis, wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError, Size, Truth, any_of, maximum
from torchdialect.symbolic.dtypes import S64


def in_range(index: Array, size: int, negative: bool = False) -> Array:
    """The indices, once checked. If `negative`, -1 is the last position."""
    index = index.astype(np.int64, copy=False)
    wrong = index[(index < (-size if negative else 0)) | (index >= size)]
    if wrong.size:
        raise ShapeError("index {} is out of range for a dimension of size {}", wrong[0], size)
    return index


@op("aten.index_select", picks=True, may_ignore=(2,))
class IndexSelect:
    """A negative index counts from the end, as in ONNX."""

    moves = (0,)

    @staticmethod
    def shape(cx: Evaluator, x: Shape, dim: int, index: Shape) -> Shape:
        require_indices(index)
        cx.require(index.rank <= 1, "the indices {} are not a vector", index)
        if not x.is_ranked:
            return x
        at, count = wrap_dim(dim, x.rank), index.sym_numel()
        cx.require(x.rank > 0 or count == 1, "cannot select {} elements of a scalar", count)
        return with_axis(x, at, count) if x.rank else x.with_sizes()

    @staticmethod
    def value(out: Shape, x: Array, dim: int, index: Array) -> Array:
        x = np.atleast_1d(x)
        positions = in_range(index.ravel(), x.shape[dim], negative=True)
        return x[along(x, dim, positions)].reshape(out.sym_sizes)

    @staticmethod
    def noop(cx: Evaluator, x: Shape, dim: int, index: Shape) -> Truth:
        return not x.rank or x.sym_sizes[dim] == 1


@op("aten.embedding")
class Embedding:
    moves = (0,)

    @staticmethod
    def shape(cx: Evaluator, table: Shape, index: Shape, *_: object) -> Shape:
        require_indices(index)
        cx.require(table.rank == 2, "the table {} is not a matrix", table)
        if not index.is_ranked:
            return index.with_dtype(table.scalar_type)
        return with_axis(table, 0, *index.sym_sizes)

    @staticmethod
    def value(out: Shape, table: Array, index: Array, *_: object) -> Array:
        return table[in_range(index, len(table)), ...]


def require_within(cx: Evaluator, index: Shape, x: Shape, skip: int | None = None) -> None:
    """In every dimension but `skip`, a position in `index` is also one in `x`."""
    inner, outer = index.sym_sizes or (1,), x.sym_sizes or (1,)
    is_empty = any_of(*(size == 0 for size in inner))  # PyTorch then checks nothing.
    message = "the indices {} do not fit within {}"
    cx.require((len(inner) == len(outer)) | is_empty, message, index, x)
    for dim, (a, b) in enumerate(zip(inner, outer, strict=False)):
        if dim != skip and not cx.proves(a <= b):
            cx.require((a <= b) | is_empty, message, index, x)


def positions(x: Array, dim: int, index: Array) -> tuple[Array, ...]:
    """The numpy subscript for `x[i, index[i, j, k], k]`. Neither has rank 0."""
    grid: list[Array] = list(np.indices(index.shape, sparse=True))
    grid[dim] = in_range(index, x.shape[dim])
    return tuple(grid)


@op("aten.gather", picks=True)
class Gather:
    moves = (0,)

    @staticmethod
    def shape(cx: Evaluator, x: Shape, dim: int, index: Shape, _sparse: bool) -> Shape:
        require_indices(index)
        if x.is_ranked:
            require_within(cx, index, x, skip=wrap_dim(dim, x.rank))
        return x.with_sizes(*index.sym_sizes)

    @staticmethod
    def value(out: Shape, x: Array, dim: int, index: Array, _sparse: bool) -> Array:
        if not index.size:
            return np.empty(index.shape, x.dtype)
        x = np.atleast_1d(x)
        return x[positions(x, dim, np.atleast_1d(index))].reshape(index.shape)


@composite("aten.take")
def _take(cx: Composer, x: Term, index: Term) -> Term:
    cx.require(index.dtype is S64, "indices must be s64, not {}", index)
    return cx.call("aten.index.Tensor", cx.call("aten.ravel", x), [index])


@composite("aten.take_along_dim")
def _take_along_dim(cx: Composer, x: Term, index: Term, dim: int | None) -> Term:
    cx.require(index.dtype is S64, "indices must be s64, not {}", index)
    if dim is None:
        return cx.call("aten.gather", cx.call("aten.ravel", x), 0, cx.call("aten.ravel", index))
    cx.require(x.rank == index.rank, "{} and the indices {} differ in rank", x, index)
    at, size = axis(x, dim)
    rest = broadcast_sizes(cx, with_axis(x, at).sym_sizes, with_axis(index, at).sym_sizes)

    def widened(tensor: Term) -> Term:
        return tensor.op("expand", [*rest[:at], -1, *rest[at:]])

    index = index % maximum(size, 1)
    return cx.call("aten.gather", widened(x), at, widened(index))


@op("aten.one_hot")
class OneHot:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, classes: Size) -> Shape:
        cx.require(x.dtype is S64, "class numbers must be s64, not {}", x)
        can_count = (classes == -1) & (x.sym_numel() > 0)
        cx.require((classes > 0) | can_count, "cannot make {} classes of {}", classes, x)
        sizes = *x.sym_sizes, classes if cx.proves(classes > 0) else cx.fresh_size()
        return Shape(cx.declared_dtype or S64, sizes)  # From ONNX it is declared as si32.

    @staticmethod
    def value(out: Shape, x: Array, classes: int) -> Array:
        classes = max(int(x.max()), 0) + 1 if classes == -1 else classes
        return in_range(x, classes)[..., None] == np.arange(classes)
