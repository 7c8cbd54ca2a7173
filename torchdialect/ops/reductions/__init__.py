"""Ops that combine or order the elements along a dimension."""

from torchdialect.ops.reductions import basic, sorting, statistics

__all__ = ["basic", "sorting", "statistics"]
