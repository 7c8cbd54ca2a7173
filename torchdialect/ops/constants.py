"""What a folder may compute with, and which values it may write back as constants."""

from __future__ import annotations

from math import prod
from typing import NamedTuple

from xdsl.ir import Attribute, Operation

from torchdialect import ir
from torchdialect.ops import record_of
from torchdialect.ops.creation.factories import Filled
from torchdialect.semantics.evaluator import SMALL
from torchdialect.semantics.record import Record
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import DType, Shape, Undecided

MAX_ELEMENTS = SMALL
"""The cap on a folded tensor, and on those that it is computed from. A splat has none."""


class FoldedTensor(NamedTuple):
    type: Attribute
    elements: Attribute


def can_compute_in(dtype: DType | None) -> bool:
    return dtype is not None and (
        dtype.kind == "bool" or (dtype.kind in ("int", "float") and dtype.bits >= 8)
    )


def can_compute_with(literal: ir.Literal | None) -> bool:
    if literal is None or not literal.available or not can_compute_in(literal.dtype):
        return False
    return literal.numel <= MAX_ELEMENTS or literal.is_splat


def defining_record(op: Operation) -> Record | None:
    """The op's record, unless what it computes is one of many results that would do."""
    record = record_of(op)
    return None if isinstance(record, Filled) and record.is_undefined else record


def folded_scalar(value: bool | int | float | str, type: Attribute) -> bool | int | float | str:
    """The value of a constant that can stand for a result of `type`. Raises `Undecided`."""
    if type is ir.NUMBER and isinstance(value, bool):
        return int(value)
    fits = not isinstance(value, int) or -(2**63) <= value < 2**63
    if fits and (type is ir.DEVICE or ir.is_subtype(ir.constant(value).results[0].type, type)):
        return value
    raise Undecided("no constant of the result's type holds the value")


def folded_tensor(value: Shape) -> FoldedTensor:
    """The parts of a literal that holds `value`, which is small or a splat. Raises `Undecided`."""
    if not isinstance(value, Tensor) or value.has_symbols or not can_compute_in(value.scalar_type):
        raise Undecided("the elements are not known")
    is_small = prod(value.extents) <= MAX_ELEMENTS
    elements = value.scalars() if is_small else value.reshaped(()).scalars()
    type = ir.vtensor(value.extents, value.dtype)
    return FoldedTensor(type, ir.dense(value.extents, value.dtype, elements))
