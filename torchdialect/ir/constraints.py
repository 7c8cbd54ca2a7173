"""The constraints that a `Signature` names, as torch-mlir's verifier applies them.

`Tensor` is any tensor, `tensor` a mutable one and `vtensor` a value. `T[]` is a list of `T`, and
`T?` is `T`, `!torch.none` or any optional.
"""

from __future__ import annotations

from functools import cache

from xdsl.dialects import builtin
from xdsl.ir import Attribute, TypeAttribute

from torchdialect.ir import types
from torchdialect.ir.assembly.opaque import OpaqueElements
from torchdialect.ir.attributes import from_attribute

EXACT_TYPES: dict[str, Attribute] = {
    **{each.name.removeprefix("torch."): each for each in types.PLAIN_TYPES},
    **{"None": types.NONE, "i1": builtin.i1, "i64": builtin.i64, "f64": builtin.f64},
}
"""The constraints that only one type meets, so that the text can leave it out."""

_Classes = type | tuple[type, ...]

_CLASSES: dict[str, tuple[_Classes, str]] = {
    "Tensor": (types.TensorType, "a tensor"),
    "tensor": (types.NonValueTensorType, "a !torch.tensor"),
    "vtensor": (types.ValueTensorType, "a !torch.vtensor"),
    "list": (types.ListType, "a list"),
    "tuple": (types.TupleType, "a tuple"),
    "dict": (types.DictType, "a dict"),
    "Module": (types.NnModuleType, "a !torch.nn.Module"),
    "Any": (types.TorchType, "a torch type"),
    "Scalar": (types.TorchType, "a number"),
    "builtin": ((builtin.TensorType, builtin.UnrankedTensorType), "a builtin tensor"),
}

_ATTRIBUTE_CLASSES: dict[str, _Classes] = {
    "str": builtin.StringAttr,
    "symbol": builtin.SymbolRefAttr,
    "unit": builtin.UnitAttr,
    "array": builtin.ArrayAttr,
    "map": builtin.AffineMapAttr,
    "elements": (builtin.DenseIntOrFPElementsAttr, builtin.DenseResourceAttr, OpaqueElements),
    "type": TypeAttribute,
}


@cache
def accepts(constraint: str, type: Attribute) -> bool:
    if constraint.endswith("?"):
        is_optional = type is types.NONE or isinstance(type, types.OptionalType)
        return is_optional or accepts(constraint[:-1], type)
    if constraint.endswith("[]"):
        return isinstance(type, types.ListType) and accepts(constraint[:-2], type.element)
    if constraint == "Scalar":
        return type is types.BOOL or types.is_subtype(type, types.NUMBER)
    if constraint in EXACT_TYPES:
        return type == EXACT_TYPES[constraint]
    return isinstance(type, _CLASSES[constraint][0])


def describe(constraint: str) -> str:
    if constraint.endswith("?"):
        return f"{describe(constraint[:-1])}, or none"
    if constraint.endswith("[]"):
        return f"a list in which each item is {describe(constraint[:-2])}"
    return str(EXACT_TYPES.get(constraint) or _CLASSES[constraint][1])


def spread(constraints: tuple[str, ...], count: int) -> tuple[str, ...] | None:
    """One constraint for each of `count` values, or None if that many are not allowed."""
    if constraints and constraints[-1].endswith("..."):
        fixed = constraints[:-1]
        constraints = fixed + (constraints[-1].removesuffix("..."),) * (count - len(fixed))
    return constraints if len(constraints) == count else None


def accepts_attribute(constraint: str, value: Attribute) -> bool:
    if constraint in _ATTRIBUTE_CLASSES:
        return isinstance(value, _ATTRIBUTE_CLASSES[constraint])
    if not isinstance(value, builtin.IntegerAttr | builtin.FloatAttr):
        return False
    found = type(from_attribute(value))
    if found is bool or getattr(value.type, "bitwidth", None) != 64:
        return found is bool and constraint == "bool"
    return constraint in ("number", "integer" if found is int else "float")
