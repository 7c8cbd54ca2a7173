"""The MLIR torch dialect on xDSL: its text, its ops, and what they mean."""

from typing import TYPE_CHECKING

from torchdialect._exports import lazy_exports

__version__ = "0.1.0"

__all__ = [
    "CustomOp",
    "Diagnostic",
    "DiagnosticError",
    "Emitter",
    "Shape",
    "ShapeError",
    "constant",
    "constant_value",
    "create",
    "error",
    "from_exported",
    "infer_shapes",
    "kind_of",
    "load",
    "parse",
    "report",
    "to_text",
    "warning",
]

if TYPE_CHECKING:
    from torchdialect.diagnostics import Diagnostic, DiagnosticError, error, report, warning
    from torchdialect.importers import load
    from torchdialect.importers.exported import from_exported
    from torchdialect.ir import constant, constant_value, create, kind_of
    from torchdialect.ops.emitting import Emitter
    from torchdialect.ops.infer import infer_shapes
    from torchdialect.semantics.custom import CustomOp
    from torchdialect.symbolic import Shape, ShapeError
    from torchdialect.syntax import parse, to_text
else:
    __getattr__ = lazy_exports(
        __name__,
        {
            "diagnostics": "Diagnostic DiagnosticError error report warning",
            "importers": "load",
            "importers.exported": "from_exported",
            "ir": "constant constant_value create kind_of",
            "ops.emitting": "Emitter",
            "ops.infer": "infer_shapes",
            "semantics.custom": "CustomOp",
            "symbolic": "Shape ShapeError",
            "syntax": "parse to_text",
        },
    )
