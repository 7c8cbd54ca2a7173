"""What is known about an op's operands from the few ops next to it.

It is first written down as a hashable description. A model repeats the same few situations many
times, so the rules run once for each description and never see the IR.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, TypeAlias

from xdsl.ir import Operation, OpResult, SSAValue

from torchdialect import ir
from torchdialect.ops import (
    Evaluator,
    Unknown,
    apply_op,
    record_of,
    value_of_constant,
    value_of_type,
)
from torchdialect.ops.evaluate import SMALL
from torchdialect.symbolic import ShapeError, Undecided
from torchdialect.symbolic.dtypes import DType
from torchpasses.canonicalize.rewriter import Rewriter, known_tensor
from torchpasses.rewriting import constant_key, is_constant

Description: TypeAlias = tuple[Any, ...]

MAX_ELEMENTS = SMALL
"""The cap on a folded tensor, and on those that it is computed from. A splat has none."""

_MAX_ITEMS = 256
_DEPTH = 3
_SEEN_THROUGH = frozenset(
    f"torch.aten.{name}"
    for name in ("size", "size.int", "sym_size.int", "numel", "add.int", "sub.int", "mul.int")
)


def can_compute_in(dtype: DType | None) -> bool:
    return dtype is not None and (
        dtype.kind == "bool" or dtype.bits >= {"int": 8, "float": 16}.get(dtype.kind, 999)
    )


class Describer:
    """Describes the operands of one op. `values` lists those that a description mentions."""

    def __init__(self, r: Rewriter) -> None:
        self.r = r
        self.values: list[SSAValue] = []

    def describe(self, value: SSAValue, depth: int = _DEPTH) -> Description:
        """A tag, the value's place in `values`, and what else tells it from others."""
        type, values = value.type, self.values
        # The sizes of a mutable tensor may differ between two looks at it.
        if value in values and not isinstance(type, ir.NonValueTensorType):
            return "again", values.index(value)
        place = len(values)
        values.append(value)
        source = value.op if isinstance(value, OpResult) else None
        if source is None:
            return "opaque", place, type
        if is_constant(source):
            key = _describe_constant(source)
            return ("opaque", place, type) if key is None else ("constant", place, key)
        is_list = source.name == "torch.prim.ListConstruct"
        if depth and (is_list or source.name in _SEEN_THROUGH):
            operands = ir.operands_of(source)
            if len(operands) <= _MAX_ITEMS and (type is ir.INT or self.r.is_frozen(value)):
                inner = [self.describe(operand, depth - 1) for operand in operands]
                return "list" if is_list else source.name, place, type, *inner
        return "opaque", place, type


def _describe_constant(op: Operation) -> Hashable | None:
    """None for a tensor whose elements we do not look at."""
    if op.name != "torch.vtensor.literal":
        return constant_key(op)
    literal = known_tensor(op.results[0])
    if literal is None or not can_compute_in(literal.dtype):
        return None
    return constant_key(op) if literal.numel <= MAX_ELEMENTS or literal.is_splat else None


class Reader:
    """Turns descriptions into the values that rules take. `given` has them by place."""

    def __init__(self, values: list[SSAValue]) -> None:
        self.cx = Evaluator(limit=MAX_ELEMENTS)
        self.values = values
        self.given: dict[int, Any] = {}

    def read(self, description: Description) -> Any:
        tag, place = description[:2]
        if tag != "again":
            self.given[place] = self._read_new(tag, self.values[place], description[3:])
        return self.given[place]

    def _read_new(self, tag: str, value: SSAValue, inner: Description) -> Any:
        if tag == "opaque":
            return value_of_type(self.cx, value.type)
        assert isinstance(value, OpResult)
        if tag == "constant":
            return value_of_constant(value.op)
        operands = [self.read(each) for each in inner]
        if tag == "list":
            has_gaps = any(isinstance(x, Unknown) and x.kind != "float" for x in operands)
            return Unknown("value") if has_gaps else operands
        # The op may die with the fold, so what it requires must not become a fact.
        version, record = self.cx.facts.version, record_of(value.op)
        try:
            if record is not None:
                return apply_op(self.cx, value.op, record, operands)[0]
        except (ShapeError, Undecided):
            pass
        finally:
            self.cx.facts.restore(version)
        return value_of_type(self.cx, value.type)
