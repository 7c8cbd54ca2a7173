"""The primitives on Python scalars, symbolic ones included, and on numpy arrays."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from math import inf

from torchdialect._numpy import Array, np
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.primitives import AskingFacts, Backend, Data, Element, Primitive
from torchdialect.semantics.size_floats import FloatArithmetic, SizeFloat
from torchdialect.semantics.values import Scalar, Unknown
from torchdialect.symbolic import (
    Cond,
    DType,
    Expr,
    ShapeError,
    Size,
    Undecided,
    select,
    wrap,
)
from torchdialect.symbolic.dtypes import BOOL, F32, F64, S32, S64


class Arrays(Backend):
    """Whole arrays at once."""

    def cast_data(self, data: Array | Scalar, dtype: DType) -> Array:
        return cast_array(data, dtype)

    def compute(self, primitive: Primitive, dtype: DType, operands: Sequence[Element]) -> Element:
        result = _in_numpy(primitive, [x.value for x in operands])
        return Element(self, result, primitive.result_dtype(dtype))

    def require(self, holds: Element, message: str) -> None:
        if not holds.value.all():
            raise ShapeError(message)

    def holds_anywhere(self, test: Element) -> bool:
        return bool(test.value.any())


def _in_numpy(primitive: Primitive, arrays: Sequence[Array]) -> Array:
    function = primitive.numpy if callable(primitive.numpy) else getattr(np, primitive.numpy)
    return function(*arrays)


class Scalars(Backend):
    """One Python scalar at a time. An integer, a bool or a float made from sizes may be symbolic.

    numpy is called in only where Python would raise instead of giving an infinity or a NaN, for
    floats narrower than 32 bits, and for complex numbers.
    """

    def __init__(self, cx: Evaluator) -> None:
        self.cx = cx

    def cast_data(self, data: Scalar, dtype: DType) -> Scalar:
        if isinstance(data, Cond | bool):
            if dtype is BOOL:
                return data
            data = select(data, 1, 0)
        if dtype is BOOL:
            return self.cx.simplify(data != 0)
        if dtype.kind == "int" and isinstance(data, int | Expr):
            return self._wrapped(data, dtype)
        if isinstance(data, SizeFloat) and dtype.kind == "int":
            return self._wrapped(FloatArithmetic(self.cx.facts, F64).trunc(data).top, dtype)
        if isinstance(data, Expr | SizeFloat):
            return FloatArithmetic(self.cx.facts, dtype).convert(data)
        if isinstance(data, Unknown):
            raise Undecided(f"a {data.kind} is not known before the program runs")
        if isinstance(data, float) and dtype is F64:
            return data
        if isinstance(data, int | float) and (abs(data) <= 2**53 or abs(data) == inf):
            if dtype is F64:
                return float(data)
            if dtype is F32:
                return struct.unpack("f", struct.pack("f", data))[0]
            if dtype.kind == "int" and dtype.range[0] <= data <= dtype.range[1]:
                return int(data)
        return cast_array(data, dtype).item()

    def compute(self, primitive: Primitive, dtype: DType, operands: Sequence[Element]) -> Element:
        result = self._result(primitive, dtype, [x.value for x in operands])
        return Element(self, result, primitive.result_dtype(dtype))

    def require(self, holds: Element, message: str) -> None:
        self.cx.require(holds.value, message)

    def holds_anywhere(self, test: Element) -> bool:
        return bool(test.value)

    def _result(self, primitive: Primitive, dtype: DType, data: Sequence[Scalar]) -> Scalar:
        if SizeFloat in map(type, data):
            return FloatArithmetic(self.cx.facts, dtype).compute(primitive, data)
        if dtype is BOOL or primitive.tests:
            return self._in_python(primitive, dtype, data)
        gives = primitive.result_dtype(dtype)
        if gives is BOOL:
            return self.cx.simplify(self._in_python(primitive, dtype, data))
        if dtype.kind == "int":
            exact = self._in_python(primitive, dtype, data)
            return self._wrapped(exact, gives) if primitive.may_overflow else exact
        if dtype.is_float:
            try:
                return self.cast_data(self._in_python(primitive, dtype, data), gives)
            except (ArithmeticError, ValueError):
                pass
        with np.errstate(all="ignore"):
            return _in_numpy(primitive, [cast_array(x, dtype) for x in data]).item()

    def _in_python(self, primitive: Primitive, dtype: DType, data: Sequence[Scalar]) -> Data:
        function = primitive.python[dtype.kind]
        if isinstance(function, AskingFacts):
            return function.compute(self.cx.simplify, *data)
        return function(*data)

    def _wrapped(self, n: Size, dtype: DType) -> Size:
        low, high = dtype.range
        if isinstance(n, int):
            return (n - low) % (high - low + 1) + low
        if dtype is S64:
            return wrap(n)
        with self.cx.facts.scope():
            for size in (symbol for symbol in n.symbols if symbol.is_size):
                self.cx.facts.assume(size.expr <= S32.range[1])  # But its multiples may wrap.
            if self.cx.proves(n >= low) and self.cx.proves(n <= high):
                return n
        raise Undecided(f"{n} may not fit {dtype}")
