"""Ops that compute each element alone."""

from torchdialect.ops.pointwise import (
    activations,
    arithmetic,
    bits,
    casts,
    choices,
    comparisons,
    complex_numbers,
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
    "complex_numbers",
    "rounding",
    "transcendental",
]
