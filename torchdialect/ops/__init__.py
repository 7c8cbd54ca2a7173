"""The records of the built-in ops, a package for each family. Importing one defines them."""

from __future__ import annotations

from xdsl.ir import Operation

from torchdialect.ir import TorchOp
from torchdialect.ops import (
    core_forms,
    creation,
    linear_algebra,
    movement,
    nn,
    pointwise,
    reductions,
    scalars,
)
from torchdialect.semantics.custom import CustomOp
from torchdialect.semantics.record import RECORDS, Record

__all__ = [
    "built_in_records", "core_forms", "creation", "linear_algebra", "movement", "nn", "pointwise",
    "record_of", "reductions", "scalars",
]  # fmt: skip


def built_in_records() -> dict[str, Record]:
    """Every record by op."""
    return RECORDS


def record_of(op: Operation) -> Record | None:
    """The rules of an op, or None for an op that is only read, printed and left alone."""
    if not isinstance(op, TorchOp):
        return None
    if isinstance(op.schema, CustomOp):
        return op.schema.record
    return RECORDS.get(op.kind)
