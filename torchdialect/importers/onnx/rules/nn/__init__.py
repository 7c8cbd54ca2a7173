"""The layers of neural networks."""

from torchdialect.importers.onnx.rules.nn import (
    attention,
    convolutions,
    detection,
    losses,
    normalization,
    pooling,
    random,
    recurrent,
    resizing,
    signals,
)

__all__ = [
    "attention",
    "convolutions",
    "detection",
    "losses",
    "normalization",
    "pooling",
    "random",
    "recurrent",
    "resizing",
    "signals",
]
