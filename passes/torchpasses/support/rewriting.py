"""Editing a function while keeping its types, locations and bindings right."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, TypeAlias, TypeVar

from xdsl.ir import Attribute, Block, Operation, SSAValue

from torchdialect import ir
from torchpasses.support.casting import accepts, casts_between, refines
from torchpasses.support.matching import BINDING, constant_key, is_constant

Constant: TypeAlias = bool | int | float | str | None
Operand: TypeAlias = "SSAValue | Constant | list[Any]"
OpT = TypeVar("OpT", bound=Operation)


class Editor:
    """Changes one function, or any other op with a body. `changed` hears of what it touches."""

    def __init__(self, function: Operation) -> None:
        self.function = function
        self._pool: dict[Hashable, Operation] | None = None

    def changed(self, op: Operation) -> None:
        """Called for each op that is new, moved, or has another operand."""

    def released(self, value: SSAValue) -> None:
        """Called for each value that has lost a user."""

    def constant(self, value: Constant, like: Operation | None = None) -> SSAValue:
        """The function's one `torch.constant.*` of this value, at the top of its body."""
        return self.pooled(ir.constant(value, like))

    def pooled(self, constant: Operation) -> SSAValue:
        """The same for any detached constant or literal."""
        entry = self.function.regions[0].blocks[0]
        if self._pool is None:
            self._pool = {constant_key(op): op for op in reversed(_leading_constants(entry))}
        key = constant_key(constant)
        known = self._pool.get(key)
        if known is None or known.parent is None:
            assert entry.first_op is not None
            known = self._pool[key] = self.insert(constant, entry.first_op)
        return known.results[0]

    def insert(self, op: OpT, before: Operation) -> OpT:
        ir.insert_before(op, before)
        self.changed(op)
        return op

    def create(
        self, kind: str, operands: Iterable[Operand], type: Attribute, before: Operation
    ) -> SSAValue:
        """The result of a new op in front of `before`, at its location.

        An operand may be a Python constant, or a Python list, which becomes a `!torch.list<int>`.
        """
        values = [self.value(operand, before) for operand in operands]
        return self.insert(ir.create(kind, values, (type,), like=before), before).results[0]

    def value(self, operand: Operand, before: Operation) -> SSAValue:
        if isinstance(operand, SSAValue):
            return operand
        if isinstance(operand, list):
            return self.create("prim.ListConstruct", operand, ir.list_of(ir.INT), before)
        return self.constant(operand, before)

    def cast(self, value: SSAValue, type: Attribute, before: Operation) -> SSAValue:
        """`value` as one of `type`, which `casts_between` must allow."""
        casts = casts_between(value.type, type)
        if casts is None:
            raise ValueError(f"no cast takes {value.type} to {type}")
        for kind, step in casts:
            value = self.create(kind, (value,), step, before)
        return value

    def set_operand(self, op: Operation, index: int, operand: Operand) -> None:
        old = ir.operands_of(op)[index]
        op.operands[index] = self.value(operand, op)
        self.changed(op)
        self.released(old)

    def replace(self, value: SSAValue, new: SSAValue) -> None:
        """Give the users and bindings of `value` to `new`, which is defined before it.

        If the types differ, the users that need the old type get a cast.
        """
        if value.type != new.type:
            if refines(new.type, value.type):
                self.refine_users(value, new)
            if value.first_use is None:
                return
            owner = value.owner
            before = owner if isinstance(owner, Operation) else owner.first_op
            assert before is not None
            new = self.cast(new, value.type, before)
        users = ir.users_of(value)
        ir.replace_uses(value, new)
        for user in users:
            self.changed(user)

    def refine_users(self, value: SSAValue, precise: SSAValue) -> bool:
        """Give `precise` to the users of `value` that can take its type. True if there was one."""
        uses = [
            (use.operation, use.index)
            for use in value.uses
            if accepts(use.operation, precise.type) or use.operation.name == BINDING
        ]
        for user, index in uses:
            self.set_operand(user, index, precise)
        return bool(uses)

    def replace_op(self, op: Operation, values: Sequence[SSAValue]) -> None:
        """Replace each result, and erase the op."""
        for result, value in zip(op.results, values, strict=True):
            self.replace(result, value)
        self.erase(op)

    def erase(self, op: Operation) -> None:
        """Erase an op that nothing uses, and the bindings of its results."""
        for result in op.results:
            while result.first_use is not None:
                self.erase(result.first_use.operation)
        operands = ir.operands_of(op)
        if op.regions:
            inside = list(ir.walk(op))
            operands = [operand for each in inside for operand in ir.operands_of(each)]
            for each in reversed(inside[1:]):
                ir.erase(each)
        ir.erase(op)
        for operand in operands:
            self.released(operand)

    def inline_branch(self, op: Operation, taken: bool) -> None:
        """Replace a `prim.If` by the ops of its first branch if `taken`, else of its second."""
        self.replace_op(op, self.inline_block(op.regions[0 if taken else 1].block, op))

    def inline_block(self, block: Block, before: Operation) -> Sequence[SSAValue]:
        """Move all of a block but its terminator, and give the operands of that."""
        *body, terminator = ir.ops_in(block)
        for op in body:
            block.detach_op(op)
            ir.insert_before(op, before)
        for op in reversed(body):
            self.changed(op)
        return ir.operands_of(terminator)


def _leading_constants(block: Block) -> list[Operation]:
    ops, op = [], block.first_op
    while op is not None and is_constant(op):
        ops.append(op)
        op = op.next_op
    return ops
