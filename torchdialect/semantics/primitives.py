"""What formulas are written in: one element of a tensor, and the table of operations on it.

A formula runs on any `Backend`, so the same lines fold a constant, follow a symbolic size, compute
an array and emit `arith` and `math` ops.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from torchdialect import symbolic
from torchdialect._numpy import Array, np
from torchdialect.symbolic import Cond, DType, Expr, Size, Truth, Undecided, negate, select
from torchdialect.symbolic.dtypes import BOOL, C32, C64, C128, F16, F32, F64

MAX_TRIPS = 10_000
"""Of a formula's loop that is run in Python. A fold must end, whatever degree an op is given."""

Data: TypeAlias = Any
"""A backend's own form of a number: a Python scalar, an array or an SSA value."""

Function: TypeAlias = Callable[..., Data]
State: TypeAlias = "Sequence[Element]"
Step: TypeAlias = "Callable[..., State]"


def family_of(dtype: DType) -> str:
    """The dtype's kind, or "packed" for a number of less than a byte."""
    return "packed" if 1 < dtype.bits < 8 else dtype.kind


def real_dtype(dtype: DType) -> DType:
    """That of each part of a complex number. Any other dtype is its own."""
    return {C32: F16, C64: F32, C128: F64}.get(dtype, dtype)


def complex_dtype(dtype: DType) -> DType:
    """The least complex dtype that holds a float or a complex one."""
    return {F16: C32, F64: C128}.get(real_dtype(dtype), C64)


class AskingFacts(NamedTuple):
    """A Python function that is given `cx.simplify` before its operands."""

    compute: Function


class Primitive:
    """A row of the table. Calling it applies it on the backend of its operands."""

    def __init__(
        self,
        name: str,
        takes: str,
        python: Function | Mapping[str, Function | AskingFacts],
        numpy: str | Function,
        mlir: Mapping[str, str],
        *,
        rewrites: Mapping[str, Callable[..., Element]] | None = None,
        gives: Callable[[DType], DType] | None = None,
        tests: int = 0,
        may_overflow: bool = True,
    ) -> None:
        self.name = name
        self.takes = frozenset(takes.split())
        """The families of dtype that it is defined on."""
        self.python = dict.fromkeys(self.takes, python) if callable(python) else python
        """By kind of dtype. The backend rounds or wraps the result."""
        self.numpy = numpy
        """The name of a ufunc, or a function of arrays."""
        self.mlir = mlir
        """The op, and its predicate if any, by family of dtype or "unsigned"."""
        self.rewrites = dict(rewrites or {})
        """By kind of dtype, a formula over other primitives that stands for it on all backends."""
        self.gives = gives
        """The dtype of the result, if it is not that of the operands."""
        self.tests = tests
        """How many bools come before the operands that share a dtype."""
        self.may_overflow = may_overflow

    def __call__(self, *operands: Operand) -> Element:
        return _first_element(operands).backend.apply(self, *operands)

    def define_on_complex(self, formula: Callable[..., Element]) -> None:
        self.takes |= {"complex"}
        self.rewrites["complex"] = formula

    def check(self, dtype: DType) -> None:
        if family_of(dtype) not in self.takes:
            raise Undecided(f"`{self.name}` does not take elements of dtype {dtype.mlir}")

    def result_dtype(self, dtype: DType) -> DType:
        return self.gives(dtype) if self.gives else dtype

    def mlir_op(self, dtype: DType) -> str:
        family = family_of(dtype)
        found = self.mlir.get("unsigned" if family == "int" and not dtype.signed else family)
        if found is None:
            raise Undecided(f"`{self.name}` has no lowered form for dtype {dtype.mlir}")
        return found


