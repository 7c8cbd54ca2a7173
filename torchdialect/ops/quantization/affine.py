"""What the quantized ops share: their parameters, laid out to broadcast, and their rounding."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from torchdialect.semantics.checks import require_sizes
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, Value
from torchdialect.symbolic import DType, Shape, Size
from torchdialect.symbolic.dtypes import F32

Parameter: TypeAlias = "Term | Scalar"


class Affine(NamedTuple):
    """The floats `(ints - zero) * scale`. A parameter is a number, or broadcasts to `ints`."""

    ints: Term
    scale: Parameter
    zero: Parameter


def require_single(cx: Evaluator, *parameters: Value) -> None:
    for x in parameters:
        if isinstance(x, Shape) and x.is_ranked:
            cx.require(x.sym_numel() == 1, "a parameter of the whole tensor has sizes {}", x)


def require_per_channel(cx: Evaluator, x: Shape, axis: int, *parameters: Shape | None) -> None:
    for each in parameters if x.is_ranked else ():
        require_sizes(cx, "parameter", each, x.sym_sizes[wrap_dim(axis, x.rank)])


def single(x: Parameter) -> Parameter:
    return x.view() if isinstance(x, Term) else x


def per_channel(x: Term, axis: Size, parameter: Term) -> Term:
    return parameter.along(wrap_dim(axis, x.rank), x.rank)


def as_tensor(cx: Composer, x: Parameter, dtype: DType) -> Term:
    return x.to(dtype) if isinstance(x, Term) else cx.call("scalar_tensor", x, dtype)


def steps(x: Term, scale: Parameter) -> Term:
    """`x / scale` as ATen's kernels round it: times the reciprocal that f32 gives."""
    return x * as_tensor(x.cx, scale, F32).reciprocal()


def clamped(x: Term, least: Parameter, most: Parameter) -> Term:
    if isinstance(least, Term) and isinstance(most, Term):
        return x.clamp(least.view().to(x.dtype), most.view().to(x.dtype))
    return x.clamp(least, most)
