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
    return b.broadcast(x, out.sym_sizes)
