"""torch-mlir's importers and pipeline, in one process. As a command: `MODEL OUTPUT`.

It writes bytecode, which costs torch-mlir less than text does.
"""

import sys
import warnings
from pathlib import Path
from typing import Any

from benchmarks.jobs import LOWER_EXPORT, LOWER_ONNX, Job


def from_exported(program: Any) -> Any:
    from torch_mlir import fx

    # By default it fails on a buffer that is not in the state dict, as a stock Llama has.
    return fx.export_and_import(program, experimental_support_mutation=True)


def _from_archive(path: str) -> Any:
    import torch

    return from_exported(torch.export.load(path))


def _from_onnx(path: str) -> Any:
    from torch_mlir.dialects import torch as dialect
    from torch_mlir.extras import onnx_importer
    from torch_mlir.ir import Context
    from torch_mlir.tools.import_onnx import __main__ as tool

    # Its pipeline fails on the nodes of older opsets.
    model = tool.load_onnx_model(tool.parse_arguments([path, "--opset-version=17"]))
    dialect.register_dialect(context := Context())
    info = onnx_importer.ModelInfo(model)
    module = info.create_module(context=context)
    onnx_importer.NodeImporter.define_function(info.main_graph, module.operation).import_all()
    return module


def lower(module: Any, job: Job = LOWER_EXPORT) -> Any:
    from torch_mlir.passmanager import PassManager

    PassManager.parse(f"builtin.module({job.theirs})", module.context).run(module.operation)
    return module


def save(module: Any, path: Path) -> Path:
    with path.open("wb") as file:
        module.operation.write_bytecode(file)
    return path


def main() -> None:
    warnings.simplefilter("ignore")
    model, output = sys.argv[1:]
    if model.endswith(".onnx"):
        save(lower(_from_onnx(model), LOWER_ONNX), Path(output))
    else:
        save(lower(_from_archive(model)), Path(output))


if __name__ == "__main__":
    main()
