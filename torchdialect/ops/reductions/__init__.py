"""Ops that combine or order the elements along a dimension."""

from torchdialect.ops.reductions import basic, searching, sorting, statistics

__all__ = ["basic", "searching", "sorting", "statistics"]
