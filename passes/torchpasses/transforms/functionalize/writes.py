"""Ops that write. Each becomes its functional twin, whose results go to the places written."""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.ir import Operation

from torchdialect import ir
from torchdialect.ir.twins import (
    changes_metadata,
    functional_twin,
    is_in_place,
    is_out,
    twin_operands,
)
from torchdialect.ops import record_of
from torchdialect.semantics.checks import require_same_sizes
from torchdialect.semantics.emitter.builder import Operand
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import Undecided
from torchpasses.transforms.functionalize import reads
from torchpasses.transforms.functionalize.places import Variable, views_to
from torchpasses.transforms.functionalize.state import Held, Rebuild, places_in


def by_twin(f: Rebuild, op: Operation) -> None:
    schema = ir.schema_of(op)
    assert schema is not None
    twin = functional_twin(schema)
    if twin is None:
        _by_formula(f, op, schema)
        return
    operands = f.operands(op)
    values = twin_operands(schema, twin, operands, getattr(operands[-1].type, "dtype", None))
    pairs = zip(schema.arguments, op.operands, strict=True)
    written = [(argument, f.held[x]) for argument, x in pairs if argument.writes]
    if changes_metadata(schema):
        _change_metadata(f, op, twin, values)
        return
    made = f.b.call(twin.kind, *values)
    results = list(made) if isinstance(made, tuple) else [made]
    own, news = results[: -len(written)], results[-len(written) :]
    for (argument, target), new in zip(written, news, strict=True):
        if isinstance(target, list):
            for variable, x in zip(target, f.b.term(new), strict=True):
                write(f, op, variable, x)
        else:
            write(f, op, target, f.b.term(new), resizes=is_out(argument) or schema.may_resize)
    targets = iter(target for _, target in written)
    for returned, old in zip(schema.returns, op.results, strict=True):
        if returned.writes:
            f.held[old] = next(targets)
        else:
            f.define(op, old, own.pop(0))


def _by_formula(f: Rebuild, op: Operation, schema: ir.Schema) -> None:
    """An in-place op that has no twin may have a formula for its first operand's new value."""
    record = record_of(op)
    if record is None or record.compose is None or not is_in_place(schema):
        raise Undecided("PyTorch has no such op that does not write")
    target = f.held[op.results[0]] = f.held[op.operands[0]]
    write(f, op, target, record.compose(f.b.cx, *map(f.b.term, f.operands(op))))


def write(f: Rebuild, op: Operation, target: Held, new: Term, resizes: bool = False) -> None:
    """The target keeps its dtype. It keeps its sizes too, unless it `resizes` and they differ."""
    if not isinstance(target, Variable) or not isinstance(new, Term):
        raise Undecided("the tensors that it writes to are not known before the program runs")
    old = f.b.term(f.memory.read(op, target.place))
    if old.scalar_type is None or new.scalar_type is None:
        new = new.op("type_as", old)
    elif new.dtype is not old.dtype:
        new = new.to(old.dtype)
    if old.is_ranked and new.is_ranked:
        sizes = zip(old.sym_sizes, new.sym_sizes, strict=False)
        if resizes and (old.rank != new.rank or any(f.b.rules.proves(a != b) for a, b in sizes)):
            value = f.b.value(new)
            f.memory.accesses.write(views_to(target.place)[0], op)
            _move(f, op, target, f.memory.allocate(op, value, None, target.place))
            return
        require_same_sizes(f.b.cx, old, new)
    f.memory.write(op, target.place, f.b.value(new))


def _change_metadata(f: Rebuild, op: Operation, twin: ir.Schema, values: Sequence[Operand]) -> None:
    """A value tensor keeps the sizes of its type, so there only the result has the new ones."""
    schema, x = ir.schema_of(op), f.variable(op.operands[0])
    f.held[op.results[0]] = x
    if schema is None or not schema.may_resize:
        return
    new = f.b.call(twin.kind, *values).owner
    given = [f.held[each] for each in op.operands]
    if twin.returns[0].aliases:
        (moved,) = reads.place_results(f, op, new, given)
    else:
        moved = f.memory.allocate(op, new.results[0], None, *places_in(given))
    if isinstance(op.operands[0].type, ir.ValueTensorType):
        f.held[op.results[0]] = moved
    else:
        f.memory.accesses.write(views_to(x.place)[0], op)  # Another name may stand for this object.
        _move(f, op, x, moved)


def _move(f: Rebuild, op: Operation, x: Variable, to: Held) -> None:
    assert isinstance(to, Variable)
    if x.scope is not f.memory.scope:
        whose = "from outside its block" if x.scope else "that outlasts the call"
        raise Undecided(f"it changes the sizes or strides of a tensor {whose}")
    x.place = to.place


def overwrite(f: Rebuild, op: Operation) -> None:
    value, target = op.operands
    write(f, op, f.held[target], f.b.term(f.operand(op, value)))


def change_container(f: Rebuild, op: Operation) -> None:
    """From here on a list or a dict may hold any tensor that the op is given."""
    reads.copy(f, op)
    places = [views_to(each)[0] for each in places_in([f.held[x] for x in op.operands])]
    container = f.held[op.operands[0]]
    if isinstance(container, Variable):
        f.memory.accesses.write(container.place, op)
        f.memory.accesses.define(container.place, op, places)
        if op.result_types[:1] == op.operand_types[:1]:
            f.held[op.results[0]] = container


def update_statistics(f: Rebuild, op: Operation) -> None:
    """A norm in training writes to its running statistics, though its schema does not say so."""
    record, values = record_of(op), f.operands(op)
    assert record and record.updates
    updated: dict[int, Term] = record.updates(f.b.cx, *map(f.b.term, values))
    none = f.b.value(None)
    new = f.b.copy(op, [none if at in updated else x for at, x in enumerate(values)])
    given = [f.held[each] for each in op.operands]
    f.held.update(zip(op.results, reads.place_results(f, op, new, given), strict=True))
    for at, x in updated.items():
        write(f, op, given[at], x)
