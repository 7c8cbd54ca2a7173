"""Which type may stand for which, and by way of what casts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from xdsl.ir import Attribute, Operation, SSAValue

from torchdialect import ir

# The ops without a schema that do not mind the exact types of their operands.
_TOLERANT = (
    *("operator", "prim.ListConstruct", "prim.ListUnpack", "prim.TupleUnpack", "prim.tolist"),
    *("aten.format", "tensor_static_info_cast"),
)


def allows_type_refinement(op: Operation) -> bool:
    """Whether an operand or result of the op may get a more precise type, as in torch-mlir."""
    if not isinstance(op, ir.TorchOp) or op.kind == "prim.unchecked_cast":
        return False
    return op.schema is not None or op.kind in _TOLERANT or op.name == "torch.operator"


def accepts(user: Operation, type: Attribute) -> bool:
    """Whether an operand of `user` may be refined to this type."""
    if user.name == "torch.prim.ListConstruct":
        made: Any = user.results[0].type
        return ir.is_subtype(type, made.element)
    if user.name == "torch.tensor_static_info_cast":
        # One that must fail is still valid IR, as long as its own two types agree.
        return is_castable(type, user.results[0].type)
    return allows_type_refinement(user)


def refines(a: Attribute, b: Attribute) -> bool:
    """Whether type `a` says all that `b` does."""
    if isinstance(a, ir.TensorType) and isinstance(b, ir.TensorType) and a.sparsity != b.sparsity:
        return False
    return ir.is_subtype(a, b)


@lru_cache(maxsize=4096)
def is_castable(a: Attribute, b: Attribute) -> bool:
    return casts_between(a, b) is not None


def casts_between(a: Attribute, b: Attribute) -> list[tuple[str, Attribute]] | None:
    """The casts, as kind and result type, that take a value of type `a` to `b`, if any do."""
    if a == b:
        return []
    if isinstance(a, ir.TensorType) and isinstance(b, ir.TensorType):
        fits = type(a) is type(b) and a.sparsity == b.sparsity and ir.can_cast(a, b)
        return [("tensor_static_info_cast", b)] if fits else None
    if ir.is_subtype(a, b):
        return [("derefine", b)]
    if isinstance(a, ir.TensorType) and isinstance(b, ir.OptionalType):
        inner = casts_between(a, b.element)
        return inner and [*inner, ("derefine", b)]
    return None


def can_replace(results: Sequence[SSAValue], values: Sequence[SSAValue]) -> bool:
    return len(results) == len(values) and all(
        is_castable(value.type, result.type) for result, value in zip(results, values, strict=True)
    )
