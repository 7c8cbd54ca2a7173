"""Ops that stay as they are: those of other dialects, and in a partial lowering unknown ones.

Their operands go back to torch types through `torch_c` casts, and their results come over again.
"""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.ir import Attribute, Operation, Region, SSAValue

from torchdialect import ir
from torchdialect.ir.structure import STRUCTURE
from torchdialect.semantics.declared import static_type
from torchdialect.semantics.values import Unknown, Value
from torchdialect.symbolic import DType, Shape
from torchdialect.symbolic.dtypes import BOOL, F64, S64
from torchdialect.targets.build import scalar_type
from torchpasses.analysis import Step
from torchpasses.conversion.boundary import Foreign, adopt, export, is_builtin, types_of
from torchpasses.conversion.linalg.builder import Lowered, LoweredTensor, Unsupported, as_number
from torchpasses.conversion.state import FunctionState, Handler

_SCALARS: dict[Attribute, DType] = {ir.INT: S64, ir.FLOAT: F64, ir.BOOL: BOOL}
_GLUE = (
    *("torch_c.", "constant.", "tensor_static_info_cast", "derefine"),
    *("prim.ListConstruct", "prim.TupleConstruct"),
)


def is_glue(op: Operation) -> bool:
    """Whether it is of a kind that we put around an op that stays."""
    return ir.kind_of(op).startswith(_GLUE)


def keep(f: FunctionState, op: Operation, step: Step) -> None:
    pairs = zip(ir.operands_of(op), step.operands, strict=True)
    operands = [give_back(f, operand, known) for operand, known in pairs]
    regions = [_region(f, region) for region in op.regions]
    copy = ir.new_op(type(op), operands, op.result_types, dict(op.properties), regions, op)
    copy.attributes = dict(op.attributes)
    f.b.keep(f.b.place(copy))
    for old, new in zip(op.results, copy.results, strict=True):
        take_back(f, old, new)


def _region(f: FunctionState, region: Region) -> Region:
    if len(region.blocks) != 1:
        captured = {
            operand: give_back(f, operand, f.analysis.value(operand))
            for op in region.walk()
            for operand in op.operands
            if not region.is_ancestor(operand.owner)
        }
        region.clone_into(copy := Region(), value_mapper=captured)
        return copy
    ops = ir.ops_in(region.block)
    with f.region(region.block.arg_types) as arguments:
        for old, new in zip(region.block.args, arguments, strict=True):
            take_back(f, old, new)
        if ops:
            *body, last = ops
            f.lower_ops(body)
            keep(f, last, f.analysis.step(last))
        return f.b.close()


def _create(f: FunctionState, kind: str, operands: Sequence[SSAValue], type: Attribute) -> SSAValue:
    return f.b.place(ir.create(kind, operands, (type,), like=f.b.origin)).results[0]


def take_all(
    f: FunctionState,
    olds: Sequence[SSAValue],
    types: list[list[Attribute]],
    news: Sequence[SSAValue],
) -> None:
    """Let the new values, whose types come in one group for each old value, stand for them."""
    pending = iter(news)
    for old, group in zip(olds, types, strict=True):
        if group == [old.type]:
            take_back(f, old, next(pending))
        else:
            f.values[old] = adopt(f.b, f.analysis.value(old), pending)


def take_back(f: FunctionState, old: SSAValue, new: SSAValue) -> None:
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


def give_back(f: FunctionState, old: SSAValue, known: Value) -> SSAValue:
    """The value of `old` in its own type."""
    held = f.values.get(old)
    if isinstance(held, Foreign):
        return held.value
    if isinstance(old.owner, Operation) and ir.kind_of(old.owner).startswith("constant."):
        return f.b.place(old.owner.clone()).results[0]
    lowered = held if isinstance(known, Unknown) else f.realize(known, held)
    value = _torch_value(f, lowered, old.type)
    if value.type is old.type:
        return value
    kind = "tensor_static_info_cast" if isinstance(old.type, ir.TensorType) else "derefine"
    return _create(f, kind, (value,), old.type)


def _torch_value(f: FunctionState, value: Lowered, type: Attribute) -> SSAValue:
    b = f.b
    if isinstance(value, LoweredTensor):
        precise = static_type(value, ir.vtensor(None, None))
        return _create(f, "torch_c.from_builtin_tensor", export(b, value, types_of(value)), precise)
    if isinstance(value, list | tuple):
        return _torch_container(f, value, type)
    if value is None or isinstance(value, int | float | str):
        return b.place(ir.constant(value, b.origin)).results[0]
    scalar = b.scalar(as_number(value))
    type = ir.FLOAT if scalar.dtype.is_float else ir.BOOL if scalar.dtype is BOOL else ir.INT
    dtype = _SCALARS[type]
    return _create(f, f"torch_c.from_{scalar_type(dtype)}", (b.cast(scalar, dtype).value,), type)


def _torch_container(f: FunctionState, items: Sequence[Lowered], type: Attribute) -> SSAValue:
    if isinstance(type, ir.OptionalType):
        type = type.element
    if isinstance(type, ir.ListType):
        operands = [_torch_value(f, item, type.element) for item in items]
        return _create(f, "prim.ListConstruct", operands, type)
    if not isinstance(type, ir.TupleType):
        raise Unsupported(f"a list or a tuple cannot be rebuilt as a {type}")
    operands = [_torch_value(f, *pair) for pair in zip(items, type.elements, strict=True)]
    return _create(f, "prim.TupleConstruct", operands, type)


def _to_builtin(f: FunctionState, op: Operation, step: Step) -> None:
    (value,) = export(f.b, f.operands(op)[0], op.result_types)
    f.values[op.results[0]] = Foreign(value)


def _from_builtin(f: FunctionState, op: Operation, step: Step) -> None:
    known, source = f.analysis.value(op.results[0]), f.values[op.operands[0]]
    assert isinstance(source, Foreign)
    f.values[op.results[0]] = adopt(f.b, known, iter([source.value]))


HANDLERS: dict[str, Handler] = {
    **{kind: _to_builtin for kind in STRUCTURE if kind.startswith("torch_c.to_")},
    **{kind: _from_builtin for kind in STRUCTURE if kind.startswith("torch_c.from_")},
}
