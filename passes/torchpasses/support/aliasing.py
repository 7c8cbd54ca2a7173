"""Which lists and dicts keep the items that they were made with."""

from __future__ import annotations

from typing import TypeAlias

from xdsl.ir import Attribute, Operation, OpResult, SSAValue

from torchdialect import ir

Memo: TypeAlias = dict[SSAValue | Operation, bool]

_CASTS = ("derefine", "prim.unchecked_cast")
_MAKERS = ("prim.ListConstruct", "prim.DictConstruct", "prim.tolist")
# These have no schema to say that they only look at a list.
_READERS = (
    *("func.return", "prim.Print", "prim.ListUnpack", "aten.format", "promote_dtypes"),
    *("shape.calculate.yield.shapes", "bind_symbolic_shape", "runtime.assert"),
)
_YIELDS = ("prim.If.yield", "shape.calculate.yield", "dtype.calculate.yield")


def is_frozen_list(value: SSAValue, memo: Memo | None = None) -> bool:
    """Whether nothing can mutate this list or dict, through any alias, while its function runs.

    One answer costs a visit to each user. Pass the same empty dict as `memo` to every call, and
    all the answers for a function take linear time. It is stale once the IR gains a mutation.
    """
    memo = {} if memo is None else memo
    if (known := memo.get(value)) is None:
        source = value
        while isinstance(source, OpResult) and ir.kind_of(source.op) in _CASTS:
            source = ir.operands_of(source.op)[0]
        if (known := memo.get(source)) is None:
            is_new = isinstance(source, OpResult) and _makes_new_list(source.op)
            known = (is_new and _is_only_read(source)) or _mutates_no_list(source, memo)
        memo[value] = memo[source] = known
    return known


def holds_lists(type: Attribute) -> bool:
    """Whether a value of this type may be, or may lead to, a list or a dict."""
    if isinstance(type, ir.OptionalType | ir.TupleType | ir.UnionType):
        return any(map(holds_lists, type.elements))
    return ir.is_mutable(type) and not isinstance(type, ir.TensorType)


def _makes_new_list(op: Operation) -> bool:
    if ir.kind_of(op) in _MAKERS:
        return True
    schema = ir.schema_of(op)
    return schema is not None and all(
        result.type.endswith("[]") and not result.writes for result in schema.returns
    )


def _is_only_read(source: SSAValue) -> bool:
    """Follows the list into every value that may be it or hold it."""
    pending, seen = [source], {source}
    while pending:
        value = pending.pop()
        for user in ir.users_of(value):
            kind = ir.kind_of(user)
            if kind in _YIELDS:
                user = user.parent_op() or user
            elif _may_mutate(user) or kind in ("prim.Loop", "prim.Loop.condition"):
                return False
            elif value is source and (kind in _READERS or _makes_new_list(user)):
                continue
            for result in user.results:
                if result not in seen and holds_lists(result.type):
                    seen.add(result)
                    pending.append(result)
    return True


def _may_mutate(op: Operation) -> bool:
    """Whether the op itself may change a list, or hand one to something that we cannot see."""
    if not isinstance(op, ir.TorchOp):
        return op.name not in _READERS
    if op.schema is None:
        return op.kind not in _READERS and op.structure.traits.isdisjoint(("pure", "nested"))
    return op.schema.mutates and any(
        argument.writes and holds_lists(operand.type)
        for argument, operand in zip(op.schema.arguments, op.operands, strict=False)
    )


def _mutates_no_list(value: SSAValue, memo: Memo) -> bool:
    """Where a list comes from does not matter, if its function changes none at all."""
    scope = value.owner.parent_op()
    while scope is not None and scope.name != "func.func" and scope.parent_op() is not None:
        scope = scope.parent_op()
    if scope is None:
        return False
    if scope not in memo:
        memo[scope] = not any(op is not scope and _may_mutate(op) for op in ir.walk(scope))
    return memo[scope]
