"""Matching the operands of a call in a formula with an op's schema."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache

from torchdialect.ir import REQUIRED, Argument, all_kinds, find_schema
from torchdialect.semantics.record import RECORDS
from torchdialect.symbolic import DType, Shape


@cache
def _overloads(name: str) -> list[str]:
    """Those of `aten.<name>`, the one with no suffix first."""
    bare, dotted = f"aten.{name}", f"aten.{name}."
    return sorted([kind for kind in all_kinds() if kind == bare or kind.startswith(dotted)])


def has_record(name: str) -> bool:
    """Whether some overload of `aten.<name>` has one."""
    kinds = _overloads(name)
    return not RECORDS.loaded.keys().isdisjoint(kinds) or any(kind in RECORDS for kind in kinds)


def in_schema_order(
    kind: str, operands: Sequence[object], named: Mapping[str, object]
) -> list[object]:
    """Every operand of the op, with the schema's default for those that are not given."""
    bound = _bind(_arguments(kind), operands, named)
    if bound is None:
        raise TypeError(f"the operands do not fit {find_schema(kind)}")
    return bound


def choose_overload(name: str, operands: Sequence[object], named: Mapping[str, object]) -> str:
    """The first overload of `aten.<name>` that takes such operands, as PyTorch would be called."""
    for kind in _overloads(name):
        arguments = _arguments(kind)
        if any(argument.keyword_only for argument in arguments[: len(operands)]):
            continue
        bound = _bind(arguments, operands, named)
        fits = bound is not None and all(map(_fits, bound, (each.type for each in arguments)))
        if fits and kind in RECORDS:
            return kind
    raise TypeError(f"no overload of aten.{name} with a record takes {operands} and {named}")


def _arguments(kind: str) -> Sequence[Argument]:
    schema = find_schema(kind)
    return schema.arguments if schema else ()


def _bind(
    arguments: Sequence[Argument], operands: Sequence[object], named: Mapping[str, object]
) -> list[object] | None:
    rest = arguments[len(operands) :]
    if len(operands) > len(arguments) or not named.keys() <= {each.name for each in rest}:
        return None
    filled = [named.get(each.name, each.default) for each in rest]
    return None if any(each is REQUIRED for each in filled) else [*operands, *filled]


def _fits(operand: object, type: str) -> bool:
    """Ints and floats are not told apart, since each kind of `cx` has scalars of its own."""
    if operand is None:
        return type.endswith("?")
    type = type.removesuffix("?")
    if isinstance(operand, list | tuple):
        return type.endswith("[]") and all(_fits(item, type[:-2]) for item in operand)
    for kind, name in ((Shape, "Tensor"), (str, "str"), (DType, "ScalarType")):
        if isinstance(operand, kind):
            return type == name
    if type == "bool" and isinstance(operand, int | float):
        return isinstance(operand, bool)
    return type not in ("Tensor", "str") and not type.endswith("[]")
