"""Finding a key in a dict that is written out, with no walk over its entries."""

from __future__ import annotations

from collections.abc import Hashable

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchpasses.support.matching import UNKNOWN, known


class Entries:
    """An index of a `prim.DictConstruct`. Of equal keys the last one counts.

    A key that is folded later still counts as not constant, which is safe until the next round.
    """

    def __init__(self, construct: Operation) -> None:
        self._construct = construct
        operands = ir.operands_of(construct)
        keys = [_identity(key) for key in operands[: len(operands) // 2]]
        self._count = len(keys)
        self._places = {key: at for at, key in enumerate(keys)}
        variables = (at for at, key in enumerate(keys) if isinstance(key, SSAValue))
        self._last_variable = max(variables, default=-1)

    def contains(self, key: SSAValue) -> bool | None:
        """None if only the run can tell."""
        if _identity(key) in self._places:
            return True
        return None if self._last_rival(key) >= 0 else False

    def value_of(self, key: SSAValue) -> SSAValue | None:
        at = self._places.get(_identity(key))
        if at is None or at < self._last_rival(key):
            return None
        return self._construct.operands[self._count + at]

    def _last_rival(self, key: SSAValue) -> int:
        """The place of the last key that may be equal to this one at run time, or -1."""
        return self._count - 1 if known(key) is UNKNOWN else self._last_variable


def _identity(key: SSAValue) -> Hashable:
    return key if (constant := known(key)) is UNKNOWN else constant
