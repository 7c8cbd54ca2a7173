"""The names that a model gives its arguments and results."""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, StringAttr


def identifiers(names: Sequence[str]) -> ArrayAttr[DictionaryAttr] | None:
    """The `arg_attrs` or `res_attrs` of a function."""
    attributes = [DictionaryAttr({"ml_program.identifier": StringAttr(name)}) for name in names]
    return ArrayAttr(attributes) if attributes else None
