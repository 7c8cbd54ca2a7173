"""Ops that compute each element alone."""

from torchdialect.ops.pointwise import (
    activations,
    arithmetic,
    bits,
    casts,
    choices,
    comparisons,
    rounding,
    transcendental,
)

__all__ = [
    "activations",
    "arithmetic",
    "bits",
    "casts",
    "choices",
    "comparisons",
    "rounding",
    "transcendental",
]
