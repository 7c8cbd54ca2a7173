"""Global slots, which come to hold value tensors."""

from __future__ import annotations

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.diagnostics import DiagnosticError, error
from torchpasses.support.symbols import initial_values
from torchpasses.transforms.functionalize import reads
from torchpasses.transforms.functionalize.emitter import value_type
from torchpasses.transforms.functionalize.places import Storage, Variable, views_to
from torchpasses.transforms.functionalize.state import Rebuild, places_in


def get(f: Rebuild, op: Operation) -> None:
    """A slot that no op sets has one tensor for ever, and a write to that is a `set`."""
    old, name = op.results[0], ir.attribute(op, "slot")
    if not ir.holds_mutable_tensor(old.type):
        f.define_row_major(op, old, f.b.copy(op, ()).results[0])
        return
    storage = f.slots[name]
    if name in f.reset_slots or not isinstance(old.type, ir.TensorType):
        f.memory.accesses.read(storage, op)
        f.define(op, old, f.b.copy(op, ()).results[0], storage)
        return

    def load() -> SSAValue:
        return f.b.copy(op, ()).results[0]

    def store(value: SSAValue) -> None:
        value = f.b.cast(value, value_type(old.type))
        f.b.insert(ir.create("global_slot.set", [value], (), op.properties, like=op))

    storage.load, storage.store, storage.layout = load, store, f.row_major(load())
    f.held[old] = Variable(storage, None)


def set_(f: Rebuild, op: Operation) -> None:
    reads.copy(f, op)
    if ir.holds_mutable_tensor(op.operands[0].type):
        storage = f.slots[ir.attribute(op, "slot")]
        sources = [views_to(each)[0] for each in places_in(f.held[op.operands[0]])]
        f.memory.accesses.read(storage, op)
        f.memory.accesses.define(storage, op, [storage, *sources])


def require_apart(f: Rebuild, initializer: Operation) -> None:
    """Each slot gets a value of its own, so a write to one would no longer reach another."""
    owners: dict[Storage, str] = {}
    for name, value in initial_values(initializer).items():
        for place in places_in(f.held[value]) if name in f.slots else ():
            if (other := owners.setdefault(views_to(place)[0], name)) != name:
                message = f"cannot functionalize @{name}: it shares its memory with @{other}"
                raise DiagnosticError(error(initializer, message))
