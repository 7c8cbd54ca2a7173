"""Ops on ints, floats and bools."""

from __future__ import annotations

import operator
from typing import Any

from torchdialect.ops.pointwise.arithmetic import divisor, is_finite, shift_left, shift_right
from torchdialect.semantics import primitives as p
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import Formula, ScalarOp
from torchdialect.semantics.primitives import Element, where
from torchdialect.semantics.record import aten, define, plain, rule
from torchdialect.symbolic import (
    Cond,
    DType,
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


def scalar(names: str, formula: Formula, at_least: DType = S64) -> None:
    define(aten(names), ScalarOp(formula, at_least))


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

    def shape(self, cx: Evaluator, *operands: Any) -> Any:
        a, b = operands
        is_size = isinstance(a, Expr) and all(symbol.is_size for symbol in a.symbols)
        if is_size and type(b) is int and b > 0 and cx.proves(wrap(a) >= 0):
            return wrap(a) % b
        return super().shape(cx, a, b)


def _power(a: Element, b: Element) -> Element:
    p.require(~((a == 0) & (b < 0)), "0 cannot be raised to a negative power")
    return a**b


def _whole(function: Formula) -> Formula:
    def formula(x: Element) -> Element:
        if not x.dtype.is_float:
            return x
        p.require(abs(x) < 2.0**63, "the float does not fit an int")
        return function(x).to(S64)

    return formula


scalar(_binary("add"), operator.add)
scalar(_binary("sub"), operator.sub)
scalar(_binary("mul"), operator.mul)
scalar(_binary("floordiv"), _floordiv)
scalar(_binary("remainder"), _remainder)
define(aten(_binary("fmod")), Fmod(p.remainder, F64))
scalar("div div.int div.float", operator.truediv, F64)
scalar("__round_to_zero_floordiv.int", lambda a, b: a / divisor(b))
scalar("pow.int pow.float pow.int_float pow.float_int", _power, F64)
scalar(_binary("prim.min"), lambda a, b: where(a < b, a, b))
scalar(_binary("prim.max"), lambda a, b: where(a > b, a, b))
scalar(_unary("neg"), operator.neg)
scalar(_unary("prim.abs"), abs)
scalar("floor.float floor.Scalar", _whole(p.floor))
scalar("ceil.float ceil.Scalar", _whole(p.ceil))
scalar(_unary("round"), p.roundeven, F64)
for _name in ("sqrt", "exp", "log", "log10", "log1p", "expm1", "erf", "sin", "cos", "tan", "tanh"):
    scalar(f"{_name}.int {_name}.float", getattr(p, _name), F64)

for _name in ("eq", "ne", "lt", "le", "gt", "ge"):
    scalar(_binary(_name), getattr(operator, _name))
scalar("isnan.float", lambda x: x != x)
scalar("isinf.float", lambda x: (x == x) & ~is_finite(x))
scalar("isfinite.float", is_finite)

scalar("eq.bool", operator.eq, BOOL)
scalar("ne.bool __xor__.bool __xor__.int", operator.xor, BOOL)
scalar("__and__.bool __and__.int", operator.and_, BOOL)
scalar("__or__.bool __or__.int", operator.or_, BOOL)
scalar("__not__", operator.invert, BOOL)
scalar("__lshift__.int", shift_left)
scalar("__rshift__.int", shift_right)
scalar("__derive_index", lambda index, start, step: start + index * step)

scalar("Int.bool Int.float Int.Scalar", lambda x: x.to(S64))
scalar("Float.bool Float.int Float.Scalar", lambda x: x, F64)
scalar("Bool.int Bool.float", lambda x: x.to(BOOL))


def steps_between(cx: Evaluator, start: Size, end: Size, step: Size) -> Size:
    """The length of Python's `range`, or a number that is not positive if it is empty."""
    cx.require(step != 0, "the step is 0")
    forward = cx.simplify(step > 0)
    distance, stride = select(forward, end - start, start - end), select(forward, step, -step)
    return (distance + stride - 1) // stride


rule("__range_length", lambda cx, *bounds: wrap(maximum(steps_between(cx, *bounds), 0)))


def _is(a: Any, b: Any) -> Truth:
    if a is None or b is None:
        return a is b
    if isinstance(a, bool | Cond) and isinstance(b, bool | Cond):
        return (a & b) | (negate(a) & negate(b))
    raise Undecided("only None and bools have an identity before the program runs")


plain("__is__", _is)
plain("__isnot__", lambda a, b: negate(_is(a, b)))
