"""Ops on Python values: numbers, lists and strings."""

from torchdialect.ops.scalars import assertions, lists, numbers, queries, strings

__all__ = ["assertions", "lists", "numbers", "queries", "strings"]
