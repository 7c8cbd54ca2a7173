"""The layers of neural networks. `ops/rare.py` imports the other modules."""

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
