"""Ops that make a tensor from scalars."""

from torchdialect.ops.creation import factories, generated, listed, random, shapes

__all__ = ["factories", "generated", "listed", "random", "shapes"]
