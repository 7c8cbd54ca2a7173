"""Making lowered ops quickly. xDSL takes 50 to 75 us for an attribute, so each is made once."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, TypeAlias

from xdsl.dialects import builtin, func
from xdsl.dialects.builtin import (
    DYNAMIC_INDEX,
    AffineMapAttr,
    ArrayAttr,
    DenseArrayBase,
    DenseIntOrFPElementsAttr,
    IntegerAttr,
    i32,
    i64,
)
from xdsl.dialects.linalg.attrs import IteratorTypeAttr
from xdsl.ir import Attribute, Operation, Region, SSAValue
from xdsl.ir.affine import AffineConstantExpr, AffineDimExpr, AffineExpr, AffineMap

from torchdialect.ir import elements, new_op
from torchdialect.symbolic.dtypes import BOOL, DType
from torchdialect.targets import iree
from torchdialect.targets.dialects import DIALECTS

INDEX = DType("index", "index", "int64", None, "int", 64)
"""MLIR's type for sizes and positions, as a dtype."""

Subscript: TypeAlias = int | AffineExpr | None
"""Where a dimension is read: at a loop (by its number), at an expression of loops, or at 0."""

Properties: TypeAlias = dict[str, Attribute]

OP_CLASSES = {op.name: op for each in (func.Func, *DIALECTS.values()) for op in each.operations}
_remembered = lru_cache(maxsize=4096)


def make(
    name: str,
    operands: Iterable[SSAValue],
    result_types: Iterable[Attribute],
    properties: Properties | None = None,
    regions: Sequence[Region] = (),
    like: Operation | None = None,
) -> Operation:
    """A detached op, unverified, at the location of `like`."""
    defaults = default_properties(name)
    merged = {**defaults, **properties} if properties else defaults.copy()
    return new_op(_op_class(name), operands, result_types, merged, regions, like)


@cache
def _op_class(name: str) -> type[Operation]:
    if name in OP_CLASSES:
        return OP_CLASSES[name]
    from xdsl.dialects.complex import Complex  # Few programs need it.

    for op in (*Complex.operations, *iree.OPERATIONS.values()):
        if op.name == name:
            return op
    raise ValueError(f"'{name}' is not an op of the lowered form")


@cache
def default_properties(name: str) -> Properties:
    """Such as `fastmath<none>`. Do not change the result."""
    definitions = _op_class(name).get_irdl_definition().properties  # type: ignore[attr-defined]
    defaults = {key: each.default_value for key, each in definitions.items()}
    return {key: value for key, value in defaults.items() if value is not None}


@cache
def scalar_type(dtype: DType) -> Any:
    return builtin.IndexType() if dtype is INDEX else elements.element_type(dtype, signless=True)


@_remembered
def tensor_type(sizes: tuple[int | None, ...], dtype: DType) -> Attribute:
    shape = [DYNAMIC_INDEX if size is None else size for size in sizes]
    return builtin.TensorType(scalar_type(dtype), shape)


def constant_attribute(value: complex, dtype: DType) -> Attribute:
    """The nearest value of the dtype. Integers wrap."""
    return _constant_attribute(elements.pack(dtype, [value]), dtype)


@_remembered
def _constant_attribute(data: bytes, dtype: DType) -> Attribute:
    if dtype.is_float:
        return builtin.FloatAttr(elements.unpack(dtype, data)[0], scalar_type(dtype))
    if dtype is BOOL:
        return builtin.BoolAttr.from_bool(any(data))
    return IntegerAttr(int.from_bytes(data, "little", signed=True), scalar_type(dtype))


@_remembered
def integer(value: int) -> Attribute:
    return IntegerAttr(value, i64)


@_remembered
def integers(values: tuple[int | None, ...]) -> Attribute:
    """`array<i64: ...>`, where None marks a value that an operand gives."""
    return DenseArrayBase.from_list(i64, [DYNAMIC_INDEX if v is None else v for v in values])


@_remembered
def segments(*counts: int) -> Attribute:
    return DenseArrayBase.from_list(i32, counts)


@_remembered
def steps(values: tuple[int, ...]) -> Attribute:
    """The strides or dilations of a named op."""
    return DenseIntOrFPElementsAttr.from_list(builtin.VectorType(i64, [len(values)]), values)


@_remembered
def reassociation(lengths: tuple[int, ...]) -> Attribute:
    """Consecutive groups of dimensions with these lengths."""
    dims = iter(range(sum(lengths)))
    return ArrayAttr(ArrayAttr(integer(next(dims)) for _ in range(n)) for n in lengths)


@_remembered
def loop_nest(subscripts: tuple[tuple[Subscript, ...], ...], inputs: int) -> Properties:
    """The properties of a `linalg.generic`. A loop that reaches no output is a reduction."""
    rows = [tuple(map(_affine, row)) for row in subscripts]
    used = [{dim for expr in row for dim in expr.used_dims()} for row in rows]
    loops = 1 + max(set().union(*used), default=-1)
    parallel = set().union(*used[inputs:])
    kinds = IteratorTypeAttr.reduction(), IteratorTypeAttr.parallel()
    return {
        "indexing_maps": ArrayAttr(AffineMapAttr(AffineMap(loops, 0, row)) for row in rows),
        "iterator_types": ArrayAttr(kinds[loop in parallel] for loop in range(loops)),
        "operandSegmentSizes": segments(inputs, len(rows) - inputs),
    }


def _affine(subscript: Subscript) -> AffineExpr:
    if subscript is None:
        return AffineConstantExpr(0)
    return AffineDimExpr(subscript) if isinstance(subscript, int) else subscript
