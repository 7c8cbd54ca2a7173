"""Torch values as builtin ones, wherever they cross the edge of a function or a region.

A tensor is a builtin tensor, an int an `i64`, a float an `f64` and a bool an `i1`. A tuple is its
items, and None is nothing.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from xdsl.dialects.builtin import FunctionType
from xdsl.dialects.func import FuncOp, ReturnOp
from xdsl.ir import Attribute, SSAValue

from torchdialect import ir
from torchdialect.semantics.declared import value_of_type
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.values import Unknown, Value, leaves, map_leaves
from torchdialect.symbolic import Cond, DType, Expr, Shape
from torchdialect.symbolic.dtypes import BOOL, F64, S64
from torchdialect.targets.build import scalar_type, tensor_type
from torchpasses.analysis import Analysis
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    Lowered,
    LoweredTensor,
    Unsupported,
    as_number,
)
from torchpasses.conversion.linalg.builder.values import static_sizes
from torchpasses.support.symbols import is_public


class Foreign(NamedTuple):
    """A value that is passed on untouched: of another dialect, or of an op that stays."""

    value: SSAValue


class LoweredSignature(NamedTuple):
    """The builtin types of each argument and result of a function."""

    arguments: list[list[Attribute]]
    results: list[list[Attribute]]

    @property
    def inputs(self) -> list[Attribute]:
        return [each for group in self.arguments for each in group]

    @property
    def outputs(self) -> list[Attribute]:
        return [each for group in self.results for each in group]

    @property
    def type(self) -> FunctionType:
        return FunctionType.from_lists(self.inputs, self.outputs)


def signature_of(function: FuncOp, analysis: Analysis, partial: bool) -> LoweredSignature:
    """The declared types; for a result whose type lacks its rank or dtype, what is returned."""
    if len(function.body.blocks) > 1:
        return _unchanged(function)

    def convert(role: str, index: int, type: Attribute, fallback: Value = None) -> list[Attribute]:
        if not isinstance(type, ir.TorchType):
            return [type]
        if partial and ir.holds_mutable_tensor(type) and not is_public(function):
            return [type]  # Its callers may hold it as the result of an op that stays.
        declared = value_of_type(Evaluator(), type)
        if is_builtin(declared):
            return types_of(declared)
        if fallback is not None and is_builtin(fallback):
            return types_of(fallback)
        if partial:
            return [type]
        raise Unsupported(f"{role} {index} is a {type}, which {_lack(role, declared)}")

    last = function.body.block.last_op if function.body.blocks else None
    outputs = function.function_type.outputs.data
    returned = analysis.step(last).operands if isinstance(last, ReturnOp) else [None] * len(outputs)
    return LoweredSignature(
        [convert("argument", *each) for each in enumerate(function.function_type.inputs.data)],
        [convert("result", index, type, returned[index]) for index, type in enumerate(outputs)],
    )


def _lack(role: str, declared: Value) -> str:
    if not isinstance(declared, Shape) or _holds_text(declared):
        return "has no builtin counterpart"
    hint = "; give it with --torch-specialize-inputs" if role == "argument" else ""
    return f"has no rank or no dtype{hint}"


def _unchanged(function: FuncOp) -> LoweredSignature:
    inputs, outputs = function.function_type.inputs, function.function_type.outputs
    return LoweredSignature([[type] for type in inputs], [[type] for type in outputs])


def scalar_dtype(model: Lowered) -> DType | None:
    """That of the scalar which holds an abstract value; None if it is no scalar of one kind."""
    if isinstance(model, bool | Cond):
        return BOOL
    if isinstance(model, int | Expr):
        return S64
    is_float = isinstance(model, float) or (isinstance(model, Unknown) and model.kind == "float")
    return F64 if is_float else None


def is_builtin(model: Lowered) -> bool:
    """Whether enough is known of an abstract value to give it builtin types."""
    return all(map(_is_builtin_leaf, leaves(model)))


def _holds_text(shape: Shape) -> bool:
    return shape.scalar_type is not None and shape.scalar_type.kind == "string"


def _is_builtin_leaf(leaf: Lowered) -> bool:
    if isinstance(leaf, Shape):
        return leaf.is_ranked and leaf.scalar_type is not None and not _holds_text(leaf)
    return leaf is None or scalar_dtype(leaf) is not None


def types_of(model: Lowered) -> list[Attribute]:
    if not is_builtin(model):
        raise Unsupported("it passes on a value whose rank, dtype or length is not fixed")
    return [
        tensor_type(static_sizes(leaf.sym_sizes), leaf.dtype)
        if isinstance(leaf, Shape)
        else scalar_type(scalar_dtype(leaf))
        for leaf in leaves(model)
        if leaf is not None
    ]


def export(b: Builder, value: Lowered | Foreign, types: Iterable[Attribute]) -> list[SSAValue]:
    """A lowered value as SSA values of these types."""
    parts = [value] if isinstance(value, Foreign) else [x for x in leaves(value) if x is not None]
    return [_export(b, *pair) for pair in zip(parts, types, strict=True)]


def _export(b: Builder, part: Lowered | Foreign, type: Attribute) -> SSAValue:
    if isinstance(part, Foreign):
        if part.value.type != type:
            raise Unsupported(f"a {part.value.type} has no builtin counterpart")
        return part.value
    if isinstance(part, LoweredTensor):
        return b.retype(part.value, type)
    dtype = next(each for each in (S64, F64, BOOL) if scalar_type(each) == type)
    return b.cast(as_number(part), dtype).value


def adopt(b: Builder, model: Value, values: Iterator[SSAValue]) -> Lowered:
    """The lowered value that the next SSA values hold. It defines the symbols of the model."""

    def adopt_leaf(leaf: Value) -> Lowered:
        if leaf is None:
            return None
        if isinstance(leaf, Shape):
            return b.bind(leaf, LoweredTensor(next(values), leaf.sym_sizes, leaf.dtype))
        dtype = scalar_dtype(leaf)
        if dtype is None:
            raise Unsupported("it gives a list or an object that may change at run time")
        return b.bind(leaf, Element(b, next(values), dtype))

    return map_leaves(adopt_leaf, model)


def adopt_all(b: Builder, models: Sequence[Value], values: Iterable[SSAValue]) -> list[Lowered]:
    pending = iter(values)
    return [adopt(b, model, pending) for model in models]


def export_all(b: Builder, values: Sequence[Lowered], models: Sequence[Value]) -> list[SSAValue]:
    pairs = zip(values, models, strict=True)
    return [each for value, model in pairs for each in export(b, value, types_of(model))]
