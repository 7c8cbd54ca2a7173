"""Diagonals of matrices, and the triangles beside them."""

from __future__ import annotations

from typing import Any

from torchdialect.semantics.sizes import wrap_dims
from torchdialect.symbolic import Shape, Size, maximum
from torchdialect.symbolic.dtypes import S64
from torchpasses.conversion.linalg.builder import Builder, Element, LoweredTensor, lowering


def _which_diagonal(b: Builder, rows: int, columns: int) -> Element:
    """In `s64`, as the offsets that it is compared with."""
    return b.cast(b.index(columns) - b.index(rows), S64)


@lowering("aten.tril")
def tril(b: Builder, out: Shape, x: LoweredTensor, offset: Size) -> LoweredTensor:
    dims = range(x.rank)[-2:]
    return b.map(out, lambda each: b.where(_which_diagonal(b, *dims) <= offset, each, 0), x)


@lowering("aten.triu")
def triu(b: Builder, out: Shape, x: LoweredTensor, offset: Size) -> LoweredTensor:
    dims = range(x.rank)[-2:]
    return b.map(out, lambda each: b.where(_which_diagonal(b, *dims) >= offset, each, 0), x)


@lowering("aten.diagonal")
def diagonal(b: Builder, out: Shape, x: LoweredTensor, offset: Size, *dims: int) -> LoweredTensor:
    starts = zip(wrap_dims(dims, x.rank), (maximum(-offset, 0), maximum(offset, 0)), strict=True)

    def element(*at: Element) -> Element:
        position = list(at[:-1])
        for dim, start in sorted(starts):
            position.insert(dim, at[-1] + start)
        return b.extract(x, *position)

    return b.generate(out, element)


@lowering("aten.diagonal_scatter")
def diagonal_scatter(
    b: Builder, out: Shape, x: LoweredTensor, source: LoweredTensor, offset: Size, *dims: int
) -> LoweredTensor:
    square, source = wrap_dims(dims, x.rank), b.convert(source, x.dtype)

    def element(old: Element) -> Any:
        batch = [b.index(dim) for dim in range(x.rank) if dim not in square]
        step = b.minimum(*map(b.index, square))
        is_on_it = b.equal(_which_diagonal(b, *square), offset)
        return b.branch(is_on_it, lambda: [b.extract(source, *batch, step)], lambda: [old])[0]

    return b.map(out, element, x)
