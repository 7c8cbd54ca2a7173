"""The passes by name. A pass is imported only when a pipeline uses it."""

from __future__ import annotations

import importlib
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from xdsl.passes import ModulePass


class Entry(NamedTuple):
    module: str
    attribute: str
    aliases: tuple[str, ...] = ()
    # Options of torch-mlir's pass that scripts give and we have no use for. "a=b" takes only b.
    ignored: tuple[str, ...] = ()

    def load(self) -> type[ModulePass]:
        return getattr(importlib.import_module(f"torchpasses.{self.module}"), self.attribute)


_GREEDY = ("top-down", "region-simplify", "test-convergence", "max-iterations", "max-num-rewrites")
_LOWERING = ("allow-non-finites=true",)
_LIBRARY = ("extra-library=",)
_FRONT = ("max-iterations", "shape-dtype-refine=true", *_LOWERING, *_LIBRARY)
_REFINING = ("decompose-complex-ops", "backend-legal-ops", *_FRONT)

BUILT_IN = {
    "canonicalize": Entry("transforms.canonicalize", "Canonicalize", ignored=_GREEDY),
    "cse": Entry("transforms.canonicalize", "CSE"),
    "inline": Entry("transforms.inline", "Inline", ignored=("max-iterations",)),
    "symbol-dce": Entry("transforms.symbol_dce", "SymbolDCE"),
    "strip-debuginfo": Entry("transforms.strip_debuginfo", "StripDebugInfo"),
    "torch-refine-shapes": Entry(
        "transforms.shapes", "RefineShapes", ("torch-shape-refinement-pipeline",), _REFINING
    ),
    "torch-refine-public-return": Entry("transforms.shapes", "RefinePublicReturn"),
    "torch-simplify-shapes": Entry(
        "transforms.shapes", "SimplifyShapes", ("torch-scalarize-shapes",)
    ),
    "torch-specialize-inputs": Entry("transforms.shapes", "SpecializeInputs"),
    "torch-assume-nonempty-inputs": Entry("transforms.shapes", "AssumeNonemptyInputs"),
    "torch-decompose-complex-ops": Entry("transforms.decompose", "DecomposeComplexOps"),
    "torch-optimize-graph": Entry("transforms.optimize", "OptimizeGraph"),
    "torch-fuse-quantized-ops": Entry("transforms.quantization", "FuseQuantizedOps"),
    "torch-match-quantized-custom-ops": Entry("transforms.quantization", "MatchQuantizedCustomOps"),
    "torch-functionalize": Entry(
        "transforms.functionalize",
        "Functionalize",
        ("torch-reduce-op-variants", "torch-maximize-value-semantics"),
        _LIBRARY,
    ),
    "torch-adjust-calling-conventions": Entry(
        "conversion.backend.conventions", "AdjustCallingConventions"
    ),
    "torch-inline-global-slots": Entry("conversion.backend.frozen_slots", "InlineGlobalSlots"),
    "torch-simplification-pipeline": Entry(
        "conversion.backend.pipelines", "SimplificationPipeline", ignored=_FRONT
    ),
    "torch-lower-to-backend-contract": Entry(
        "conversion.backend.pipelines", "LowerToBackendContract", ignored=_FRONT
    ),
    "torch-function-to-torch-backend-pipeline": Entry(
        "conversion.backend.pipelines",
        "TorchBackendPipeline",
        ("torchdynamo-export-to-torch-backend-pipeline",),
        _FRONT,
    ),
    "torch-onnx-to-torch-backend-pipeline": Entry(
        "conversion.backend.pipelines", "OnnxBackendPipeline", ignored=_FRONT
    ),
    "torch-verify-backend-contract-no-decompositions": Entry(
        "conversion.backend.contract", "VerifyBackendContract"
    ),
    "convert-torch-onnx-to-torch": Entry("conversion.onnx", "ConvertTorchOnnxToTorch"),
    "convert-torch-to-linalg": Entry(
        "conversion.passes", "ConvertTorchToLinalg", ignored=_LOWERING
    ),
    "torch-to-linalg-pipeline": Entry(
        "conversion.passes",
        "TorchToLinalgPipeline",
        ("torch-backend-to-linalg-on-tensors-backend-pipeline",),
        _LOWERING,
    ),
}


class Registry:
    """The built-in passes, their aliases, and some passes of the caller's, which win a clash."""

    def __init__(self, extra: Iterable[type[ModulePass]] = ()) -> None:
        self.extra = {cls.name: cls for cls in extra}
        self._entries = {
            name: entry for main, entry in BUILT_IN.items() for name in (main, *entry.aliases)
        }

    def names(self) -> list[str]:
        return list(dict.fromkeys([*self._entries, *self.extra]))

    def load(self, name: str) -> type[ModulePass]:
        return self.extra.get(name) or self._entries[name].load()

    def ignored_options(self, name: str) -> dict[str, str | None]:
        """Each with the one value that it may have, or None if any will do."""
        ignored = () if name in self.extra else self._entries[name].ignored
        parts = (each.partition("=") for each in ignored)
        return {key: only if equals else None for key, equals, only in parts}
