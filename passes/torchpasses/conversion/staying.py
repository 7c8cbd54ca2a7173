"""Ops that stay as they are: those of other dialects, and in a partial lowering unknown ones.

Their operands go back to torch types through `torch_c` casts, and their results come over again.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from xdsl.ir import Attribute, Operation, Region, SSAValue

from torchdialect import ir
from torchdialect.semantics.declared import static_type
from torchdialect.semantics.values import Unknown
from torchdialect.symbolic import Shape
from torchdialect.symbolic.dtypes import BOOL, F64, S64
from torchdialect.targets.build import scalar_type
from torchpasses.analysis import Step
from torchpasses.conversion.boundary import Foreign, adopt, export, is_builtin, types_of
from torchpasses.conversion.linalg.builder import Element, LoweredTensor
from torchpasses.conversion.structure import Handler

if TYPE_CHECKING:
    from torchpasses.conversion.function import FunctionLowering

_SCALARS: dict[Attribute, Any] = {ir.INT: S64, ir.FLOAT: F64, ir.BOOL: BOOL}
_GLUE = (
    *("torch_c.", "constant.", "tensor_static_info_cast", "derefine"),
    *("prim.ListConstruct", "prim.TupleConstruct"),
)


def is_glue(op: Operation) -> bool:
    """Whether it is of a kind that we put around an op that stays."""
    return ir.kind_of(op).startswith(_GLUE)


def keep(f: FunctionLowering, op: Operation, step: Step) -> None:
    pairs = zip(ir.operands_of(op), step.operands, strict=True)
    operands = [give_back(f, operand, known) for operand, known in pairs]
    regions = [_region(f, region) for region in op.regions]
    copy = ir.new_op(type(op), operands, op.result_types, dict(op.properties), regions, op)
    copy.attributes = dict(op.attributes)
    f.b.keep(f.b.place(copy))
    for old, new in zip(op.results, copy.results, strict=True):
        take_back(f, old, new)


def _region(f: FunctionLowering, region: Region) -> Region:
    if len(region.blocks) != 1:
        captured = {
            operand: give_back(f, operand, f.analysis.value(operand))
            for op in region.walk()
            for operand in op.operands
            if not region.is_ancestor(operand.owner)
        }
        region.clone_into(copy := Region(), value_mapper=captured)
        return copy
    *body, last = ir.ops_in(region.block) or [None]  # type: ignore[list-item]
    with f.region(region.block.arg_types) as arguments:
        for old, new in zip(region.block.args, arguments, strict=True):
            take_back(f, old, new)
        f.lower_ops(body)
        if last is not None:
            keep(f, last, f.analysis.step(last))
        return f.b.close()


def _create(
    f: FunctionLowering, kind: str, operands: Sequence[SSAValue], type: Attribute
) -> SSAValue:
    return f.b.place(ir.create(kind, operands, (type,), like=f.b.origin)).results[0]


def take_back(f: FunctionLowering, old: SSAValue, new: SSAValue) -> None:
    """Have the lowered ops after this point use `new`, which still has the type of `old`."""
    known = f.analysis.value(old)
    if new.type in _SCALARS:
        (type,) = types_of(known)
        new = _create(f, f"torch_c.to_{type}", (new,), type)
    elif (
        isinstance(new.type, ir.ValueTensorType) and isinstance(known, Shape) and is_builtin(known)
    ):
        if (precise := static_type(known, new.type)) is not new.type:
            new = _create(f, "tensor_static_info_cast", (new,), precise)
        new = _create(f, "torch_c.to_builtin_tensor", (new,), *types_of(known))
    else:
        f.values[old] = Foreign(new)
        return
    f.values[old] = adopt(f.b, known, iter([new]))


def give_back(f: FunctionLowering, old: SSAValue, known: Any) -> SSAValue:
    """The value of `old` in its own type."""
    held = f.values.get(old)
    if isinstance(held, Foreign):
        return held.value
    if isinstance(old.owner, Operation) and ir.kind_of(old.owner).startswith("constant."):
        return f.b.place(old.owner.clone()).results[0]
    value = _torch_value(
        f, held if isinstance(known, Unknown) else f.realize(known, held), old.type
    )
    if value.type is old.type:
        return value
    kind = "tensor_static_info_cast" if isinstance(old.type, ir.TensorType) else "derefine"
    return _create(f, kind, (value,), old.type)


def _torch_value(f: FunctionLowering, value: Any, type: Attribute) -> SSAValue:
    b = f.b
    if isinstance(value, LoweredTensor):
        precise = static_type(value, ir.vtensor(None, None))
        return _create(f, "torch_c.from_builtin_tensor", export(b, value, types_of(value)), precise)
    if isinstance(value, list | tuple):
        type = type.element if isinstance(type, ir.OptionalType) else type
        is_list = isinstance(type, ir.ListType)
        inner = [type.element] * len(value) if is_list else type.elements  # type: ignore[attr-defined]
        items = list(map(_torch_value, [f] * len(value), value, inner))
        return _create(f, "prim.ListConstruct" if is_list else "prim.TupleConstruct", items, type)
    if value is None or isinstance(value, int | float | str):
        return b.place(ir.constant(value, b.origin)).results[0]
    scalar: Element = b.scalar(value)
    type = ir.FLOAT if scalar.dtype.is_float else ir.BOOL if scalar.dtype is BOOL else ir.INT
    dtype = _SCALARS[type]
    return _create(f, f"torch_c.from_{scalar_type(dtype)}", (b.cast(scalar, dtype).value,), type)


def _to_builtin(f: FunctionLowering, op: Operation, step: Step) -> None:
    (value,) = export(f.b, f.operands(op)[0], op.result_types)
    f.values[op.results[0]] = Foreign(value)


def _from_builtin(f: FunctionLowering, op: Operation, step: Step) -> None:
    known = f.analysis.value(op.results[0])
    f.values[op.results[0]] = adopt(f.b, known, iter([f.values[op.operands[0]].value]))


HANDLERS: dict[str, Handler] = {
    f"torch_c.{way}_{what}": handler
    for way, handler in (("to", _to_builtin), ("from", _from_builtin))
    for what in ("builtin_tensor", "i1", "i64", "f64")
}
