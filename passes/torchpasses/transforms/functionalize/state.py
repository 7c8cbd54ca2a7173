"""What stands for each value of the old body while the new one is written."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from xdsl.ir import Attribute, Block, Operation, SSAValue

from torchdialect import ir
from torchdialect.ir.types import ContainerType
from torchdialect.semantics.layouts import Layout, row_major
from torchdialect.semantics.values import leaves
from torchdialect.symbolic import Undecided
from torchpasses.analysis import Analysis
from torchpasses.support.aliasing import Memo
from torchpasses.support.casting import accepts, refines
from torchpasses.transforms.functionalize.emitter import BodyEmitter, value_type
from torchpasses.transforms.functionalize.places import Memory, Place, Storage, Variable

Held: TypeAlias = "SSAValue | Variable | list[Held]"
"""A value with no tensor in it, a tensor, or the items of a tuple or of a list that is frozen."""


@lru_cache(maxsize=4096)
def holds_tensors(type: Attribute) -> bool:
    if isinstance(type, ContainerType):
        return any(map(holds_tensors, type.elements))
    return isinstance(type, ir.TensorType) or type is ir.ANY


def places_in(held: Held | Sequence[Held]) -> list[Place]:
    return [each.place for each in leaves(held) if isinstance(each, Variable)]


class Rebuild(ABC):
    def __init__(self, analysis: Analysis, strict: bool, slots: Mapping[str, bool]) -> None:
        """`slots` says of each global slot with mutable tensors whether any op sets it."""
        self.body = Block()
        self.b = BodyEmitter(self.body, analysis, strict)
        self.memory = Memory(self.b, self.body)
        self.held: dict[SSAValue, Held] = {}
        self.slots = {name: Storage() for name in slots}
        self.reset_slots = {name for name, is_set in slots.items() if is_set}
        self.frozen_lists: Memo = {}

    @abstractmethod
    def rebuild(self, ops: Sequence[Operation]) -> None:
        """Write each op anew. The handler of an op with regions comes back here."""

    def define(self, op: Operation, old: SSAValue, new: SSAValue, *sources: Place) -> None:
        """Let `new` stand for `old`. Its tensors are new, or else those of the sources."""
        self.b.stands_for(new, old)
        is_plain = not holds_tensors(new.type)
        self.held[old] = new if is_plain else self.memory.allocate(op, new, None, *sources)

    def define_row_major(self, op: Operation, old: SSAValue, new: SSAValue) -> None:
        self.define(op, old, new)
        if isinstance(variable := self.held[old], Variable):
            variable.place.layout = self.row_major(new)

    def row_major(self, x: SSAValue) -> Layout | None:
        if not isinstance(x.type, ir.TensorType) or not (term := self.b.term(x)).is_ranked:
            return None
        return row_major(self.b.rules, term.sym_sizes)

    def variable(self, old: SSAValue) -> Variable:
        held = self.held[old]
        if not isinstance(held, Variable):
            raise Undecided("an operand is no tensor")
        return held

    def operands(self, op: Operation) -> list[SSAValue]:
        """As they are by now, and of their own types where the op needs that."""
        return [self.operand(op, each) for each in ir.operands_of(op)]

    def operand(self, op: Operation, old: SSAValue) -> SSAValue:
        type = value_type(old.type)
        value = self.value(op, self.held[old], type)
        is_tensor = isinstance(type, ir.TensorType | ir.OptionalType)
        if is_tensor and refines(value.type, type) and accepts(op, value.type):
            return value
        return self.b.cast(value, type)

    def value(self, op: Operation, held: Held, type: Attribute) -> SSAValue:
        """What `op` gets for it. `type` is that to give to a container."""
        if isinstance(held, Variable):
            return self.memory.read(op, held.place)
        if not isinstance(held, list):
            return held
        type = type.element if isinstance(type, ir.OptionalType) else type
        assert isinstance(type, ir.ListType | ir.TupleType)
        is_list = isinstance(type, ir.ListType)
        items = []
        for item, slot in zip(held, type.elements * (len(held) if is_list else 1), strict=True):
            value = self.value(op, item, slot)
            items.append(value if ir.is_subtype(value.type, slot) else self.b.cast(value, slot))
        kind = "prim.ListConstruct" if is_list else "prim.TupleConstruct"
        return self.b.insert(ir.create(kind, items, [type], like=op)).results[0]
