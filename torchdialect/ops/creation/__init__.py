"""Ops that make a tensor from scalars."""

from torchdialect.ops.creation import factories

__all__ = ["factories"]
