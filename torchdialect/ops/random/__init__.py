"""Random ops. Only `rand` reads the generator, and all others are written with it."""

from torchdialect.ops.random import continuous, discrete, dropout, generator

__all__ = ["continuous", "discrete", "dropout", "generator"]
