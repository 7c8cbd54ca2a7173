"""Scalars that are not constant, and the rank-0 tensors that only wrap them."""

from __future__ import annotations

from xdsl.ir import Attribute, Operation, SSAValue

from torchdialect import ir
from torchdialect.ops import built_in_records, kinds_with
from torchdialect.semantics.record import qualified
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

_EXACT_DTYPES: dict[Attribute, dtypes.DType] = {
    ir.INT: dtypes.S64,
    ir.FLOAT: dtypes.F64,
    ir.BOOL: dtypes.BOOL,
}
_WRAPPERS = kinds_with("wraps")


def wrapped_scalar(x: SSAValue) -> SSAValue | None:
    """The scalar that a value tensor of one element was made from, if it holds that exactly."""
    source = producer(x, *_WRAPPERS)
    if source is None or not is_value_tensor(x):
        return None
    scalar, sizes = source.operands[built_in_records()[source.kind].wraps or 0], sizes_of(x)
    takes_sizes = isinstance(source.operands[0].type, ir.ListType)
    if takes_sizes and (sizes is None or set(sizes) - {1}):
        return None
    exact = _EXACT_DTYPES.get(scalar.type)
    takes_dtype = len(source.operands) > 1
    dtype = dtype_of(x) or (None if takes_dtype else exact)
    return scalar if exact and dtype is exact else None


def scalar_of(x: SSAValue) -> SSAValue | bool | int | float | None:
    """The one element of a tensor, as a value of the IR or of Python."""
    literal = known_tensor(x)
    if literal is None or literal.numel != 1 or literal.dtype.kind in ("complex", "quantized"):
        return wrapped_scalar(x)
    (item,) = literal.scalars()
    return item if isinstance(item, float) or item < 2**63 else None


@pattern(having="unwraps")
def unwrap_scalar(r: Rewriter, op: Operation, x: SSAValue) -> bool:
    scalar = wrapped_scalar(x)
    return scalar is not None and r.forward(op, scalar)


@pattern(having="on_ints")
def compute_on_ints(r: Rewriter, op: ir.TorchOp, *operands: SSAValue) -> bool:
    """NumToTensor(a) + NumToTensor(b) -> NumToTensor(a + b). Both wrap around at 64 bits."""
    if op.results[0].type is not ir.vtensor((), dtypes.S64):
        return False
    ints = [_as_int(x) for x in operands if x.type is not ir.STR]
    modes = [known(x) for x in operands if x.type is ir.STR]
    if None in ints or not any(isinstance(x, SSAValue) and known_int(x) is None for x in ints):
        return False  # Constants that did not fold divide by zero.

    def call(name: str, *arguments: Operand) -> SSAValue:
        return r.create(qualified(name), arguments, ir.INT, op)

    on_ints = built_in_records()[op.kind].on_ints
    result = on_ints and on_ints(call, *ints, *modes)
    return result is not None and r.respell(op, "prim.NumToTensor.Scalar", [result])


def _as_int(value: SSAValue) -> Operand:
    if value.type is ir.INT:
        return value
    return scalar_of(value) if value.type is ir.vtensor((), dtypes.S64) else None


@pattern("aten.mul.int")
def combine_factors(r: Rewriter, op: Operation, *factors: SSAValue) -> bool:
    """(x * 5) * 6 -> x * 30, which holds under wrap-around too."""
    value, outer = _split_factor(*factors)
    source = producer(value, "aten.mul.int")
    if outer is None or source is None or op.results[0].type is not ir.INT:
        return False
    if not value.has_one_use():
        return False
    x, inner = _split_factor(*source.operands)
    return inner is not None and r.respell(op, "aten.mul.int", (x, int(wrap(inner * outer))))


def _split_factor(a: SSAValue, b: SSAValue) -> tuple[SSAValue, int | None]:
    return (b, known_int(a)) if known_int(b) is None else (a, known_int(b))


@pattern(having="with_itself")
def compare_with_itself(r: Rewriter, op: ir.TorchOp, a: SSAValue, b: SSAValue) -> bool:
    if a is not b or op.results[0].type is not ir.BOOL:
        return False
    return r.fold_to(op, bool(built_in_records()[op.kind].with_itself))


@pattern("aten.Int.Scalar", "aten.Float.Scalar")
def drop_conversion_to_same_type(r: Rewriter, op: Operation, x: SSAValue) -> bool:
    return x.type is op.results[0].type and r.forward(op, x)
