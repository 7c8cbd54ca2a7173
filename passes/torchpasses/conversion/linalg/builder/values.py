"""What a lowering holds in its hands: scalars and tensors of the lowered program."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from xdsl.ir import SSAValue

from torchdialect.semantics.primitives import Element, Operand
from torchdialect.semantics.values import Value
from torchdialect.symbolic.dtypes import DType
from torchdialect.symbolic.expr import Size
from torchdialect.symbolic.shape import Shape
from torchdialect.targets.build import Subscript

Number: TypeAlias = Operand
"""Whatever the builder can turn into an `Element`."""


Lowered: TypeAlias = "Value | Element | Sequence[Lowered]"
"""An operand or a result: an abstract value, with a `LoweredTensor` for each tensor and an
`Element` for each number that the analysis cannot express."""

Rearrangement: TypeAlias = Literal["expand", "transpose", "repeat heads"]
"""The second swaps the last two dimensions. The third repeats each position of the one before."""


class Unsupported(Exception):
    """An op cannot be lowered. The message says why, and the user sees it at the op's line."""


class LoweredTensor(Shape):
    """A tensor of the lowered program. Its type is static exactly where its size is an int.

    It is a `Shape`, so shape rules and composite ops take it as it is.
    """

    __slots__ = ("is_constant", "origin", "splat", "value")

    def __init__(
        self, value: SSAValue, sizes: Sequence[Size], dtype: DType, splat: Element | None = None
    ) -> None:
        super().__init__(dtype, sizes)
        self.value = value
        self.splat = splat
        """The value of every element, if they are known to be one. Reading it needs no tensor."""
        self.is_constant = False
        self.origin: tuple[Rearrangement, LoweredTensor] | None = None

    def before(self, step: Rearrangement) -> LoweredTensor | None:
        """The tensor of the same rank that this step made it from. A rule may read that instead."""
        return self.origin[1] if self.origin and self.origin[0] == step else None

    def at(self, *subscripts: Subscript) -> Access:
        """As an operand of `generic`: `x.at(1, 0)` is `x[j, i]` in loops `i, j`."""
        assert len(subscripts) == self.rank, f"{len(subscripts)} subscripts for {self}"
        return Access(self, subscripts)


class Access(NamedTuple):
    tensor: LoweredTensor
    subscripts: tuple[Subscript, ...]


def static_sizes(sizes: Sequence[Size]) -> tuple[int | None, ...]:
    return tuple([size if isinstance(size, int) else None for size in sizes])


def as_number(x: Lowered) -> Number:
    if not isinstance(x, Number):
        raise Unsupported(f"{x} is not a number that the lowered form can hold")
    return x
