"""The one way in: a module from a file, whose name tells its format."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TypeAlias

from xdsl.dialects.builtin import ModuleOp

from torchdialect.importers.exported import import_archive
from torchdialect.importers.files import mapped
from torchdialect.importers.onnx import import_onnx
from torchdialect.syntax import TorchContext, decode, parse

Importer: TypeAlias = Callable[[str, TorchContext], ModuleOp]

_IMPORTERS: dict[str, Importer] = {".onnx": import_onnx, ".pt2": import_archive}
"""By suffix. Each imports its package only when called, so that MLIR text does not pay for it."""


def load(path: str | os.PathLike[str], *, context: TorchContext | None = None) -> ModuleOp:
    """Read a `.pt2` or `.onnx` model, or MLIR text, or raise a `DiagnosticError`.

    A model's weights stay in its file, which must not change while the module is in use.
    """
    path, context = os.fspath(path), context or TorchContext()
    if importer := importer_of(path):
        return importer(path, context)
    return parse(decode(mapped(path), path), path, context)


def importer_of(path: str) -> Importer | None:
    """None for MLIR text."""
    return _IMPORTERS.get(os.path.splitext(path)[1].lower())
