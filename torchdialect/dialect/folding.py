"""xDSL's interfaces for folding, which its `canonicalize` and its `Folder` ask."""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.dialect_interfaces.constant_materialization import ConstantMaterializationInterface
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.traits import ConstantLike, HasFolder

from torchdialect import ir

_CONSTANT_KINDS: dict[Attribute, str] = {
    ir.BOOL: "constant.bool",
    ir.DEVICE: "constant.device",
    ir.FLOAT: "constant.float",
    ir.INT: "constant.int",
    ir.NUMBER: "constant.number",
    ir.STR: "constant.str",
}


class FoldsByRecord(HasFolder):
    @classmethod
    def fold(cls, op: Operation) -> Sequence[SSAValue | Attribute] | None:
        if op.has_trait(ConstantLike):
            return [op.properties["value"]] if "value" in op.properties else None
        from torchdialect.ops.folding import fold  # The records load on first need.

        return fold(op)


class MakesConstants(ConstantMaterializationInterface):
    def materialize_constant(self, value: Attribute, type: Attribute) -> Operation | None:
        is_tensor = isinstance(type, ir.ValueTensorType)
        kind = "vtensor.literal" if is_tensor else _CONSTANT_KINDS.get(type)
        return ir.create(kind, (), [type], {"value": value}) if kind else None
