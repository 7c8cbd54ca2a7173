"""Running the torch dialect: an op with a record by its rules, and the structural ops by hand."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from xdsl.ir import BlockArgument, Operation

from torchdialect import ir
from torchdialect._numpy import Array, np
from torchdialect.diagnostics import note
from torchdialect.ops import record_of
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.declared import apply_op, value_of_constant
from torchdialect.semantics.record import Record
from torchdialect.semantics.values import Tensor, is_symbolic, leaves
from torchdialect.symbolic import Shape, ShapeError
from torchpasses.interpreter import containers, mutation, slots
from torchpasses.interpreter.failures import Cause, RunError, Stop
from torchpasses.interpreter.machine import Frame, Handler
from torchpasses.interpreter.memory import Mutable
from torchpasses.interpreter.named_sizes import Named
from torchpasses.interpreter.values import (
    RunValue,
    conforms,
    contents_of,
    describe,
    element_dtype,
)
from torchpasses.support.matching import is_left_out

HANDLERS: dict[str, Handler] = dict(slots.HANDLERS)


def _runs(names: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        for name in names.split():
            HANDLERS[name if name.startswith(("func.", "torch_c.")) else f"torch.{name}"] = handler
        return handler

    return register


def by_record(frame: Frame, op: Operation, *operands: RunValue) -> Sequence[RunValue]:
    schema, record = ir.schema_of(op), record_of(op)
    if Named in map(type, operands):
        operands = tuple(map(_decided, operands))
    if record is not None and record.asserts == "truth":
        return _assertion(frame, op, *operands)
    if schema is not None and record and containers.is_involved(schema, record, operands):
        return containers.run(frame.machine.cx, op, record, operands)
    if schema is not None and (frame.shares_values or mutation.is_involved(op, schema, operands)):
        return mutation.run(frame, op, operands, record, partial(_apply, frame, op))
    if record is None:
        raise Stop(Cause.UNSUPPORTED, "the op has no value rule")
    return _apply(frame, op, record, operands)


@_runs("operator")
def _operator(frame: Frame, op: Operation, *operands: RunValue) -> Sequence[RunValue]:
    """A `torch.operator` that names a known schema is that op."""
    handler = HANDLERS.get(f"torch.{ir.kind_of(op)}") if ir.schema_of(op) else None
    return (handler or by_record)(frame, op, *operands)


def _apply(
    frame: Frame, op: Operation, record: Record, operands: Sequence[RunValue]
) -> list[RunValue]:
    try:
        results = apply_op(frame.machine.cx, op, record, operands)
    except ShapeError as failure:
        if record.asserts:
            raise Stop(Cause.ASSERTION, f"{ir.kind_of(op)}: {failure}") from None
        raise
    for x in leaves(results):
        if type(x) is Shape or is_symbolic(x):
            raise Stop(Cause.UNSUPPORTED, "its rules do not give its value")
    return results


def _decided(value: RunValue) -> RunValue:
    if not isinstance(value, Named):
        return value
    if value.value is None:
        raise Stop(Cause.UNSUPPORTED, f"no binding has given {value} a value")
    return value.value


def _checked(op: Operation, values: Sequence[RunValue]) -> Sequence[RunValue]:
    """The values, as the results of an op that has no shape rule to check them."""
    if len(values) != len(op.results):
        raise ShapeError(f"there are {len(values)} values for {len(op.results)} results")
    for value, result in zip(values, op.results, strict=True):
        if not conforms(_decided(value), result.type):
            raise ShapeError(f"the result is {describe(value)}, but its type says {result.type}")
    return values


# Constants, containers and casts


@_runs("constant.none constant.int constant.float constant.bool constant.str constant.device")
@_runs("constant.number")
def _constant(frame: Frame, op: Operation) -> Sequence[RunValue]:
    return [ir.constant_value(op)]


@_runs("vtensor.literal tensor.literal")
def _literal(frame: Frame, op: Operation) -> Sequence[RunValue]:
    value = value_of_constant(op)
    if not isinstance(value, Tensor):
        raise Stop(Cause.UNSUPPORTED, "the file does not hold its elements")
    return [value if isinstance(op.results[0].type, ir.ValueTensorType) else Mutable.of(value)]


@_runs("prim.ListConstruct")
def _list(frame: Frame, op: Operation, *items: RunValue) -> Sequence[RunValue]:
    return [list(map(_decided, items))]


@_runs("prim.TupleConstruct")
def _tuple(frame: Frame, op: Operation, *items: RunValue) -> Sequence[RunValue]:
    return [tuple(map(_decided, items))]


@_runs("prim.DictConstruct")
def _dict(frame: Frame, op: Operation, *keys_then_values: RunValue) -> Sequence[RunValue]:
    half = len(keys_then_values) // 2
    return [dict(zip(keys_then_values[:half], keys_then_values[half:], strict=True))]


@_runs("prim.ListUnpack prim.TupleUnpack")
def _unpack(frame: Frame, op: Operation, items: Sequence[RunValue]) -> Sequence[RunValue]:
    return _checked(op, items)


@_runs("derefine tensor_static_info_cast prim.unchecked_cast")
def _cast(frame: Frame, op: Operation, value: RunValue) -> Sequence[RunValue]:
    return _checked(op, [value])


@_runs("prim.Uninitialized")
def _uninitialized(frame: Frame, op: Operation) -> Sequence[RunValue]:
    return [None]


@_runs("prim.tolist")
def _to_list(frame: Frame, op: Operation, x: Tensor | Mutable, *_: int) -> Sequence[RunValue]:
    tensor = x.contents if isinstance(x, Mutable) else x
    return _checked(op, [tensor.array().tolist()])


@_runs("aten.format")
def _format(frame: Frame, op: Operation, template: str, *values: RunValue) -> Sequence[RunValue]:
    for value in values:
        template = template.replace("{}", describe(value), 1)
    return [template]


@_runs("prim.Print")
def _print(frame: Frame, op: Operation, *values: RunValue) -> Sequence[RunValue]:
    return []  # A library does not print.


@_runs("copy.to_tensor")
def _to_mutable(frame: Frame, op: Operation, x: Tensor | Mutable) -> Sequence[RunValue]:
    return [Mutable.of(contents_of(x))]


@_runs("copy.to_vtensor")
def _to_value(frame: Frame, op: Operation, x: Mutable) -> Sequence[RunValue]:
    return _checked(op, [x.contents])


@_runs("overwrite.tensor.contents")
def _overwrite(frame: Frame, op: Operation, value: Tensor, target: Mutable) -> Sequence[RunValue]:
    mutation.write(target, contents_of(value))
    return []


# Assertions and bindings


@_runs("runtime.assert")
def _assertion(
    frame: Frame, op: Operation, holds: RunValue, message: RunValue = None
) -> Sequence[RunValue]:
    if not holds:
        text = ir.attribute(op, "message") if message is None else message
        raise Stop(Cause.ASSERTION, f"assertion failed: {text}")
    return []


@_runs("prim.RaiseException")
def _raise(frame: Frame, op: Operation, message: str, _class: str | None) -> Sequence[RunValue]:
    raise Stop(Cause.ASSERTION, f"the program raises: {message}")


@_runs("symbolic_int")
def _symbolic_int(frame: Frame, op: Operation) -> Sequence[RunValue]:
    return [Named(*(ir.attribute(op, key) for key in ("symbol_name", "min_val", "max_val")))]


@_runs("bind_symbolic_shape")
def _bind(frame: Frame, op: Operation, x: Tensor, *symbols: Named | int) -> Sequence[RunValue]:
    try:
        if not is_left_out(op.operands[0], x.extents):
            frame.symbols.bind(op, x.extents, symbols)
    except ShapeError as failure:
        is_input = isinstance(op.operands[0], BlockArgument)
        raise Stop(Cause.INPUT if is_input else Cause.OP, str(failure)) from None
    return []


# Control flow


@_runs("prim.If")
def _if(frame: Frame, op: Operation, condition: bool) -> Sequence[RunValue]:
    return _checked(op, frame.run(op.regions[0 if condition else 1]))


@_runs("prim.Loop")
def _loop(
    frame: Frame, op: Operation, trips: int | Named, goes_on: RunValue, *initial: RunValue
) -> Sequence[RunValue]:
    carried, trip = list(initial), 0
    while goes_on and trip < cast(int, _decided(trips)):
        frame.machine.count_trip()
        goes_on, *carried = frame.run(op.regions[0], [trip, *carried])
        trip += 1
    return _checked(op, carried)


@_runs("shape.calculate dtype.calculate")
def _calculate(frame: Frame, op: Operation) -> Sequence[RunValue]:
    return _checked(op, frame.run(op.regions[0]))


@_runs("func.call")
def _call(frame: Frame, op: Operation, *arguments: RunValue) -> Sequence[RunValue]:
    callee = frame.machine.callee(op)
    if callee is None:
        raise Stop(Cause.UNSUPPORTED, "the function is not in the module")
    try:
        return frame.machine.call(callee, list(map(_decided, frame.as_typed(op, arguments))))
    except RunError as failure:
        called = note(op, "in the call here")
        if called not in failure.diagnostic.notes:
            failure.add(called)
        raise


# To and from the builtin types


@_runs("torch_c.to_builtin_tensor")
def _to_builtin_tensor(frame: Frame, op: Operation, x: Tensor) -> Sequence[RunValue]:
    return [cast_array(contents_of(x).array(), element_dtype(op.results[0].type))]


@_runs("torch_c.from_builtin_tensor")
def _from_builtin_tensor(frame: Frame, op: Operation, x: Array) -> Sequence[RunValue]:
    dtype = getattr(op.results[0].type, "dtype", None) or element_dtype(op.operands[0].type)
    return _checked(op, [Tensor(dtype, x.shape, cast_array(x, dtype))])


@_runs("torch_c.to_i1 torch_c.to_i64 torch_c.to_f64")
def _to_builtin_scalar(frame: Frame, op: Operation, x: RunValue) -> Sequence[RunValue]:
    return [cast_array(_decided(x), element_dtype(op.results[0].type))[()]]


@_runs("torch_c.from_i1 torch_c.from_i64 torch_c.from_f64")
def _from_builtin_scalar(frame: Frame, op: Operation, x: Array) -> Sequence[RunValue]:
    return [np.asarray(x).item()]
