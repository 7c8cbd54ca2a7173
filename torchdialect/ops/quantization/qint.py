"""Tensors of the `qint` types, which carry their parameters although their type does not."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from torchdialect import ir
from torchdialect.ir.sharing import Sharing, sharing_of
from torchdialect.ops.creation.shapes import like_operand
from torchdialect.ops.linear_algebra.matmuls import PRODUCTS
from torchdialect.ops.nn import convolutions  # noqa: F401
from torchdialect.ops.pointwise import activations  # noqa: F401
from torchdialect.ops.quantization.affine import (
    Affine,
    as_tensor,
    fused_multiply_add,
    per_channel,
    reciprocal,
    require_per_channel,
    require_single,
)
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import unknown_scalar
from torchdialect.semantics.promotion import dtype_from
from torchdialect.semantics.record import Record, Rule, extend, op
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, Value, leaves, map_leaves
from torchdialect.symbolic import DType, Shape, ShapeError, Undecided, dtypes
from torchdialect.symbolic.dtypes import F32, F64, S32, S64


@dataclass(frozen=True, eq=False)
class Quantized:
    """Its parameters are numbers, or else vectors along `axis`."""

    ints: Term
    scale: Any
    zero: Any
    axis: int | None = None

    @property
    def affine(self) -> Affine:
        if self.axis is None:
            return Affine(self.ints, self.scale, self.zero)
        spread = partial(per_channel, self.ints, self.axis)
        return Affine(self.ints, spread(self.scale), spread(self.zero))


def integers_of(dtype: DType) -> DType:
    if dtype.kind != "quantized":
        raise ShapeError("{} is not a quantized dtype", dtype)
    return dtypes.named(dtype.name.removeprefix("q"))


def quantized_of(dtype: DType) -> DType:
    if dtype.name not in ("s8", "u8", "s16", "s32"):
        raise ShapeError("no quantized dtype holds {}", dtype)
    return dtypes.named(f"q{dtype.name}")


def apply_quantized(cx: Composer, kind: str, record: Record, operands: Sequence[Any]) -> Any:
    """An op that takes or gives a `Quantized`. Raises `Undecided` if it has no rule for that."""
    if record.on_quantized:
        return record.on_quantized(cx, *operands)
    x, *rest = operands
    schema = ir.find_schema(kind)
    is_view = schema and sharing_of(schema) is Sharing.ALWAYS and not record.in_memory
    only_moves = record.reshapes or record.picks or is_view
    if not only_moves or any(isinstance(each, Quantized) for each in leaves(rest)):
        raise Undecided("the op has no rule for quantized tensors")
    if _given(x).axis is not None and not record.copies:
        raise Undecided("the op has no rule for a tensor that is quantized by channel")
    return map_leaves(lambda ints: replace(x, ints=ints), cx.call(kind, x.ints, *rest))


def _given(x: Quantized | Term) -> Quantized:
    if not isinstance(x, Quantized):
        raise Undecided("its scale and zero point are not known; pass integers, and make it here")
    return x


# Making


def _by_channel(cx: Composer, ints: Term, scales: Term, zeros: Term, axis: int) -> Quantized:
    require_per_channel(cx, ints, axis, scales, zeros)
    scale_dtype, zero_dtype = (F32, F32) if zeros.dtype.is_float else (F64, S64)
    return Quantized(ints, scales.to(scale_dtype), zeros.to(zero_dtype), wrap_dim(axis, ints.rank))


def _rounded(floats: Quantized, code: int) -> Quantized:
    """`floats` has the input in place of its integers."""
    (x, scale, zero), dtype = floats.affine, integers_of(dtype_from(code))
    if x.dtype is not F32:
        raise ShapeError("only f32 can be quantized, not {}", x)
    inverse = reciprocal(x.cx, scale)
    is_fused = floats.axis is None and dtype.bits == 8  # So PyTorch's kernels for x86 are.
    exact = fused_multiply_add(x, inverse, zero) if is_fused else x * inverse + zero
    # Clamped as integers, since f32 does not hold the ends of s32.
    levels = exact.round().clamp(-(2.0**40), 2.0**40).to(S64)
    return replace(floats, ints=levels.clamp(*dtype.range).to(dtype))


def _quantize(cx: Composer, x: Term, scale: Any, zero: Any, code: int) -> Quantized:
    if isinstance(scale, Term):
        require_single(cx, scale, zero)
        scale, zero = scale.op("Float.Tensor"), zero.op("Int.Tensor")
    least, most = integers_of(dtype_from(code)).range
    cx.require((zero >= least) & (zero <= most), "the zero point {} is out of range", zero)
    return _rounded(Quantized(x, scale, zero), code)


def _made(_cx: Evaluator, ints: Shape, *_: object) -> Shape:
    return ints.with_dtype(quantized_of(ints.dtype))


def _of_last(cx: Evaluator, x: Shape, *operands: Any) -> Shape:
    return like_operand(cx, x, operands[-1])


op("_make_per_tensor_quantized_tensor", _made, on_quantized=lambda _cx, *given: Quantized(*given))
op("_make_per_channel_quantized_tensor", _made, on_quantized=_by_channel)
op("quantize_per_tensor quantize_per_tensor.tensor_qparams", _of_last, on_quantized=_quantize)
op(
    "quantize_per_channel",
    _of_last,
    on_quantized=lambda cx, *given: _rounded(_by_channel(cx, *given[:-1]), given[-1]),
)


# Taking apart


def _centered(x: Quantized) -> Term:
    ints, _, zero = x.affine
    return ints.to(S32) - zero


def _dequantize(cx: Composer, x: Quantized | Term) -> Term:
    if isinstance(x, Term) and x.dtype.kind != "quantized":
        return x.to(F32)
    scale = _given(x).affine.scale
    factor = scale if isinstance(scale, Term) else as_tensor(cx, scale, F32)
    return (_centered(_given(x)).to(factor.dtype) * factor).to(F32)


op(
    "dequantize.self dequantize.tensor",
    lambda _cx, x: x.with_dtype(F32),
    on_quantized=_dequantize,
    dequantizes=lambda _cx, x: _given(x).affine,
)
op(
    "dequantize.tensors dequantize.list",
    lambda _cx, tensors: [x.with_dtype(F32) for x in tensors],
    on_quantized=lambda cx, tensors: [_dequantize(cx, x) for x in tensors],
)
op(
    "int_repr",
    lambda _cx, x: x.with_dtype(integers_of(x.dtype)),
    on_quantized=lambda _cx, x: _given(x).ints,
)


def _query(name: str, shape: Rule, field: str) -> None:
    def read(_cx: Composer, x: Quantized | Term) -> Value:
        if (_given(x).axis is not None) != ("channel" in name):
            raise ShapeError("the tensor is not quantized in that way")
        return getattr(x, field)

    op(name, shape, on_quantized=read)


def _number(dtype: DType) -> Rule:
    return lambda cx, _x: unknown_scalar(cx, dtype)


def _vector(dtype: DType) -> Rule:
    return lambda cx, _x: Shape(cx.declared_dtype or dtype, [cx.fresh_size()])


_query("q_scale", _number(F64), "scale")
_query("q_zero_point", _number(S64), "zero")
_query("q_per_channel_axis", _number(S64), "axis")
_query("q_per_channel_scales", _vector(F64), "scale")
_query("q_per_channel_zero_points", _vector(S64), "zero")


# Computing


def _product(kind: str, cx: Composer, *operands: Any) -> Term | Quantized:
    """As torch-mlir has it: the sum of products of integers less their zero points, in `s32`."""
    (x, y), declared = map(_given, operands[:2]), cx.declared_dtype
    ints = cx.call(
        kind, *(_centered(x).to(S32) if isinstance(x, Quantized) else x for x in operands)
    )
    if declared is S32:
        return ints
    if declared is not quantized_of(S32) or (x.axis, y.axis) != (None, None):
        raise Undecided("a product of quantized tensors must be declared as si32")
    return Quantized(ints, cx.call("mul.float", x.scale, y.scale), 0)


def _relu(_cx: Composer, x: Quantized | Term) -> Quantized:
    ints, _, zero = _given(x).affine
    floor: Term | Scalar = zero.to(ints.dtype) if isinstance(zero, Term) else zero
    return replace(_given(x), ints=ints.clamp(floor))


for _kind in (*PRODUCTS, "aten.convolution"):
    extend(_kind, on_quantized=partial(_product, _kind))
extend("relu", on_quantized=_relu)


def is_quantizing(record: Record, operands: Sequence[object]) -> bool:
    """Whether the op is one of this module's, or has a quantized operand."""
    if record.on_quantized and not record.value:
        return True
    return any(
        isinstance(x, Shape) and x.scalar_type and x.dtype.kind == "quantized"
        for x in leaves(operands)
    )
