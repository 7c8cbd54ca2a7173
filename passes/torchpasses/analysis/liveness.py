"""Which ops of a function stay, whatever becomes of its shape math."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from xdsl.ir import Attribute, Operation, SSAValue

from torchdialect import ir
from torchdialect.ir.types import ContainerType
from torchdialect.ops import record_of
from torchdialect.semantics.record import Record
from torchpasses.support.matching import BINDING, known_int, producer, sizes_of


def staying_ops(
    function: Operation, ops: Sequence[Operation], surely: bool = False
) -> set[Operation]:
    """The ops with effects, and those whose elements reach one. Shape math alone keeps none.

    With `surely`, neither does a use that may yet turn out to be dead, and an op that a fold may
    strip of an operand is left out.
    """
    staying: set[Operation] = set()
    needed: set[SSAValue] = set()
    bindings = []
    for op in reversed(ops):
        if op.name == BINDING:
            bindings.append(op)
            continue
        if needed.isdisjoint(op.results):
            holder = op.parent_op() if op.next_op is None else op  # A terminator goes with its op.
            if holder is None or not (
                holder is function or ir.has_effects(holder) or needed.intersection(holder.results)
            ):
                continue
        record = record_of(op)
        dropped = _droppable(op, record) if surely and record else ()
        if not dropped:
            staying.add(op)
        skipped = record.shape_only if record else ()
        for index, operand in enumerate(ir.operands_of(op)):
            is_read = index not in skipped and _holds_tensor(operand.type)
            if not is_read or (surely and _may_die(op, index, needed)):
                continue
            if operand not in dropped:
                needed.add(operand)
            elif record and record.joins and (pieces := producer(operand, "prim.ListConstruct")):
                needed.update(set(pieces.operands).difference(dropped))
    for op in bindings:
        owner = ir.operands_of(op)[0].owner
        if owner in staying or not isinstance(owner, Operation):
            staying.add(op)
    return staying


def _droppable(op: Operation, record: Record) -> Sequence[SSAValue]:
    """The operands, and the pieces in them, that a fold may pass over once more is known."""
    operands = ir.operands_of(op)
    if record.joins:
        listed, dim = producer(operands[0], "prim.ListConstruct"), known_int(operands[1])
        empty = [x for x in (listed.operands if listed else operands[:1]) if _may_be_empty(x, dim)]
        return empty and [operands[0], *empty]
    if record.with_itself is not None:
        return operands
    return [operands[index] for index in record.may_ignore]


def _may_be_empty(x: SSAValue, dim: int | None) -> bool:
    sizes = sizes_of(x) or ()
    return dim is None or not -len(sizes) <= dim < len(sizes) or not sizes[dim]


def _may_die(user: Operation, index: int, needed: set[SSAValue]) -> bool:
    """Whether a use can go although its user is needed, or with the region that holds it."""
    operands, holder = ir.operands_of(user), user.parent_op()
    operand = operands[index]
    if user.regions or _may_pass_over(user, operand) or ir.block_of(operand) is not user.parent:
        return True
    if user.next_op is not None or holder is None or holder.name == "func.func":
        return False
    at = len(holder.results) - len(operands) + index  # A loop's terminator starts with a condition.
    return at < 0 or holder.results[at] not in needed


def _may_pass_over(user: Operation, operand: SSAValue) -> bool:
    """Whether the op may use only a part of what it is given: a call, or the pick of an item."""
    schema = ir.schema_of(user)
    if schema is None:
        return user.name == "func.call"
    is_collection = isinstance(operand.type, ir.ListType | ir.TupleType | ir.DictType)
    return is_collection and any(result.type in ("t", "Any") for result in schema.returns)


@lru_cache(maxsize=4096)
def _holds_tensor(type: Attribute) -> bool:
    if isinstance(type, ContainerType):
        return any(map(_holds_tensor, type.elements))
    return isinstance(type, ir.TensorType)
