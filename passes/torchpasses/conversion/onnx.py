"""The passes that take `torch.operator "onnx.*"` to ATen."""

from __future__ import annotations

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.passes import ModulePass


@dataclass(frozen=True)
class ConvertTorchOnnxToTorch(ModulePass):
    """Write each torch.operator "onnx.*" in ATen ops."""

    name = "convert-torch-onnx-to-torch"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        from torchdialect.importers.onnx.converter import convert_module

        convert_module(op)
