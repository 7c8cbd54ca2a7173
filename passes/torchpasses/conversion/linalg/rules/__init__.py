"""The lowerings, by family of ops. Importing a module enters its rules in the table."""

from torchpasses.conversion.linalg.rules import (
    common,
    convolutions,
    diagonals,
    filtering,
    formulas,
    gathering,
    interpolation,
    matmuls,
    padding,
    pooling,
    reductions,
    scalars,
    scattering,
    slicing,
    sorting,
    views,
)

__all__ = [
    "common",
    "convolutions",
    "diagonals",
    "filtering",
    "formulas",
    "gathering",
    "interpolation",
    "matmuls",
    "padding",
    "pooling",
    "reductions",
    "scalars",
    "scattering",
    "slicing",
    "sorting",
    "views",
]
