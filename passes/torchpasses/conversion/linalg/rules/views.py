"""Permutations and expansions. The other views keep the order of elements, and are reshapes."""

from __future__ import annotations

from torchdialect.ops.movement.permuting import Permutation
from torchdialect.symbolic import Shape
from torchpasses.conversion.linalg.builder import Builder, LoweredTensor, family_lowering, lowering


@family_lowering(Permutation)
def permute(
    record: Permutation, b: Builder, out: Shape, x: LoweredTensor, *dims: object
) -> LoweredTensor:
    return b.permute(x, record.order(x.rank, *dims))


@lowering("aten.expand aten.expand_as")
def expand(b: Builder, out: Shape, x: LoweredTensor, *_: object) -> LoweredTensor:
    result, own = b.broadcast(x, out.sym_sizes), (1,) * (out.rank - x.rank) + x.sym_sizes
    grown = [size for size, full in zip(own, out.sym_sizes, strict=True) if not b.same(size, full)]
    if grown and all(b.same(size, 1) for size in grown):
        result.unstretched = b.reshape(x, own)
    return result
