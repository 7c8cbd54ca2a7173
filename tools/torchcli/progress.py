"""A line on the terminal that says what a long run is doing.

A timer's signal draws it, so the work itself reports nothing but its steps.
"""

from __future__ import annotations

import contextlib
import os
import signal
import stat
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, BinaryIO

if TYPE_CHECKING:
    from xdsl.dialects.builtin import ModuleOp
    from xdsl.passes import ModulePass

_STDERR = 2
_PATIENCE, _TICK = 1.0, 0.2  # In seconds.
_ERASE = "\r\x1b[K"


class Progress:
    """Does nothing until it is started. It also observes a pipeline."""

    def __init__(self) -> None:
        self._started: float | None = None
        self._step = ""
        self._growing: int | None = None  # The descriptor of the file that the step writes.
        self._is_drawn = False

    def start(self) -> None:
        """For a whole process only, since it takes over SIGALRM."""
        if os.isatty(_STDERR) and os.environ.get("TERM") != "dumb" and hasattr(signal, "setitimer"):
            self._started = time.monotonic()
            signal.signal(signal.SIGALRM, self._tick)

    def doing(self, step: str, growing: int | None = None) -> None:
        if self._started is None:
            return
        if not self._step:
            wait = max(_PATIENCE - (time.monotonic() - self._started), _TICK)
            signal.setitimer(signal.ITIMER_REAL, wait, _TICK)
        self._step, self._growing = step, growing
        if self._is_drawn:
            self._tick()

    def reading(self, path: str) -> None:
        self.doing(f"reading {os.path.basename(path)}")

    def writing(self, path: str, file: BinaryIO) -> None:
        """A pipe or a device gets no line: its reader, such as a pager, may use the terminal."""
        if self._started is not None and stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            self.doing(f"writing {os.path.basename(path)}", file.fileno())
        else:
            self.clear()

    def before_pass(self, pass_: ModulePass, module: ModuleOp) -> None:
        self.doing(f"running {pass_.name}")

    def after_pass(self, pass_: ModulePass, module: ModuleOp) -> None:
        pass

    def clear(self) -> None:
        """Erases the line until the next step."""
        if self._step:
            self._step = ""
            signal.setitimer(signal.ITIMER_REAL, 0)
            if self._is_drawn:
                self._is_drawn = False
                _send(_ERASE)

    @contextlib.contextmanager
    def hidden(self) -> Iterator[None]:
        step, growing = self._step, self._growing
        self.clear()
        yield
        if step:
            self.doing(step, growing)

    def _tick(self, *_: object) -> None:
        if self._started is None or not self._step or _is_in_background():
            return
        text = f"[{time.monotonic() - self._started:.0f} s] {self._step}"
        with contextlib.suppress(OSError):  # The file is closed by now, or the terminal.
            if self._growing is not None:
                text += f": {os.fstat(self._growing).st_size / 1e6:,.0f} MB"
            width = os.get_terminal_size(_STDERR).columns or 80
            # A line that wraps cannot be erased, and only ASCII has a known width.
            plain = "".join(each if " " <= each <= "~" else "?" for each in text)
            self._is_drawn = True
            _send(_ERASE + plain[: width - 1])


def _is_in_background() -> bool:
    try:
        return os.tcgetpgrp(_STDERR) != os.getpgrp()
    except OSError:  # The terminal does not control this process.
        return False


def _send(text: str) -> None:
    """Not by `sys.stderr`, which the signal may have interrupted."""
    with contextlib.suppress(OSError):
        os.write(_STDERR, text.encode())


PROGRESS = Progress()
