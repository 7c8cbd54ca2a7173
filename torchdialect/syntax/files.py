"""From text to a module and back."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation
from xdsl.utils.exceptions import ParseError

from torchdialect.diagnostics import DiagnosticError, Source, error
from torchdialect.syntax.context import TorchContext
from torchdialect.syntax.decoding import decode
from torchdialect.syntax.reader import FileReader
from torchdialect.syntax.verifier import verify
from torchdialect.syntax.writer import Comments, Writer


def parse(
    text: str | bytes,
    name: str = "<input>",
    context: TorchContext | None = None,
    first_line: int = 1,
    allow_unregistered: bool = False,
) -> ModuleOp:
    """Read and verify a module, or raise a `DiagnosticError`.

    `name` and `first_line` are what diagnostics call the text and its first line. The module's
    weights go into `context`, so give each module its own. `allow_unregistered` keeps ops of
    unknown dialects; a given context decides that itself.
    """
    text = text.removeprefix("\ufeff") if isinstance(text, str) else decode(text, name)
    return read_valid(Source(text, name, first_line), context or TorchContext(allow_unregistered))


def read_valid(source: Source, context: TorchContext, merging: bool = False) -> ModuleOp:
    """`merging` leaves out most repeats of a constant, for a caller that will merge them anyway.

    They are half the lines of an exported model.
    """
    module, copies = _read(source, context, True, merging)
    verify(module, thorough=True, copies=copies)
    return module


def read(source: Source, context: TorchContext, fast: bool = True) -> ModuleOp:
    """Read a module without verifying it."""
    return _read(source, context, fast, False)[0]


def _read(
    source: Source, context: TorchContext, fast: bool, merging: bool
) -> tuple[ModuleOp, set[Operation]]:
    if (position := source.text.find("\0")) >= 0:
        raise DiagnosticError(error(source.position(position), "the text holds a NUL byte"))
    reader = None
    try:
        reader = FileReader(context, source, fast, merging)
        module = reader.read_module()
    except ParseError as problem:
        position, message = problem.span.start, problem.msg
    except (DiagnosticError, MemoryError, ImportError):
        raise
    except Exception as problem:
        # xDSL reports much bad input by whatever exception its code happens to raise.
        position, message = reader.pos if reader else 0, str(problem) or "cannot read this"
    else:
        vars(module)["context"] = context
        return module, reader.copies
    if position >= len(source.text):
        position, message = (
            len(source.text.rstrip()),
            f"the file ends too soon: {_lowered(message)}",
        )
    raise DiagnosticError(error(source.position(position), _lowered(message)))


def _lowered(message: str) -> str:
    """One of xDSL's messages in the style of ours."""
    first = message.partition("\n")[0].rstrip("!.")
    return first[0].lower() + first[1:] if first[1:2].islower() else first


def to_text(
    module: Operation,
    generic: bool = False,
    debuginfo: bool = False,
    comments: Comments | None = None,
    elide_elements: int | None = None,
    elide_resources: int | None = None,
    local_scope: bool = False,
    hex_above: int | None = None,
) -> str:
    """The text that `torch-mlir-opt` would print.

    `generic` and `debuginfo` are its `--mlir-print-op-generic` and `--mlir-print-debuginfo`.
    Tensors of more than `elide_elements` elements, and resources of more than `elide_resources`
    characters, are left out. `local_scope` prints no aliases. Tensors of more than `hex_above`
    elements, by default 100, are printed in hex.
    """
    writer = Writer(
        module,
        generic,
        debuginfo,
        comments,
        elide_elements,
        elide_resources,
        local_scope,
        hex_above,
    )
    return "".join(writer.chunks())


def to_chunks(module: Operation, **options: Any) -> Iterator[str]:
    """`to_text` in pieces, for a file whose weights are too large to hold as text."""
    return Writer(module, **options).chunks()
