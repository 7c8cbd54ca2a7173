"""Making complex numbers, taking them apart, and their conjugates."""

from __future__ import annotations

from collections.abc import Sequence
from math import pi

from torchdialect.semantics import primitives as p
from torchdialect.semantics.checks import of_least_rank, require_rank, require_same_dtype
from torchdialect.semantics.complex_forms import conjugate
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import Given, Pointwise, pointwise
from torchdialect.semantics.primitives import Element, from_parts, imag, real, where
from torchdialect.semantics.promotion import floating
from torchdialect.semantics.record import op
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Value
from torchdialect.symbolic import DType, Shape, ShapeError

_REALS = "bool int float"


def _is_real(x: Shape | Element) -> bool:
    return x.dtype.kind != "complex"


def _of_reals(_cx: Evaluator, x: Shape) -> bool:
    return _is_real(x)


def _angle(x: Element) -> Element:
    if _is_real(x):
        return where(x < 0, pi, where(x != x, x, 0))
    return p.atan2(imag(x), real(x))


class _Angle(Pointwise):
    def promoted(self, operands: Sequence[Given]) -> DType:
        return floating(super().promoted(operands))


def _polar(size: Element, angle: Element) -> Element:
    return from_parts(size * p.cos(angle), size * p.sin(angle))


class _OfTwoFloats(Pointwise):
    def shape(self, cx: Evaluator, *operands: Value) -> Shape:
        a, b = (x for x in operands if isinstance(x, Shape))
        require_same_dtype(a, b)
        if p.real_dtype(p.complex_dtype(a.dtype)) is not a.dtype:
            raise ShapeError("there is no complex dtype with parts of {}", a.dtype)
        return super().shape(cx, *operands)


op("complex", _OfTwoFloats(from_parts, gives="complex"))
op("polar", _OfTwoFloats(_polar, gives="complex"))
pointwise("real", lambda x: x if _is_real(x) else real(x), gives="real", noop=_of_reals)
pointwise("imag", imag, gives="real", refuses=_REALS)
op("angle", _Angle(_angle, gives="real"))
pointwise("isreal", lambda x: x.like(0) == 0 if _is_real(x) else imag(x) == 0, gives="bool")
pointwise("_conj _conj_copy prims.conj prims.conj_physical", conjugate, refuses=_REALS)
pointwise(
    "conj conj_physical _conj_physical",
    lambda x: x if _is_real(x) else conjugate(x),
    noop=_of_reals,
)
composite("_neg_view _neg_view_copy", lambda cx, x: -x)
composite("mH adjoint", lambda cx, x: (x.op("mT") if x.rank else x).conj())
composite("vdot", lambda cx, x, y: x.conj().dot(y))


@composite("matrix_H")
def _conjugate_transpose(cx: Composer, x: Term) -> Term:
    require_rank(x, 0, 2)
    return x.t().conj()


def _pairs_shape(cx: Evaluator, x: Shape) -> Shape:
    if _is_real(x):
        raise ShapeError("expected a complex tensor, but got {}", x)
    return Shape(p.real_dtype(x.dtype), (*x.sym_sizes, 2) if x.is_ranked else None)


@composite("view_as_real view_as_real_copy", shape=_pairs_shape)
def _view_as_real(cx: Composer, x: Term) -> Term:
    x = x[..., None]
    return cx.call("where.self", cx.call("arange", 2).eq(0), x.real(), x.imag())


@composite("view_as_complex view_as_complex_copy")
def _view_as_complex(cx: Composer, x: Term) -> Term:
    last = of_least_rank(x, 1).sym_sizes[-1]
    cx.require(last == 2, "a complex number has 2 parts, not {}", last)
    return x[..., 0].complex(x[..., 1])
