"""The functional twin of an in-place or `out=` op: it returns what that op writes."""

from __future__ import annotations

from collections import defaultdict
from functools import cache

from torchdialect.ir.schema import Argument, Schema, all_kinds, find_schema


def is_in_place(schema: Schema) -> bool:
    """Whether the op writes to its first operand, and to no other."""
    written = [index for index, argument in enumerate(schema.arguments) if argument.writes]
    return written == [0] and not _is_out(schema.arguments[0])


@cache
def functional_twin(schema: Schema) -> Schema | None:
    """`aten.add.Tensor` for `aten.add_.Tensor` and for `aten.add.out`; None if there is none.

    The twin takes the same operands, less the `out` ones, and has a result for each operand that
    is written. Overloads are matched by their arguments, as their names mislead: the twin of
    `aten.pow_.Scalar` is `aten.pow.Tensor_Scalar`.
    """
    outs = sum(map(_is_out, schema.arguments))
    inputs = [argument for argument in schema.arguments if not _is_out(argument)]
    if outs:
        packets = [_packet_of(schema.kind)]
    elif is_in_place(schema):
        packets = _functional_names(_packet_of(schema.kind))
    else:
        return None
    candidates = [
        twin
        for packet in packets
        for twin in map(find_schema, _overloads().get(packet, ()))
        if twin is not None
        and not twin.mutates
        and len(twin.returns) == (outs or 1)
        and [each.type for each in twin.arguments] == [each.type for each in inputs]
    ]
    names = [each.name for each in inputs]
    named_alike = [twin for twin in candidates if [each.name for each in twin.arguments] == names]
    return next(iter(named_alike or candidates), None)


def _is_out(argument: Argument) -> bool:
    return argument.writes and argument.keyword_only


def _packet_of(kind: str) -> str:
    """`aten.add` for `aten.add.Tensor`: PyTorch calls the overloads of one name a packet."""
    return ".".join(kind.split(".")[:2])


def _functional_names(packet: str) -> list[str]:
    """What PyTorch's conventions would call an in-place op that did not write."""
    namespace, _, name = packet.partition(".")
    if name.startswith("__i") and name.endswith("__"):
        return [f"{namespace}.__{name.removeprefix('__i')}"]
    return [packet.removesuffix("_"), f"{packet}functional"] if name.endswith("_") else []


@cache
def _overloads() -> dict[str, list[str]]:
    by_packet = defaultdict(list)
    for kind in all_kinds():
        by_packet[_packet_of(kind)].append(kind)
    return dict(by_packet)
