"""Casts and copies that say nothing new."""

from __future__ import annotations

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.ops import built_in_records
from torchpasses.support.casting import refines
from torchpasses.support.matching import producer
from torchpasses.transforms.canonicalize.rewriter import Rewriter, pattern

_OPPOSITES = {
    "tensor_static_info_cast": "tensor_static_info_cast",
    "derefine": "prim.unchecked_cast",
    **{f"torch_c.to_{name}": f"torch_c.from_{name}" for name in ("builtin_tensor", "i1", "i64")},
    "torch_c.to_f64": "torch_c.from_f64",
}
_OPPOSITES |= {b: a for a, b in _OPPOSITES.items()}


@pattern(*_OPPOSITES)
def drop_round_trip(r: Rewriter, op: ir.TorchOp, x: SSAValue) -> bool:
    """A cast to the type that a value has, or had before the opposite cast, is that value."""
    type, inner = op.results[0].type, producer(x, _OPPOSITES[op.kind])
    source = inner.operands[0] if inner and x.type != type else x
    return source.type == type and r.forward(op, source)


@pattern("tensor_static_info_cast", "derefine")
def use_precise_value(r: Rewriter, op: Operation, x: SSAValue) -> bool:
    """A user that takes any type skips a cast that only forgets."""
    return refines(x.type, op.results[0].type) and r.refine_users(op.results[0], x)


@pattern("copy.to_tensor")
def drop_copy_that_is_only_read(r: Rewriter, op: Operation, x: SSAValue) -> bool:
    """to_vtensor(to_tensor(x)) -> x, if nothing else gets hold of the mutable copy."""
    users = ir.users_of(op.results[0])
    if any(ir.kind_of(user) != "copy.to_vtensor" for user in users):
        return False
    return any([r.forward(user, x) for user in users])


@pattern("constant.number")
def give_number_its_type(r: Rewriter, op: Operation) -> bool:
    value = ir.constant_value(op)
    return r.fold_to(op, value if isinstance(value, float) else int(value))


@pattern(having="tests_identity")
def compare_with_none(r: Rewriter, op: ir.TorchOp, a: SSAValue, b: SSAValue) -> bool:
    """`x is None` is decided by any type that is `none` or leaves it out."""
    if ir.NONE not in (a.type, b.type):
        return False
    other = b.type if a.type is ir.NONE else a.type
    if other is not ir.NONE and ir.is_subtype(ir.NONE, other):
        return False
    return r.fold_to(op, (other is ir.NONE) == built_in_records()[op.kind].tests_identity)
