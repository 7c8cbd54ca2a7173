"""Reductions and scans: sums, products, extremes, `any` and `all`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate
from itertools import product as positions
from math import inf
from typing import Any, TypeAlias

from torchdialect._numpy import Array, np
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.promotion import dtype_from
from torchdialect.semantics.record import Record, op
from torchdialect.semantics.sizes import like, wrap_dim, wrap_dims
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, elements
from torchdialect.symbolic import DType, Shape, Size, Undecided, as_int, maximum, minimum, wrap
from torchdialect.symbolic.dtypes import BOOL, S64, U8

Dims: TypeAlias = "Sequence[Size] | Size | None"


def _listed(dims: Dims) -> Sequence[Size]:
    if dims is None:
        return ()
    return dims if isinstance(dims, Sequence) else (dims,)


def axes(rank: int, dims: Dims) -> tuple[int, ...]:
    """The dimensions to reduce, in order. An empty list stands for all, and rank 0 has none."""
    named = wrap_dims(_listed(dims), rank)
    return tuple(sorted(named) if named and rank else range(rank))


def reduced(x: Shape, dims: Dims, keep: bool) -> Shape:
    if not _listed(dims) and not keep:
        return x.with_sizes()
    if not x.is_ranked:
        return like(x)
    gone, sizes = axes(x.rank, dims), enumerate(x.sym_sizes)
    return x.with_sizes(*(1 if dim in gone else n for dim, n in sizes if keep or dim not in gone))


def require_elements(cx: Evaluator, x: Shape, dims: Dims) -> None:
    if not x.is_ranked:
        return
    for dim in axes(x.rank, dims):
        cx.require(x.sym_sizes[dim] > 0, "dimension {} of {} is empty", dim, x.sym_sizes)


def extreme(dtype: DType, greatest: bool) -> float:
    """The least or the greatest value of a dtype."""
    low, high = (-inf, inf) if dtype.is_float else dtype.range
    return high if greatest else low


def _sum_dtype(cx: Evaluator, x: Shape, code: int | None) -> DType:
    # ONNX's sums keep a narrow integer dtype, and say so only in the result's type.
    widens = x.dtype.is_integral and (x.dtype is BOOL or cx.declared_dtype is not x.dtype)
    return dtype_from(code, S64 if widens else x.dtype)


def _groups(x: Shape, gone: Sequence[int]) -> list[list[int]]:
    """For each element of the result, the flat positions in `x` that it comes from."""
    sizes = list(map(int, x.sym_sizes))
    kept = [dim for dim in range(x.rank) if dim not in gone]
    groups: dict[tuple[int, ...], list[int]] = {
        key: [] for key in positions(*(range(sizes[dim]) for dim in kept))
    }
    for flat, position in enumerate(positions(*map(range, sizes))):
        groups[tuple(position[dim] for dim in kept)].append(flat)
    return list(groups.values())


def _integers(x: Shape, dtype: DType) -> list[Size]:
    """The elements of `x` as `dtype`, for the dtypes that sizes are computed in."""
    if not x.dtype.is_integral:
        raise Undecided("only integers and bools are followed one by one")
    items = [each != 0 if dtype is BOOL and x.dtype is not BOOL else each for each in elements(x)]
    return list(map(as_int, items))


def _stored(cx: Evaluator, value: Size, dtype: DType) -> Scalar:
    if dtype is BOOL:
        return value != 0
    if dtype is S64:
        return wrap(value)
    if dtype.is_integral and cx.proves((value >= dtype.range[0]) & (value <= dtype.range[1])):
        return value
    raise Undecided(f"the result may not fit {dtype}")


class Reduction(Record):
    """`op(x, dims, keep)`: converts `x` to the result's dtype, and joins its elements."""

    def __init__(
        self, ufunc: str, join: Callable[[Size, Size], Size], start: Callable[[DType], Any]
    ) -> None:
        self.ufunc = ufunc
        """The name of `join` in numpy and in the lowering's builder."""
        self.join = join
        self.start = start

    def over(self, rank: int, dims: Dims) -> tuple[int, ...]:
        return axes(rank, dims)

    def working_dtype(self, out: Shape) -> DType:
        return out.dtype

    def shape(self, cx: Evaluator, x: Shape, dims: Dims, keep: bool, dtype: int | None) -> Shape:
        return reduced(x, dims, keep).with_dtype(_sum_dtype(cx, x, dtype))

    def value(self, out: Shape, x: Array, dims: Dims, *_: object) -> Array:
        dtype = self.working_dtype(out)
        x, over = cast_array(x, dtype), self.over(x.ndim, dims)
        result = getattr(np, self.ufunc).reduce(x, over, x.dtype, initial=self.start(dtype))
        return np.reshape(result, tuple(map(int, out.sym_sizes)))

    def elements(self, cx: Evaluator, out: Shape, x: Shape, dims: Dims, *_: object) -> list[Scalar]:
        dtype = self.working_dtype(out)
        items = _integers(x, dtype)
        groups = [[items[i] for i in group] for group in _groups(x, self.over(x.rank, dims))]
        results = [reduce(self.join, group or [self.start(dtype)]) for group in groups]
        return [_stored(cx, result, out.dtype) for result in results]


