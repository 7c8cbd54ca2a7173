"""What a lowering holds in its hands: scalars and tensors of the lowered program."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from xdsl.ir import SSAValue

from torchdialect.symbolic.dtypes import DType
from torchdialect.symbolic.expr import Cond, Expr, Size
from torchdialect.symbolic.shape import Shape
from torchdialect.targets.build import Subscript

if TYPE_CHECKING:
    from torchpasses.conversion.linalg.builder.arithmetic import ScalarOps

Number: TypeAlias = "Element | int | float | Expr | Cond"
"""Whatever the builder can turn into an `Element`."""


class Unsupported(Exception):
    """An op cannot be lowered. The message says why, and the user sees it at the op's line."""


def _operator(name: str, reflected: bool = False) -> Callable[[Element, Number], Element]:
    def apply(self: Element, other: Number) -> Element:
        method = getattr(self.builder, name)
        return method(other, self) if reflected else method(self, other)

    return apply


class Element:
    """A number computed at run time. Its operators emit ops, and mean what Python's do.

    `==` is `b.equal`. Keep an `Element` on the left of an `Expr` or `Cond`, or use `b.size` first.
    """

    __slots__ = ("builder", "dtype", "known", "natural", "value")

    def __init__(self, builder: ScalarOps, value: SSAValue, dtype: DType) -> None:
        self.builder = builder
        self.value = value
        self.dtype = dtype
        self.known: Any = None
        """The Python value of a constant."""
        self.natural = False
        """Whether it is known not to be negative, which makes `//` and `%` one op each."""

    __add__, __radd__ = _operator("add"), _operator("add", True)
    __sub__, __rsub__ = _operator("subtract"), _operator("subtract", True)
    __mul__, __rmul__ = _operator("multiply"), _operator("multiply", True)
    __truediv__, __rtruediv__ = _operator("divide"), _operator("divide", True)
    __floordiv__, __rfloordiv__ = _operator("floor_divide"), _operator("floor_divide", True)
    __mod__, __rmod__ = _operator("modulo"), _operator("modulo", True)
    __and__ = __rand__ = _operator("bit_and")
    __or__ = __ror__ = _operator("bit_or")
    __xor__ = __rxor__ = _operator("bit_xor")
    __lshift__, __rshift__ = _operator("shift_left"), _operator("shift_right")
    __lt__, __gt__ = _operator("less"), _operator("less", True)
    __le__, __ge__ = _operator("less_equal"), _operator("less_equal", True)

    def __neg__(self) -> Element:
        if self.dtype.is_float:
            return self.builder.op("arith.negf", self)
        return self.builder.subtract(0, self)

    def __invert__(self) -> Element:
        return self.builder.bit_xor(self, -1)

    def __bool__(self) -> bool:
        raise Unsupported("it needs a constant for an operand that is known only at run time")


class LoweredTensor(Shape):
    """A tensor of the lowered program. Its type is static exactly where its size is an int.

    It is a `Shape`, so shape rules and composite ops take it as it is.
    """

    __slots__ = ("splat", "value")

    def __init__(
        self, value: SSAValue, sizes: Sequence[Size], dtype: DType, splat: Element | None = None
    ) -> None:
        super().__init__(dtype, sizes)
        self.value = value
        self.splat = splat
        """The value of every element, if they are known to be one. Reading it needs no tensor."""

    def at(self, *subscripts: Subscript) -> Access:
        """As an operand of `generic`: `x.at(1, 0)` is `x[j, i]` in loops `i, j`."""
        assert len(subscripts) == self.rank, f"{len(subscripts)} subscripts for {self}"
        return Access(self, subscripts)


class Access(NamedTuple):
    tensor: LoweredTensor
    subscripts: tuple[Subscript, ...]


def static_sizes(sizes: Sequence[Size]) -> tuple[int | None, ...]:
    return tuple([None if type(size) is Expr else size for size in sizes])  # type: ignore[misc]
