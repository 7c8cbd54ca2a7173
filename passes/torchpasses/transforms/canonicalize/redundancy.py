"""Removing ops that an earlier op has already computed."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from xdsl.ir import Operation

from torchdialect import ir
from torchdialect.ir.raw import type_of
from torchpasses.support.aliasing import Memo, is_frozen_list, shows_its_identity
from torchpasses.support.matching import constant_key, is_constant
from torchpasses.transforms.canonicalize.dead_code import erase_dead_ops_of, erase_repeated_bindings
from torchpasses.transforms.canonicalize.scopes import ops_of, scopes_in


def cse(root: Operation) -> int:
    """Erase dead ops, which could keep two lists apart, and merge equal ones. Gives that count."""
    merged = 0
    for scope in scopes_in(root):
        ops = ops_of(scope)
        erase_dead_ops_of(scope, ops)
        merged += _merge_equal_ops(scope, ops)
        erase_repeated_bindings(ops)
    return merged


def _merge_equal_ops(scope: Operation, ops: list[Operation]) -> int:
    memo: Memo = {}
    latest: dict[Hashable, Operation] = {}
    merged = 0
    for op in ops:
        if op.parent is None or not op.results:
            continue
        if is_constant(op):
            key = constant_key(op)
        elif _is_mergeable(op, memo):
            key = _key(op)
        else:
            continue
        # Only the latest can be in reach: it was kept because those before it had gone out of it.
        earlier = latest.get(key)
        if earlier is not None and (
            earlier.parent is op.parent or earlier.parent in _dominating_blocks(op, scope)
        ):
            for old, new in zip(op.results, earlier.results, strict=True):
                ir.replace_uses(old, new)
            ir.erase(op)
            merged += 1
        else:
            latest[key] = op
    return merged


def _dominating_blocks(op: Operation, scope: Operation) -> Iterator[object]:
    inner: Operation | None = op
    while inner is not None and inner is not scope and inner.parent is not None:
        yield inner.parent
        yield inner.parent.parent and inner.parent.parent.first_block
        inner = inner.parent_op()


def _key(op: Operation) -> Hashable:
    key = op.name, *ir.operands_of(op), *map(type_of, op.results)
    if op.attributes or op.properties:
        return key, frozenset(op.attributes.items()), frozenset(op.properties.items())
    return key


def _is_mergeable(op: Operation, memo: Memo) -> bool:
    if op.regions or ir.has_effects(op):
        return False
    for value in (*ir.operands_of(op), *op.results):
        if ir.is_mutable(value.type):
            is_flat = isinstance(value.type, ir.ListType) and not ir.is_mutable(value.type.element)
            if not (is_flat and is_frozen_list(value, memo)):
                return False
            if value.owner is op and shows_its_identity(value):
                return False
    return True
