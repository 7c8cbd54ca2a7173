"""The files of a model."""

from __future__ import annotations

import mmap
import os

from torchdialect.diagnostics import DiagnosticError, Position, error


def bad_file(path: str, cause: str) -> DiagnosticError:
    """The error for a model that cannot be read. Its file has no lines to point at."""
    return DiagnosticError(error(Position(path, 1, 1), cause))


def mapped(path: str) -> bytes | mmap.mmap:
    """The contents of a file, which take no memory until they are read."""
    try:
        with open(path, "rb") as file:
            if not os.fstat(file.fileno()).st_size:  # Empty, or a pipe: neither can be mapped.
                return file.read()
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError as failure:
        raise bad_file(path, f"cannot read the file: {failure.strerror}") from None
