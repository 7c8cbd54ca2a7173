"""Scalars read out of tensors, and lists that hold more than the analysis can express."""

from __future__ import annotations

from torchdialect.ops import built_in_records
from torchdialect.semantics.record import aten
from torchdialect.semantics.values import Unknown, Value
from torchdialect.symbolic import Cond, Shape
from torchdialect.symbolic.dtypes import BOOL, F64, S64
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    Lowered,
    LoweredTensor,
    lowering,
)


@lowering("aten.item aten.IntImplicit aten.FloatImplicit aten.Bool.Tensor")
def item(b: Builder, out: Value, x: LoweredTensor, *position: int) -> Element:
    dtype = F64 if isinstance(out, Unknown) else BOOL if isinstance(out, Cond) else S64
    return b.cast(b.extract(x, *position or [0] * x.rank), dtype)


@lowering("prim.tolist")
def to_list(b: Builder, out: Value, x: LoweredTensor, *_: object) -> Lowered:
    def nested(known: Value, *position: int) -> Lowered:
        if not isinstance(known, list):
            return item(b, known, x, *position)
        return [nested(each, *position, index) for index, each in enumerate(known)]

    return nested(out)


def _rearranging(kind: str) -> None:
    """The shape rule of such an op picks among the items, and so can pick among lowered ones."""

    @lowering(kind)
    def rearrange(b: Builder, out: Shape, *operands: Lowered) -> Lowered:
        return built_in_records()[kind].shape(b.cx, *operands)  # type: ignore[misc]


for _kind in aten("__getitem__.t slice.t add.t mul.left_t mul.right_ list.t").split():
    _rearranging(_kind)
