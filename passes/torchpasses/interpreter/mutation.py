"""Ops on mutable tensors and lists.

A `Mutable` holds a value that a write replaces. That is exact until it shares its elements with a
view, so a write to such a tensor is refused.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias, cast

from xdsl.ir import Operation

from torchdialect import ir
from torchdialect.ir import Schema
from torchdialect.ir.twins import functional_twin, is_in_place
from torchdialect.ops import built_in_records
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.record import Record
from torchdialect.semantics.values import Tensor, leaves, map_leaves
from torchdialect.symbolic import ShapeError
from torchpasses.interpreter.failures import Cause, Stop
from torchpasses.interpreter.values import Mutable, RunValue, contents_of

Apply: TypeAlias = Callable[[Record, Sequence[RunValue]], list[RunValue]]


def is_involved(op: Operation, schema: Schema, operands: Sequence[RunValue]) -> bool:
    return (
        schema.mutates
        or Mutable in map(type, leaves(operands))
        or any(ir.holds_mutable_tensor(result.type) for result in op.results)
    )


def write(target: Mutable, value: Tensor, may_resize: bool = False) -> None:
    if target.has_views:
        raise Stop(Cause.UNSUPPORTED, "it writes to a tensor that shares its elements with another")
    old = target.contents
    if old.extents != value.extents and not may_resize:
        raise ShapeError("{} cannot be written to {}", value, old)
    target.contents = Tensor(old.dtype, value.extents, cast_array(value.array(), old.dtype))


def run(
    op: Operation, schema: Schema, operands: Sequence[RunValue], record: Record | None, apply: Apply
) -> list[RunValue]:
    target = operands[0] if schema.mutates else None
    if isinstance(target, Tensor):
        advice = "export the model with run_decompositions()"
        raise Stop(Cause.UNSUPPORTED, f"it writes to a value tensor; {advice}")
    if isinstance(target, Mutable):
        twin = functional_twin(schema) if is_in_place(schema) else None
        record = built_in_records().get(twin.kind) if twin else None
    if record is None:
        raise Stop(Cause.UNSUPPORTED, "the op has no value rule")
    if isinstance(target, list):
        if Mutable in map(type, leaves(operands)):
            raise Stop(Cause.UNSUPPORTED, "it changes a list of mutable tensors")
        results = apply(record, operands)
        return [target] if op.result_types == op.operand_types[:1] else results
    results = apply(record, map_leaves(contents_of, operands))
    if isinstance(target, Mutable):
        write(target, cast(Tensor, results[0]), schema.may_resize)
        return [target]
    return _as_declared(op, schema, operands, results)


def _as_declared(
    op: Operation, schema: Schema, operands: Sequence[RunValue], results: Sequence[RunValue]
) -> list[RunValue]:
    wrapped = [
        map_leaves(_mutable, value) if ir.holds_mutable_tensor(result.type) else value
        for value, result in zip(results, op.results, strict=True)
    ]
    # An op that is not about tensors, such as one on a list, hands out the very ones it is given.
    hands_out = Mutable in map(type, leaves(wrapped)) and not any(
        "Tensor" in result.type for result in schema.returns
    )
    if hands_out or any(result.aliases for result in schema.returns):
        for x in leaves([*operands, *wrapped]):
            if isinstance(x, Mutable):
                x.has_views = True
    return wrapped


def _mutable(value: RunValue) -> RunValue:
    return Mutable(value) if isinstance(value, Tensor) else value
