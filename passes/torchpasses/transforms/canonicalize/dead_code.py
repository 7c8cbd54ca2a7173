"""Removing ops whose results nothing uses."""

from __future__ import annotations

from collections.abc import Hashable

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.ir.raw import user_of
from torchpasses.support.matching import BINDING, is_used
from torchpasses.support.rewriting import Editor
from torchpasses.transforms.canonicalize.scopes import ops_of, scopes_in


def is_dead(op: Operation) -> bool:
    for result in op.results:
        use = result.first_use
        if use is not None and (user_of(use).name != BINDING or is_used(result)):
            return False
    return not ir.has_effects(op)


def erase_dead_ops(root: Operation) -> int:
    """Erase the ops without effects that nothing needs, and repeated bindings. Gives the count."""
    return sum(erase_dead_ops_of(scope, ops_of(scope)) for scope in scopes_in(root))


class _Sweeper(Editor):
    def __init__(self, scope: Operation, ops: list[Operation]) -> None:
        super().__init__(scope)
        self.pending = [op for op in ops if op.name != BINDING]

    def released(self, value: SSAValue) -> None:
        # A symbol may come after the value whose binding was its last user.
        if isinstance(value.owner, Operation):
            self.pending.append(value.owner)


def erase_dead_ops_of(scope: Operation, ops: list[Operation]) -> int:
    sweeper, erased = _Sweeper(scope, ops), 0
    erase_repeated_bindings(ops)
    while sweeper.pending:
        op = sweeper.pending.pop()
        if op.parent is not None and op.name != BINDING and is_dead(op):
            sweeper.erase(op)
            erased += 1
    return erased


def erase_repeated_bindings(ops: list[Operation]) -> None:
    alive = [op for op in ops if op.name == BINDING and op.parent is not None]
    if len({ir.operands_of(op)[0] for op in alive}) == len(alive):
        return
    bindings: dict[Hashable, list[Operation]] = {}
    for op in alive:
        earlier = bindings.setdefault((op.parent, *ir.operands_of(op)), [])
        if earlier and any(op.properties == other.properties for other in earlier):
            ir.erase(op)
        else:
            earlier.append(op)