class Backend:
    """Carries out the primitives on some form of data. This one computes nothing but dtypes."""

    splits_complex = True
    """Whether it computes on the two parts of a complex number, and not on the number."""

    def apply(self, primitive: Primitive, *operands: Operand) -> Element:
        """Every primitive of every formula passes through here, and so meets the one check."""
        tests, numbers = operands[: primitive.tests], operands[primitive.tests :]
        dtype = self.common_dtype(numbers)
        primitive.check(dtype)
        elements = [self.cast(x, BOOL) for x in tests] + [self.cast(x, dtype) for x in numbers]
        if dtype.kind in primitive.rewrites and (dtype.kind != "complex" or self.splits_complex):
            return primitive.rewrites[dtype.kind](*elements)
        return self.compute(primitive, dtype, elements)

    def common_dtype(self, operands: Sequence[Operand]) -> DType:
        return _first_element(operands).dtype

    def compute(self, primitive: Primitive, dtype: DType, operands: Sequence[Element]) -> Element:
        """A primitive on operands of a dtype that it takes."""
        return Element(self, None, primitive.result_dtype(dtype))

    def cast(self, x: Operand | Data, dtype: DType) -> Element:
        """Convert as `Tensor.to` does."""
        if isinstance(x, Element):
            if x.dtype is dtype:
                return x
            x = x.value
        return Element(self, self.cast_data(x, dtype), dtype)

    def cast_data(self, data: Data, dtype: DType) -> Data:
        return None

    def element(self, x: Operand | Data, dtype: DType) -> Element:
        """`cast` for an operand of the op, which remembers its `literal`."""
        converted = self.cast(x, dtype)
        return converted.with_literal(x) if isinstance(x, int | float) else converted

    def require(self, holds: Element, message: str) -> None:
        """The op fails unless this is true of every element. Lowered code does not check it."""

    def iterate(self, state: State, test: Callable[..., Element], step: Step) -> State:
        """`while test(*state): state = step(*state)`, for each element apart."""
        for _ in range(MAX_TRIPS):
            if not self.holds_anywhere(goes_on := test(*state)):
                return state
            state = [where(goes_on, *each) for each in zip(step(*state), state, strict=True)]
        raise Undecided(f"the formula has a loop of more than {MAX_TRIPS} trips")

    def holds_anywhere(self, test: Element) -> bool:
        raise Undecided("the formula has a loop, which only numbers can run")

    def truth(self, x: Element) -> bool:
        """What Python's `if` makes of an element."""
        raise TypeError("a formula cannot branch on an element: use `where`")


def _first_element(operands: Sequence[Operand]) -> Element:
    for x in operands:
        if isinstance(x, Element):
            return x
    raise TypeError("a primitive needs an element among its operands")


# The pieces of the table that do not fit in their rows


def _arith(floats: str = "", ints: str = "", unsigned: str = "") -> dict[str, str]:
    unsigned = unsigned or ints
    names = {"float": floats, "int": ints, "unsigned": unsigned, "bool": unsigned}
    return {family: f"arith.{name}" for family, name in names.items() if name}


def _rounded_up(simplify: Callable[[Truth], Truth], a: Size, b: Size) -> Size:
    """1 where rounding toward zero is not rounding down: for an inexact negative quotient."""
    opposed = simplify(((a < 0) & (b > 0)) | ((a > 0) & (b < 0)))
    return select(opposed & (a % b != 0), 1, 0)


def _divide_arrays(a: Array, b: Array) -> Array:
    return (a - np.fmod(a, b)) // b if a.dtype.kind in "iu" else np.divide(a, b)


def _power_of_arrays(a: Array, b: Array) -> Array:
    # For a repeated 0.5 numpy takes the square root, which -inf lacks.
    return np.power(a, b + np.zeros_like(a))


def _one_by_one(function: Callable[[float], float]) -> Function:
    return lambda a: np.fromiter(map(function, a.ravel().tolist()), a.dtype).reshape(a.shape)


def complex_array(a: Array, b: Array) -> Array:
    """Not `a + 1j * b`, which makes a NaN of an infinity."""
    pairs = np.stack(np.broadcast_arrays(a, b), -1)
    return np.ascontiguousarray(pairs).view(np.result_type(a, np.complex64))[..., 0]


def _either(test: Truth, a: Data, b: Data) -> Data:
    return a if test else b


def _keeping_sign(rounding: Callable[[float], int]) -> Function:
    return lambda a: math.copysign(rounding(a), a)


def _comparison(
    name: str, takes: str, python: Function, predicates: str, on_bools: Callable[..., Element]
) -> Primitive:
    floats, ints, unsigned = predicates.split()
    mlir = _arith(f"cmpf {floats}", f"cmpi {ints}", f"cmpi {unsigned}")
    return Primitive(
        name, takes, python, name, mlir, rewrites={"bool": on_bools}, gives=lambda _: BOOL
    )


def _on_floats(name: str, python: Function, numpy: str | Function | None = None) -> Primitive:
    """One that has its name from MLIR's `math` dialect, as numpy mostly does."""
    return Primitive(name, "float", python, numpy or name, {"float": f"math.{name}"})


# The table: name, dtypes, Python, numpy, MLIR. Where it gives no MLIR op, or one that IREE lacks,
# the lowering's builder spells the primitive with others. `complex_forms` adds complex numbers.

_REALS = "bool int float"
_ALL = "bool int float quantized packed"

# fmt: off
add = Primitive(
    "add", _REALS, operator.add, "add", _arith("addf", "addi"), rewrites={"bool": operator.or_}
)
subtract = Primitive(
    "subtract", _REALS, operator.sub, "subtract", _arith("subf", "subi"),
    rewrites={"bool": operator.xor},
)
multiply = Primitive(
    "multiply", _REALS, operator.mul, "multiply", _arith("mulf", "muli"),
    rewrites={"bool": operator.and_},
)
negative = Primitive(
    "negative", _REALS, operator.neg, "negative", _arith("negf"), rewrites={"bool": lambda a: a}
)
absolute = Primitive(
    "abs", "int float", {"int": lambda a: symbolic.maximum(a, -a), "float": abs}, "abs",
    {"float": "math.absf"},
)
power = Primitive(
    "power", "int float", {"int": lambda a, b: pow(int(a), int(b), 2**64), "float": math.pow},
    _power_of_arrays, {"float": "math.powf"},
)

