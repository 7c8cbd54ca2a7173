"""Quantized tensors, and their products."""

from torchdialect.importers.onnx.rules.quantized import linear, products

__all__ = ["linear", "products"]
