"""The layers of neural networks."""

from torchdialect.ops.nn import (
    attention,
    bags,
    convolutions,
    interpolation,
    normalization,
    patches,
    pooling,
    recurrent,
    sampling,
    windows,
)

__all__ = [
    "attention",
    "bags",
    "convolutions",
    "interpolation",
    "normalization",
    "patches",
    "pooling",
    "recurrent",
    "sampling",
    "windows",
]
