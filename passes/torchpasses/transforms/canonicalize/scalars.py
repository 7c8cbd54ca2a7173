"""Scalars that are not constant, and the rank-0 tensors that only wrap them."""

from __future__ import annotations

from typing import Any

from xdsl.ir import Attribute, Operation, SSAValue

from torchdialect import ir
from torchdialect.symbolic import dtypes, wrap
from torchpasses.support.matching import (
    dtype_of,
    is_value_tensor,
    known,
    known_int,
    known_tensor,
    producer,
    sizes_of,
)
from torchpasses.support.rewriting import Operand
from torchpasses.transforms.canonicalize.rewriter import Rewriter, pattern

_EXACT_DTYPES: dict[Attribute, Any] = {
    ir.INT: dtypes.S64,
    ir.FLOAT: dtypes.F64,
    ir.BOOL: dtypes.BOOL,
}
# The operand that each of these puts in every element.
_WRAPPERS = {
    "prim.NumToTensor.Scalar": 0,
    **dict.fromkeys(("aten.tensor.int", "aten.tensor.float", "aten.tensor.bool"), 0),
    "aten.scalar_tensor": 0,
    "aten.full": 1,
}
# `x >= x` and `x == x` are missing, since they are false for a NaN.
_WITH_ITSELF = {
    "aten.eq.str": True,
    "aten.ne.str": False,
    "aten.lt.float": False,
    "aten.gt.float": False,
}
_INT_OPS = {
    "add": "aten.add.int",
    "sub": "aten.sub.int",
    "rsub": "aten.sub.int",
    "mul": "aten.mul.int",
    "div": "aten.floordiv.int",
    "floor_divide": "aten.floordiv.int",
    "remainder": "aten.remainder.int",
}


def wrapped_scalar(x: SSAValue) -> SSAValue | None:
    """The scalar that a value tensor of one element was made from, if it holds that exactly."""
    source = producer(x, *_WRAPPERS)
    if source is None or not is_value_tensor(x):
        return None
    scalar, sizes = source.operands[_WRAPPERS[source.kind]], sizes_of(x)
    if source.kind == "aten.full" and (sizes is None or set(sizes) - {1}):
        return None
    exact = _EXACT_DTYPES.get(scalar.type)
    dtype = dtype_of(x) or (exact if source.kind == "prim.NumToTensor.Scalar" else None)
    return scalar if exact and dtype is exact else None


def scalar_of(x: SSAValue) -> SSAValue | bool | int | float | None:
    """The one element of a tensor, as a value of the IR or of Python."""
    literal = known_tensor(x)
    if literal is None or literal.numel != 1 or literal.dtype.kind in ("complex", "quantized"):
        return wrapped_scalar(x)
    (item,) = literal.scalars()
    return item if isinstance(item, float) or item < 2**63 else None


@pattern(
    "aten.item aten.Int.Tensor aten.Float.Tensor aten.Bool.Tensor aten.ScalarImplicit"
    " aten.IntImplicit aten.FloatImplicit aten._local_scalar_dense"
)
def unwrap_scalar(r: Rewriter, op: Operation, x: SSAValue) -> bool:
    scalar = wrapped_scalar(x)
    return scalar is not None and r.forward(op, scalar)


@pattern(
    "aten.add.Tensor aten.add.Scalar aten.sub.Tensor aten.sub.Scalar aten.rsub.Scalar"
    " aten.mul.Tensor aten.mul.Scalar aten.div.Tensor_mode aten.div.Scalar_mode aten.floor_divide"
    " aten.floor_divide.Scalar aten.remainder.Tensor aten.remainder.Scalar"
)
def compute_on_ints(r: Rewriter, op: ir.TorchOp, *operands: SSAValue) -> bool:
    """NumToTensor(a) + NumToTensor(b) -> NumToTensor(a + b). Both wrap around at 64 bits."""
    type, name = op.results[0].type, op.kind.split(".")[1]
    if type is not ir.vtensor((), dtypes.S64):
        return False
    if name == "div" and known(operands[2]) != "floor":
        return False
    ints = [_as_int(operand) for operand in operands[: 2 if name == "div" else 3]]
    if None in ints or all(not isinstance(x, SSAValue) or known_int(x) is not None for x in ints):
        return False  # Constants that did not fold divide by zero.
    a, b, *alpha = ints
    if name == "rsub":
        a, b = b, a
    if alpha:
        b = r.create("aten.mul.int", (b, *alpha), ir.INT, op)
    return r.respell(op, "prim.NumToTensor.Scalar", [r.create(_INT_OPS[name], (a, b), ir.INT, op)])


def _as_int(value: SSAValue) -> Operand:
    if value.type is ir.INT:
        return value
    return scalar_of(value) if value.type is ir.vtensor((), dtypes.S64) else None


@pattern("aten.mul.int")
def combine_factors(r: Rewriter, op: Operation, *factors: SSAValue) -> bool:
    """(x * 5) * 6 -> x * 30, which holds under wrap-around too."""
    value, outer = _split_factor(*factors)
    source = producer(value, "aten.mul.int")
    if outer is None or source is None or not value.has_one_use():
        return False
    x, inner = _split_factor(*source.operands)
    return inner is not None and r.respell(op, "aten.mul.int", (x, int(wrap(inner * outer))))


def _split_factor(a: SSAValue, b: SSAValue) -> tuple[SSAValue, int | None]:
    return (b, known_int(a)) if known_int(b) is None else (a, known_int(b))


@pattern(" ".join(_WITH_ITSELF))
def compare_with_itself(r: Rewriter, op: ir.TorchOp, a: SSAValue, b: SSAValue) -> bool:
    return a is b and r.fold_to(op, _WITH_ITSELF[op.kind])


@pattern("aten.Int.Scalar aten.Float.Scalar")
def drop_conversion_to_same_type(r: Rewriter, op: Operation, x: SSAValue) -> bool:
    return x.type is op.results[0].type and r.forward(op, x)
