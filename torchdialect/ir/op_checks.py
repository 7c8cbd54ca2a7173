"""What makes one torch op valid. Sizes that do not fit an op's meaning are left to the passes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import cast

from xdsl.dialects.builtin import (
    DYNAMIC_INDEX,
    AffineMapAttr,
    ArrayAttr,
    TensorType,
    UnrankedTensorType,
)
from xdsl.ir import Attribute, Region
from xdsl.utils.exceptions import VerifyException

from torchdialect.ir import types
from torchdialect.ir.constraints import accepts, accepts_attribute, describe, spread
from torchdialect.ir.elements import dtype_of
from torchdialect.ir.literals import ElementsAttr
from torchdialect.ir.operation import TorchOp
from torchdialect.ir.raw import operands_of, type_of

# The op that ends each region. `torch.operator` takes any terminator.
TERMINATORS = {
    "prim.If": ("prim.If.yield", "prim.If.yield"),
    "prim.Loop": ("prim.Loop.condition",),
    "shape.calculate": ("shape.calculate.yield", "shape.calculate.yield.shapes"),
    "dtype.calculate": ("dtype.calculate.yield", "dtype.calculate.yield.dtypes"),
    "nn_module": ("nn_module_terminator",),
    "class_type": ("class_type_terminator",),
    "global_slot.module_initializer": ("initialize.global_slots",),
}
_PARENTS = {end: parent for parent, ends in TERMINATORS.items() for end in ends} | {
    "slot": "nn_module",
    "attr": "class_type",
    "method": "class_type",
    "operator_terminator": "operator",
}


def check_op(op: TorchOp) -> None:
    """Raise a VerifyException whose message continues "'torch.x' op "."""
    structure = op.structure
    _check_types(type(op), tuple(map(type_of, operands_of(op))), tuple(map(type_of, op.results)))
    if structure.attributes or op.properties:
        _check_attributes(op)
    if structure.regions is not None and len(op.regions) != len(structure.regions):
        raise VerifyException(f"needs {len(structure.regions)} regions, but has {len(op.regions)}")
    if rule := OP_RULES.get(op.name):
        rule(op)


def _require(holds: object, message: str) -> None:
    if not holds:
        raise VerifyException(message)


@lru_cache(maxsize=1 << 14)
def _check_types(
    cls: type[TorchOp], operands: tuple[Attribute, ...], results: tuple[Attribute, ...]
) -> None:
    sides = zip(("operand", "result"), cls.structure.signature, (operands, results), strict=True)
    for side, constraints, given in sides:
        wanted = spread(constraints, len(given))
        if wanted is None:
            fixed = [each for each in constraints if not each.endswith("...")]
            count = f"{'at least ' * (len(fixed) < len(constraints))}{len(fixed)}"
            plural = "s" * (len(fixed) != 1)
            raise VerifyException(f"expected {count} {side}{plural}, but found {len(given)}")
        if "aten." in cls.name:  # torch-mlir's importer leaves in-place ops on value tensors.
            wanted = tuple(each.replace("tensor", "Tensor") for each in wanted)
        for index, (constraint, type) in enumerate(zip(wanted, given, strict=True)):
            if not accepts(constraint, type):
                problem = f"{side} #{index} must be {describe(constraint)}, but got '{type}'"
                raise VerifyException(problem)
    if rule := _TYPE_RULES.get(cls.name):
        rule(operands, *results)


def _check_attributes(op: TorchOp) -> None:
    wanted = op.structure.attributes
    for name in op.properties:
        if name not in wanted:
            raise VerifyException(f"has no property '{name}'")
    for name, constraint in wanted.items():
        value = op.properties.get(name)
        if value is None:
            _require(constraint.endswith("?"), f"requires attribute '{name}'")
        elif not accepts_attribute(constraint.rstrip("?"), value):
            raise VerifyException(f"attribute '{name}' must be of kind {constraint.rstrip('?')}")


def _listed(given: Sequence[Attribute]) -> str:
    return f"({', '.join(map(str, given))})"


def _list_construct(items: Sequence[Attribute], result: types.ListType) -> None:
    for item in items:
        _require(types.is_subtype(item, result.element), f"cannot put '{item}' in a '{result}'")


def _tuple_construct(items: Sequence[Attribute], result: types.TupleType) -> None:
    fits = types.is_subtype(types.tuple_of(*items), result)
    _require(fits, f"cannot make a '{result}' of {_listed(items)}")


def _dict_construct(items: Sequence[Attribute], result: types.DictType) -> None:
    _require(len(items) % 2 == 0, "needs as many keys as values")
    for index, item in enumerate(items):
        wanted = result.elements[2 * index // len(items)]
        _require(types.is_subtype(item, wanted), f"cannot put '{item}' in a '{result}'")


def _cast(fits: Callable[..., bool]) -> Callable[..., None]:
    def check(operands: Sequence[Attribute], result: Attribute) -> None:
        problem = f"operand type '{operands[0]}' and result type '{result}' are cast incompatible"
        _require(fits(operands[0], result), problem)

    return check


def _same_tensor(a: types.TensorType, b: types.TensorType) -> bool:
    return a.sizes == b.sizes and a.dtype is b.dtype


def _mirrors(torch: types.TensorType, builtin: TensorType | UnrankedTensorType) -> bool:
    """Whether a builtin tensor type matches a torch one in all but the sign of integers."""
    sizes = None
    if isinstance(builtin, TensorType):
        sizes = tuple(None if size == DYNAMIC_INDEX else size for size in builtin.get_shape())
    dtype, wanted = dtype_of(builtin.element_type), torch.dtype
    if dtype and wanted and dtype is not wanted:
        are_integers = {dtype.kind, wanted.kind} <= {"int", "bool", "quantized"}
        return sizes == torch.sizes and are_integers and dtype.bits == wanted.bits
    return sizes == torch.sizes


def _overwrite(operands: Sequence[types.TensorType]) -> None:
    _require(_same_tensor(*operands), "needs two tensors of the same sizes and dtype")


_TYPE_RULES: dict[str, Callable[..., None]] = {
    "torch.prim.ListConstruct": _list_construct,
    "torch.prim.TupleConstruct": _tuple_construct,
    "torch.prim.DictConstruct": _dict_construct,
    "torch.derefine": _cast(types.is_subtype),
    "torch.prim.unchecked_cast": _cast(lambda a, b: types.is_subtype(b, a)),
    "torch.tensor_static_info_cast": _cast(types.can_cast),
    "torch.copy.to_tensor": _cast(_same_tensor),
    "torch.copy.to_vtensor": _cast(_same_tensor),
    "torch.overwrite.tensor.contents": _overwrite,
    "torch_c.to_builtin_tensor": _cast(_mirrors),
    "torch_c.from_builtin_tensor": _cast(lambda a, b: _mirrors(b, a)),
}


def _literal(op: TorchOp) -> None:
    stored = cast(TensorType, cast(ElementsAttr, op.properties["value"]).type)
    declared = cast(types.TensorType, op.results[0].type)
    is_text = str(stored.element_type) == getattr(declared.dtype, "mlir", None) == "!torch.str"
    dtype = declared.dtype if is_text else dtype_of(stored.element_type)
    held = declared.like(stored.get_shape(), dtype)
    exact = isinstance(declared, types.ValueTensorType)
    if dtype is None or not (held is declared if exact else types.can_cast(held, declared)):
        raise VerifyException(f"holds a '{stored}', which does not fit its type '{declared}'")


def _binding(op: TorchOp) -> None:
    expressions = cast(AffineMapAttr, op.properties["shape_expressions"])
    symbols = operands_of(op)[1:]
    if expressions.data.num_symbols != len(symbols):
        count = expressions.data.num_symbols
        raise VerifyException(f"has {len(symbols)} symbols, but its affine map takes {count}")
    for symbol in symbols:
        if getattr(symbol.owner, "name", None) != "torch.symbolic_int":
            raise VerifyException("shape symbol must be produced by a torch.symbolic_int")


def _ends(op: TorchOp) -> list[TorchOp]:
    ends = []
    for region, kind in zip(op.regions, TERMINATORS[op.kind], strict=True):
        _require(len(region.blocks) == 1, "needs one block in each region")
        end = region.block.last_op
        if not isinstance(end, TorchOp) or end.kind != kind:
            raise VerifyException(f"has a region that does not end with 'torch.{kind}'")
        ends.append(end)
    return ends


def _require_same(what: str, given: Sequence[Attribute], wanted: Sequence[Attribute]) -> None:
    if tuple(given) != tuple(wanted):
        raise VerifyException(f"{what} {_listed(given)}, where {_listed(wanted)} is needed")


def _takes(region: Region, wanted: Sequence[Attribute]) -> None:
    _require_same("has a block that takes", region.block.arg_types, wanted)


def _branch(op: TorchOp) -> None:
    for region, end in zip(op.regions, _ends(op), strict=True):
        _takes(region, ())
        _require_same("yields", end.operand_types, op.result_types)


def _loop(op: TorchOp) -> None:
    (end,) = _ends(op)
    _takes(op.regions[0], (types.INT, *op.result_types))
    _require_same("starts with", op.operand_types[2:], op.result_types)
    _require_same("yields", end.operand_types[1:], op.result_types)


def _calculate(op: TorchOp) -> None:
    body, calculation = _ends(op)
    _require_same("yields", body.operand_types, op.result_types)
    _require(len(calculation.operands) == len(op.results), "needs one calculation for each result")


def _slots(op: TorchOp) -> None:
    names = cast(ArrayAttr, op.properties["slotSymNames"])
    _require(len(names) == len(op.operands), "needs one value for each slot")
    _require(all(accepts_attribute("symbol", name) for name in names), "needs symbols as slots")
    _has_parent(op)


def _has_parent(op: TorchOp) -> None:
    wanted, parent = f"torch.{_PARENTS[op.kind]}", op.parent_op()
    _require(parent is not None and parent.name == wanted, f"expects parent op '{wanted}'")


OP_RULES: dict[str, Callable[[TorchOp], object]] = {
    **{f"torch.{kind}": _ends for kind in TERMINATORS},
    **{f"torch.{kind}": _has_parent for kind in _PARENTS},
    "torch.vtensor.literal": _literal,
    "torch.tensor.literal": _literal,
    "torch.bind_symbolic_shape": _binding,
    "torch.prim.If": _branch,
    "torch.prim.Loop": _loop,
    "torch.shape.calculate": _calculate,
    "torch.dtype.calculate": _calculate,
    "torch.initialize.global_slots": _slots,
}
