"""The layers of neural networks."""

from torchdialect.ops.nn import (
    attention,
    convolutions,
    flex,
    interpolation,
    normalization,
    pooling,
    windows,
)

__all__ = [
    "attention",
    "convolutions",
    "flex",
    "interpolation",
    "normalization",
    "pooling",
    "windows",
]
