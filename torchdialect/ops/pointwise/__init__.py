"""Ops that compute each element alone."""

from torchdialect.ops.pointwise import activations, arithmetic, casts

__all__ = ["activations", "arithmetic", "casts"]
