"""Formulas that lead to Core ATen, for ops that run and lower by rules of their own.

An op needs none if it is `Pointwise` or a `Movement`, only reshapes, or shares its record with a
core op.
"""

from torchdialect.ops.core_forms import arithmetic, factories, movement, pooling

__all__ = ["arithmetic", "factories", "movement", "pooling"]
