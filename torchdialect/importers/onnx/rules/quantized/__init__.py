"""Quantized tensors, and their products."""

from torchdialect.importers.onnx.rules.quantized import gguf, linear, products

__all__ = ["gguf", "linear", "products"]
