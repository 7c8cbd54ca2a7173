"""Whether the types of a `torch.operator` are those of a schema. No verifier asks that."""

from __future__ import annotations

from functools import cache

from xdsl.ir import Attribute, Operation

from torchdialect.ir import types
from torchdialect.ir.schema import Schema

_NUMBERS = (types.BoolType, types.IntType, types.FloatType, types.NumberType)
_CLASSES: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(["int", "ScalarType", "Layout", "MemoryFormat"], (types.IntType,)),
    **dict.fromkeys(["float", "complex", "Scalar"], _NUMBERS),
    "bool": (types.BoolType,),
    "Tensor": (types.TensorType,),
    "str": (types.StringType,),
    "Device": (types.DeviceType, types.StringType),
    "Generator": (types.GeneratorType,),
    "Dict": (types.DictType,),
}
"""What may stand for a type of the schemas. Any other, such as `t`, takes everything."""


def misfit(op: Operation, schema: Schema) -> str | None:
    """Why the op is no call of the schema, or None if it is one."""
    if not schema.fits(len(op.operands), len(op.results)):
        return f"its operands and results are not those of {schema}"
    if "variadic" in schema.tags:
        return None
    for position, (argument, operand) in enumerate(zip(schema.arguments, op.operands, strict=True)):
        # As in PyTorch, a number may stand for the second tensor of `add` and its kind.
        is_wrapped = position and "pointwise" in schema.tags and isinstance(operand.type, _NUMBERS)
        wanted = "Scalar" if is_wrapped and argument.type == "Tensor" else argument.type
        if not _admits(wanted, operand.type):
            return f"its operand '{argument.name}' is a {operand.type}, not {argument.type}"
    for each, result in zip(schema.returns, op.results, strict=True):
        # A declared kind of number wins, and an exporter writes none for an undefined tensor.
        wanted = "Scalar" if each.type in ("int", "bool") else each.type
        if not _admits(f"{wanted}?", result.type):
            return f"it gives {each.type}, not a {result.type}"
    return None


@cache
def _admits(wanted: str, type: Attribute) -> bool:
    if isinstance(type, types.UnionType):
        return all(_admits(wanted, each) for each in type.elements)
    if wanted.endswith("?"):
        held = type.element if isinstance(type, types.OptionalType) else type
        return held is types.NONE or _admits(wanted[:-1], held)
    if wanted.endswith("[]"):
        return isinstance(type, types.ListType) and _admits(wanted[:-2], type.element)
    return isinstance(type, _CLASSES.get(wanted.partition("(")[0], Attribute))
