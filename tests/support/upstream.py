"""MLIR's own verifier and passes, in this process, from IREE's Python bindings."""

from functools import cache
from importlib.util import find_spec

import pytest

HAS_MLIR = find_spec("iree") is not None
BUFFERIZE = "one-shot-bufferize{bufferize-function-boundaries}"


@cache
def _context():
    context = pytest.importorskip("iree.compiler.ir").Context()
    context.enable_multithreading(False)
    return context


def verified(text):
    """The module that MLIR reads. It raises if the text is invalid."""
    return pytest.importorskip("iree.compiler.ir").Module.parse(text, _context())


def after(passes, text):
    module = verified(text)
    manager = pytest.importorskip("iree.compiler.passmanager").PassManager
    manager.parse(f"builtin.module({passes})", _context()).run(module.operation)
    return str(module)
