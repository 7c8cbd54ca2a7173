"""What may alias, what may be mutated and what may be resized, worked out from the schemas."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias

from xdsl.ir import Attribute, Operation, SSAValue

from torchdialect import ir
from torchdialect.ir.types import ContainerType
from torchdialect.ops import record_of

Memo: TypeAlias = dict[SSAValue | Operation, bool]

# These have effects, and no schema to say that they change no operand.
_READERS = ("func.return", "prim.Print", "bind_symbolic_shape", "runtime.assert")


def is_frozen_list(value: SSAValue, memo: Memo | None = None) -> bool:
    """Whether nothing can mutate a list or dict that this value is or holds, in its function.

    One answer costs a visit to each alias. Pass the same empty dict as `memo` to every call, and
    all the answers for a function take linear time. It is stale once the IR gains a mutation.
    """
    memo = {} if memo is None else memo
    if value not in memo and _is_plainly_frozen(value):
        memo[value] = True
    if value not in memo:
        family, ops = _family_of(value)
        is_written = any(not family.isdisjoint(_written_by(op)) for op in ops)
        # Lists that the function is handed may be one another, or be kept somewhere else.
        is_handed = any(_is_opaque(op) for op in ops)
        is_frozen = not is_written and (not is_handed or _mutates_no_list(value, memo))
        memo.update(dict.fromkeys(family, is_frozen))
    return memo[value]


def _is_plainly_frozen(value: SSAValue) -> bool:
    """Most lists are written out for ops that give a tensor, and need no search for aliases."""
    source = value.owner
    if not isinstance(source, ir.TorchOp) or source.kind != "prim.ListConstruct":
        return False
    return not _is_nested(value.type) and all(map(_only_reads_lists, ir.users_of(value)))


def _only_reads_lists(op: Operation) -> bool:
    schema = ir.schema_of(op)
    if schema is None or schema.mutates:
        return False
    return len(op.results) == 1 and isinstance(op.results[0].type, ir.TensorType)


def is_new_list(value: SSAValue) -> bool:
    """Whether the op that gives this list has just made it."""
    source = value.owner
    if not isinstance(source, Operation):
        return False
    schema = ir.schema_of(source)
    if schema is None:
        return ir.kind_of(source) in ("prim.ListConstruct", "prim.tolist")
    return not schema.mutates and all(result.type.endswith("[]") for result in schema.returns)


def shows_its_identity(value: SSAValue) -> bool:
    """Whether a list that is returned, stored or compared with `is` can be told from a copy."""
    for user in ir.users_of(value):
        if _only_reads_lists(user):
            continue
        record = record_of(user)
        if ir.kind_of(user) != "prim.ListUnpack" and ir.schema_of(user) is None:
            return True
        if value in _tied_by(user) or (record is not None and record.tests_identity is not None):
            return True
    return False


@lru_cache(maxsize=4096)
def holds_lists(type: Attribute) -> bool:
    """Whether a value of this type may be, or may lead to, a list or a dict."""
    if isinstance(type, ir.OptionalType | ir.TupleType | ir.UnionType):
        return any(map(holds_lists, type.elements))
    return ir.is_mutable(type) and not isinstance(type, ir.TensorType)


def may_resize(op: Operation) -> bool:
    """Whether the op itself may change the sizes of a mutable tensor, or rebind it."""
    if schema := ir.schema_of(op):
        return schema.may_resize
    return _is_opaque(op) and ir.has_effects(op)


def module_may_resize(op: Operation, memo: Memo) -> bool:
    """Whether any op of the module that holds `op` may. An alias may be returned to a caller."""
    if (module := _root_of(op)) not in memo:
        memo[module] = any(map(may_resize, code_around(op)))
    return memo[module]


def may_mutate_lists(op: Operation) -> bool:
    """Whether the op itself may change a list or a dict."""
    return _is_opaque(op) or any(holds_lists(x.type) for x in _written_by(op))


def code_around(op: Operation) -> Iterator[Operation]:
    """The ops that may run in this op's module. A function's own ops stand for its calls."""
    for each in ir.walk(_root_of(op)):
        is_defined = each.name == "func.func" and bool(each.regions[0].blocks)
        if not is_defined and each.name not in ("builtin.module", "func.call"):
            yield each


def _root_of(op: Operation) -> Operation:
    while (parent := op.parent_op()) is not None:
        op = parent
    return op


def _family_of(value: SSAValue) -> tuple[set[SSAValue], set[Operation]]:
    """The values that may be, hold or be held by this one, and the ops that make or use them."""
    pending, family = [value], {value}
    ties: dict[Operation, set[SSAValue]] = {}
    while pending:
        value = pending.pop()
        maker = value.owner if isinstance(value.owner, Operation) else value.owner.parent_op()
        for op in filter(None, [maker, *map(_receiver, ir.users_of(value))]):
            if op not in ties:
                ties[op] = _tied_by(op)
            if value in ties[op]:
                pending += ties[op] - family
                family |= ties[op]
                ties[op] = set()
    return family, set(ties)


def _receiver(user: Operation) -> Operation:
    """What a terminator is given goes to the op around it."""
    is_yield = isinstance(user, ir.TorchOp) and "terminator" in user.structure.traits
    return (is_yield and user.parent_op()) or user


def _tied_by(op: Operation) -> set[SSAValue]:
    """The values that the op may make one object, or put inside each other."""
    if op.name == "func.func":
        return set()
    # A flat list that is new, or is only written to, comes to hold no other.
    results = [x for x in op.results if _is_nested(x.type) or not is_new_list(x)]
    written = [x for x in _written_by(op) if _is_nested(x.type)]
    receivers = [x for x in (*results, *written) if holds_lists(x.type)]
    if not receivers:
        return set()
    return {*receivers, *(x for x in _given_to(op) if holds_lists(x.type))}


def _given_to(op: Operation) -> list[SSAValue]:
    given = list(ir.operands_of(op))
    for block in ir.blocks_of(op):
        given += [*block.args, *(block.last_op.operands if block.last_op else ())]
    return given


@lru_cache(maxsize=4096)
def _is_nested(type: Attribute) -> bool:
    return not isinstance(type, ContainerType) or any(map(holds_lists, type.elements))


def _written_by(op: Operation) -> Sequence[SSAValue]:
    schema = ir.schema_of(op)
    if schema is None:
        return _given_to(op) if op.name != "func.func" and _is_opaque(op) else ()
    pairs = zip(schema.arguments, op.operands, strict=False) if schema.mutates else ()
    return [operand for argument, operand in pairs if argument.writes]


def _is_opaque(op: Operation) -> bool:
    """Whether nothing says what the op does with its operands, or where its values come from."""
    if ir.schema_of(op) is not None or ir.kind_of(op) in _READERS:
        return False
    return not isinstance(op, ir.TorchOp) or op.structure.traits.isdisjoint(("pure", "nested"))


def _mutates_no_list(value: SSAValue, memo: Memo) -> bool:
    """Where a list comes from does not matter, if its function changes none at all."""
    scope = value.owner.parent_op()
    while scope is not None and scope.name != "func.func" and scope.parent_op() is not None:
        scope = scope.parent_op()
    if scope is None:
        return False
    if scope not in memo:
        memo[scope] = not any(op is not scope and may_mutate_lists(op) for op in ir.walk(scope))
    return memo[scope]
