"""Diagonals of matrices, and the triangles beside them."""

from __future__ import annotations

from typing import Any

from torchdialect._numpy import Array, np
from torchdialect.semantics.arrays import writable
from torchdialect.semantics.checks import of_least_rank, require_same_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import op
from torchdialect.semantics.sizes import like, wrap_dims
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, Size, maximum, minimum


@op("aten.diagonal aten.diagonal_copy")
class Diagonal:
    moves = (0,)

    @staticmethod
    def shape(cx: Evaluator, x: Shape, offset: Size, *dims: int) -> Shape:
        rows, columns = wrap_dims(dims, x.rank)
        height = x.sym_sizes[rows] + minimum(offset, 0)
        width = x.sym_sizes[columns] - maximum(offset, 0)
        rest = (size for dim, size in enumerate(x.sym_sizes) if dim not in (rows, columns))
        return x.with_sizes(*rest, maximum(minimum(height, width), 0))

    @staticmethod
    def value(out: Shape, x: Array, offset: int, rows: int, columns: int) -> Array:
        return x.diagonal(_limited(offset, x), rows, columns)


def _limited(offset: int, x: Array) -> int:
    return max(min(offset, max(x.shape)), -max(x.shape))


@op("aten.diagonal_scatter")
class DiagonalScatter:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, source: Shape, *where: Any) -> Shape:
        require_same_sizes(cx, Diagonal.shape(cx, x, *where), source)
        return like(x)

    @staticmethod
    def value(out: Shape, x: Array, source: Array, offset: int, *dims: int) -> Array:
        result, source = writable(out, x, source)
        steps, offset = np.arange(source.shape[-1]), _limited(offset, x)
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


def _matrices(cx: Evaluator, x: Shape, _offset: Size) -> Shape:
    return like(of_least_rank(x, 2) if x.is_ranked else x)


op("aten.tril", _matrices, value=lambda _, x, k: np.tril(x, _limited(k, x)))
op("aten.triu", _matrices, value=lambda _, x, k: np.triu(x, _limited(k, x)))
