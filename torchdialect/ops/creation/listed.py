"""Tensors whose elements are listed."""

from __future__ import annotations

from collections.abc import Callable

from torchdialect._numpy import Array, np
from torchdialect.ops.creation.shapes import (
    chosen_dtype,
)
from torchdialect.semantics.backends import Scalars
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import Given
from torchdialect.semantics.primitives import Backend, Element
from torchdialect.semantics.promotion import result_type
from torchdialect.semantics.record import Record, op
from torchdialect.semantics.values import Scalar, Value, leaves
from torchdialect.symbolic import Shape, ShapeError
from torchdialect.symbolic.dtypes import F32, S64


class Listed(Record):
    """An op whose elements are the scalars, in nested lists, that `listed(operand)` gives."""

    def __init__(self, listed: Callable[..., Value], shape_only: tuple[int, ...] = ()) -> None:
        self.listed = listed
        self.shape_only = shape_only

    def shape(self, cx: Evaluator, data: Value, code: int | None = None, *_: object) -> Shape:
        nested = self.listed(data)
        empty = S64 if isinstance(data, Shape) else F32
        items = list(leaves(nested))
        dtype = chosen_dtype(cx, code, lambda: result_type(*items) if items else empty)
        extents, declared = _extents(nested), cx.declared
        # torch-mlir's shape pass lists the elements flat, and leaves the sizes to the type.
        if len(extents) == 1 and declared and declared.is_static and declared.numel() == len(items):
            return Shape(dtype, declared.sym_sizes)
        return Shape(dtype, extents)

    def items(self, backend: Backend, out: Shape, data: Given) -> list[Element]:
        return [backend.cast(item, out.dtype) for item in leaves(self.listed(data))]

    def elements(self, cx: Evaluator, out: Shape, data: Value, *_: object) -> list[Scalar]:
        return [item.value for item in self.items(Scalars(cx), out, data)]

    def value(self, out: Shape, data: Value, *_: object) -> Array:
        return np.array(self.listed(data)).reshape([int(size) for size in out.sym_sizes])


def _extents(nested: Value) -> tuple[int, ...]:
    if not isinstance(nested, list | tuple):
        return ()
    inner = {_extents(item) for item in nested} or {()}
    if len(inner) > 1:
        raise ShapeError("the nested lists differ in length")
    return (len(nested), *inner.pop())


op(
    "tensor tensor.int tensor.float tensor.bool as_tensor.list as_tensor.int as_tensor.bool",
    Listed(lambda data: data),
    wraps=0,
)
op("aten._shape_as_tensor", Listed(lambda x: list(x.sym_sizes), shape_only=(0,)))
