"""The functional twin of an in-place or `out=` op: it returns what that op writes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from torchdialect.ir.schema import Argument, Schema, all_kinds, find_schema

T = TypeVar("T")

# Those that PyTorch's conventions do not lead to. Operands that the twin lacks are left out.
_IRREGULAR = {
    "aten._index_put_impl_.hacked_twin": "aten.index_put.hacked_twin",
    "aten._no_grad_fill_": "aten.fill.Scalar",
    "aten._no_grad_zero_": "aten.zero",
    "aten.copy_.Tensor": "aten.copy",
    "aten.copy_.float": "aten.fill.Scalar",
    "aten.copy_.int": "aten.fill.Scalar",
    "aten.requires_grad_": "aten.alias",
    "prims.copy_to": "aten.copy",
}
_FACTORY_OPTIONS = ("dtype", "layout", "device", "pin_memory")
"""What an `out=` form takes from its `out`."""


@cache
def functional_twin(schema: Schema) -> Schema | None:
    """`aten.add.Tensor` for `aten.add_.Tensor` and for `aten.add.out`; None if there is none.

    The twin takes `twin_operands`, and its last results are one for each operand that is written.
    Overloads are matched by their arguments, as their names mislead: the twin of
    `aten.pow_.Scalar` is `aten.pow.Tensor_Scalar`.
    """
    if schema.kind in _IRREGULAR:
        return find_schema(_IRREGULAR[schema.kind])
    inputs = [argument for argument in schema.arguments if not is_out(argument)]
    results = sum(each.writes for each in schema.arguments)
    results += sum(not each.writes for each in schema.returns)
    candidates = [
        twin
        for packet in (_functional_names(_packet_of(schema.kind)) if schema.mutates else ())
        for twin in map(find_schema, _overloads().get(packet, ()))
        if twin is not None
        and not twin.mutates
        and len(twin.returns) == results
        and [each.type for each in _shared(twin, inputs)] == [each.type for each in inputs]
    ]
    names = [each.name for each in inputs]
    alike = [twin for twin in candidates if [x.name for x in _shared(twin, inputs)] == names]
    return next(iter(alike or candidates), None)


def twin_operands(schema: Schema, twin: Schema, operands: Sequence[T], dtype: T) -> list[T | None]:
    """The operands of the twin, from those of the op and the dtype of its last."""
    pairs = list(zip(schema.arguments, operands, strict=True))
    inputs = [argument for argument, _ in pairs if not is_out(argument)]
    given = iter([x for argument, x in pairs if not is_out(argument)])
    shared = _shared(twin, inputs)
    return [
        next(given, each.default) if each in shared else dtype if each.name == "dtype" else None
        for each in twin.arguments
    ]


def is_in_place(schema: Schema) -> bool:
    """Whether the op writes to its first operand and to no other, and gives just that."""
    written = [index for index, argument in enumerate(schema.arguments) if argument.writes]
    gives_it = [each.writes for each in schema.returns] == [True]
    return written == [0] and gives_it and not is_out(schema.arguments[0])


def changes_metadata(schema: Schema) -> bool:
    """Whether an in-place op leaves the elements alone, as `t_` and `detach_` do."""
    twin = functional_twin(schema)
    return "inplace_view" in schema.tags or (twin is not None and twin.returns[0].aliases)


def is_out(argument: Argument) -> bool:
    return argument.writes and argument.keyword_only


def _shared(twin: Schema, inputs: Sequence[Argument]) -> list[Argument]:
    """The twin's arguments, less the options that the op lacks."""
    lacking = set(_FACTORY_OPTIONS).difference(each.name for each in inputs)
    return [each for each in twin.arguments if not (each.keyword_only and each.name in lacking)]


def _packet_of(kind: str) -> str:
    """`aten.add` for `aten.add.Tensor`: PyTorch calls the overloads of one name a packet."""
    return ".".join(kind.split(".")[:2])


def _functional_names(packet: str) -> list[str]:
    """What PyTorch's conventions would call the op if it did not write."""
    namespace, _, name = packet.partition(".")
    if name.startswith("__i") and name.endswith("__"):
        return [f"{namespace}.__{name.removeprefix('__i')}"]
    stem = packet if name.endswith("__") else packet.removesuffix("_")
    return [stem, f"{stem}_functional"]


@cache
def _overloads() -> dict[str, list[str]]:
    by_packet = defaultdict(list)
    for kind in all_kinds():
        by_packet[_packet_of(kind)].append(kind)
    return dict(by_packet)
