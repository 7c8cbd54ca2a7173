"""Folding a batch norm, or any scale and shift of each channel, into the layer before it."""

from __future__ import annotations

from typing import NamedTuple

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect._numpy import Array, np
from torchdialect.ops import record_of
from torchdialect.semantics.arrays import greatest_finite
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import Size, Undecided
from torchpasses.support.matching import is_used
from torchpasses.transforms.optimize.algebra import is_add, is_mul, is_sub, is_true_division
from torchpasses.transforms.optimize.constants import derived_weight, own_weight
from torchpasses.transforms.optimize.graph import Graph, Rule, expect, like, named_operands

_is_convolution = like(
    "convolution _convolution _convolution_mode conv1d conv2d conv3d"
    " conv_transpose1d conv_transpose2d.input conv_transpose3d.input"
)
_is_linear, _is_matmul, _is_addmm = like("linear"), like("mm matmul"), like("addmm")
_is_batch_norm = like(
    "batch_norm native_batch_norm _native_batch_norm_legit_no_training _batch_norm_no_update"
)


class _Affine(NamedTuple):
    """`x * scale + shift`, with a number or a vector over the channels for each."""

    scale: Array | float = 1.0
    shift: Array | float = 0.0

    def then(self, other: _Affine) -> _Affine:
        return _Affine(self.scale * other.scale, self.shift * other.scale + other.shift)


def fold_into_layer(g: Graph, op: Operation) -> None:
    """layer(x, w, b) * s + t -> layer(x, w * s, b * s + t), where all but `x` is constant.

    One scale for all channels is not worth a copy of the weight.
    """
    record, y = record_of(op), op.results[0]
    weight_at, bias_at = (2, 0) if _is_addmm(record) else (1, None if _is_matmul(record) else 2)
    weight, dtype = own_weight(g, op.operands[weight_at]), g.dtype(y)
    expect(dtype.is_float and dtype.bits >= 16 and weight.dtype is dtype and weight.numel)
    expect(_is_convolution(record) or len(weight.sizes) == 2)
    expect(not _is_addmm(record) or all(g.option(each) == 1 for each in op.operands[3:]))
    dim = 1 - len(weight.sizes)
    with np.errstate(all="ignore"):
        last, (scale, shift) = _steps_after(g, y, dim)
        expect(np.ndim(scale))
        if bias_at is not None and op.operands[bias_at].type is not ir.NONE:
            shift = shift + scale * _by_channel(g, op.operands[bias_at], g.sizes(y)[dim], -1)
        factors = _for_weight(g, op, weight.sizes, np.asarray(scale))
        shift = np.broadcast_to(shift, np.shape(scale))
        for folded in (weight.array() * factors, shift):
            expect((np.abs(folded) <= greatest_finite(dtype)).all())
    operands: list[Term | SSAValue] = list(op.operands)
    data_at = weight_at - 1
    operands[data_at] = g.term(op.operands[data_at])
    operands[weight_at] = derived_weight(
        g, op.operands[weight_at], "folded", weight.sizes, lambda array: array * factors
    )
    bias = g.b.tensor(shift, dtype)
    if bias_at is not None:
        operands[bias_at] = bias
    result = g.again(op, operands)
    g.replace(last, result if bias_at is not None else result + bias)


def _steps_after(g: Graph, y: SSAValue, dim: int) -> tuple[SSAValue, _Affine]:
    """The last value in a row of ops that scale and shift the channels, and what they all do."""
    total = _Affine()
    while user := g.only_user(y):
        try:
            total = total.then(_step(g, user, y, dim))
        except Undecided:
            break
        y = user.results[0]
    return y, total


def _step(g: Graph, op: Operation, x: SSAValue, dim: int) -> _Affine:
    record, sizes = record_of(op), g.sizes(x)
    expect(op.results and g.source(op.results[0]) and not any(map(is_used, op.results[1:])))
    expect(g.dtype(op.results[0]) is g.dtype(x) and g.same(g.sizes(op.results[0]), sizes))
    if _is_batch_norm(record):
        expect(op.operands[0] is x and len(sizes) + dim == 1)
        return _batch_norm(g, named_operands(op), sizes[dim])
    divides = is_true_division(g, op)
    expect(divides or is_mul(record) or is_add(record) or is_sub(record))
    is_first = op.operands[0] is x
    other = _by_channel(g, op.operands[int(is_first)], sizes[dim], dim)
    if divides or is_mul(record):
        expect(is_first or not divides)
        return _Affine(np.divide(1, other) if divides else other)
    alpha = g.option(op.operands[2]) * (1 if is_add(record) else -1)
    return _Affine(1.0, other * alpha) if is_first else _Affine(alpha, other)


def _batch_norm(g: Graph, operands: dict[str, SSAValue], channels: Size) -> _Affine:
    def vector(name: str, default: float | None = None) -> Array | float:
        if operands[name].type is ir.NONE and default is not None:
            return default
        return _by_channel(g, operands[name], channels, -1)

    expect("training" not in operands or not g.option(operands["training"]))
    deviation = np.sqrt(vector("running_var") + g.option(operands["eps"]))
    standardized = _Affine(1 / deviation, -vector("running_mean") / deviation)
    return standardized.then(_Affine(vector("weight", 1.0), vector("bias", 0.0)))


def _by_channel(g: Graph, value: SSAValue, channels: Size, dim: int) -> Array | float:
    """A constant that varies along this dimension at most, which is counted from the end."""
    if not isinstance(value.type, ir.TensorType) or not g.shape(value).rank:
        number = g.number(value)
        expect(number is not None)
        return np.float64(number)
    sizes = g.sizes(value)
    expect(all(g.same([n], [1]) for at, n in enumerate(sizes, -len(sizes)) if at != dim))
    array = g.array(value)
    if array is None or not g.dtype(value).is_float:
        raise Undecided("it is no constant of floats")
    flat = array.astype(np.float64).ravel()
    return flat if g.same([len(flat)], [channels]) else flat[0]


def _for_weight(g: Graph, op: Operation, sizes: tuple[int, ...], scale: Array) -> Array:
    """The scales of the channels, laid out to broadcast against the weight."""
    record, operands = record_of(op), named_operands(op)
    if not _is_convolution(record):
        return scale[:, None] if _is_linear(record) else scale
    kernel = [1] * (len(sizes) - 2)
    flag = operands.get("transposed")
    if not (g.option(flag) if flag else "output_padding" in operands):
        return scale.reshape(-1, 1, *kernel)
    groups = g.option(operands["groups"])
    return np.repeat(scale.reshape(groups, -1, *kernel), sizes[0] // groups, axis=0)


def _is_layer(record: object) -> bool:
    return any(test(record) for test in (_is_convolution, _is_linear, _is_matmul, _is_addmm))


RULES = (Rule("folded a batch norm or a scale into a weight", _is_layer, fold_into_layer),)
