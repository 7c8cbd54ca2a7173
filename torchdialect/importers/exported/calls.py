"""The op for a node that calls one of PyTorch's, or a custom one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import cast

from xdsl.ir import Attribute, SSAValue

from torchdialect import ir
from torchdialect.importers.exported.blocks import BlockWriter, Written
from torchdialect.semantics.emitter.arguments import bind
from torchdialect.semantics.emitter.cursor import type_named
from torchdialect.semantics.values import Value
from torchdialect.symbolic import dtypes

# What torch-mlir calls the ops that only `torch.export` uses.
_SYNONYMS = {
    "aten.sym_size.int": "aten.size.int",
    "aten.sym_numel": "aten.numel",
    "aten._local_scalar_dense": "aten.item",
}
_ASSERTIONS = ("aten._assert_scalar", "aten._assert_async", "aten._assert_async.msg")


def bound(schema: ir.Schema, named: Mapping[str, Written]) -> list[Written]:
    """An operand for each argument. The emitter's binding passes SSA values through."""
    return cast("list[Written]", bind(schema, (), cast("Mapping[str, Value]", named)))


def call_op(
    b: BlockWriter, schema: ir.Schema, operands: Sequence[Written], types: Sequence[Attribute]
) -> Sequence[SSAValue]:
    """`operands` has one for each argument of the schema."""
    kind = _SYNONYMS.get(schema.kind, schema.kind)
    if kind in _ASSERTIONS:
        b.require(operands[0], str(operands[1]) if operands[1:] else "an assertion failed")
        return ()
    if kind == "aten._assert_tensor_metadata" and operands[1] is None:  # The types say as much.
        return ()
    if kind == "aten.item" and types == [ir.BOOL]:
        return [b.value(operands[0], ir.BOOL)]
    if other := _fitting_overload(schema, operands):
        schema, kind = other, other.kind
    values = [
        _operand(b, schema, argument, x, types)
        for argument, x in zip(schema.arguments, operands, strict=True)
    ]
    return b.op(kind, values, types)


def _fitting_overload(schema: ir.Schema, operands: Sequence[Written]) -> ir.Schema | None:
    """PyTorch gives `add.Tensor` a number. And here a complex number has to be a tensor."""
    if len(operands) < 2:
        return None
    second, wanted = operands[1], schema.arguments[1].type
    packet, overload = ".".join(schema.kind.split(".")[:2]), "".join(schema.kind.split(".")[2:])
    if wanted == "Tensor" and _is_real_number(second):
        overload = overload.replace("Tensor", "Scalar") or "Scalar"
    elif wanted == "Scalar" and isinstance(second, complex):
        overload = overload.replace("Scalar", "Tensor")
    else:
        return None
    other = ir.find_schema(f"{packet}.{overload}")
    return other if other and len(other.arguments) == len(operands) else None


def _operand(
    b: BlockWriter,
    schema: ir.Schema,
    argument: ir.Argument,
    x: Written,
    results: Sequence[Attribute],
) -> SSAValue:
    wanted = argument.type.removesuffix("?")
    if wanted == "Tensor" and (_is_real_number(x) or isinstance(x, complex)):
        x = _as_tensor(b, x, results)
    elif wanted == "int[]" and _is_real_number(x):
        x = [x] * (argument.length or 1)
    if schema.mutates and schema.in_torch_mlir:
        x = _all_mutable(b, x)
    return b.value(x, type_named(argument.type))


def _is_real_number(x: Written) -> bool:
    if isinstance(x, SSAValue):
        return x.type in (ir.INT, ir.FLOAT, ir.BOOL)
    return isinstance(x, int | float)


def _as_tensor(b: BlockWriter, number: Written, results: Sequence[Attribute]) -> SSAValue:
    """A number has no say in the dtype, so it gets that of the result."""
    dtype = next((x.dtype for x in results if isinstance(x, ir.TensorType)), None)
    if isinstance(number, complex):
        dtype = dtype if dtype and dtype.kind == "complex" else dtypes.C64
        return b.add(ir.literal((), dtype, number)).results[0]
    if dtype is None or dtype is dtypes.BOOL:
        dtype = dtypes.F64 if b.value(number).type is ir.FLOAT else dtype or dtypes.S64
    operands = [b.value(number, ir.NUMBER), dtype.code, None, None, None]
    return b.result("aten.scalar_tensor", operands, ir.vtensor((), dtype))


def _all_mutable(b: BlockWriter, x: Written) -> Written:
    """torch-mlir's in-place ops take no value tensors, even to read."""
    if isinstance(x, list):
        return [_all_mutable(b, each) for each in x]
    if isinstance(x, SSAValue) and isinstance(x.type, ir.ValueTensorType):
        return b.mutable_copy(x)
    return x
