"""Of two ways to write an op, the one that torch-mlir prefers, so that backends see only that."""

from __future__ import annotations

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.ops.pointwise.casts import STRIDED
from torchdialect.symbolic import dtypes
from torchpasses.support.matching import dtype_of, is_used, known, sizes_of
from torchpasses.transforms.canonicalize.rewriter import Rewriter, pattern
from torchpasses.transforms.canonicalize.scalars import scalar_of

_SYNONYMS = {
    "aten.__and__.Scalar": "aten.bitwise_and.Scalar",
    "aten.__or__.Tensor": "aten.bitwise_or.Tensor",
    "aten._adaptive_avg_pool2d": "aten.adaptive_avg_pool2d",
    "aten._int_mm": "aten.mm",
    "aten.dot": "aten.matmul",
    "aten.max.other": "aten.maximum",
    "aten.min.other": "aten.minimum",
    "aten.sign": "aten.sgn",
    "aten.split.sizes": "aten.split_with_sizes",
}
_CASTS = {"aten._cast_Float": dtypes.F32, "aten._cast_Long": dtypes.S64}


@pattern(" ".join(_SYNONYMS))
def use_synonym(r: Rewriter, op: ir.TorchOp, *operands: SSAValue) -> bool:
    # `mm` accumulates in the dtype of its result only if the type states one.
    if op.kind == "aten._int_mm" and dtype_of(op.results[0]) is None:
        return False
    return r.respell(op, _SYNONYMS[op.kind], operands)


@pattern("aten.meshgrid")
def name_meshgrid_indexing(r: Rewriter, op: Operation, tensors: SSAValue) -> bool:
    return r.respell(op, "aten.meshgrid.indexing", (tensors, "ij"))


@pattern("aten.stft")
def name_stft_centering(r: Rewriter, op: Operation, *operands: SSAValue) -> bool:
    return r.respell(op, "aten.stft.center", (*operands[:5], False, "reflect", *operands[5:]))


@pattern(" ".join(_CASTS))
def cast_with_to(r: Rewriter, op: ir.TorchOp, x: SSAValue, non_blocking: SSAValue) -> bool:
    return r.respell(op, "aten.to.dtype", (x, _CASTS[op.kind].code, non_blocking, False, None))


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
    if not _stays_float(x, op.results[0]) or dtype.bits < 32:
        return False
    # PyTorch takes a square root for a scalar 0.5, which differs from the power at -inf.
    if isinstance(scalar, SSAValue) or abs(scalar) == 0.5:
        return False
    return r.respell(op, "aten.pow.Tensor_Scalar", (x, scalar))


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
    return dtype_of(x) is not None and dtype_of(x).is_float and dtype_of(x) is dtype_of(result)


def _number_in(x: SSAValue) -> SSAValue | int | float | None:
    return None if dtype_of(x) is dtypes.BOOL else scalar_of(x)


@pattern("aten.max_pool1d_with_indices aten.max_pool2d_with_indices aten.max_pool3d_with_indices")
def drop_unused_indices(r: Rewriter, op: ir.TorchOp, *operands: SSAValue) -> bool:
    return not is_used(op.results[1]) and r.respell(op, op.kind[: -len("_with_indices")], operands)


@pattern("aten.avg_pool2d aten.avg_pool3d aten.max_pool2d aten.max_pool3d aten.convolution")
def give_each_dimension_its_value(r: Rewriter, op: ir.TorchOp, *operands: SSAValue) -> bool:
    """A stride of [2] stands for [2, 2], and so do a kernel size, a padding and a dilation."""
    if op.kind == "aten.convolution":
        rank = len(sizes_of(operands[1]) or sizes_of(operands[0]) or ()) - 2
    else:
        rank = int(op.kind[-2])
    lists = {at: r.items(x) for at, x in enumerate(operands) if isinstance(x.type, ir.ListType)}
    short = {at: items[0] for at, items in lists.items() if items and len(items) == 1 < rank}
    for at, item in short.items():
        r.set_operand(op, at, [item] * rank)
    return bool(short)
