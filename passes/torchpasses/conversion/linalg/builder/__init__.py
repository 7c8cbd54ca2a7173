"""The builder that lowerings are written on. Each file adds one layer to the one before.

blocks, arithmetic, sizes, tensors, reshaping, loops, control; then `Builder`, which adds calls.
"""

from torchdialect.targets.build import INDEX
from torchpasses.conversion.linalg.builder.calls import Builder
from torchpasses.conversion.linalg.builder.table import family_lowering, lowering
from torchpasses.conversion.linalg.builder.values import Element, LoweredTensor, Number, Unsupported

__all__ = [
    "INDEX",
    "Builder",
    "Element",
    "LoweredTensor",
    "Number",
    "Unsupported",
    "family_lowering",
    "lowering",
]
