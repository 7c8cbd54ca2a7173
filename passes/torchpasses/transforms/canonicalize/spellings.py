"""Of two ways to write an op, the one that torch-mlir prefers, so that backends see only that."""

from __future__ import annotations

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.ir.elements import pack, unpack
from torchdialect.ops import built_in_records
from torchdialect.ops.pointwise.casts import STRIDED
from torchdialect.ops.spellings import PREFERRED
from torchdialect.symbolic import dtypes
from torchpasses.support.matching import dtype_of, is_used, known, sizes_of
from torchpasses.transforms.canonicalize.rewriter import Rewriter, pattern
from torchpasses.transforms.canonicalize.scalars import scalar_of


@pattern(*PREFERRED)
def use_synonym(r: Rewriter, op: ir.TorchOp, *operands: SSAValue) -> bool:
    spelling = PREFERRED.get(op.kind)
    if spelling is None or (spelling.needs_dtype and dtype_of(op.results[0]) is None):
        return False
    return r.respell(op, spelling.kind, spelling.operands(*operands))


@pattern("aten.to.dtype_layout")
def drop_default_layout(r: Rewriter, op: Operation, x: SSAValue, *options: SSAValue) -> bool:
    dtype, layout, device, pin_memory, *rest = options
    if known(layout) not in (None, STRIDED) or known(pin_memory) not in (None, False):
        return False
    if dtype.type is not ir.INT or device.type not in (ir.NONE, ir.DEVICE):
        return False
    if device.type is ir.NONE:
        return r.respell(op, "aten.to.dtype", (x, dtype, *rest))
    return r.respell(op, "aten.to.device", (x, device, dtype, *rest))


@pattern("aten.to.other")
def name_device_and_dtype(
    r: Rewriter, op: Operation, x: SSAValue, other: SSAValue, *rest: SSAValue
) -> bool:
    device = r.create("prim.device", [other], ir.DEVICE, op)
    dtype = r.create("prim.dtype", [other], ir.INT, op)
    return r.respell(op, "aten.to.device", (x, device, dtype, *rest))


@pattern("aten.masked_fill.Tensor")
def fill_with_scalar(
    r: Rewriter, op: Operation, x: SSAValue, mask: SSAValue, value: SSAValue
) -> bool:
    scalar = _number_in(value) if sizes_of(value) == () else None
    return scalar is not None and r.respell(op, "aten.masked_fill.Scalar", (x, mask, scalar))


@pattern("aten.pow.Tensor_Tensor")
def raise_to_scalar(r: Rewriter, op: Operation, x: SSAValue, exponent: SSAValue) -> bool:
    """Only where the exponent decides neither the dtype nor the rank of the result."""
    scalar, sizes, dtype = _number_in(exponent), sizes_of(exponent), dtype_of(x)
    if scalar is None or sizes is None or len(sizes) > len(sizes_of(x) or ()):
        return False
    if dtype is None or dtype.bits < 32 or not _stays_float(x, op.results[0]):
        return False
    if isinstance(scalar, SSAValue):
        return False
    rounded = float(unpack(dtype, pack(dtype, [scalar]))[0])
    # PyTorch takes a square root for a scalar 0.5, which differs from the power at -inf.
    if abs(rounded) == 0.5:
        return False
    return r.respell(op, "aten.pow.Tensor_Scalar", (x, scalar if scalar == rounded else rounded))


@pattern("aten.pow.Tensor_Scalar")
def raise_to_int(r: Rewriter, op: Operation, x: SSAValue, exponent: SSAValue) -> bool:
    """x ** 2.0 -> x ** 2. On integers that would change the dtype."""
    power = known(exponent)
    if not (isinstance(power, float) and power.is_integer() and abs(power) < 2**53):
        return False
    if not _stays_float(x, op.results[0]):
        return False
    r.set_operand(op, 1, int(power))
    return True


def _stays_float(x: SSAValue, result: SSAValue) -> bool:
    dtype = dtype_of(x)
    return dtype is not None and dtype.is_float and dtype is dtype_of(result)


def _number_in(x: SSAValue) -> SSAValue | int | float | None:
    return None if dtype_of(x) is dtypes.BOOL else scalar_of(x)


@pattern(having="first_result")
def drop_unused_indices(r: Rewriter, op: ir.TorchOp, *operands: SSAValue) -> bool:
    simpler = built_in_records()[op.kind].first_result
    if simpler is None or any(map(is_used, op.results[1:])):
        return False
    return r.respell(op, simpler, operands)


@pattern(having="slides")
def give_each_dimension_its_value(r: Rewriter, op: ir.TorchOp, *operands: SSAValue) -> bool:
    """A stride of [2] stands for [2, 2], and so do a kernel size, a padding and a dilation."""
    assert op.schema is not None
    changed = False
    for index, (argument, operand) in enumerate(zip(op.schema.arguments, operands, strict=True)):
        items = r.items(operand)
        if items is None or len(items) != 1:
            continue
        count = argument.length or _spatial_rank(*operands[:2])
        if count > 1:
            r.set_operand(op, index, [items[0]] * count)
            changed = True
    return changed


def _spatial_rank(x: SSAValue, weight: SSAValue) -> int:
    return len(sizes_of(weight) or sizes_of(x) or ()) - 2
