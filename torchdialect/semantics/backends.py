"""The primitives on Python scalars, symbolic ones included, and on numpy arrays."""

from __future__ import annotations

import math
import operator
import struct
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from torchdialect._numpy import np
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.primitives import Backend
from torchdialect.semantics.values import Unknown
from torchdialect.symbolic import (
    Cond,
    DType,
    Expr,
    ShapeError,
    Size,
    Undecided,
    maximum,
    minimum,
    negate,
    select,
    wrap,
)
from torchdialect.symbolic.dtypes import BOOL, F32, F64, S64

if TYPE_CHECKING:
    from torchdialect.semantics.evaluator import Evaluator

Table = dict[str, Callable[..., Any]]

_NUMPY_NAMES = {
    "remainder": "fmod",
    "modulo": "mod",
    "roundeven": "rint",
    "bit_and": "bitwise_and",
    "bit_or": "bitwise_or",
    "bit_xor": "bitwise_xor",
    "shift_left": "left_shift",
    "shift_right": "right_shift",
}
_ON_COMPLEX = {"add", "subtract", "multiply", "divide", "negative", "equal", "not_equal", "where"}


class Arrays(Backend):
    """Whole arrays at once."""

    def cast(self, data: Any, dtype: DType) -> Any:
        return cast_array(data, dtype)

    def apply(self, name: str, dtype: DType, *data: Any) -> Any:
        if dtype.kind == "complex" and name not in _ON_COMPLEX:
            raise Undecided(f"{name} cannot be computed on complex numbers")
        a = data[0]
        if name == "divide" and dtype.is_integral:
            return (a - np.fmod(*data)) // data[1]
        if name == "power":  # For a repeated 0.5 numpy takes the square root, which -inf lacks.
            return np.power(a, data[1] + np.zeros_like(a))
        if name == "rsqrt":
            return 1 / np.sqrt(a)
        if name in ("erf", "erfc"):
            items = map(getattr(math, name), a.ravel().tolist())
            return np.fromiter(items, a.dtype).reshape(a.shape)
        return getattr(np, _NUMPY_NAMES.get(name, name))(*data)

    def require(self, holds: Any, message: str) -> None:
        if not holds.all():
            raise ShapeError(message)


_ON_NUMBERS: Table = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "negative": operator.neg,
}
_COMPARISONS: Table = {
    "less": operator.lt,
    "less_equal": operator.le,
    "equal": operator.eq,
    "not_equal": operator.ne,
}
_ON_BOOLS: Table = {
    "bit_and": operator.and_,
    "bit_or": operator.or_,
    "bit_xor": lambda a, b: (a & negate(b)) | (negate(a) & b),
    "where": lambda test, a, b: (test & a) | (negate(test) & b),
}
_ON_INTEGERS: Table = _ON_NUMBERS | {
    "floor_divide": operator.floordiv,
    "modulo": operator.mod,
    "minimum": minimum,
    "maximum": maximum,
    "where": select,
    "abs": lambda a: maximum(a, -a),
    "power": lambda a, b: pow(int(a), int(b), 2**64),
    "bit_and": lambda a, b: int(a) & int(b),
    "bit_or": lambda a, b: int(a) | int(b),
    "bit_xor": lambda a, b: int(a) ^ int(b),
    "shift_left": lambda a, b: a * 2 ** int(b),
    "shift_right": lambda a, b: a // 2 ** int(b),
}
_ON_FLOATS: Table = _ON_NUMBERS | {
    "divide": operator.truediv,
    "remainder": math.fmod,
    "power": math.pow,
    "abs": abs,
    "where": lambda test, a, b: a if test else b,
    "minimum": lambda a, b: a if a < b or a != a else b,
    "maximum": lambda a, b: a if a > b or a != a else b,
    "rsqrt": lambda a: 1 / math.sqrt(a),
    "floor": lambda a: math.copysign(math.floor(a), a),
    "ceil": lambda a: math.copysign(math.ceil(a), a),
    "trunc": lambda a: math.copysign(math.trunc(a), a),
    "roundeven": lambda a: round(a, 0),
    "modulo": operator.mod,
}


