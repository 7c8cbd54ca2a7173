"""The rules of ONNX's ops, a module for each family. Importing one defines them."""

from torchdialect.importers.onnx.node import RULES
from torchdialect.importers.onnx.rules import (
    casts,
    constants,
    control,
    elementwise,
    indexing,
    microsoft,
    nn,
    products,
    quantized,
    reductions,
    reshaping,
    sequences,
    slicing,
    text,
)

__all__ = [
    "RULES",
    "casts",
    "constants",
    "control",
    "elementwise",
    "indexing",
    "microsoft",
    "nn",
    "products",
    "quantized",
    "reductions",
    "reshaping",
    "sequences",
    "slicing",
    "text",
]
