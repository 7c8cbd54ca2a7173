"""What is known about an op's operands from the few ops next to it.

It is first written down as a hashable description. A model repeats the same few situations many
times, so the rules run once for each description and never see the IR.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, TypeAlias

from xdsl.ir import Operation, OpResult, SSAValue

from torchdialect import ir
from torchdialect.ops import kinds_with, record_of
from torchdialect.ops.constants import MAX_ELEMENTS, can_compute_with
from torchdialect.semantics.declared import apply_op, value_of_constant, value_of_type
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.values import Unknown, Value
from torchdialect.symbolic import Shape, ShapeError, Undecided
from torchpasses.support.matching import constant_key, is_constant
from torchpasses.transforms.canonicalize.rewriter import Rewriter

Description: TypeAlias = tuple[Any, ...]

_MAX_ITEMS = 256
_DEPTH = 3
_LIST = "torch.prim.ListConstruct"
_SEEN_THROUGH = {_LIST} | {f"torch.{kind}" for kind in kinds_with("is_size_math")}


class _Constant:
    """One object stands for all equal constants, so that a description is quick to hash."""

    def __init__(self, op: Operation) -> None:
        self.value = value_of_constant(op)


class Describer:
    """A description is a tag, the value's place in `values`, and what else sets it apart."""

    def __init__(self) -> None:
        self.values: list[SSAValue] = []
        """Those that the last descriptions mention, constants aside."""
        self._constants: dict[Hashable, Description] = {}

    def describe_operands(self, r: Rewriter, op: Operation) -> list[Description]:
        self.values = []
        seen = self._constants
        return [seen.get(x) or self._describe(r, x, _DEPTH) for x in ir.operands_of(op)]

    def _describe(self, r: Rewriter, value: SSAValue, depth: int) -> Description:
        type, values, source = value.type, self.values, value.owner
        name = getattr(source, "name", "")
        if isinstance(source, ir.TorchOp) and is_constant(source) and self._learn(source):
            return self._constants[value]
        # The sizes of a mutable tensor may differ between two looks at it.
        if value in values and not isinstance(type, ir.NonValueTensorType):
            return "again", values.index(value)
        place = len(values)
        values.append(value)
        if depth and name in _SEEN_THROUGH and isinstance(source, Operation):
            operands, seen = ir.operands_of(source), self._constants
            is_stable = r.is_frozen(value) if isinstance(type, ir.ListType) else type is ir.INT
            if len(operands) <= _MAX_ITEMS and is_stable:
                inner = [seen.get(x) or self._describe(r, x, depth - 1) for x in operands]
                return name, place, type, *inner
        return "opaque", place, type

    def _learn(self, constant: Operation) -> bool:
        """False for a tensor whose elements we do not look at."""
        value, key = constant.results[0], constant_key(constant)
        if key not in self._constants:
            is_tensor = constant.name == "torch.vtensor.literal"
            if is_tensor and not can_compute_with(ir.literal_of(constant)):
                return False
            self._constants[key] = "constant", _Constant(constant)
        self._constants[value] = self._constants[key]
        return True


class DescriptionReader:
    """Turns descriptions into the values that rules take. `given` has them by place."""

    def __init__(self, values: list[SSAValue]) -> None:
        self.cx = Evaluator(limit=MAX_ELEMENTS)
        self.values = values
        self.given: dict[int, Value] = {}

    def read(self, description: Description) -> Value:
        tag, place = description[:2]
        if tag == "constant":
            return place.value
        if tag != "again":
            self.given[place] = self._read_new(tag, self.values[place], description[3:])
        return self.given[place]

    def _read_new(self, tag: str, value: SSAValue, inner: Description) -> Value:
        if tag == "opaque":
            return value_of_type(self.cx, value.type)
        assert isinstance(value, OpResult)
        operands = [self.read(each) for each in inner]
        if tag == _LIST:
            has_gaps = any(isinstance(x, Unknown) and x.kind != "float" for x in operands)
            return Unknown("value") if has_gaps else operands
        if isinstance(operands[0], Shape) and not all(isinstance(x, int) for x in operands[1:]):
            # Which dimension it asks for is not known.
            return self.cx.fresh_size()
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
