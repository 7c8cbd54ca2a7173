"""The records of the built-in ops, a package for each family. Importing one defines them.

Those that `rare.py` lists are loaded on first need.
"""

from __future__ import annotations

from collections.abc import Mapping

from xdsl.ir import Operation

from torchdialect.ir import TorchOp, find_schema
from torchdialect.ops import (
    core_forms,
    creation,
    linear_algebra,
    memory,
    movement,
    nn,
    pointwise,
    random,
    reductions,
    scalars,
)
from torchdialect.semantics.custom import CustomOp, custom_op_of
from torchdialect.semantics.record import RECORDS, Record

__all__ = [
    "built_in_records",
    "core_forms",
    "creation",
    "has_field",
    "is_rare",
    "kinds_with",
    "linear_algebra",
    "memory",
    "movement",
    "nn",
    "pointwise",
    "random",
    "record_of",
    "reductions",
    "scalars",
    "synonyms",
]  # fmt: skip


def _load_rare() -> None:
    import torchdialect.ops.rare  # noqa: F401


RECORDS.load_rest = _load_rare
_COMMON = frozenset(RECORDS.loaded)


def built_in_records() -> Mapping[str, Record]:
    """Every record by op."""
    return RECORDS


def is_rare(kind: str) -> bool:
    """Whether the op's record is one of those that are loaded on first need."""
    return kind not in _COMMON and kind in RECORDS


def has_field(kind: str, field: str) -> bool:
    """Whether the op has a built-in record that sets this field."""
    return getattr(RECORDS.get(kind, Record), field) is not getattr(Record, field)


def kinds_with(field: str) -> frozenset[str]:
    """The built-in ops whose records set this field, which no rare one may set."""
    default, records = getattr(Record, field), RECORDS.loaded.items()
    return frozenset(kind for kind, each in records if getattr(each, field) is not default)


def synonyms(kind: str) -> list[str]:
    """The ops that apply the record of this one to as many operands, itself included."""
    record, schema = RECORDS.get(kind), find_schema(kind)
    if record is None or schema is None:
        return [kind]
    shared = [find_schema(other) for other, each in RECORDS.loaded.items() if each is record]
    return [each.kind for each in shared if each and len(each.arguments) == len(schema.arguments)]


def record_of(op: Operation) -> Record | None:
    """The rules of an op, or None for an op that is only read, printed and left alone."""
    if not isinstance(op, TorchOp):
        return None
    kind = op.kind
    if kind in CustomOp.kinds and (custom := custom_op_of(op)):
        return custom.record
    if kind == nn.flex.FLEX_ATTENTION:
        return nn.flex.FlexAttention(op)
    return RECORDS.loaded.get(kind) or (RECORDS.get(kind) if op.schema else None)
