"""The parts of a module that share no values, and the constants at the top of each."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import chain
from operator import attrgetter

from xdsl.ir import Operation

from torchdialect import ir
from torchpasses.support.matching import CONSTANTS, constant_key

_ISOLATED = ("builtin.module", "func.func", "torch.global_slot.module_initializer")
_HOISTED = CONSTANTS - {"torch.constant.device"}  # torch-mlir leaves a device where it stands.


def scopes_in(root: Operation) -> list[Operation]:
    """`root` and the functions and modules in it, less those that have no body."""
    scopes = [root]
    for scope in scopes:
        if scope.name != "func.func":
            scopes += [op for op in ops_of(scope) if op.name in _ISOLATED]
    return [scope for scope in scopes if scope.regions and scope.regions[0].blocks]


def ops_of(scope: Operation) -> list[Operation]:
    """The ops in a scope, parents first, without those in the scopes that it holds."""
    children = _children(scope)
    if not any(map(attrgetter("regions"), children)):
        return children
    ops: list[Operation] = []
    pending = [iter(children)]
    while pending:
        for op in pending[-1]:
            ops.append(op)
            if op.regions and op.name not in _ISOLATED:
                pending.append(iter(_children(op)))
                break
        else:
            pending.pop()
    return ops


def _children(op: Operation) -> list[Operation]:
    return list(chain.from_iterable(map(ir.ops_in, ir.blocks_of(op))))


def hoist_constants(scope: Operation, ops: list[Operation]) -> None:
    """Keep one of each constant, at the top of the scope.

    The order is MLIR's: those that lead the body stay, and each other one goes in front of them.
    """
    entry = scope.regions[0].blocks[0]
    kept: dict[Hashable, Operation] = {}
    hoisted: set[Operation] = set()
    for op in [op for op in ops if op.name in _HOISTED]:
        first = kept.setdefault(constant_key(op), op)
        if first is not op:
            ir.replace_uses(op.results[0], first.results[0])
            ir.erase(op)
            continue
        if op is not entry.first_op and op.prev_op not in hoisted:
            assert entry.first_op is not None
            op.detach()
            ir.insert_before(op, entry.first_op)
        hoisted.add(op)
