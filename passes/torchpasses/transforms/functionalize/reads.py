"""Ops that write to no tensor. Each is copied, and its results are given their places."""

from __future__ import annotations

from functools import partial

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.ir.sharing import Sharing, sharing_of
from torchdialect.ops import record_of
from torchdialect.semantics.layouts import Layout
from torchdialect.semantics.values import leaves
from torchdialect.symbolic import Undecided
from torchpasses.support.aliasing import is_frozen_list
from torchpasses.support.matching import known_int
from torchpasses.support.memory import UNKNOWN_LAYOUT
from torchpasses.transforms.functionalize import views
from torchpasses.transforms.functionalize.places import Variable, View, views_to
from torchpasses.transforms.functionalize.state import Held, Rebuild, holds_tensors, places_in


def copy(f: Rebuild, op: Operation) -> None:
    new = f.b.copy(op, f.operands(op))
    results = place_results(f, op, new, [f.held[each] for each in op.operands])
    f.held.update(zip(op.results, results, strict=True))


def place_results(f: Rebuild, op: Operation, new: Operation, given: list[Held]) -> list[Held]:
    """What stands for the results of `new`, which was made for `op` and has these operands."""
    record = record_of(new)
    if record and record.in_memory:
        return [_see_memory(f, op, new, given)]
    if not any(holds_tensors(result.type) for result in new.results):
        return list(new.results)
    schema, x = ir.schema_of(new), given[0] if given else None
    sharing = sharing_of(schema) if schema else Sharing.PERHAPS
    if schema is None and new.name == "torch.operator":
        sharing = Sharing.NEVER  # It has only value tensors.
    if sharing is Sharing.IF_IT_CAN and isinstance(x, Variable):
        sharing = views.settled_sharing(f.b, new, x.place.layout)
        if sharing is Sharing.ALWAYS and record and (record.copies or not record.reshapes):
            return [x]
    if sharing is Sharing.ALWAYS and isinstance(x, Variable) and (found := _views(f, new, x)):
        return [found]
    sources = [] if sharing is Sharing.NEVER else places_in(given)
    return [
        f.memory.allocate(op, each, None if sources else _layout(f, new, each, given), *sources)
        if holds_tensors(each.type)
        else each
        for each in new.results
    ]


def _views(f: Rebuild, new: Operation, x: Variable) -> Held | None:
    if len(new.results) != 1:
        return None
    base, result = new.operands[0], new.results[0]
    if isinstance(result.type, ir.TensorType):
        return f.memory.view(views.view_of(f.b, new, x.place), base, result)
    items = f.b.term(result)
    return [
        f.memory.view(views.view_of(f.b, new, x.place, at), base, f.b.value(item))
        for at, item in enumerate(items if isinstance(items, list) else ())
    ]


def _layout(f: Rebuild, new: Operation, result: SSAValue, given: list[Held]) -> Layout | None:
    if not isinstance(result.type, ir.TensorType):
        return None
    inputs = [
        (f.memory.read(new, each.place), each.place.layout)
        for each in leaves(given)
        if isinstance(each, Variable)
    ]
    return views.new_layout(f.b, new, result, inputs)


def _see_memory(f: Rebuild, op: Operation, new: Operation, given: list[Held]) -> Held:
    """A new op that depends on strides, written out on the storage of its operand."""
    b, record, schema, x = f.b, record_of(new), ir.schema_of(new), given[0]
    assert record and record.in_memory and schema and isinstance(x, Variable)
    storage, layout, result = views_to(x.place)[0], x.place.layout, new.results[0]
    is_tensor = isinstance(result.type, ir.TensorType)
    is_view = sharing_of(schema) is Sharing.ALWAYS
    if layout is None or UNKNOWN_LAYOUT in new.attributes:
        new.attributes[UNKNOWN_LAYOUT] = UnitAttr()
        return f.memory.allocate(op, result, None, *[storage] * is_view) if is_tensor else result
    rule, operands = record.in_memory, list(map(b.term, new.operands))

    def take(memory: SSAValue) -> SSAValue:
        return b.value(rule(b.cx, b.term(memory), layout, *operands))

    base = f.memory.read(op, storage)
    value = take(base)
    if not is_tensor:
        return value
    if not (is_view and record.strides):
        return f.memory.allocate(op, value, f.row_major(value) if record.strides else None)
    placed = record.strides(b.rules, b.term(value), layout, *operands)
    view = View(storage, placed, take, partial(views.put_by_position, b, take))
    return f.memory.view(view, base, value)


# Containers and casts


def construct(f: Rebuild, op: Operation) -> None:
    result = op.results[0]
    is_fixed = isinstance(result.type, ir.TupleType) or is_frozen_list(result, f.frozen_lists)
    if is_fixed and holds_tensors(result.type):
        f.held[result] = [f.held[each] for each in op.operands]
    else:
        copy(f, op)


def unpack(f: Rebuild, op: Operation) -> None:
    items = f.held[op.operands[0]]
    if isinstance(items, list) and len(items) == len(op.results):
        f.held.update(zip(op.results, items, strict=True))
    else:
        copy(f, op)


def item(f: Rebuild, op: Operation) -> None:
    items, at = f.held[op.operands[0]], known_int(op.operands[1])
    if isinstance(items, list) and at is not None and -len(items) <= at < len(items):
        f.held[op.results[0]] = items[at]
    else:
        copy(f, op)


def cast(f: Rebuild, op: Operation) -> None:
    """The tensor is the same object under its new type, which `Rebuild.operand` gives it."""
    source, result = op.operands[0], op.results[0]
    target = result.type.element if isinstance(result.type, ir.OptionalType) else result.type
    if isinstance(source.type, ir.TensorType) and isinstance(target, ir.TensorType):
        f.held[result] = f.held[source]
    else:
        copy(f, op)


def snapshot(f: Rebuild, op: Operation) -> None:
    f.define_row_major(op, op.results[0], f.operand(op, op.operands[0]))


def literal(f: Rebuild, op: Operation) -> None:
    old, stored = op.results[0], ir.literal_of(op)
    if isinstance(old.type, ir.ValueTensorType):
        new = f.b.copy(op, ())
    elif stored is None:
        raise Undecided("its elements have no dtype of PyTorch's")
    else:
        type = ir.vtensor(stored.sizes, stored.dtype)
        value = {"value": stored.attribute(signless=False)}
        new = f.b.insert(ir.create("vtensor.literal", (), [type], value, like=op))
    f.define_row_major(op, old, new.results[0])
