"""Advanced indexing: `x[i, :, j]` and `x[mask]`, to read and to write."""

from __future__ import annotations

from collections.abc import Sequence
from types import EllipsisType
from typing import NamedTuple

from torchdialect._numpy import Array, np
from torchdialect.ops.movement.filtering import count_nonzero
from torchdialect.ops.movement.gathering import in_range
from torchdialect.semantics.checks import require_indices, require_same_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import op
from torchdialect.semantics.sizes import broadcast, like, wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar
from torchdialect.symbolic import Shape, ShapeError, Size, same
from torchdialect.symbolic.dtypes import BOOL, S64, U8


class Selection(NamedTuple):
    """The dimensions that indices replace, the sizes that replace them, and where those go."""

    dims: list[int]
    sizes: tuple[Size, ...]
    at: int

    def of(self, x: Shape) -> Shape:
        rest = [size for dim, size in enumerate(x.sym_sizes) if dim not in self.dims]
        return x.with_sizes(*rest[: self.at], *self.sizes, *rest[self.at :])


def is_mask(index: Shape | None) -> bool:
    return index is not None and index.dtype in (BOOL, U8)


def selection(cx: Evaluator, x: Shape, indices: Sequence[Shape | None]) -> Selection:
    """A mask stands for the positions of its true elements: one index for each dimension."""
    dims: list[int] = []
    shapes: list[Shape] = []
    counts: list[Size] = []
    dim = 0
    for index in indices:
        width = index.rank if index is not None and is_mask(index) else 1
        if dim + width > x.rank or not width:
            raise ShapeError("{} cannot take the indices {}", x, indices)
        if index is not None and is_mask(index):
            require_same_sizes(cx, x.with_sizes(*x.sym_sizes[dim : dim + width]), index)
            counts.append(count_nonzero(cx, index))
        elif index is not None:
            require_indices(index)
            shapes.append(index)
        if index is not None:
            dims += range(dim, dim + width)
        dim += width
    if not dims:
        raise ShapeError("at least one index must be a tensor")
    are_adjacent = dims[-1] - dims[0] == len(dims) - 1
    return Selection(dims, _with_counts(cx, shapes, counts), dims[0] if are_adjacent else 0)


def _with_counts(cx: Evaluator, shapes: list[Shape], counts: list[Size]) -> tuple[Size, ...]:
    """Nothing is required of a count that is still unknown, since no check could come before it."""
    known = [Shape(S64, [count]) for count in counts if isinstance(count, int)]
    sizes = broadcast(cx, *shapes, *known)
    unknown = [count for count in counts if not isinstance(count, int)]
    if not unknown:
        return sizes
    *lead, last = sizes or (1,)
    if same(last, 1) and len(unknown) == 1:
        return (*lead, unknown[0])
    return (*lead, last if cx.proves(last != 1) else cx.fresh_size())


def _subscript(
    x: Array, indices: Sequence[Array | None]
) -> tuple[Array | slice | EllipsisType, ...]:
    """The numpy subscript, with each mask as positions and each position checked.

    Only indices that are used are checked: not those that broadcasting or an empty `x` drops.
    """
    by_dim: dict[int, Array] = {}
    dim = 0
    for index in indices:
        if index is None:
            dim += 1
            continue
        for positions in index.nonzero() if index.dtype in (bool, np.uint8) else [index]:
            by_dim[dim] = positions if x.size else np.zeros_like(positions)
            dim += 1
    subscript: list[Array | slice] = [slice(None)] * dim
    for at, positions in zip(by_dim, np.broadcast_arrays(*by_dim.values()), strict=True):
        subscript[at] = in_range(positions, x.shape[at], negative=True)
    return (*subscript, ...)


@op(
    "aten.index.Tensor aten.index.Tensor_hacked_twin"
    " aten._unsafe_index.Tensor aten._unsafe_index.Tensor_hacked_twin"
)
class Index:
    moves = (0,)

    @staticmethod
    def shape(cx: Evaluator, x: Shape, indices: list[Shape | None]) -> Shape:
        return selection(cx, x, indices).of(x)

    @staticmethod
    def value(out: Shape, x: Array, indices: list[Array | None]) -> Array:
        return x[_subscript(x, indices)]


@op(
    "aten.index_put aten.index_put.hacked_twin"
    " aten._unsafe_index_put aten._unsafe_index_put.hacked_twin"
)
class IndexPut:
    @staticmethod
    def shape(
        cx: Evaluator, x: Shape, indices: list[Shape | None], values: Shape, _add: bool
    ) -> Shape:
        cx.require(x.dtype is values.dtype, "{} and the values {} differ in dtype", x, values)
        chosen = selection(cx, x, indices)
        part, message = chosen.of(x).sym_sizes, "cannot broadcast the values {} to {}"
        cx.require(values.rank <= len(part), message, values, part)
        counted = chosen.at + len(chosen.sizes) - 1 if any(map(is_mask, indices)) else None
        for dim, size in enumerate(values.sym_sizes, len(part) - values.rank):
            if dim != counted or isinstance(part[dim], int):
                cx.require((size == part[dim]) | (size == 1), message, values, part)
        return like(x)

    @staticmethod
    def value(out: Shape, x: Array, indices: list[Array | None], values: Array, add: bool) -> Array:
        result = x.copy()
        if add:
            np.add.at(result, _subscript(x, indices), values)  # type: ignore[arg-type]
        else:
            result[_subscript(x, indices)] = values
        return result


@composite("aten.index_fill.int_Scalar aten.index_fill.int_Tensor")
def _index_fill(cx: Composer, x: Term, dim: int, index: Term, value: Term | Scalar) -> Term:
    cx.require(index.rank <= 1 and index.dtype is S64, "{} is not a vector of s64", index)
    if isinstance(value, Shape):
        cx.require(value.rank == 0, "the value {} is not a scalar", value)
        value = cx.call("prims.convert_element_type", value, x.dtype.code)
    else:
        value = cx.call("aten.full", [], value, x.dtype.code)
    indices = [*[None] * wrap_dim(dim, x.rank), index]
    filled = cx.call("aten.index_put", cx.call("aten.atleast_1d", x), indices, value)
    return cx.call("aten.view_as", filled, x)
