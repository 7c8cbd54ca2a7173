"""Ops that move elements and compute nothing."""

from torchdialect.ops.movement import (
    arranging,
    diagonals,
    filtering,
    gathering,
    indexing,
    joining,
    padding,
    permuting,
    repeating,
    scattering,
    slicing,
    splitting,
    views,
)

__all__ = [
    "arranging",
    "diagonals",
    "filtering",
    "gathering",
    "indexing",
    "joining",
    "padding",
    "permuting",
    "repeating",
    "scattering",
    "slicing",
    "splitting",
    "views",
]
