"""Ops on matrices."""

from torchdialect.ops.linear_algebra import einsum, matmuls

__all__ = ["einsum", "matmuls"]
