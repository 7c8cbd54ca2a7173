"""ONNX models, in two steps: a `torch.operator "onnx.*"` for each node, and those to ATen.

Only the first step and ONNX's function bodies need the `onnx` package.
"""

from __future__ import annotations

from importlib.util import find_spec

from xdsl.dialects.builtin import ModuleOp

from torchdialect.importers.files import bad_file
from torchdialect.syntax import TorchContext


def import_onnx(path: str, context: TorchContext, convert: bool = True) -> ModuleOp:
    if find_spec("onnx") is None:
        raise bad_file(path, "reading ONNX needs the extra: pip install 'torchdialect[onnx]'")
    from torchdialect.importers.onnx.converter import convert_module
    from torchdialect.importers.onnx.model import read_model

    # The conversion works out more than ONNX's shape inference does.
    module = read_model(path, context, infer_types=not convert)
    if convert:
        convert_module(module)
    return module
