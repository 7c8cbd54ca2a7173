"""Quantization: floats as integers with a scale and a zero point."""

from torchdialect.ops.quantization import (
    affine,
    decomposed,
    fake,
    integer_products,
    parameters,
    products,
    qint,
)

__all__ = ["affine", "decomposed", "fake", "integer_products", "parameters", "products", "qint"]