# On integers `divide` rounds toward zero. `remainder` has the sign of the dividend, as in C, and
# `modulo` that of the divisor, as in Python.
divide = Primitive(
    "divide", "int float",
    {
        "int": AskingFacts(lambda simplify, a, b: a // b + _rounded_up(simplify, a, b)),
        "float": operator.truediv,
    },
    _divide_arrays, _arith("divf", "divsi", "divui"),
)
remainder = Primitive(
    "remainder", "int float",
    {
        "int": AskingFacts(lambda simplify, a, b: a % b - _rounded_up(simplify, a, b) * b),
        "float": math.fmod,
    },
    "fmod", _arith("remf", "remsi", "remui"), may_overflow=False,
)
floor_divide = Primitive("floor_divide", "int", operator.floordiv, "floor_divide", {})
modulo = Primitive("modulo", "int float", operator.mod, "mod", {}, may_overflow=False)

# NaN wins in both.
minimum = Primitive(
    "minimum", _REALS, {"int": symbolic.minimum, "float": lambda a, b: a if a < b or a != a else b},
    "minimum", _arith("minimumf", "minsi", "minui"),
    rewrites={"bool": operator.and_}, may_overflow=False,
)
maximum = Primitive(
    "maximum", _REALS, {"int": symbolic.maximum, "float": lambda a, b: a if a > b or a != a else b},
    "maximum", _arith("maximumf", "maxsi", "maxui"),
    rewrites={"bool": operator.or_}, may_overflow=False,
)

bit_and = Primitive(
    "bit_and", "bool int", {"bool": operator.and_, "int": lambda a, b: int(a) & int(b)},
    "bitwise_and", _arith(ints="andi"),
)
bit_or = Primitive(
    "bit_or", "bool int", {"bool": operator.or_, "int": lambda a, b: int(a) | int(b)},
    "bitwise_or", _arith(ints="ori"),
)
bit_xor = Primitive(
    "bit_xor", "bool int",
    {"bool": lambda a, b: (a & negate(b)) | (negate(a) & b), "int": lambda a, b: int(a) ^ int(b)},
    "bitwise_xor", _arith(ints="xori"),
)
shift_left = Primitive(
    "shift_left", "int", lambda a, b: a * 2 ** int(b), "left_shift", _arith(ints="shli")
)
shift_right = Primitive(
    "shift_right", "int", lambda a, b: a // 2 ** int(b), "right_shift",
    _arith(ints="shrsi", unsigned="shrui"),
)

less = _comparison("less", _REALS, operator.lt, "olt slt ult", lambda a, b: ~a & b)
less_equal = _comparison("less_equal", _REALS, operator.le, "ole sle ule", lambda a, b: ~a | b)
equal = _comparison("equal", _REALS, operator.eq, "oeq eq eq", lambda a, b: ~(a ^ b))
not_equal = _comparison("not_equal", _REALS, operator.ne, "une ne ne", operator.xor)

# `where(test, yes, no)` computes both sides. At least one of them is an `Element`.
where = Primitive(
    "where", _ALL,
    {
        **dict.fromkeys(("float", "quantized"), _either),
        "bool": lambda test, a, b: (test & a) | (negate(test) & b),
        "int": select,
    },
    "where", dict.fromkeys((*_ALL.split(), "unsigned"), "arith.select"), tests=1,
)

from_parts = Primitive(
    "complex", "float", complex, complex_array, {"float": "complex.create"}, gives=complex_dtype
)
real = Primitive("real", "complex", {}, "real", {"complex": "complex.re"}, gives=real_dtype)
imag = Primitive("imag", "complex", {}, "imag", {"complex": "complex.im"}, gives=real_dtype)
# fmt: on

floor = _on_floats("floor", _keeping_sign(math.floor))
ceil = _on_floats("ceil", _keeping_sign(math.ceil))
trunc = _on_floats("trunc", _keeping_sign(math.trunc))
roundeven = _on_floats("roundeven", lambda a: round(a, 0), "rint")
copysign = _on_floats("copysign", math.copysign)
sqrt = _on_floats("sqrt", math.sqrt)
rsqrt = _on_floats("rsqrt", lambda a: 1 / math.sqrt(a), lambda a: 1 / np.sqrt(a))
erf = _on_floats("erf", math.erf, _one_by_one(math.erf))
erfc = _on_floats("erfc", math.erfc, _one_by_one(math.erfc))
exp = _on_floats("exp", math.exp)
exp2 = _on_floats("exp2", math.exp2)
expm1 = _on_floats("expm1", math.expm1)
log = _on_floats("log", math.log)
log2 = _on_floats("log2", math.log2)
log10 = _on_floats("log10", math.log10)
log1p = _on_floats("log1p", math.log1p)
sin = _on_floats("sin", math.sin)
cos = _on_floats("cos", math.cos)
tan = _on_floats("tan", math.tan)
sinh = _on_floats("sinh", math.sinh)
cosh = _on_floats("cosh", math.cosh)
tanh = _on_floats("tanh", math.tanh)
asin = _on_floats("asin", math.asin)
acos = _on_floats("acos", math.acos)
atan = _on_floats("atan", math.atan)
atan2 = _on_floats("atan2", math.atan2)
asinh = _on_floats("asinh", math.asinh)
acosh = _on_floats("acosh", math.acosh)
atanh = _on_floats("atanh", math.atanh)


def require(holds: Element, message: str) -> None:
    holds.backend.require(holds, message)


def iterate(state: State, test: Callable[..., Element], step: Step) -> State:
    return state[0].backend.iterate(state, test, step)


def _operator(primitive: Primitive) -> Callable[[Element, Operand], Element]:
    return lambda self, other: self.backend.apply(primitive, self, other)


def _reflected(primitive: Primitive) -> Callable[[Element, Operand], Element]:
    return lambda self, other: self.backend.apply(primitive, other, self)


def _equality(primitive: Primitive) -> Callable[[Element, object], Any]:
    def compare(self: Element, other: object) -> Any:
        if not isinstance(other, Element | int | float | complex | Expr | Cond):
            return NotImplemented
        return self.backend.apply(primitive, self, other)  # type: ignore[arg-type]

    return compare


class Element:
    """A number of some dtype, in a formula or in a lowering.

    Its operators are Python's, but `/` on integers truncates and `//` is for integers only. The
    second operand takes the dtype of the first. A shift is by less than the width. Keep an element
    on the left of an `Expr` or a `Cond`.
    """

    __slots__ = ("backend", "dtype", "known", "literal", "natural", "value")

    def __init__(self, backend: Backend, value: Data, dtype: DType) -> None:
        self.backend = backend
        self.value = value
        self.dtype = dtype
        self.literal: float | None = None
        """The Python number that the op was given, unrounded, for formulas with a short cut."""
        self.known: float | None = None
        """In a lowering: the value of a constant."""
        self.natural = False
        """In a lowering: it is known not to be negative, which makes `//` and `%` one op each."""

    @property
    def builder(self) -> Backend:
        """In a lowering the backend is the builder."""
        return self.backend

    __add__, __radd__ = _operator(add), _reflected(add)
    __sub__, __rsub__ = _operator(subtract), _reflected(subtract)
    __mul__, __rmul__ = _operator(multiply), _reflected(multiply)
    __truediv__, __rtruediv__ = _operator(divide), _reflected(divide)
    __floordiv__, __rfloordiv__ = _operator(floor_divide), _reflected(floor_divide)
    __mod__, __rmod__ = _operator(modulo), _reflected(modulo)
    __pow__, __rpow__ = _operator(power), _reflected(power)
    __and__ = __rand__ = _operator(bit_and)
    __or__ = __ror__ = _operator(bit_or)
    __xor__ = __rxor__ = _operator(bit_xor)
    __lshift__, __rshift__ = _operator(shift_left), _operator(shift_right)
    __lt__, __gt__ = _operator(less), _reflected(less)
    __le__, __ge__ = _operator(less_equal), _reflected(less_equal)
    __eq__ = _equality(equal)
    __ne__ = _equality(not_equal)
    __hash__ = object.__hash__

    def __neg__(self) -> Element:
        return self.backend.apply(negative, self)

    def __abs__(self) -> Element:
        return self.backend.apply(absolute, self)

    def __invert__(self) -> Element:
        return self ^ -1

    def __bool__(self) -> bool:
        return self.backend.truth(self)

    def to(self, dtype: DType) -> Element:
        converted = self.backend.cast(self, dtype)
        if converted is self or self.literal is None or dtype.kind != self.dtype.kind:
            return converted
        return converted.with_literal(self.literal)

    def like(self, other: Operand) -> Element:
        """`other` in this element's dtype."""
        if isinstance(other, Element):
            return other.to(self.dtype)
        return self.backend.element(other, self.dtype)

    def with_literal(self, literal: float) -> Element:
        """A copy, since a backend may share its constants."""
        copy = Element(self.backend, self.value, self.dtype)
        copy.literal, copy.known, copy.natural = literal, self.known, self.natural
        return copy


Operand: TypeAlias = Element | int | float | Expr | Cond
"""Any but an `Element` takes the dtype of the element beside it."""
