"""torch-mlir's passes that we do not have, and what to run for each."""

from __future__ import annotations

_FRONT = "--torch-function-to-torch-backend-pipeline"

_INSTEAD = {
    "run --torch-to-linalg-pipeline, which does all of the lowering": """
        convert-torch-to-arith convert-torch-to-scf convert-torch-to-tensor
        convert-torch-to-tmtensor convert-torch-conversion-to-mlprogram
        torch-func-backend-type-conversion torch-finalizing-backend-type-conversion
        torch-verify-linalg-on-tensors-backend-contract torch-restructure-non-constant-axes
    """,
    f"run {_FRONT}, and give its output to torch-mlir-opt": """
        convert-torch-to-tosa torch-backend-to-tosa-backend-pipeline
        torch-verify-tosa-backend-contract
        convert-torch-to-stablehlo torch-backend-to-stablehlo-backend-pipeline
        torch-func-backend-type-conversion-for-stablehlo
        torch-finalizing-backend-type-conversion-for-stablehlo
        torch-verify-stablehlo-backend-contract
    """,
    "run --torch-refine-shapes, which infers shapes and dtypes in one step": """
        torch-reify-shape-calculations torch-simplify-shape-calculations
        torch-reify-dtype-calculations torch-simplify-dtype-calculations
        torch-drop-abstract-interp-calculations
    """,
    f"run {_FRONT}, which takes out writes to slices and lists of pieces": """
        torch-recompose-complex-ops
    """,
    "run --torch-inline-global-slots, which erases the initializer with its last slot": """
        torch-erase-module-initializer
    """,
    "run torch-mlir-opt --torch-prepare-for-globalize-object-graph"
    f" --torch-globalize-object-graph, and then {_FRONT} here": """
        torchscript-module-to-torch-backend-pipeline
        torch-prepare-for-globalize-object-graph torch-globalize-object-graph
    """,
    "run it in torch-mlir-opt, or define the op in a plugin and give --load-plugin": """
        torch-convert-custom-quant-op torch-unpack-quant-tensor
    """,
}


def why_lacking(name: str) -> str | None:
    """The message for a name that is one of these passes."""
    for advice, names in _INSTEAD.items():
        if name in names.split():
            return f"'{name}' is a pass of torch-mlir that torchdialect lacks; {advice}"
    return None
