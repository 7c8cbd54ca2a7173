"""Passes, analysis and an interpreter for the MLIR torch dialect."""

from typing import TYPE_CHECKING

from torchdialect._exports import lazy_exports

__all__ = [
    "CSE",
    "AssumeNonemptyInputs",
    "Builder",
    "Canonicalize",
    "ConvertTorchOnnxToTorch",
    "ConvertTorchToLinalg",
    "DecomposeComplexOps",
    "Functionalize",
    "FuseQuantizedOps",
    "Inline",
    "OptimizeGraph",
    "Plugin",
    "RefinePublicReturn",
    "RefineShapes",
    "SimplifyShapes",
    "SpecializeInputs",
    "SymbolDCE",
    "TorchFunctions",
    "TorchToLinalgPipeline",
    "Unsupported",
    "analyze",
    "execute",
    "extract_weights",
    "make_context",
    "run",
]

if TYPE_CHECKING:
    from torchpasses.adapters.interpreter import TorchFunctions
    from torchpasses.analysis import analyze
    from torchpasses.conversion.linalg.builder import Builder, Unsupported
    from torchpasses.conversion.onnx import ConvertTorchOnnxToTorch
    from torchpasses.conversion.passes import ConvertTorchToLinalg, TorchToLinalgPipeline
    from torchpasses.interpreter.execution import execute
    from torchpasses.pipeline.runner import run
    from torchpasses.support.plugins import Plugin, make_context
    from torchpasses.transforms.canonicalize import CSE, Canonicalize
    from torchpasses.transforms.decompose import DecomposeComplexOps
    from torchpasses.transforms.functionalize import Functionalize
    from torchpasses.transforms.inline import Inline
    from torchpasses.transforms.optimize import OptimizeGraph
    from torchpasses.transforms.quantization import FuseQuantizedOps
    from torchpasses.transforms.shapes import (
        AssumeNonemptyInputs,
        RefinePublicReturn,
        RefineShapes,
        SimplifyShapes,
        SpecializeInputs,
    )
    from torchpasses.transforms.symbol_dce import SymbolDCE
    from torchpasses.transforms.weights import extract_weights
else:
    __getattr__ = lazy_exports(
        __name__,
        {
            "adapters.interpreter": "TorchFunctions",
            "analysis": "analyze",
            "transforms.canonicalize": "CSE Canonicalize",
            "transforms.decompose": "DecomposeComplexOps",
            "transforms.functionalize": "Functionalize",
            "transforms.inline": "Inline",
            "transforms.optimize": "OptimizeGraph",
            "transforms.quantization": "FuseQuantizedOps",
            "pipeline.runner": "run",
            "support.plugins": "Plugin make_context",
            "interpreter.execution": "execute",
            "transforms.shapes": "AssumeNonemptyInputs RefinePublicReturn RefineShapes"
            " SimplifyShapes SpecializeInputs",
            "transforms.symbol_dce": "SymbolDCE",
            "transforms.weights": "extract_weights",
            "conversion.onnx": "ConvertTorchOnnxToTorch",
            "conversion.passes": "ConvertTorchToLinalg TorchToLinalgPipeline",
            "conversion.linalg.builder": "Builder Unsupported",
        },
    )
