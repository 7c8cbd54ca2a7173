"""Scalars read out of tensors, and lists that hold more than the analysis can express."""

from __future__ import annotations

from typing import cast

from torchdialect.ops.scalars.lists import Rearranging
from torchdialect.semantics.pieces import Pieces
from torchdialect.semantics.values import Unknown, Value
from torchdialect.symbolic import Cond, Shape, Size
from torchdialect.symbolic.dtypes import BOOL, F64, S64
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    Lowered,
    LoweredTensor,
    Unsupported,
    family_lowering,
    lowering,
)
from torchpasses.conversion.linalg.rules.slicing import part


@lowering("aten.item aten.IntImplicit aten.FloatImplicit aten.Bool.Tensor")
def item(b: Builder, out: Value, x: LoweredTensor, *position: int) -> Element:
    if x.dtype.kind == "complex" and isinstance(out, Unknown) and out.kind == "number":
        raise Unsupported("a complex number from run time has to stay a tensor")
    dtype = F64 if isinstance(out, Unknown) else BOOL if isinstance(out, Cond) else S64
    return b.cast(b.extract(x, *position or [0] * x.rank), dtype)


@lowering("prim.tolist")
def to_list(b: Builder, out: Value, x: LoweredTensor, *_: object) -> Lowered:
    def nested(known: Value, *position: int) -> Lowered:
        if not isinstance(known, list):
            return item(b, known, x, *position)
        return [nested(each, *position, index) for index, each in enumerate(known)]

    return nested(out)


@family_lowering(Rearranging)
def rearrange(record: Rearranging, b: Builder, out: Value, *operands: Lowered) -> Lowered:
    pieces = operands[0]
    if isinstance(pieces, Pieces) and isinstance(out, Shape):
        whole, index = cast(LoweredTensor, pieces.whole), cast(Size, operands[1])
        return b.reshape(part(b, whole, pieces.dim, *pieces.span(b.cx, index)), out.sym_sizes)
    return record.shape(b.cx, *operands)
