"""The commands `torch-opt` and `torch-run`. Their flags are public; this package is not."""

import sys

__all__: list[str] = []


def _hide_interrupt(kind: type[BaseException], error: BaseException, traceback: object) -> None:
    """Ctrl-C may come while the command is still being imported. Python then ends by the signal."""
    if kind is not KeyboardInterrupt:
        _show_exception(kind, error, error.__traceback__)


_show_exception, sys.excepthook = sys.excepthook, _hide_interrupt
