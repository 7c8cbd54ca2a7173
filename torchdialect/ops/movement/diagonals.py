"""Diagonals of matrices, and the triangles beside them."""

from __future__ import annotations

from collections.abc import Sequence

from torchdialect._numpy import Array, np
from torchdialect.semantics.arrays import writable
from torchdialect.semantics.checks import of_least_rank, require_same_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.movement import movement
from torchdialect.semantics.primitives import Element
from torchdialect.semantics.record import op
from torchdialect.semantics.sizes import like, wrap_dims
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, Size, maximum, minimum
from torchdialect.symbolic.dtypes import S64


@movement("aten.diagonal aten.diagonal_copy")
class Diagonal:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, offset: Size, *dims: int) -> Shape:
        rows, columns = wrap_dims(dims, x.rank)
        height = x.sym_sizes[rows] + minimum(offset, 0)
        width = x.sym_sizes[columns] - maximum(offset, 0)
        rest = (size for dim, size in enumerate(x.sym_sizes) if dim not in (rows, columns))
        return x.with_sizes(*rest, maximum(minimum(height, width), 0))

    @staticmethod
    def source(
        cx: Evaluator, at: Sequence[Element], x: Shape, offset: Size, *dims: int
    ) -> list[Element]:
        *position, step = at
        rows, columns = wrap_dims(dims, x.rank)
        starts = {rows: maximum(-offset, 0), columns: maximum(offset, 0)}
        for dim in sorted(starts):
            position.insert(dim, step + starts[dim])
        return position


@op("aten.diagonal_scatter")
class DiagonalScatter:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, source: Shape, offset: Size, *dims: int) -> Shape:
        require_same_sizes(cx, Diagonal.shape(cx, x, offset, *dims), source)
        return like(x)

    @staticmethod
    def value(out: Shape, x: Array, source: Array, offset: int, *dims: int) -> Array:
        result, source = writable(out, x, source)
        if not source.size:  # The offset may then be too great for numpy.
            return result
        steps = np.arange(source.shape[-1])
        matrices = np.moveaxis(result, dims, (-2, -1))
        matrices[..., steps + max(-offset, 0), steps + max(offset, 0)] = source
        return result


@composite("aten.diag_embed")
def _diag_embed(cx: Composer, x: Term, offset: Size, *dims: int) -> Term:
    square = wrap_dims(dims, x.rank + 1)
    *sizes, length = x.sym_sizes
    for dim in sorted(square):
        sizes.insert(dim, length + maximum(offset, -offset))
    zeros = cx.call("aten.zeros", sizes, x.dtype.code)
    return cx.call("aten.diagonal_scatter", zeros, x, offset, *square)


@composite("aten.diag")
def _diag(cx: Composer, x: Term, offset: Size) -> Term:
    cx.require(x.rank in (1, 2), "{} is neither a vector nor a matrix", x)
    return cx.call("aten.diag_embed" if x.rank == 1 else "aten.diagonal", x, offset)


def diagonal_number(row: Element, column: Element) -> Element:
    """In `s64`, as the offsets that it is compared with."""
    return (column - row).to(S64)


@movement("aten.tril")
class LowerTriangle:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, _offset: Size) -> Shape:
        return like(of_least_rank(x, 2) if x.is_ranked else x)

    @staticmethod
    def keeps(cx: Evaluator, at: Sequence[Element], x: Shape, offset: Size) -> Element:
        return diagonal_number(column=at[-1], row=at[-2]) <= offset


@movement("aten.triu")
class UpperTriangle(LowerTriangle):
    @staticmethod
    def keeps(cx: Evaluator, at: Sequence[Element], x: Shape, offset: Size) -> Element:
        return diagonal_number(column=at[-1], row=at[-2]) >= offset
