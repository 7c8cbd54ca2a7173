"""`scf` and `cf`.

In the body of a `linalg` op all points run at once, and they may take different paths. Then every
path runs, with `frame.active` marking the points that it is for.
"""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.ir import Operation, Region

from torchdialect import ir
from torchdialect._numpy import Array, np
from torchpasses.interpreter.failures import Cause, Stop
from torchpasses.interpreter.lowered.regions import run_region
from torchpasses.interpreter.lowered.tensors import need
from torchpasses.interpreter.machine import Frame, Handler


def _any(frame: Frame, condition: Array) -> bool:
    return bool((condition & frame.active).any())


def _run_where(
    frame: Frame, condition: Array, region: Region, arguments: Sequence[Array]
) -> list[Array]:
    outer = frame.active
    frame.active = outer & condition if condition.ndim else outer
    try:
        return run_region(frame, region, arguments)
    finally:
        frame.active = outer


def _merged(condition: Array, chosen: Sequence[Array], others: Sequence[Array]) -> list[Array]:
    """Points that disagree carry scalars only: a body that makes tensors runs point by point."""
    if not condition.ndim:
        return list(chosen if condition else others)
    return [np.where(condition, a, b) for a, b in zip(chosen, others, strict=True)]


def _if(frame: Frame, op: Operation, condition: Array) -> Sequence[Array]:
    sides = [
        _run_where(frame, taken, region, ())
        for taken, region in zip((condition, ~condition), op.regions, strict=True)
        if _any(frame, taken)
    ]
    return sides[0] if len(sides) == 1 else _merged(condition, *sides)


def _for(
    frame: Frame, op: Operation, at: Array, end: Array, step: Array, *initial: Array
) -> Sequence[Array]:
    need(not _any(frame, step <= 0), "the step is not positive")
    if "unsignedCmp" in op.attributes and _any(frame, (at < 0) | (end < 0)):
        raise Stop(Cause.UNSUPPORTED, "an unsigned bound is past the largest signed one")
    carried = list(initial)
    while _any(frame, goes_on := at < end):
        frame.machine.count_trip()
        carried = _merged(
            goes_on, _run_where(frame, goes_on, op.regions[0], [at, *carried]), carried
        )
        at = np.where(end - at > step, at + step, end)[()]  # The sum may overflow.
    return carried


def _while(frame: Frame, op: Operation, *carried: Array) -> Sequence[Array]:
    test, body = op.regions
    goes_on, *results = run_region(frame, test, carried)
    while _any(frame, goes_on):
        frame.machine.count_trip()
        following = _run_where(frame, goes_on, test, _run_where(frame, goes_on, body, results))
        goes_on, *results = _merged(goes_on, following, [goes_on, *results])
    return results


def _assert(frame: Frame, op: Operation, holds: Array) -> Sequence[Array]:
    if _any(frame, ~holds):
        raise Stop(Cause.ASSERTION, f"assertion failed: {ir.attribute(op, 'msg')}")
    return []


HANDLERS: dict[str, Handler] = {
    "scf.if": _if,
    "scf.for": _for,
    "scf.while": _while,
    "cf.assert": _assert,
}
