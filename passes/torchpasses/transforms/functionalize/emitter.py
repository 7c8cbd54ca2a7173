"""The emitter of the new body of a function. It knows what the analysis did of the old one."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import lru_cache

from xdsl.ir import Attribute, Block, Operation, Region, SSAValue

from torchdialect import ir
from torchdialect.ir.types import ContainerType
from torchdialect.ops.emitting import Emitter
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.values import map_leaves, without_elements
from torchdialect.symbolic import ShapeError
from torchpasses.analysis import Analysis
from torchpasses.support.casting import casts_between, refines


@lru_cache(maxsize=4096)
def value_type(type: Attribute) -> Attribute:
    """The type with a `!torch.vtensor` for each `!torch.tensor` in it."""
    if isinstance(type, ir.NonValueTensorType):
        return ir.vtensor(type.sizes, type.dtype)
    if isinstance(type, ContainerType) and ir.holds_mutable_tensor(type):
        return type.__class__(tuple(map(value_type, type.elements)))
    return type


class BodyEmitter(Emitter):
    def __init__(self, block: Block, analysis: Analysis, strict: bool) -> None:
        self.analysis = analysis
        self.rules = Evaluator(analysis.facts, strict=strict)
        """The `cx` that makes nothing."""
        super().__init__(block)

    def _rules_in(self, block: Block) -> Evaluator:
        return self.rules

    def enter(self, op: Operation) -> None:
        """Stand for an op of the old body: at its location, and with the facts that it met."""
        self.locate(op)
        self.analysis.facts.required.clear()
        if step := self.analysis.steps.get(op):
            self.analysis.facts.restore(step.before)

    def inside(self, block: Block) -> AbstractContextManager[None]:
        return self._cursor.inside(block)

    def copy(
        self,
        op: Operation,
        operands: Sequence[SSAValue],
        types: Sequence[Attribute] | None = None,
        regions: Sequence[Region] = (),
    ) -> Operation:
        """The op on other operands. By default it gives value tensors of its own types."""
        types = list(map(value_type, op.result_types)) if types is None else types
        new = ir.new_op(type(op), operands, types, dict(op.properties), regions, op)
        new.attributes = dict(op.attributes)
        self.insert(new)
        for old, result in zip(op.results, new.results, strict=False):
            self.stands_for(result, old)
        return new

    def stands_for(self, new: SSAValue, old: SSAValue) -> None:
        if old in self.analysis.values:
            self.assume(new, map_leaves(without_elements, self.analysis.values[old]))

    def same_sizes(self, new: SSAValue, old: SSAValue) -> SSAValue:
        """Note that a new tensor has the shape of another."""
        knowledge = self._cursor.knowledge
        knowledge.learn(new, without_elements(knowledge.of(old)))
        return new

    def cast(self, value: SSAValue, type: Attribute) -> SSAValue:
        """The value under another type, of which all stays known."""
        casts = casts_between(value.type, type)
        if casts is None:
            raise ShapeError("a {} cannot be a {}", value.type, type)
        for kind, step in casts:
            source, value = value, self._cursor.result(kind, [value], step)
            if refines(source.type, step):
                self.same_sizes(value, source)
        return value
