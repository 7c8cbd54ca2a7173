"""State that outlasts a call: global slots, and the `ml_program` globals that they lower to."""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.ir import Operation

from torchdialect import ir
from torchdialect.semantics.arrays import cast_array
from torchpasses.interpreter.failures import Cause, Stop
from torchpasses.interpreter.machine import Frame, Handler, Machine
from torchpasses.interpreter.values import RunValue, element_dtype, is_builtin_tensor
from torchpasses.support.symbols import initial_values, symbol_name


def initialize(machine: Machine, module: Operation) -> None:
    """Give each global of the module its first value, unless it has one."""
    given = dict(machine.globals)
    for op in ir.ops_in(module.regions[0].block):
        if op.name == "torch.global_slot.module_initializer":
            values = machine.call(op, ())
            machine.globals.update(zip(initial_values(op), values, strict=True))
        elif op.name == "ml_program.global" and "value" in op.properties:
            machine.globals[ir.attribute(op, "sym_name")] = _first_value(op)
    machine.globals.update(given)


def _first_value(op: Operation) -> RunValue:
    type = op.properties["type"]
    if not is_builtin_tensor(type):
        return cast_array(ir.attribute(op, "value"), element_dtype(type))[()]
    literal = ir.literal_of(op)
    if literal is None or not literal.available:
        raise Stop(Cause.UNSUPPORTED, f"the file does not hold the value of @{symbol_name(op)}")
    return cast_array(literal.array(), element_dtype(type)).reshape(literal.sizes)


def _name(frame: Frame, op: Operation) -> str:
    """Of the global that an op names, which by now has a value."""
    name, module = ir.attribute(op, "slot" if "slot" in op.properties else "global"), op
    while module.name != "builtin.module" and (parent := module.parent_op()):
        module = parent
    if name not in frame.machine.globals:
        initialize(frame.machine, module)
    if name not in frame.machine.globals:
        raise Stop(Cause.UNSUPPORTED, f"@{name} has no initial value")
    return name


def _get(frame: Frame, op: Operation) -> Sequence[RunValue]:
    name = _name(frame, op)
    return [frame.machine.globals[name]]


def _set(frame: Frame, op: Operation, value: RunValue) -> Sequence[RunValue]:
    name = _name(frame, op)
    (frame.machine.globals[name],) = frame.as_typed(op, [value])
    return []


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys(("torch.global_slot.get", "ml_program.global_load"), _get),
    **dict.fromkeys(("torch.global_slot.set", "ml_program.global_store"), _set),
}
