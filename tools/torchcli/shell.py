"""How a command starts, reports and ends: with a message and a status, never a traceback."""

from __future__ import annotations

import contextlib
import gc
import os
import signal
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NoReturn

from torchcli.files import remove_drafts, write_files
from torchcli.flags import Arguments, Flag, UsageError, parse_flags
from torchcli.progress import PROGRESS
from torchcli.startup import hasten_imports

if TYPE_CHECKING:
    from torchdialect.diagnostics import Diagnostic

FAILED = 1
CRASHED = 70  # EX_SOFTWARE: the fault is ours or a plugin's, not the input's.
INTERRUPTED = 130
PIPE_CLOSED = 141


def launch(run: Callable[[Sequence[str]], int]) -> NoReturn:
    """Runs a command as the whole process."""
    gc.disable()  # The IR lives until the end, so collections would find nothing.
    hasten_imports()
    for number in (signal.SIGINT, signal.SIGTERM):
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, _stop)
    PROGRESS.start()
    status = run(sys.argv[1:])
    PROGRESS.clear()
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, AttributeError):
            stream.flush()
    os._exit(status)  # Freeing a large module object by object takes longer than reading it.


def _stop(number: int, frame: object) -> None:
    """Ends at once: an exception could be wrapped or swallowed by the import that it interrupts."""
    remove_drafts()
    PROGRESS.clear()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)  # A shell stops its loop only if the child died of the signal.


def guarded(
    program: str,
    argv: Sequence[str],
    flags: Iterable[Flag],
    body: Callable[[Arguments], int],
    open_ended: bool = False,
) -> int:
    """Reads the flags, answers `--version`, calls `body`, and gives the exit status."""
    arguments = Arguments()
    try:
        arguments = parse_flags(argv, flags, open_ended)
        return _print_version(program) if arguments.on("version") else body(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    except Exception as failure:
        return show_failure(program, arguments, failure)


def _print_version(program: str) -> int:
    from torchdialect import __version__

    write_files({"-": [f"{program} {__version__}\n"]})
    return 0


def show_failure(program: str, arguments: Arguments, failure: Exception) -> int:
    """Prints an exception as diagnostics, and gives the exit status for it."""
    from torchdialect.diagnostics import Diagnostic, DiagnosticError
    from torchpasses.pipeline.runner import PassCrash

    if isinstance(failure, DiagnosticError):
        diagnostics, crashed = list(failure.diagnostics), isinstance(failure, PassCrash)
    elif isinstance(failure, UsageError | MemoryError):
        diagnostics, crashed = [Diagnostic("error", str(failure) or "out of memory")], False
    else:
        message = f"internal error: {type(failure).__name__}: {failure}"
        diagnostics, crashed = [Diagnostic("error", message)], True
    show(program, arguments, diagnostics)
    if crashed and arguments.on("mlir-print-stacktrace-on-diagnostic"):
        import traceback

        tell("".join(traceback.format_exception(failure)))
    elif crashed:
        tell(f"{program}: note: --mlir-print-stacktrace-on-diagnostic shows where\n")
    return CRASHED if crashed else FAILED


def show(program: str, arguments: Arguments, diagnostics: Iterable[Diagnostic]) -> None:
    color = arguments.on("color") if arguments.all("color") else _is_color_terminal()
    level = arguments.last("mlir-diagnostic-verbosity-level") or "remarks"
    hidden = {"errors": ("warning", "remark"), "warnings": ("remark",)}.get(level, ())
    for diagnostic in diagnostics:
        if diagnostic.severity in hidden:
            continue
        if arguments.on("mlir-disable-diagnostic-notes"):
            diagnostic = diagnostic._replace(notes=())
        prefix = "" if diagnostic.position else f"{program}: "
        tell(prefix + diagnostic.render(color=color).rstrip("\n") + "\n")


def tell(text: str) -> None:
    """Writes to standard error. If even that fails, the exit status must speak alone."""
    with PROGRESS.hidden(), contextlib.suppress(OSError, AttributeError):
        sys.stderr.write(text)


def _is_color_terminal() -> bool:
    refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return not refused and sys.stderr is not None and sys.stderr.isatty()
