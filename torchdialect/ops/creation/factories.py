"""Ops that make a tensor from scalars."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import product
from math import ceil, isfinite
from typing import Any

from torchdialect._numpy import Array, np
from torchdialect.ops.scalars.numbers import steps_between
from torchdialect.semantics.backends import Arrays, Scalars
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.primitives import Backend, Element, where
from torchdialect.semantics.promotion import default_dtype, dtype_from, result_type
from torchdialect.semantics.record import Record, Rule, op
from torchdialect.semantics.values import is_symbolic, leaves
from torchdialect.symbolic import DType, Expr, Shape, ShapeError, Size
from torchdialect.symbolic.dtypes import F32, F64, S64

# Shapes. A declared dtype wins over the operand that names one, and that over the default.


def _dtype(cx: Evaluator, code: int | None, default: Callable[[], DType | None]) -> DType | None:
    return cx.declared_dtype or (default() if code is None else dtype_from(code))


def _sized(
    cx: Evaluator,
    sizes: Sequence[Size],
    code: int | None,
    default: Callable[[], DType | None] = lambda: F32,
) -> Shape:
    for size in sizes:
        cx.require(size >= 0, "a size of {} is negative", sizes)
    return Shape(_dtype(cx, code, default), sizes)


def _of_sizes(cx: Evaluator, sizes: list[Size], code: int | None, *_: object) -> Shape:
    return _sized(cx, sizes, code)


def _like(cx: Evaluator, x: Shape, code: int | None = None, *_: object) -> Shape:
    return x.with_dtype(_dtype(cx, code, lambda: x.scalar_type))


def _new(cx: Evaluator, x: Shape, sizes: list[Size], code: int | None, *_: object) -> Shape:
    return _sized(cx, sizes, code, lambda: x.scalar_type)


def _same(cx: Evaluator, x: Shape, *_: object) -> Shape:
    return _like(cx, x)


def _skipping(index: int, shape: Rule) -> Rule:
    """The shape rule of an op that has one more operand, at `index`."""
    return lambda cx, *operands: shape(cx, *operands[:index], *operands[index + 1 :])


def _full(cx: Evaluator, sizes: list[Size], value: Any, code: int | None, *_: object) -> Shape:
    return _sized(cx, sizes, code, lambda: default_dtype(value))


def _of_number(cx: Evaluator, value: Any) -> Shape:
    """Unlike `torch.tensor`, this keeps all the bits of a float."""
    if cx.declared_dtype is not None:
        return Shape(cx.declared_dtype, ())
    dtype = default_dtype(value)
    return Shape(F64 if dtype is F32 else dtype, ())


# Tensors whose elements follow from their positions


class Generated(Record):
    """An op with `formula(backend, out, position, *operands)` for each element of its result."""

    def __init__(self, shape: Rule, formula: Callable[..., Element]) -> None:
        self.shape = shape
        self.formula = formula

    def element(
        self, backend: Backend, out: Shape, operands: Sequence[Any], position: Sequence[Any] = ()
    ) -> Element:
        indices = [backend.element(index, S64) for index in position]
        return self.formula(backend, out, indices, *operands).to(out.dtype)

    def elements(self, cx: Evaluator, out: Shape, *operands: Any) -> list[Any]:
        positions = product(*(range(size) for size in out.sym_sizes))
        return [self.element(Scalars(cx), out, operands, position).value for position in positions]

    def value(self, out: Shape, *operands: Any) -> Array:
        sizes = [int(size) for size in out.sym_sizes]
        position = np.indices(sizes, sparse=True)
        return np.broadcast_to(self.element(Arrays(), out, operands, position).value, sizes)


class Filled(Generated):
    """An op that gives a splat, of the scalar that `fill(*operands)` picks."""

    def __init__(self, shape: Rule, fill: Callable[..., Any] | None) -> None:
        """With no `fill` the elements are undefined, and 0 will do."""
        self.shape = shape
        self.fill = fill or _zero
        self.is_undefined = fill is None

    def element(
        self, backend: Backend, out: Shape, operands: Sequence[Any], position: Sequence[Any] = ()
    ) -> Element:
        return backend.cast(self.fill(*operands), out.dtype)

    def elements(self, cx: Evaluator, out: Shape, *operands: Any) -> list[Any]:
        return [self.element(Scalars(cx), out, operands).value] * int(out.sym_numel())


def _zero(*_: object) -> int:
    return 0


for _name, _fill in (("zeros", _zero), ("ones", lambda *_: 1), ("empty", None)):
    op("empty.memory_format" if _fill is None else _name, Filled(_of_sizes, _fill))
    op(f"{_name}_like", Filled(_like, _fill), shape_only=(0,))
    op(f"new_{_name}", Filled(_new, _fill), shape_only=(0,))
op("empty_strided empty_permuted", Filled(_skipping(1, _of_sizes), None))
op("new_empty_strided", Filled(_skipping(2, _new), None), shape_only=(0,))
op("full", Filled(_full, lambda _sizes, value, *_: value))
op("full_like", Filled(_skipping(1, _like), lambda _x, value, *_: value), shape_only=(0,))
op("new_full", Filled(_skipping(2, _new), lambda _x, _sizes, value, *_: value), shape_only=(0,))
op("fill.Scalar", Filled(_same, lambda _x, value: value), shape_only=(0,))
op("zero", Filled(_same, _zero), shape_only=(0,))
op(
    "scalar_tensor",
    Filled(lambda cx, _value, code, *_: _sized(cx, [], code), lambda value, *_: value),
)
op("prim.NumToTensor.Scalar prim.NumToTensor.bool", Filled(_of_number, lambda value: value))


def range_bounds(*operands: Any) -> tuple[Any, ...]:
    """The start, the end, the step and the dtype code, from the operands of any `arange`."""
    *numbers, code = operands[:-3]
    return (*([0, *numbers, 1] if len(numbers) == 1 else [*numbers, 1][:3]), code)


def _range_shape(cx: Evaluator, *operands: Any) -> Shape:
    *numbers, code = range_bounds(*operands)
    dtype = _dtype(cx, code, lambda: result_type(0, *numbers))
    if any(isinstance(x, float) and not isfinite(x) for x in numbers):
        raise ShapeError("the range {} is not finite", numbers)
    start, end, step = counted = [int(x) if _counts_as_int(x, dtype) else x for x in numbers]
    is_exact = all(isinstance(x, int | Expr) for x in counted)
    is_known = not any(map(is_symbolic, numbers))
    if not (is_exact or is_known):
        return Shape(dtype, [cx.fresh_size()])
    _require_progress(cx, *(numbers if is_known else counted))
    if is_exact:
        return Shape(dtype, [steps_between(cx, start, end, step)])
    if not (count := (end - start) / step) < 2**63:
        raise ShapeError("there are too many steps of {} from {} to {}", step, start, end)
    return Shape(dtype, [ceil(count)])


def _require_progress(cx: Evaluator, start: Any, end: Any, step: Any) -> None:
    leads_there = ((step > 0) & (end >= start)) | ((step < 0) & (end <= start))
    cx.require(leads_there, "steps of {} do not lead from {} to {}", step, start, end)


def _counts_as_int(x: Any, dtype: DType | None) -> bool:
    """For a result of s64 alone, PyTorch truncates the bounds before it counts the steps."""
    return isinstance(x, float) and abs(x) < 2**53 and (x.is_integer() or dtype is S64)


def _stepped(backend: Backend, out: Shape, index: Element, start: Any, step: Any) -> Element:
    is_exact = out.dtype.is_integral or result_type(0, start, step) is S64
    dtype = S64 if is_exact else F64
    return index.to(dtype) * backend.element(step, dtype) + backend.element(start, dtype)


def _range_element(backend: Backend, out: Shape, at: list[Element], *operands: Any) -> Element:
    start, _, step, _ = range_bounds(*operands)
    return _stepped(backend, out, at[0], start, step)


def _linspace(backend: Backend, out: Shape, at: list[Element], *operands: Any) -> Element:
    """From the nearer end, so that both ends are exact."""
    dtype = F64 if out.dtype.is_integral or out.dtype is F64 else F32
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
        lambda cx, length, _start, _step, code, *_: _sized(cx, [length], code),
        lambda backend, out, at, _length, start, step, *_: _stepped(
            backend, out, at[0], start, step
        ),
    ),
)
op("linspace", Generated(lambda cx, _start, _end, n, code, *_: _sized(cx, [n], code), _linspace))
op("eye", Generated(lambda cx, n, code, *_: _sized(cx, [n, n], code), _diagonal))
op("eye.m", Generated(lambda cx, n, m, code, *_: _sized(cx, [n, m], code), _diagonal))


# Tensors whose elements are listed


class Listed(Record):
    """An op whose elements are the scalars, in nested lists, that `listed(operand)` gives."""

    def __init__(self, listed: Callable[[Any], Any], shape_only: tuple[int, ...] = ()) -> None:
        self.listed = listed
        self.shape_only = shape_only

    def shape(self, cx: Evaluator, data: Any, code: int | None = None, *_: object) -> Shape:
        nested = self.listed(data)
        empty = S64 if isinstance(data, Shape) else F32
        items = list(leaves(nested))
        dtype = _dtype(cx, code, lambda: result_type(*items) if items else empty)
        extents, declared = _extents(nested), cx.declared
        # torch-mlir's shape pass lists the elements flat, and leaves the sizes to the type.
        if len(extents) == 1 and declared and declared.is_static and declared.numel() == len(items):
            return Shape(dtype, declared.sym_sizes)
        return Shape(dtype, extents)

    def items(self, backend: Backend, out: Shape, data: Any) -> list[Element]:
        return [backend.cast(item, out.dtype) for item in leaves(self.listed(data))]

    def elements(self, cx: Evaluator, out: Shape, data: Any, *_: object) -> list[Any]:
        return [item.value for item in self.items(Scalars(cx), out, data)]

    def value(self, out: Shape, data: Any, *_: object) -> Array:
        return np.array(self.listed(data)).reshape([int(size) for size in out.sym_sizes])


def _extents(nested: Any) -> tuple[int, ...]:
    if not isinstance(nested, list | tuple):
        return ()
    inner = {_extents(item) for item in nested} or {()}
    if len(inner) > 1:
        raise ShapeError("the nested lists differ in length")
    return (len(nested), *inner.pop())


op(
    "tensor tensor.int tensor.float tensor.bool as_tensor.list as_tensor.int as_tensor.bool",
    Listed(lambda data: data),
)
op("aten._shape_as_tensor", Listed(lambda x: list(x.sym_sizes), shape_only=(0,)))


# Random tensors have shapes only.


def _samples(cx: Evaluator, weights: Shape, count: Size, *_: object) -> Shape:
    return _sized(cx, [*weights.sym_sizes[:-1], count], S64.code)


def _integers(cx: Evaluator, sizes: list[Size], code: int | None, *_: object) -> Shape:
    return _sized(cx, sizes, code, lambda: S64)


op("rand randn", _of_sizes)
op("rand.generator randn.generator", _skipping(1, _of_sizes))
op("rand_like randn_like", _like)
op("randint", _skipping(0, _integers))
op("randint.low", _skipping(0, _skipping(0, _integers)))
op("randint_like", _skipping(1, _like))
op("randperm", lambda cx, n, code, *_: _integers(cx, [n], code))
op("bernoulli bernoulli.p bernoulli.Tensor uniform normal_functional exponential", _same)
op("random random.from", _same)
op("multinomial", _samples)
