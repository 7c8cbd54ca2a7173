"""A `qint` tensor is lowered to its integers. Ops that need its parameters are expanded before."""

from __future__ import annotations

from torchdialect.symbolic import Shape
from torchpasses.conversion.linalg.builder import Builder, LoweredTensor, lowering


@lowering(
    "aten.int_repr aten._make_per_tensor_quantized_tensor aten._make_per_channel_quantized_tensor"
)
def relabel(b: Builder, out: Shape, x: LoweredTensor, *_: object) -> LoweredTensor:
    return LoweredTensor(x.value, out.sym_sizes, out.dtype)
