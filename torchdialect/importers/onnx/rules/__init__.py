"""The rules of ONNX's ops, a module for each family. Importing one defines them."""

from torchdialect.importers.onnx.node import RULES
from torchdialect.importers.onnx.rules import (
    constants,
    elementwise,
)

__all__ = [
    "RULES",
    "constants",
    "elementwise",
]
