"""Tensors whose elements follow from their positions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import product
from math import ceil, isfinite
from typing import Any

from torchdialect._numpy import Array, np
from torchdialect.ops.creation.shapes import (
    chosen_dtype,
    sized,
)
from torchdialect.ops.scalars.numbers import steps_between
from torchdialect.semantics import primitives as p
from torchdialect.semantics.backends import Arrays, Scalars
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import Given
from torchdialect.semantics.primitives import Backend, Data, Element, where
from torchdialect.semantics.promotion import result_type, widened
from torchdialect.semantics.record import Record, Rule, op
from torchdialect.semantics.values import Scalar, Value, is_symbolic
from torchdialect.symbolic import DType, Expr, Shape, ShapeError, Size, Undecided
from torchdialect.symbolic.dtypes import F64, S64


class Generated(Record):
    """An op with `formula(backend, out, position, *operands)` for each element of its result."""

    def __init__(self, shape: Rule, formula: Callable[..., Element]) -> None:
        self.shape = shape
        self.formula = formula

    def element(
        self, backend: Backend, out: Shape, operands: Sequence[Given], position: Sequence[Data] = ()
    ) -> Element:
        indices = [backend.element(index, S64) for index in position]
        return self.formula(backend, out, indices, *operands).to(out.dtype)

    def elements(self, cx: Evaluator, out: Shape, *operands: Value) -> list[Scalar]:
        positions = product(*(range(size) for size in out.sym_sizes))
        return [self.element(Scalars(cx), out, operands, position).value for position in positions]

    def value(self, out: Shape, *operands: Value) -> Array:
        sizes = [int(size) for size in out.sym_sizes]
        position = np.indices(sizes, sparse=True)
        return np.broadcast_to(self.element(Arrays(), out, operands, position).value, sizes)


def range_bounds(*operands: Any) -> tuple[Any, ...]:
    """The start, the end, the step and the dtype code, from the operands of any `arange`."""
    *numbers, code = operands[:-3]  # The layout, the device and the pinning come last.
    if len(numbers) == 1:
        return 0, numbers[0], 1, code
    start, end, *step = numbers
    return start, end, step[0] if step else 1, code


def _range_shape(cx: Evaluator, *operands: Any) -> Shape:
    *numbers, code = range_bounds(*operands)
    dtype = chosen_dtype(cx, code, lambda: result_type(0, *numbers))
    if any(isinstance(x, float) and not isfinite(x) for x in numbers):
        raise ShapeError("the range {} is not finite", numbers)
    start, end, step = counted = [int(x) if _counts_as_int(x, dtype) else x for x in numbers]
    is_exact = all(isinstance(x, int | Expr) for x in counted)
    is_known = not any(map(is_symbolic, numbers))
    if not (is_exact or is_known):
        return Shape(dtype, [_steps_in_floats(cx, numbers, dtype)])
    _require_progress(cx, *(numbers if is_known else counted))
    if is_exact:
        return Shape(dtype, [steps_between(cx, start, end, step)])
    if not (count := (end - start) / step) < 2**63:
        raise ShapeError("there are too many steps of {} from {} to {}", step, start, end)
    return Shape(dtype, [ceil(count)])


def _steps_in_floats(cx: Evaluator, numbers: list[Scalar], dtype: DType | None) -> Size:
    """The length of a range with a float in it, which is known if all are made from sizes."""
    held = S64 if dtype is S64 else F64
    try:
        start, end, step = (Scalars(cx).element(x, held).to(F64) for x in numbers)
        steps = (end - start) / step
        leads_there, count = (steps >= 0).value, p.ceil(steps).to(S64).value
    except Undecided:
        return cx.fresh_size()
    cx.require(leads_there, "the steps do not lead to the end")
    return count


def _require_progress(cx: Evaluator, start: Any, end: Any, step: Any) -> None:
    leads_there = ((step > 0) & (end >= start)) | ((step < 0) & (end <= start))
    cx.require(leads_there, "steps of {} do not lead from {} to {}", step, start, end)


def _counts_as_int(x: Scalar, dtype: DType | None) -> bool:
    """For a result of s64 alone, PyTorch truncates the bounds before it counts the steps."""
    return isinstance(x, float) and abs(x) < 2**53 and (x.is_integer() or dtype is S64)


def _stepped(backend: Backend, out: Shape, index: Element, start: Scalar, step: Scalar) -> Element:
    is_exact = out.dtype.is_integral or result_type(0, start, step) is S64
    dtype = S64 if is_exact else F64
    return index.to(dtype) * backend.element(step, dtype) + backend.element(start, dtype)


def _range_element(backend: Backend, out: Shape, at: list[Element], *operands: Scalar) -> Element:
    start, _, step, _ = range_bounds(*operands)
    return _stepped(backend, out, at[0], start, step)


def _linspace(backend: Backend, out: Shape, at: list[Element], *operands: Scalar) -> Element:
    """From the nearer end, so that both ends are exact."""
    dtype = F64 if out.dtype.is_integral else widened(out.dtype)
    start, end = (backend.element(x, out.dtype).to(dtype) for x in operands[:2])
    (index,), count = at, backend.element(operands[2], S64)
    step = (end - start) / (count - 1).to(dtype)
    near = where(index < count // 2, start + step * index, end - step * (count - 1 - index))
    return where(index == 0, start, near)


def _diagonal(_backend: Backend, _out: Shape, at: list[Element], *_: object) -> Element:
    return at[0] == at[1]


op("arange arange.start arange.start_step", Generated(_range_shape, _range_element))
op(
    "prims.iota",
    Generated(
        lambda cx, length, _start, _step, code, *_: sized(cx, [length], code),
        lambda backend, out, at, _length, start, step, *_: _stepped(
            backend, out, at[0], start, step
        ),
    ),
)
op("linspace", Generated(lambda cx, _start, _end, n, code, *_: sized(cx, [n], code), _linspace))
op("eye", Generated(lambda cx, n, code, *_: sized(cx, [n, n], code), _diagonal))
op("eye.m", Generated(lambda cx, n, m, code, *_: sized(cx, [n, m], code), _diagonal))
