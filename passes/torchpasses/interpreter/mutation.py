"""Ops on mutable tensors and lists.

A `Mutable` holds a value that a write replaces. That is exact until it shares its elements with a
view, so a write to such a tensor is refused.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from xdsl.ir import Operation

from torchdialect import ir
from torchdialect.ops import built_in_records
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.record import Record
from torchdialect.semantics.values import Tensor, leaves, map_leaves
from torchdialect.symbolic import ShapeError
from torchpasses.interpreter.failures import Cause, Stop
from torchpasses.interpreter.values import Mutable, contents_of

Apply = Callable[[Record, Sequence[Any]], list[Any]]


def is_involved(op: Operation, operands: Sequence[Any]) -> bool:
    schema = ir.schema_of(op)
    return schema is not None and (
        schema.mutates
        or Mutable in map(type, leaves(operands))
        or any(ir.holds_mutable_tensor(result.type) for result in op.results)
    )


def write(target: Mutable, value: Tensor) -> None:
    if target.has_views:
        raise Stop(Cause.UNSUPPORTED, "it writes to a tensor that shares its elements with another")
    old = target.contents
    if old.extents != value.extents:
        raise ShapeError("{} cannot be written to {}", value, old)
    target.contents = Tensor(old.dtype, old.extents, cast_array(value.array(), old.dtype))


def run(op: Any, operands: Sequence[Any], record: Record | None, apply: Apply) -> list[Any]:
    first = operands[0] if operands else None
    if op.schema.mutates and isinstance(first, Tensor):
        advice = "export the model with run_decompositions()"
        raise Stop(Cause.UNSUPPORTED, f"it writes to a value tensor; {advice}")
    in_place = op.schema.mutates and isinstance(first, Mutable)
    if in_place:
        record = _functional_twin(op.kind)
    if record is None:
        raise Stop(Cause.UNSUPPORTED, "the op has no value rule")
    if op.schema.mutates and isinstance(first, list):
        if Mutable in map(type, leaves(operands)):
            raise Stop(Cause.UNSUPPORTED, "it changes a list of mutable tensors")
        results = apply(record, operands)
        return [first] if op.result_types == op.operand_types[:1] else results
    results = apply(record, map_leaves(contents_of, operands))
    if in_place:
        write(operands[0], results[0])
        return [first]
    return _as_declared(op, operands, results)


def _functional_twin(kind: str) -> Record | None:
    """`aten.add.Tensor` for `aten.add_.Tensor`."""
    namespace, name, *overload = kind.split(".")
    twin = ".".join([namespace, name.removesuffix("_"), *overload])
    return built_in_records().get(twin) if twin != kind else None


def _as_declared(op: Any, operands: Sequence[Any], results: Sequence[Any]) -> list[Any]:
    wrapped = [
        map_leaves(_mutable, value) if ir.holds_mutable_tensor(result.type) else value
        for value, result in zip(results, op.results, strict=True)
    ]
    # An op on a list hands out the very tensors in it.
    if any(each.aliases for each in op.schema.returns) or op.kind.endswith(".t"):
        for x in leaves([*operands, *wrapped]):
            if isinstance(x, Mutable):
                x.has_views = True
    return wrapped


def _mutable(value: Any) -> Any:
    return Mutable(value) if isinstance(value, Tensor) else value
