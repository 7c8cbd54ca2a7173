"""Ops that make a tensor from scalars."""

from torchdialect.ops.creation import factories, generated, listed, shapes

__all__ = ["factories", "generated", "listed", "shapes"]
