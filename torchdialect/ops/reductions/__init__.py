"""Ops that combine or order the elements along a dimension."""

from torchdialect.ops.reductions import (
    basic,
    binning,
    differences,
    quantiles,
    running,
    searching,
    sorting,
    statistics,
    weighted,
)

__all__ = [
    "basic",
    "binning",
    "differences",
    "quantiles",
    "running",
    "searching",
    "sorting",
    "statistics",
    "weighted",
]
