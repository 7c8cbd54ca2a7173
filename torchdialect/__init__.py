"""The MLIR torch dialect on xDSL: its text, its ops, and what they mean."""

from typing import TYPE_CHECKING

from torchdialect._exports import lazy_exports

__version__ = "0.1.0"

__all__ = [
    "CustomOp",
    "Diagnostic",
    "DiagnosticError",
    "Shape",
    "constant",
    "create",
    "infer_shapes",
    "kind_of",
    "parse",
    "to_text",
]

if TYPE_CHECKING:
    from torchdialect.diagnostics import Diagnostic, DiagnosticError
    from torchdialect.ir import constant, create, kind_of
    from torchdialect.ops import CustomOp, infer_shapes
    from torchdialect.symbolic import Shape
    from torchdialect.syntax import parse, to_text
else:
    __getattr__ = lazy_exports(
        __name__,
        {
            "diagnostics": "Diagnostic DiagnosticError",
            "ir": "constant create kind_of",
            "ops": "CustomOp infer_shapes",
            "symbolic": "Shape",
            "syntax": "parse to_text",
        },
    )
