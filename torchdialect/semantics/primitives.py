"""What formulas are written in: one element of a tensor, and the few operations on it.

A formula runs on any `Backend`, so the same lines fold a constant, follow a symbolic size, compute
an array and emit `arith` and `math` ops.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NoReturn, TypeAlias

from torchdialect.symbolic import DType
from torchdialect.symbolic.dtypes import BOOL

Operand: TypeAlias = "Element | int | float"
"""A Python number takes the dtype of the element beside it."""


class Backend:
    """Carries out the primitives on some form of data. This one computes nothing but dtypes."""

    def cast(self, data: Any, dtype: DType) -> Any:
        """Convert this backend's data, or a scalar operand, as `Tensor.to` does."""

    def apply(self, name: str, dtype: DType, *data: Any) -> Any:
        """A primitive on operands of `dtype`. Bools meet only `where` and the `bit_` ones."""

    def require(self, holds: Any, message: str) -> None:
        """The op fails unless this is true of every element."""

    def element(self, data: Any, dtype: DType) -> Element:
        converted = Element(self, self.cast(data, dtype), dtype)
        converted.known = data if type(data) in (bool, int, float) else None
        return converted


def primitive(name: str, gives: DType | None = None) -> Callable[..., Element]:
    """The function that has a backend apply `name`. Its operands share one dtype."""

    def apply(*operands: Operand) -> Element:
        model = next(x for x in operands if isinstance(x, Element))
        elements = [model.like(x) for x in operands]
        if model.dtype is BOOL and name in _ON_BOOLS:
            return _ON_BOOLS[name](*elements)
        data = model.backend.apply(name, model.dtype, *(x.data for x in elements))
        return Element(model.backend, data, gives or model.dtype)

    return apply


def _reflected(function: Callable[..., Element]) -> Callable[..., Element]:
    return lambda a, b: function(b, a)


class Element:
    """A number of some dtype. Its operators are Python's, but `/` on integers truncates.

    `//` is for integers only. A shift is by less than the width, and no divisor is an integer 0.
    """

    __slots__ = ("backend", "data", "dtype", "known")

    def __init__(self, backend: Backend, data: Any, dtype: DType) -> None:
        self.backend = backend
        self.data = data
        self.dtype = dtype
        self.known: Any = None
        """The Python number that it was made from, if any, for formulas that have a short cut."""

    __add__ = __radd__ = primitive("add")
    __mul__ = __rmul__ = primitive("multiply")
    __sub__ = primitive("subtract")
    __truediv__ = primitive("divide")
    __floordiv__ = primitive("floor_divide")
    __mod__ = primitive("modulo")
    __pow__ = primitive("power")
    __neg__ = primitive("negative")
    __abs__ = primitive("abs")
    __and__ = primitive("bit_and")
    __or__ = primitive("bit_or")
    __xor__ = primitive("bit_xor")
    __lshift__ = primitive("shift_left")
    __rshift__ = primitive("shift_right")
    __lt__ = primitive("less", BOOL)
    __le__ = primitive("less_equal", BOOL)
    __eq__: Callable[..., Any] = primitive("equal", BOOL)
    __ne__: Callable[..., Any] = primitive("not_equal", BOOL)
    __rsub__ = _reflected(__sub__)
    __rtruediv__ = _reflected(__truediv__)
    __gt__ = _reflected(__lt__)
    __ge__ = _reflected(__le__)

    def __invert__(self) -> Element:
        return self ^ -1

    def __bool__(self) -> NoReturn:
        raise TypeError("a formula cannot branch on an element: use `where`")

    def to(self, dtype: DType) -> Element:
        if dtype is self.dtype:
            return self
        converted = self.backend.element(self.data, dtype)
        converted.known = self.known if dtype.kind == self.dtype.kind else None
        return converted

    def like(self, other: Operand) -> Element:
        """`other` in this element's dtype."""
        if isinstance(other, Element):
            return other.to(self.dtype)
        return self.backend.element(other, self.dtype)


_ON_BOOLS: dict[str, Callable[..., Element]] = {
    "add": lambda a, b: a | b,
    "multiply": lambda a, b: a & b,
    "maximum": lambda a, b: a | b,
    "minimum": lambda a, b: a & b,
    "less": lambda a, b: ~a & b,
    "less_equal": lambda a, b: ~a | b,
    "equal": lambda a, b: ~(a ^ b),
    "not_equal": lambda a, b: a ^ b,
}


def where(test: Element, yes: Operand, no: Operand) -> Element:
    """Both sides are computed. At least one is an `Element`."""
    model = yes if isinstance(yes, Element) else no
    assert isinstance(model, Element)
    sides = model.like(yes).data, model.like(no).data
    chosen = test.backend.apply("where", model.dtype, test.data, *sides)
    return Element(test.backend, chosen, model.dtype)


def require(holds: Element, message: str) -> None:
    holds.backend.require(holds.data, message)


# NaN wins in both.
minimum, maximum = primitive("minimum"), primitive("maximum")
# With the sign of the dividend, as in C.
remainder = primitive("remainder")

# These take floats. Their names are those of MLIR's `math` dialect.
floor, ceil, trunc, roundeven = map(primitive, ("floor", "ceil", "trunc", "roundeven"))
sqrt, rsqrt, copysign = map(primitive, ("sqrt", "rsqrt", "copysign"))
erf, erfc = map(primitive, ("erf", "erfc"))
exp, exp2, expm1 = map(primitive, ("exp", "exp2", "expm1"))
log, log2, log10, log1p = map(primitive, ("log", "log2", "log10", "log1p"))
sin, cos, tan, sinh, cosh, tanh = map(primitive, ("sin", "cos", "tan", "sinh", "cosh", "tanh"))
asin, acos, atan, atan2 = map(primitive, ("asin", "acos", "atan", "atan2"))
asinh, acosh, atanh = map(primitive, ("asinh", "acosh", "atanh"))
