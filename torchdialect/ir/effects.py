"""Which ops must stay even when nothing uses their results, and what they may change."""

from __future__ import annotations

from functools import lru_cache

from xdsl.ir import Attribute, Operation
from xdsl.traits import (
    EffectInstance,
    IsTerminator,
    MemoryEffect,
    MemoryEffectKind,
    RecursiveMemoryEffect,
    is_side_effect_free,
)

from torchdialect.ir.attributes import constant_value
from torchdialect.ir.operation import CallByName, TorchOp
from torchdialect.ir.raw import walk
from torchdialect.ir.schema import Schema
from torchdialect.ir.types import (
    ANY,
    ContainerType,
    DictType,
    ListType,
    NnModuleType,
    NonValueTensorType,
)

# With one of these false or zero, a dropout, a norm or an attention is a plain function.
_SWITCHES = ("train", "training", "use_input_stats", "dropout_p")
_PURE = frozenset(["pure"])


def has_effects(op: Operation) -> bool:
    """Whether the op must stay although its results are unused. A terminator must."""
    if not op.regions:
        if isinstance(op, TorchOp) and op.structure.traits == _PURE:
            return False
        return _is_terminator(op) or _has_own_effects(op)
    return any(
        each.name != "torch.bind_symbolic_shape" and _has_own_effects(each) for each in walk(op)
    )


@lru_cache(maxsize=4096)
def is_mutable(type: Attribute) -> bool:
    """Whether a value of this type may be, or hold, something that an op can change."""
    if isinstance(type, NonValueTensorType | ListType | DictType | NnModuleType) or type is ANY:
        return True
    return isinstance(type, ContainerType) and any(map(is_mutable, type.elements))


def holds_mutable_tensor(type: Attribute) -> bool:
    if isinstance(type, ContainerType):
        return any(map(holds_mutable_tensor, type.elements))
    return isinstance(type, NonValueTensorType) or type is ANY


def _is_terminator(op: Operation) -> bool:
    if isinstance(op, TorchOp):
        return "terminator" in op.structure.traits
    return op.has_trait(IsTerminator)


def _has_own_effects(op: Operation) -> bool:
    if not isinstance(op, TorchOp):
        if op.regions:
            return not op.has_trait(RecursiveMemoryEffect, value_if_unregistered=False)
        return not is_side_effect_free(op)
    if not op.structure.traits.isdisjoint(("pure", "nested")):
        return False
    schema = op.schema
    if schema is None:
        return True
    if isinstance(op, CallByName) and not schema.has_effects:
        return False
    return schema.mutates or not _is_switched_off(op, schema)


def _is_switched_off(op: TorchOp, schema: Schema) -> bool:
    for argument, operand in zip(schema.arguments, op.operands, strict=False):
        if argument.name in _SWITCHES and isinstance(source := operand.owner, TorchOp):
            return source.kind in ("constant.bool", "constant.float") and not constant_value(source)
    return False


class EffectsByOperand(MemoryEffect):
    """Tells xDSL's passes that an otherwise pure op reads or allocates what is mutable."""

    @classmethod
    def get_effects(cls, op: Operation) -> set[EffectInstance]:
        effects = {
            EffectInstance(MemoryEffectKind.ALLOC, result)
            for result in op.results
            if is_mutable(result.type)
        }
        if any(map(is_mutable, op.operand_types)):
            effects.add(EffectInstance(MemoryEffectKind.READ))
        return effects
