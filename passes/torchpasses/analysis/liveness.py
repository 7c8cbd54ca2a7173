"""Which ops of a function stay, whatever becomes of its shape math."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from xdsl.ir import Attribute, Operation, SSAValue

from torchdialect import ir
from torchdialect.ir.types import ContainerType
from torchdialect.ops import record_of
from torchpasses.support.matching import BINDING


def staying_ops(
    function: Operation, ops: Sequence[Operation], surely: bool = False
) -> set[Operation]:
    """The ops with effects, and those whose elements reach one. Shape math alone keeps none.

    With `surely`, neither does a use that may yet turn out to be dead.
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
        staying.add(op)
        record = record_of(op)
        skipped = record.shape_only if record else ()
        for index, operand in enumerate(ir.operands_of(op)):
            is_read = index not in skipped and _holds_tensor(operand.type)
            if is_read and not (surely and _may_die(op, index, needed)):
                needed.add(operand)
    for op in bindings:
        owner = ir.operands_of(op)[0].owner
        if owner in staying or not isinstance(owner, Operation):
            staying.add(op)
    return staying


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
