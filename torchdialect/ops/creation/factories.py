"""Tensors that hold one number everywhere: `zeros`, `full`, `empty` and their like."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from torchdialect.ops.creation.generated import Generated
from torchdialect.ops.creation.shapes import (
    as_operand,
    like_operand,
    new_from_operand,
    of_sizes,
    sized,
    skipping,
)
from torchdialect.semantics.backends import Scalars
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import Given
from torchdialect.semantics.primitives import Backend, Data, Element
from torchdialect.semantics.promotion import default_dtype
from torchdialect.semantics.record import Rule, op
from torchdialect.semantics.values import Scalar, Value
from torchdialect.symbolic import Shape, Size
from torchdialect.symbolic.dtypes import F32, F64


def _full(cx: Evaluator, sizes: list[Size], value: Scalar, code: int | None, *_: object) -> Shape:
    return sized(cx, sizes, code, lambda: default_dtype(value))


def _of_number(cx: Evaluator, value: Scalar) -> Shape:
    """Unlike `torch.tensor`, this keeps all the bits of a float."""
    if cx.declared_dtype is not None:
        return Shape(cx.declared_dtype, ())
    dtype = default_dtype(value)
    return Shape(F64 if dtype is F32 else dtype, ())


class Filled(Generated):
    """An op that gives a splat, of the scalar that `fill(*operands)` picks."""

    def __init__(self, shape: Rule, fill: Callable[..., Scalar] | None) -> None:
        """With no `fill` the elements are undefined, and 0 will do."""
        self.shape = shape
        self.fill = fill or _zero
        self.is_undefined = fill is None

    def element(
        self, backend: Backend, out: Shape, operands: Sequence[Given], position: Sequence[Data] = ()
    ) -> Element:
        return backend.cast(self.fill(*operands), out.dtype)

    def elements(self, cx: Evaluator, out: Shape, *operands: Value) -> list[Scalar]:
        return [self.element(Scalars(cx), out, operands).value] * int(out.sym_numel())


def _zero(*_: object) -> int:
    return 0


def _one(*_: object) -> int:
    return 1


op("zeros", Filled(of_sizes, _zero))
op("ones", Filled(of_sizes, _one))
op("empty.memory_format", Filled(of_sizes, None))
for _name, _fill in (("zeros", _zero), ("ones", _one), ("empty", None)):
    op(f"{_name}_like", Filled(like_operand, _fill), shape_only=(0,))
    op(f"new_{_name}", Filled(new_from_operand, _fill), shape_only=(0,))
op("empty_strided empty_permuted", Filled(skipping(1, of_sizes), None))
op("new_empty_strided", Filled(skipping(2, new_from_operand), None), shape_only=(0,))
op("full", Filled(_full, lambda _sizes, value, *_: value), wraps=1)
op("full_like", Filled(skipping(1, like_operand), lambda _x, value, *_: value), shape_only=(0,))
op(
    "new_full",
    Filled(skipping(2, new_from_operand), lambda _x, _sizes, value, *_: value),
    shape_only=(0,),
)
op("fill.Scalar", Filled(as_operand, lambda _x, value: value), shape_only=(0,))
op("zero", Filled(as_operand, _zero), shape_only=(0,))
op(
    "scalar_tensor",
    Filled(lambda cx, _value, code, *_: sized(cx, [], code), lambda value, *_: value),
    wraps=0,
)
op(
    "prim.NumToTensor.Scalar prim.NumToTensor.bool",
    Filled(_of_number, lambda value: value),
    wraps=0,
)
