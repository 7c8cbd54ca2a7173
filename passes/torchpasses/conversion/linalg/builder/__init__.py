"""The builder that lowerings are written on. Each file adds one layer to the one before.

blocks, arithmetic, operators, sizes, tensors, reshaping, loops, buffers, control,
complex_numbers, indices; then `Builder`, which adds calls.
"""

from torchdialect.semantics.primitives import Element
from torchdialect.targets.build import INDEX
from torchpasses.conversion.linalg.builder.calls import Builder
from torchpasses.conversion.linalg.builder.table import family_lowering, lowering
from torchpasses.conversion.linalg.builder.values import (
    Lowered,
    LoweredTensor,
    Number,
    Unsupported,
    as_number,
)

__all__ = [
    "INDEX",
    "Builder",
    "Element",
    "Lowered",
    "LoweredTensor",
    "Number",
    "Unsupported",
    "as_number",
    "family_lowering",
    "lowering",
]
