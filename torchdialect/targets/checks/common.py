"""What the checks of all dialects share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from xdsl.ir import Attribute, Operation, Region
from xdsl.utils.exceptions import VerifyException

Check: TypeAlias = Callable[[Operation], None]


def require(holds: object, message: str, *culprits: object) -> None:
    if not holds:
        raise VerifyException(message.format(*culprits))


def require_types(what: str, given: Iterable[Attribute], wanted: Iterable[Attribute]) -> None:
    given, wanted = tuple(given), tuple(wanted)
    if given != wanted:
        here, there = (", ".join(map(str, side)) for side in (given, wanted))
        raise VerifyException(f"{what} ({here}), where ({there}) is needed")


def require_region(
    region: Region, takes: Iterable[Attribute], terminator: str, gives: Iterable[Attribute]
) -> None:
    require(len(region.blocks) == 1, "needs one block in each region")
    require_types("has a block that takes", region.block.arg_types, takes)
    end = region.block.last_op
    if end is None or end.name != terminator:
        raise VerifyException(f"has a region that does not end with '{terminator}'")
    require_types("yields", end.operand_types, gives)


def may_be_equal(a: Sequence[int], b: Sequence[int]) -> bool:
    """Whether two shapes agree wherever both are static."""
    return len(a) == len(b) and all(m == n or min(m, n) < 0 for m, n in zip(a, b, strict=True))


def shown(sizes: Iterable[int]) -> str:
    return f"[{','.join('?' if size < 0 else str(size) for size in sizes)}]"
