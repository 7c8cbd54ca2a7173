"""Whether it matters that two tensors may or may not share their memory.

The result of a branch, an item of a list or a `reshape` of unknown strides is treated as a copy.
That is right unless one side is written and the other is read afterwards, which is refused.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Literal, NamedTuple

from xdsl.ir import Operation

from torchdialect import ir
from torchdialect.diagnostics import DiagnosticError, error, note

_MAX_EVENTS = 2_000_000
"""A loop is gone through several times, and those in it as often for each of these."""


class _Event(NamedTuple):
    what: Literal["define", "read", "write"]
    memory: Hashable
    op: Operation
    sources: Sequence[Hashable] = ()


class Accesses:
    """What a function does with each piece of memory, in order."""

    def __init__(self) -> None:
        self._events: list[_Event] = []

    def define(self, memory: Hashable, op: Operation, sources: Iterable[Hashable] = ()) -> None:
        """From here on `memory` is new, or else that of one of the sources."""
        self._events.append(_Event("define", memory, op, list(sources)))

    def read(self, memory: Hashable, op: Operation) -> None:
        self._events.append(_Event("read", memory, op))

    def write(self, memory: Hashable, op: Operation) -> None:
        self._events.append(_Event("write", memory, op))

    @contextmanager
    def repeated(self, loop: Operation, times: int) -> Iterator[None]:
        start = len(self._events)
        yield
        if len(self._events) * times > _MAX_EVENTS:
            raise DiagnosticError(error(loop, "cannot functionalize loops that nest so deep"))
        self._events += self._events[start:] * (times - 1)

    def check(self) -> None:
        """Raises if a read may or may not see a write."""
        cells: dict[Hashable, set[int]] = {}
        defined: dict[Hashable, int] = {}
        written: dict[int, tuple[int, _Event]] = {}
        for now, event in zip(count(), self._events):
            if event.what == "define":
                cells[event.memory] = {now}.union(*(cells[each] for each in event.sources))
                defined[event.memory] = now
                continue
            for cell in written.keys() & cells[event.memory]:
                then, write = written[cell]
                if write.memory is not event.memory and then > defined[event.memory]:
                    raise _doubt(write.op, event.op)
            if event.what == "write":
                written.update(dict.fromkeys(cells[event.memory], (now, event)))


def _doubt(write: Operation, read: Operation) -> DiagnosticError:
    message = (
        f"cannot functionalize {ir.kind_of(write)}: only a run can tell whether it changes "
        "another tensor too; write to a clone"
    )
    return DiagnosticError(error(write, message, [note(read, "that tensor is read here")]))
