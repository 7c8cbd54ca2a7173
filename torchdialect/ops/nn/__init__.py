"""The layers of neural networks."""

from torchdialect.ops.nn import (
    attention,
    bags,
    convolutions,
    detection,
    flex,
    interpolation,
    normalization,
    patches,
    pooling,
    recurrent,
    sampling,
    unpooling,
    windows,
)

__all__ = [
    "attention",
    "bags",
    "convolutions",
    "detection",
    "flex",
    "interpolation",
    "normalization",
    "patches",
    "pooling",
    "recurrent",
    "sampling",
    "unpooling",
    "windows",
]
