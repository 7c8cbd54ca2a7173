"""Each job as our pipeline, and as the pipeline of torch-mlir that does the same work."""

from typing import NamedTuple


class Job(NamedTuple):
    ours: str
    theirs: str


_REFINE = "torch-simplification-pipeline{decompose-complex-ops=false}"
_SCALARIZE = "func.func(torch-scalarize-shapes,canonicalize,cse)"
_TO_LINALG = "torch-backend-to-linalg-on-tensors-backend-pipeline"
READ = Job("", "")
CANONICALIZE = Job("canonicalize", "canonicalize")
REFINE = Job("torch-refine-shapes", _REFINE)
SIMPLIFY = Job("torch-simplify-shapes", f"{_REFINE},{_SCALARIZE}")
LOWER = Job("torch-to-linalg-pipeline", f"{_SCALARIZE},{_TO_LINALG}")
LOWER_EXPORT = Job(LOWER.ours, f"torchdynamo-export-to-torch-backend-pipeline,{LOWER.theirs}")
LOWER_ONNX = Job(LOWER.ours, f"torch-onnx-to-torch-backend-pipeline,{_TO_LINALG}")


def flags(pipeline: str) -> list[str]:
    return [f"--pass-pipeline=builtin.module({pipeline})"] if pipeline else []
