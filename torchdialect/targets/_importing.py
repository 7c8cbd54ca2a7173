"""Imports xDSL's dialects before any other module of this package does so in the slow way."""

from torchdialect.ir.deferred_formats import deferred_formats

with deferred_formats():
    from xdsl.dialects import arith, cf, linalg, math, scf, tensor  # noqa: F401
