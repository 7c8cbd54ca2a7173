"""Pointwise choices among operands: bounds, `where`, and stand-ins for what is not finite."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf

from torchdialect.ops.pointwise.arithmetic import both
from torchdialect.semantics import primitives as p
from torchdialect.semantics.arrays import greatest_finite
from torchdialect.semantics.complex_forms import by_parts
from torchdialect.semantics.formulas import Formula, Given, Pointwise, pointwise
from torchdialect.semantics.primitives import Data, Element, maximum, minimum, where
from torchdialect.semantics.record import op
from torchdialect.symbolic import Shape, ShapeError


def clamp(x: Element, low: p.Operand | None = None, high: p.Operand | None = None) -> Element:
    if low is None and high is None:
        raise ShapeError("neither bound is given")
    x = x if low is None else maximum(x, low)
    return x if high is None else minimum(x, high)


def _ignoring_nan(choose: Formula) -> Formula:
    return lambda a, b: where(a != a, b, where(b != b, a, choose(a, b)))


class _NanToNum(Pointwise):
    """The defaults depend on the dtype of the result, not on the one that is computed in."""

    def element(
        self, backend: p.Backend, out: Shape, operands: Sequence[Given], items: Sequence[Data]
    ) -> Element:
        greatest = greatest_finite(p.real_dtype(out.dtype))
        defaults = zip(items, (None, 0.0, greatest, -greatest), strict=True)
        filled = [default if item is None else item for item, default in defaults]
        return super().element(backend, out, operands, filled)


def _nan_to_num(x: Element, nan: float, high: float, low: float) -> Element:
    if x.dtype.is_integral:
        return x
    if x.dtype.kind == "complex":
        return by_parts(lambda part: _nan_to_num(part, nan, high, low), x)
    return where(x != x, nan, where(x == inf, high, where(x == -inf, low, x)))


pointwise("maximum max.other clamp_min clamp_min.Tensor", maximum)
pointwise("minimum min.other clamp_max clamp_max.Tensor", minimum)
pointwise("fmax", _ignoring_nan(maximum))
pointwise("fmin", _ignoring_nan(minimum))
pointwise("clamp clamp.Tensor clip clip.Tensor", clamp, "input input input")
pointwise(
    "where.self where.Scalar where.ScalarSelf where.ScalarOther",
    where,
    "test input input",
    may_ignore=(0, 1, 2),
)
pointwise(both("masked_fill"), lambda x, mask, value: where(mask, value, x), "input test")
op("aten.nan_to_num", _NanToNum(_nan_to_num, "input option option option"))
