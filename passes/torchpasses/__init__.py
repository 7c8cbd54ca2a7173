"""Passes, analysis and an interpreter for the MLIR torch dialect."""

from typing import TYPE_CHECKING

from torchdialect._exports import lazy_exports

__all__ = [
    "CSE",
    "AssumeNonemptyInputs",
    "Builder",
    "Canonicalize",
    "ConvertTorchToLinalg",
    "Inline",
    "Plugin",
    "RefinePublicReturn",
    "RefineShapes",
    "SimplifyShapes",
    "SpecializeInputs",
    "SymbolDCE",
    "TorchToLinalgPipeline",
    "Unsupported",
    "analyze",
    "execute",
    "make_context",
    "run",
]

if TYPE_CHECKING:
    from torchpasses.analysis import analyze
    from torchpasses.canonicalize import CSE, Canonicalize
    from torchpasses.inline import Inline
    from torchpasses.pipeline import run
    from torchpasses.plugins import Plugin, make_context
    from torchpasses.running import execute
    from torchpasses.shapes import (
        AssumeNonemptyInputs,
        RefinePublicReturn,
        RefineShapes,
        SimplifyShapes,
        SpecializeInputs,
    )
    from torchpasses.symbol_dce import SymbolDCE
    from torchpasses.to_linalg import ConvertTorchToLinalg, TorchToLinalgPipeline
    from torchpasses.to_linalg.builder import Builder, Unsupported
else:
    __getattr__ = lazy_exports(
        __name__,
        {
            "analysis": "analyze",
            "canonicalize": "CSE Canonicalize",
            "inline": "Inline",
            "pipeline": "run",
            "plugins": "Plugin make_context",
            "running": "execute",
            "shapes": "AssumeNonemptyInputs RefinePublicReturn RefineShapes SimplifyShapes"
            " SpecializeInputs",
            "symbol_dce": "SymbolDCE",
            "to_linalg": "ConvertTorchToLinalg TorchToLinalgPipeline",
            "to_linalg.builder": "Builder Unsupported",
        },
    )
