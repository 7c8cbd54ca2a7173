"""The built-in lowerings, by the record or by the class of records that each is for."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeAlias, TypeVar

from torchdialect.ops import built_in_records
from torchdialect.semantics.record import Record
from torchpasses.conversion.linalg.builder.values import Lowered

Lowering: TypeAlias = Callable[..., Lowered]
"""`lowering(b, out, *operands)` gives the results, where `out` is what the shape rule gave."""

F = TypeVar("F", bound=Lowering)

_TABLE: dict[Record | type, Lowering] = {}


def lowering(kinds: str) -> Callable[[F], F]:
    """Make a function the lowering of these ops, and of all that share a record with one."""
    return _entered_under(*(built_in_records()[kind] for kind in kinds.split()))


def family_lowering(family: type[Record]) -> Callable[[F], F]:
    """The same for each record of a class. The function takes it before its other arguments."""
    return _entered_under(family)


def _entered_under(*keys: Record | type) -> Callable[[F], F]:
    def register(rule: F) -> F:
        for key in keys:
            if _TABLE.setdefault(key, rule) is not rule:
                raise ValueError(f"{rule} is the second lowering of one op")
        return rule

    return register


def built_in_lowering(record: Record) -> Lowering | None:
    if record in _TABLE:
        return _TABLE[record]
    for family in type(record).__mro__:
        if family in _TABLE:
            return partial(_TABLE[family], record)
    return None
