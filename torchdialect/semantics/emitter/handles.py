"""The values of rules, tied to the SSA values that hold them.

An int or a bool needs no tie: its expression says how to compute it.
"""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.ir import SSAValue

from torchdialect.semantics.values import Unknown, Value
from torchdialect.symbolic import Shape


class HeldTensor(Shape):
    """A tensor in the IR. `known` is a `Tensor` if its elements are followed."""

    __slots__ = ("known", "value")

    def __init__(self, value: SSAValue, known: Shape) -> None:
        super().__init__(known.scalar_type, known.sym_sizes if known.is_ranked else None)
        self.value = value
        self.known = known


class HeldUnknown(Unknown):
    """A float, or anything else in the IR of which rules know only the kind."""

    def __init__(self, value: SSAValue, kind: str) -> None:
        super().__init__(kind)
        self.value = value


class HeldList(list[Value]):
    """A list that is in the IR as a whole. A copy of it is not."""

    value: SSAValue | None = None


def abstract(operands: Sequence[Value]) -> list[Value]:
    """The values without their ties, as shape rules take them."""
    return [_untied(x) for x in operands]


def _untied(x: Value) -> Value:
    if isinstance(x, list | tuple):
        return abstract(x) if isinstance(x, list) else tuple(abstract(x))
    return x.known if isinstance(x, HeldTensor) else x