class Extreme(Reduction):
    """`amax` or `amin`, but with a result for an empty dimension too, as a softmax needs."""

    def shape(self, cx: Evaluator, x: Shape, dims: Dims, keep: bool) -> Shape:  # type: ignore[override]
        return reduced(x, dims, keep)


class NonemptyExtreme(Reduction):
    def shape(self, cx: Evaluator, x: Shape, dims: Dims, keep: bool) -> Shape:  # type: ignore[override]
        require_elements(cx, x, dims)
        return reduced(x, dims, keep)


class Logical(Reduction):
    """`any` and `all`. For them alone, an empty list of dimensions reduces nothing."""

    def over(self, rank: int, dims: Dims) -> tuple[int, ...]:
        return () if dims == [] else axes(rank, dims)

    def working_dtype(self, out: Shape) -> DType:
        return BOOL

    def shape(self, cx: Evaluator, x: Shape, dims: Dims, keep: bool) -> Shape:  # type: ignore[override]
        out = x if dims == [] else reduced(x, dims, keep)
        return out.with_dtype(U8 if x.dtype is U8 else BOOL)


_GREATEST = "maximum", maximum, lambda dtype: extreme(dtype, False)
_LEAST = "minimum", minimum, lambda dtype: extreme(dtype, True)
_SUM = Reduction("add", lambda a, b: a + b, lambda _: 0)
_PRODUCT = Reduction("multiply", lambda a, b: a * b, lambda _: 1)
PEAK = Extreme(*_GREATEST)


def _as_prim(cx: Composer, general: str, x: Term, dims: Dims, dtype: int | None) -> Term:
    """Unlike their `aten` namesakes, these keep a narrow integer dtype."""
    if x.rank and not dims:
        raise Undecided("there is no rule for a reduction over no dimensions")
    return cx.delegate(general, x, dims, False, x.dtype if dtype is None else dtype)


# The general forms, of which the other reductions are variants.
op("aten.sum.dim_IntList", _SUM)
op("aten.prod.dim_int", _PRODUCT)
op("aten.amax", NonemptyExtreme(*_GREATEST))
op("aten.amin", NonemptyExtreme(*_LEAST))
op("aten.any.dims", Logical(*_GREATEST))
op("aten.all.dims", Logical(*_LEAST))

composite("aten.any", lambda cx, x: cx.delegate("any.dims", x))
composite("aten.all", lambda cx, x: cx.delegate("all.dims", x))
composite("aten.any.dim", lambda cx, x, dim, keep: cx.delegate("any.dims", x, [dim], keep))
composite("aten.all.dim", lambda cx, x, dim, keep: cx.delegate("all.dims", x, [dim], keep))
composite("aten.max", lambda cx, x: cx.delegate("amax", x, []))
composite("aten.min", lambda cx, x: cx.delegate("amin", x, []))
composite("aten.sum", lambda cx, x, dtype: cx.delegate("sum.dim_IntList", x, None, dtype=dtype))
composite("aten.prod", lambda cx, x, dtype: cx.delegate("prod.dim_int", x, None, dtype=dtype))
composite("prims.sum", lambda cx, *operands: _as_prim(cx, "sum.dim_IntList", *operands))
composite("prims.prod", lambda cx, *operands: _as_prim(cx, "prod.dim_int", *operands))


class Scan(Record):
    """`op(x, dim, dtype)`: the reduction of each prefix."""

    def __init__(self, reduction: Reduction) -> None:
        self.reduction = reduction

    def shape(self, cx: Evaluator, x: Shape, dim: int, dtype: int | None) -> Shape:
        if x.is_ranked:
            wrap_dim(dim, x.rank)
        return x.with_dtype(_sum_dtype(cx, x, dtype))

    def value(self, out: Shape, x: Array, dim: int, _: object) -> Array:
        items = np.atleast_1d(cast_array(x, out.dtype))
        wide = np.float64 if out.dtype.is_float else items.dtype
        return getattr(np, self.reduction.ufunc).accumulate(items, dim, wide).reshape(x.shape)

    def elements(self, cx: Evaluator, out: Shape, x: Shape, dim: int, _: object) -> list[Scalar]:
        items = _integers(x, out.dtype)
        for group in _groups(x, axes(x.rank, dim)):
            prefixes = accumulate([items[i] for i in group], self.reduction.join)
            for i, prefix in zip(group, prefixes, strict=True):
                items[i] = prefix
        return [_stored(cx, item, out.dtype) for item in items]


op("aten.cumsum", Scan(_SUM))
op("aten.cumprod", Scan(_PRODUCT))
