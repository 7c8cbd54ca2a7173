"""Permutations, expansions and reshapes. Each notes what a later rule may read in its place."""

from __future__ import annotations

from torchdialect.ops.movement.permuting import Permutation
from torchdialect.symbolic import Shape
from torchpasses.conversion.linalg.builder import Builder, LoweredTensor, family_lowering, lowering


@family_lowering(Permutation)
def permute(
    record: Permutation, b: Builder, out: Shape, x: LoweredTensor, *dims: object
) -> LoweredTensor:
    order = record.order(x.rank, *dims)
    result = b.permute(x, order)
    is_transpose = list(order) == [*range(x.rank - 2), x.rank - 1, x.rank - 2]
    if b.for_iree and is_transpose and result.value is not x.value:
        result.origin = "transpose", x
    return result


def reshape(b: Builder, out: Shape, x: LoweredTensor, *_: object) -> LoweredTensor:
    """The lowering of every op whose record says that it `reshapes`."""
    result = b.reshape(x, out.sym_sizes)
    if result.value is x.value:
        return result
    if (source := x.before("transpose")) and out.rank > 2:
        if all(map(b.same, out.sym_sizes[-2:], x.sym_sizes[-2:])):
            sizes = (*out.sym_sizes[:-2], *source.sym_sizes[-2:])
            result.origin = "transpose", b.reshape(source, sizes)
    elif (source := x.before("expand")) and x.rank == out.rank + 1 > 3:
        *batch, heads, copies, length, features = x.sym_sizes
        is_merged = all(map(b.same, out.sym_sizes, (*batch, heads * copies, length, features)))
        if is_merged and all(map(b.same, source.sym_sizes, (*batch, heads, 1, length, features))):
            result.origin = "repeat heads", b.reshape(source, (*batch, heads, length, features))
    return result


@lowering("aten.expand aten.expand_as")
def expand(b: Builder, out: Shape, x: LoweredTensor, *_: object) -> LoweredTensor:
    result, own = b.broadcast(x, out.sym_sizes), (1,) * (out.rank - x.rank) + x.sym_sizes
    grown = [size for size, full in zip(own, out.sym_sizes, strict=True) if not b.same(size, full)]
    if grown and all(b.same(size, 1) for size in grown):
        result.origin = "expand", b.reshape(x, own)
    return result
