"""Replacing a diagonal of matrices."""

from __future__ import annotations

from torchdialect.ops.movement.diagonals import diagonal_number
from torchdialect.semantics.sizes import wrap_dims
from torchdialect.symbolic import Shape, Size
from torchpasses.conversion.linalg.builder import Builder, Element, LoweredTensor, lowering


@lowering("aten.diagonal_scatter")
def diagonal_scatter(
    b: Builder, out: Shape, x: LoweredTensor, source: LoweredTensor, offset: Size, *dims: int
) -> LoweredTensor:
    square, source = wrap_dims(dims, x.rank), b.convert(source, x.dtype)

    def element(old: Element) -> Element:
        batch = [b.index(dim) for dim in range(x.rank) if dim not in square]
        step = b.minimum(*map(b.index, square))
        is_on_it = b.equal(diagonal_number(*map(b.index, square)), offset)
        return b.branch(is_on_it, lambda: [b.extract(source, *batch, step)], lambda: [old])[0]

    return b.map(out, element, x)
