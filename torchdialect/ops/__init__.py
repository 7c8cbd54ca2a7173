"""The records of the built-in ops, a package for each family. Importing one defines them."""

from __future__ import annotations

from xdsl.ir import Operation

from torchdialect.ir import TorchOp, find_schema
from torchdialect.ops import (
    core_forms,
    creation,
    gradients,
    linear_algebra,
    losses,
    memory,
    movement,
    nn,
    pointwise,
    quantization,
    random,
    reductions,
    scalars,
    special,
    spectral,
)
from torchdialect.semantics.custom import CustomOp, custom_op_of
from torchdialect.semantics.record import RECORDS, Record

__all__ = [
    "built_in_records",
    "core_forms",
    "creation",
    "gradients",
    "kinds_with",
    "linear_algebra",
    "losses",
    "memory",
    "movement",
    "nn",
    "pointwise",
    "quantization",
    "random",
    "record_of",
    "reductions",
    "scalars",
    "special",
    "spectral",
    "synonyms",
]  # fmt: skip


def built_in_records() -> dict[str, Record]:
    """Every record by op."""
    return RECORDS


def kinds_with(field: str) -> frozenset[str]:
    """The built-in ops whose records set this field."""
    default = getattr(Record, field)
    return frozenset(kind for kind, each in RECORDS.items() if getattr(each, field) is not default)


def synonyms(kind: str) -> list[str]:
    """The ops that apply the record of this one to as many operands, itself included."""
    record, schema = RECORDS.get(kind), find_schema(kind)
    if record is None or schema is None:
        return [kind]
    shared = (find_schema(other) for other, each in RECORDS.items() if each is record)
    return [each.kind for each in shared if each and len(each.arguments) == len(schema.arguments)]


def record_of(op: Operation) -> Record | None:
    """The rules of an op, or None for an op that is only read, printed and left alone."""
    if not isinstance(op, TorchOp):
        return None
    if op.kind in CustomOp.kinds and (custom := custom_op_of(op)):
        return custom.record
    if op.kind == nn.flex.FLEX_ATTENTION:
        return nn.flex.FlexAttention(op)
    return RECORDS.get(op.kind)
