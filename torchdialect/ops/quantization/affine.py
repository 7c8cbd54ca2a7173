"""What the quantized ops share: their parameters, laid out to broadcast, and their rounding."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from torchdialect.semantics.checks import require_sizes
from torchdialect.semantics.composing import is_constant
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Unknown, Value
from torchdialect.symbolic import DType, Shape, Size
from torchdialect.symbolic.dtypes import F32

Parameter: TypeAlias = "Term | float | Size | Unknown"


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


def reciprocal(cx: Composer, scale: Parameter) -> Term:
    """ATen's kernels do not divide by a scale. They multiply by this."""
    return as_tensor(cx, scale, F32).reciprocal()


def fused_multiply_add(x: Term, y: Term, addend: Parameter) -> Term:
    """`x * y + addend` rounded once. Both errors are found in f32, which every back end has."""
    product = x * y
    if is_constant(addend, 0):
        return product
    total = product + addend
    (x_high, x_low), (y_high, y_low) = _halves(x), _halves(y)
    product_error = x_high * y_high - product + x_high * y_low + x_low * y_high + x_low * y_low
    added = total - product
    error = (product - (total - added)) + (addend - added) + product_error
    return total + error.unless(~(abs(error) < 1), 0)  # Far out of range, the halves overflow.


def _halves(x: Term) -> tuple[Term, Term]:
    """Veltkamp's split into floats of 12 bits, whose products are exact."""
    spread = x * (2**12 + 1)
    high = spread - (spread - x)
    return high, x - high


def clamped(x: Term, least: Parameter, most: Parameter) -> Term:
    if isinstance(least, Term) and isinstance(most, Term):
        return x.clamp(least.view().to(x.dtype), most.view().to(x.dtype))
    return x.clamp(least, most)
