"""Ops on mutable tensors.

A view is a numpy view. Where it lies is found by running its op on the positions of the elements,
so nothing here shares the rules by which `--torch-functionalize` follows views.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias, cast

from xdsl.ir import Operation

from torchdialect import ir
from torchdialect._numpy import np
from torchdialect.ir import Schema
from torchdialect.ir.sharing import Sharing, sharing_of
from torchdialect.ir.twins import (
    changes_metadata,
    functional_twin,
    is_in_place,
    is_out,
    twin_operands,
)
from torchdialect.ops import built_in_records
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.formulas import Pointwise
from torchdialect.semantics.layouts import CONTIGUOUS, PRESERVED, Layout, is_contiguous
from torchdialect.semantics.record import Record
from torchdialect.semantics.terms import Composer, unwrapped
from torchdialect.semantics.values import Tensor, leaves, map_leaves
from torchdialect.symbolic import ShapeError
from torchdialect.symbolic.dtypes import S64
from torchpasses.interpreter.failures import Cause, Stop
from torchpasses.interpreter.machine import Frame
from torchpasses.interpreter.memory import Mutable
from torchpasses.interpreter.values import RunValue, contents_of
from torchpasses.support.memory import UNKNOWN_LAYOUT, updates_statistics

Apply: TypeAlias = Callable[[Record, Sequence[RunValue]], list[RunValue]]
"""Runs an op's record, and holds the results to the op's types."""


def is_involved(op: Operation, schema: Schema, operands: Sequence[RunValue]) -> bool:
    return (
        schema.mutates
        or Mutable in map(type, leaves(operands))
        or any(ir.holds_mutable_tensor(result.type) for result in op.results)
    )


def run(
    frame: Frame, op: Operation, operands: Sequence[RunValue], record: Record | None, apply: Apply
) -> list[RunValue]:
    schema = cast(Schema, ir.schema_of(op))
    if schema.mutates:
        return _write(frame, op, schema, operands)
    if record is None:
        raise Stop(Cause.UNSUPPORTED, "the op has no value rule")
    if UNKNOWN_LAYOUT in op.attributes:
        raise Stop(Cause.UNSUPPORTED, "the strides of its operand are not known")
    if record.in_memory:
        return [_in_memory(frame, schema, record, operands)]
    values = map_leaves(contents_of, operands)
    cx = Composer(frame.machine.cx)
    is_training = record.updates is not None and updates_statistics(op)
    updated = record.updates(cx, *cx.terms(values)) if record.updates and is_training else {}
    results = apply(record, [None if at in updated else x for at, x in enumerate(values)])
    for at, new in updated.items():
        _assign(operands[at], new.tensor)
    return [
        _placed(frame, schema, record, operands, value)
        if frame.shares_values or ir.holds_mutable_tensor(result.type)
        else value
        for value, result in zip(results, op.results, strict=True)
    ]


def _write(
    frame: Frame, op: Operation, schema: Schema, operands: Sequence[RunValue]
) -> list[RunValue]:
    twin = functional_twin(schema) or schema  # Then its own record says what it writes.
    record = built_in_records().get(twin.kind)
    if record is None or (twin is schema and not is_in_place(schema)):
        raise Stop(Cause.UNSUPPORTED, "the op has no value rule")
    last = operands[-1]
    dtype = last.dtype.code if isinstance(last, Mutable) else None
    inputs = twin_operands(schema, twin, operands, dtype)
    written = [(each, x) for each, x in zip(schema.arguments, operands, strict=True) if each.writes]
    if changes_metadata(schema):
        x, moved = cast(Mutable, operands[0]), _moved(frame, twin, record, inputs)
        if not ir.holds_mutable_tensor(op.operands[0].type):
            return [moved]  # The sizes of a value tensor are those of its type.
        x.array = moved.array
        return [x]
    made = frame.machine.cx.call(twin.kind, *map_leaves(contents_of, inputs))
    results = list(made) if isinstance(made, tuple) else [made]
    for (argument, target), new in zip(written, results[-len(written) :], strict=True):
        for x, value in zip(leaves(target), leaves(new), strict=True):
            _assign(x, value, may_resize=is_out(argument) or schema.may_resize)
    targets = iter(target for _, target in written)
    return [next(targets) if each.writes else Mutable.of(results.pop(0)) for each in schema.returns]


def _moved(frame: Frame, twin: Schema, record: Record, inputs: Sequence[RunValue]) -> Mutable:
    """Where an op that changes sizes or strides leaves its tensor."""
    if record.in_memory:
        return cast(Mutable, _in_memory(frame, twin, record, inputs))
    result = frame.machine.cx.call(twin.kind, *map_leaves(contents_of, inputs))
    x = cast(Mutable, inputs[0])
    if sharing_of(twin) is Sharing.NEVER:  # A resize keeps its memory, if that is large enough.
        start, count = x.offset, result.array().size
        if start + count <= x.memory.size:
            return Mutable(x.memory[start : start + count].reshape(result.extents), x.dtype)
    return cast(Mutable, _placed(frame, twin, record, inputs, result))


def _assign(target: RunValue, value: RunValue, may_resize: bool = False) -> None:
    if not (isinstance(target, Mutable) and isinstance(value, Tensor)):
        raise Stop(Cause.UNSUPPORTED, "its rules do not give its value")
    if may_resize and target.extents != value.extents:
        target.array = np.empty(value.extents, target.array.dtype)
    write(target, value)


def write(target: Mutable, value: Tensor) -> None:
    if not target.memory.flags.writeable:
        raise Stop(Cause.UNSUPPORTED, "it writes to memory that a view sees as other numbers")
    if target.extents != value.extents:
        raise ShapeError("{} cannot be written to {}", value, target.contents)
    target.array[...] = cast_array(value.array(), target.dtype)


def _in_memory(
    frame: Frame, schema: Schema, record: Record, operands: Sequence[RunValue]
) -> RunValue:
    x, cx, rule = cast(Mutable, operands[0]), Composer(frame.machine.cx), record.in_memory
    assert rule is not None
    is_view = sharing_of(schema) is Sharing.ALWAYS
    memory = Mutable(x.memory, x.dtype)
    source = _positions(memory) if is_view else memory.contents
    values = cx.terms(map_leaves(contents_of, operands))
    result = unwrapped(rule(cx, cx.terms(source), Layout(x.strides, x.offset), *values))
    if is_view:
        return x.view_at(result.array())
    return Mutable.of(result) if isinstance(result, Tensor) else result


def _placed(
    frame: Frame, schema: Schema, record: Record, operands: Sequence[RunValue], result: RunValue
) -> RunValue:
    """The result of an op as mutable tensors, in the memory that PyTorch would give it."""
    x, sharing = operands[0] if operands else None, sharing_of(schema)
    options = {each.name: value for each, value in zip(schema.arguments, operands, strict=False)}
    format = options.get("memory_format")
    format = format if isinstance(format, int) else PRESERVED
    if isinstance(x, Mutable) and sharing is Sharing.IF_IT_CAN and isinstance(result, Tensor):
        cx = frame.machine.cx
        if record.reshapes and not record.copies:
            return x.view_at(x.positions.reshape(result.extents)) or Mutable.of(result)
        is_idle = cx.is_noop(record, result, map_leaves(contents_of, operands))
        fits = format == PRESERVED or is_contiguous(cx, result, Layout(x.strides), format)
        if is_idle and fits and not options.get("copy"):
            return x
    if isinstance(x, Mutable) and sharing is Sharing.ALWAYS:
        return _views(frame, schema, record, operands, result)
    follows = record.copies or isinstance(record, Pointwise) or "pointwise" in schema.tags
    models = [each for each in operands if isinstance(each, Mutable)] if follows else []
    return map_leaves(
        lambda y: Mutable.of(y, _order(y, format, models)) if isinstance(y, Tensor) else y, result
    )


def _views(
    frame: Frame, schema: Schema, record: Record, operands: Sequence[RunValue], result: RunValue
) -> RunValue:
    x, rest = cast(Mutable, operands[0]), map_leaves(contents_of, operands[1:])
    moves = record.reshapes or record.moves or x.dtype.kind != "complex"
    if not moves or any(y.dtype is not x.dtype for y in leaves(result)):
        converted = map_leaves(Mutable.of, result)
        for y in (x, *leaves(converted)):
            y.forbid_writes()
        return converted
    cx, positions = frame.machine.cx, _positions(x)
    cx.declared = cx.declared_length = None
    taken = positions if record.reshapes else cx.apply(schema.kind, record, [positions, *rest])
    pairs = zip(leaves(taken), leaves(result), strict=True)
    views = [x.view_at(at.array().reshape(y.extents)) or Mutable.of(y) for at, y in pairs]
    return cast(RunValue, views) if isinstance(result, list) else views[0]


def _positions(x: Mutable) -> Tensor:
    return Tensor(S64, x.extents, x.positions)


def _order(result: Tensor, format: int, models: Sequence[Mutable]) -> list[int] | None:
    """The dimensions from the outermost in memory: as asked, or as in the first whole operand."""
    dims = range(result.rank)
    if format != PRESERVED:
        return None if format == CONTIGUOUS else [0, *dims[2:], 1]
    for x in models:
        if x.extents == result.extents and 0 not in x.strides:
            return sorted(dims, key=lambda dim: -x.strides[dim])
    return None
