"""Ops that move elements and compute nothing."""

from torchdialect.ops.movement import (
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
