"""Programs of `torch.export`. An archive and a live program both come down to the same JSON."""

from __future__ import annotations

from typing import TYPE_CHECKING

from xdsl.dialects.builtin import ModuleOp

from torchdialect.syntax import TorchContext

if TYPE_CHECKING:
    from torch.export import ExportedProgram


def import_archive(path: str, context: TorchContext) -> ModuleOp:
    from torchdialect.importers.exported.archive import read_archive
    from torchdialect.importers.exported.program import import_program

    return import_program(path, lambda: read_archive(path), context)


def from_exported(program: ExportedProgram, *, context: TorchContext | None = None) -> ModuleOp:
    """The module of what `torch.export.export` gave, or a `DiagnosticError`.

    It shares the program's weights, which must not change while the module is in use.
    """
    from torchdialect.importers.exported.live import read_live
    from torchdialect.importers.exported.program import import_program

    return import_program("<exported>", lambda: read_live(program), context or TorchContext())
