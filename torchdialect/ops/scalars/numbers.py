"""Ops on ints, floats and bools."""

from __future__ import annotations

import operator
from math import inf

from torchdialect.ops.pointwise.arithmetic import divisor
from torchdialect.ops.pointwise.bits import shift_left, shift_right
from torchdialect.ops.pointwise.comparisons import is_finite
from torchdialect.semantics import primitives as p
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import Formula, PythonCall, ScalarOp
from torchdialect.semantics.primitives import Element, where
from torchdialect.semantics.record import op
from torchdialect.semantics.size_floats import SizeFloat
from torchdialect.semantics.values import Scalar, Value
from torchdialect.symbolic import (
    Cond,
    Expr,
    Size,
    Truth,
    Undecided,
    maximum,
    negate,
    select,
    wrap,
)
from torchdialect.symbolic.dtypes import BOOL, F64, S64

_NO_INT = "the float does not fit an int"


def _binary(name: str) -> str:
    return f"{name} {name}.int {name}.float {name}.int_float {name}.float_int"


def _unary(name: str) -> str:
    return f"{name}.int {name}.float {name}.Scalar"


def _floordiv(a: Element, b: Element) -> Element:
    return p.floor(a / b) if a.dtype.is_float else a // divisor(b)


def _remainder(a: Element, b: Element) -> Element:
    return p.remainder(b + p.remainder(a, b), b) if a.dtype.is_float else a % divisor(b)


class Fmod(ScalarOp):
    """It gives a float, but the FX importer declares an int when it writes `%` of sizes so."""

    def shape(self, cx: Evaluator, *operands: Scalar) -> Scalar:
        a, b = operands
        if isinstance(a, Expr) and type(b) is int and b > 0:
            is_size = all(symbol.is_size for symbol in a.symbols)
            if is_size and cx.proves(wrap(a) >= 0):
                return wrap(a) % b
        return super().shape(cx, a, b)


def _power(a: Element, b: Element) -> Element:
    p.require(~((a == 0) & (b < 0)), "0 cannot be raised to a negative power")
    return a**b


class _Whole(ScalarOp):
    """The int that a float rounds to. The op fails unless the float is smaller than `limit`."""

    def __init__(self, rounding: Formula, limit: float = 2.0**63) -> None:
        super().__init__(self._checked)
        self._rounding, self._limit = rounding, limit

    def _checked(self, x: Element) -> Element:
        if not x.dtype.is_float:
            return x
        if not isinstance(x.value, SizeFloat):
            p.require(abs(x) < self._limit, _NO_INT)
        return self._rounding(x).to(S64)

    def shape(self, cx: Evaluator, *operands: Scalar) -> Scalar:
        if isinstance(x := operands[0], SizeFloat):  # It is small, if it is finite.
            cx.require(x.bottom != 0, _NO_INT)
        return super().shape(cx, x)


op(_binary("add"), ScalarOp(operator.add), is_size_math=True)
op(_binary("sub"), ScalarOp(operator.sub), is_size_math=True)
op(_binary("mul"), ScalarOp(operator.mul), is_size_math=True)
op(_binary("floordiv"), ScalarOp(_floordiv))
op(_binary("remainder"), ScalarOp(_remainder))
op(_binary("fmod"), Fmod(p.remainder, F64))
op("div div.int div.float", ScalarOp(operator.truediv, F64))
op("__round_to_zero_floordiv.int", ScalarOp(lambda a, b: a / divisor(b)))
op("pow.int pow.float pow.int_float pow.float_int", ScalarOp(_power, F64))
op(_binary("prim.min"), ScalarOp(lambda a, b: where(a < b, a, b)))
op(_binary("prim.max"), ScalarOp(lambda a, b: where(a > b, a, b)))
op(_unary("neg"), ScalarOp(operator.neg))
op(_unary("prim.abs"), ScalarOp(abs))
op("floor.float floor.Scalar", _Whole(p.floor))
op("ceil.float ceil.Scalar", _Whole(p.ceil))
op(_unary("round"), ScalarOp(p.roundeven, F64))
for _name in ("sqrt", "exp", "log", "log10", "log1p", "expm1", "erf", "sin", "cos", "tan", "tanh"):
    op(f"{_name}.int {_name}.float", ScalarOp(getattr(p, _name), F64))

for _name in ("eq", "ne", "le", "ge"):  # What these give for a value and itself depends on NaN.
    op(_binary(_name), ScalarOp(getattr(operator, _name)))
op(_binary("lt"), ScalarOp(operator.lt), with_itself=False)
op(_binary("gt"), ScalarOp(operator.gt), with_itself=False)
op("isnan.float", ScalarOp(lambda x: x != x))
op("isinf.float", ScalarOp(lambda x: (x == x) & ~is_finite(x)))
op("isfinite.float", ScalarOp(is_finite))

op("eq.bool", ScalarOp(operator.eq, BOOL))
op("ne.bool __xor__.bool __xor__.int", ScalarOp(operator.xor, BOOL))
op("__and__.bool __and__.int", ScalarOp(operator.and_, BOOL))
op("__or__.bool __or__.int", ScalarOp(operator.or_, BOOL))
op("__not__", ScalarOp(operator.invert, BOOL))
op("__lshift__.int", ScalarOp(shift_left))
op("__rshift__.int", ScalarOp(shift_right))
op("__derive_index", ScalarOp(lambda index, start, step: start + index * step))

op("Int.bool Int.float Int.Scalar", _Whole(lambda x: x, limit=inf))
op("Float.bool Float.int Float.Scalar", ScalarOp(lambda x: x, F64))
op("Bool.int Bool.float", ScalarOp(lambda x: x.to(BOOL)))


def steps_between(cx: Evaluator, start: Size, end: Size, step: Size) -> Size:
    """The length of Python's `range`, or a number that is not positive if it is empty."""
    cx.require(step != 0, "the step is 0")
    forward = cx.simplify(step > 0)
    distance, stride = select(forward, end - start, start - end), select(forward, step, -step)
    return (distance + stride - 1) // stride


op("__range_length", lambda cx, *bounds: wrap(maximum(steps_between(cx, *bounds), 0)))


def _is(a: Value, b: Value) -> Truth:
    if a is None or b is None:
        return a is b
    if isinstance(a, bool | Cond) and isinstance(b, bool | Cond):
        return (a & b) | (negate(a) & negate(b))
    raise Undecided("only None and bools have an identity before the program runs")


op("__is__", PythonCall(_is), tests_identity=True)
op("__isnot__", PythonCall(lambda a, b: negate(_is(a, b))), tests_identity=False)
