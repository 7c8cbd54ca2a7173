"""Global slots as `ml_program` globals."""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.dialects.builtin import StringAttr, UnitAttr
from xdsl.ir import Attribute, Operation, SSAValue

from torchdialect import ir
from torchdialect.diagnostics import DiagnosticError, error
from torchdialect.semantics.declared import value_of_type
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.targets.build import constant_attribute
from torchdialect.targets.ml_program import GlobalOp, LoadOp, StoreOp
from torchpasses.analysis import Step
from torchpasses.conversion.boundary import adopt, export, is_builtin, scalar_dtype, types_of
from torchpasses.conversion.linalg.builder import Lowered, Unsupported
from torchpasses.conversion.state import FunctionState, Handler
from torchpasses.support.matching import known, producer
from torchpasses.support.symbols import initial_values, symbol_name

SLOT, INITIALIZER = "torch.global_slot", "torch.global_slot.module_initializer"


def globals_for(ops: Sequence[Operation]) -> dict[Operation, Operation]:
    """A detached global for each slot among the ops of a module."""
    initial = {
        (op.parent, name): value
        for op in ops
        if op.name == INITIALIZER
        for name, value in initial_values(op).items()
    }
    made = {}
    for slot in (op for op in ops if op.name == SLOT):
        try:
            made[slot] = _global(slot, initial.get((slot.parent, ir.attribute(slot, "sym_name"))))
        except Unsupported as why:
            raise DiagnosticError(
                error(slot, f"cannot lower @{symbol_name(slot)}: {why}")
            ) from None
    return made


def _global(slot: Operation, initial: SSAValue | None) -> Operation:
    properties = {
        "sym_name": slot.properties["sym_name"],
        "sym_visibility": StringAttr("private"),
        "is_mutable": UnitAttr(),
        "type": _type_of(slot.properties["typeBound"]),
        "value": _constant(initial),
    }
    if getattr(properties["value"], "type", None) != properties["type"]:
        raise Unsupported("its type must give the sizes of its initial value")
    return ir.new_op(GlobalOp, (), (), properties, like=slot)


def _type_of(type: Attribute) -> Attribute:
    model = value_of_type(Evaluator(), type)
    if not is_builtin(model) or model is None or isinstance(model, tuple):
        raise Unsupported(f"a {type} is neither a number nor a tensor of known rank and dtype")
    return types_of(model)[0]


def _constant(value: SSAValue | None) -> Attribute:
    while value is not None and (cast := producer(value, "tensor_static_info_cast")):
        value = cast.operands[0]
    if value is not None and isinstance(value.owner, Operation):
        if literal := ir.literal_of(value.owner):
            return literal.attribute(signless=True)
        if dtype := scalar_dtype(known(value)):
            return constant_attribute(known(value), dtype)
    raise Unsupported("its initial value is no constant")


def _get(f: FunctionState, op: Operation, step: Step) -> list[Lowered]:
    type = _type_of(op.results[0].type)
    load = f.b.keep(f.b.place(ir.new_op(LoadOp, (), [type], _named(op), like=op)))
    return [adopt(f.b, step.results[0], iter(load.results))]


def _set(f: FunctionState, op: Operation, step: Step) -> None:
    name, siblings = ir.attribute(op, "slot"), f.function.parent.ops if f.function.parent else ()
    slot = next((each for each in siblings if symbol_name(each) == name), None)
    if slot is None:
        raise Unsupported("the module has no such slot")
    values = export(f.b, f.operands(op)[0], [_type_of(slot.properties["typeBound"])])
    f.b.keep(f.b.place(ir.new_op(StoreOp, values, (), _named(op), like=op)))


def _named(op: Operation) -> dict[str, Attribute]:
    return {"global": op.properties["slot"]}


HANDLERS: dict[str, Handler] = {"global_slot.get": _get, "global_slot.set": _set}
