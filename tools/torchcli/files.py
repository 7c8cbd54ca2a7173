"""Reads the input, and writes outputs so that each is either complete or untouched."""

from __future__ import annotations

import contextlib
import mmap
import os
import stat
import sys
from collections.abc import Iterable, Mapping
from typing import BinaryIO

from torchcli.flags import UsageError
from torchcli.progress import PROGRESS

Content = Iterable[str | bytes | memoryview]
_SLICE = 1 << 22  # Encoding a large weight in one piece would double the memory that it takes.
_drafts: dict[str, str] = {}  # Each file that is being written, and the one that it will replace.


def display_name(path: str) -> str:
    return "<stdin>" if path == "-" else path


def read_text(path: str) -> str:
    """The MLIR text in a file, or on standard input for "-"."""
    from torchdialect.syntax import decode

    try:
        if path != "-":
            with open(path, "rb") as file:
                data = _contents(file)
        elif sys.stdin is None:
            raise UsageError("cannot read '<stdin>': it is closed")
        else:
            data = _contents(sys.stdin.buffer)
    except OSError as failure:
        raise UsageError(f"cannot read '{display_name(path)}': {failure.strerror}") from None
    PROGRESS.reading(display_name(path))  # Not sooner: someone may be typing the input.
    return decode(data, display_name(path))


def _contents(file: BinaryIO) -> bytes | mmap.mmap:
    """Mapping a large file spares a copy that takes longer than all the rest of its reading."""
    with contextlib.suppress(OSError):  # A pipe cannot be mapped.
        if os.fstat(file.fileno()).st_size > _SLICE and file.tell() == 0:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    return file.read()


def write_files(contents: Mapping[str, Content]) -> None:
    """Writes pieces of text or bytes to each path, or to standard output for "-".

    No file is replaced until all have been written beside their targets.
    """
    path = "-"
    try:
        for path, content in contents.items():
            _write(path, content)
        for draft, path in _drafts.items():
            os.replace(draft, path)
    except BrokenPipeError:
        raise
    except OSError as failure:
        name = "<stdout>" if path == "-" else path
        raise UsageError(f"cannot write '{name}': {failure.strerror}") from None
    finally:
        remove_drafts()


def remove_drafts() -> None:
    for draft in _drafts:
        with contextlib.suppress(OSError):
            os.unlink(draft)
    _drafts.clear()


def _write(path: str, content: Content) -> None:
    if path in ("-", "/dev/stdout"):
        if sys.stdout is None:
            raise UsageError("cannot write '<stdout>': it is closed")
        sys.stdout.flush()
        _pour(content, sys.stdout.buffer, "<stdout>")
        return
    mode = os.stat(path).st_mode if os.path.exists(path) else None
    if not os.path.basename(path) or (mode is not None and not stat.S_ISREG(mode)):
        with open(path, "wb") as file:  # A device or a pipe must not be replaced.
            _pour(content, file, path)
        return
    if mode is not None and not os.access(path, os.W_OK):
        raise UsageError(f"cannot write '{path}': Permission denied")
    target = os.path.realpath(path)  # Keeps a symbolic link a link.
    draft = os.path.join(os.path.dirname(target), f".torch-{os.urandom(6).hex()}.tmp")
    _drafts[draft] = target
    with open(draft, "xb") as file:
        if mode is not None:
            os.chmod(draft, stat.S_IMODE(mode))
        _pour(content, file, path)


def _pour(content: Content, file: BinaryIO, name: str) -> None:
    PROGRESS.writing(name, file)
    for piece in content:
        for start in range(0, len(piece), _SLICE):
            part = piece[start : start + _SLICE]
            file.write(part.encode(errors="surrogateescape") if isinstance(part, str) else part)
    file.flush()