class Scalars(Backend):
    """One Python scalar at a time. An integer or a bool may be symbolic.

    numpy is called in only where Python would raise instead of giving an infinity or a NaN, and
    for floats narrower than 32 bits.
    """

    def __init__(self, cx: Evaluator) -> None:
        self.cx = cx

    def cast(self, data: Any, dtype: DType) -> Any:
        if isinstance(data, Cond | bool):
            if dtype is BOOL:
                return data
            data = select(data, 1, 0)
        if dtype is BOOL:
            return self.cx.simplify(data != 0)
        if dtype.kind == "int" and isinstance(data, int | Expr):
            return self._wrapped(data, dtype)
        if isinstance(data, Expr | Unknown):
            raise Undecided("only integers and bools can be symbolic")
        if isinstance(data, float) and dtype is F64:
            return data
        if isinstance(data, int | float) and abs(data) <= 2**53:
            if dtype is F64 or dtype is F32:
                return (
                    float(data) if dtype is F64 else struct.unpack("f", struct.pack("f", data))[0]
                )
            if dtype.kind == "int" and dtype.range[0] <= data <= dtype.range[1]:
                return int(data)
        return cast_array(data, dtype).item()

    def apply(self, name: str, dtype: DType, *data: Any) -> Any:
        if dtype is BOOL:
            return _ON_BOOLS[name](*data)
        if name in _COMPARISONS and dtype.kind != "complex":
            return self.cx.simplify(_COMPARISONS[name](*data))
        if dtype.kind == "int":
            return self._on_integers(name, dtype, *data)
        if dtype.is_float:
            try:
                return self.cast((_ON_FLOATS.get(name) or getattr(math, name))(*data), dtype)
            except (ArithmeticError, ValueError):
                pass
        if name == "where":
            return _ON_FLOATS[name](*data)
        with np.errstate(all="ignore"):
            return Arrays().apply(name, dtype, *(cast_array(x, dtype) for x in data)).item()

    def require(self, holds: Any, message: str) -> None:
        self.cx.require(holds, message)

    def _on_integers(self, name: str, dtype: DType, *data: Any) -> Size:
        if name not in ("divide", "remainder"):
            exact = _ON_INTEGERS[name](*data)
            return exact if name in _NEVER_OVERFLOW else self._wrapped(exact, dtype)
        a, b = data
        opposed = self.cx.simplify(((a < 0) & (b > 0)) | ((a > 0) & (b < 0)))
        # Rounding toward zero differs from rounding down only for an inexact negative quotient.
        step = select(opposed & (a % b != 0), 1, 0)
        return self._wrapped(a // b + step, dtype) if name == "divide" else a % b - step * b

    def _wrapped(self, n: Size, dtype: DType) -> Size:
        low, high = dtype.range
        if isinstance(n, int):
            return (n - low) % (high - low + 1) + low
        if dtype is S64:
            return wrap(n)
        if self.cx.proves(n >= low) and self.cx.proves(n <= high):
            return n
        if dtype.bits >= 32 and _is_like_a_size(n) and (dtype.signed or self.cx.proves(n >= 0)):
            return n
        raise Undecided(f"{n} may not fit {dtype}")


_NEVER_OVERFLOW = {"where", "minimum", "maximum", "modulo"}


def _is_like_a_size(n: Any) -> bool:
    """Sizes are assumed to fit si32, and so is arithmetic on them with modest constants."""
    if not isinstance(n, Expr):
        return isinstance(n, Cond) or abs(n) <= 2**20
    return all(map(_is_like_a_size, n.terms.values())) and all(
        all(map(_is_like_a_size, atom.args)) if atom.args else atom.is_size  # type: ignore[attr-defined]
        for atom in n.atoms
    )
