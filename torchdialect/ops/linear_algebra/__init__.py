"""Ops on matrices."""

from torchdialect.ops.linear_algebra import einsum, factoring, matmuls, norms, products, solving

__all__ = ["einsum", "factoring", "matmuls", "norms", "products", "solving"]
