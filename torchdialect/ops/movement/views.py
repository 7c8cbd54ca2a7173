"""Views that keep every element in its order and only regroup the dimensions."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import op
from torchdialect.semantics.sizes import like, wrap_dim, wrap_dims
from torchdialect.symbolic import (
    Cond,
    Sealed,
    Shape,
    ShapeError,
    Size,
    Undecided,
    all_of,
    any_of,
    product,
    same,
    select,
)
from torchdialect.symbolic.expr import is_opaque, sealed_truth

_BAD_SIZES = "cannot view as {}: a size is negative, or -1 could stand for any size"


def regroup(cx: Evaluator, old: Sequence[Size], new: Sequence[Size]) -> list[Size]:
    """`new` with its -1 resolved, given that it holds as many elements as `old`."""
    new = [cx.simplify(size) for size in new]
    unsure = [at for at, size in enumerate(new) if not cx.proves(size >= 0)]
    if not unsure:
        _require_same_count(cx, old, new)
        return new
    if sum(is_opaque(new[at]) for at in unsure) > 1:
        return _regroup_blindly(cx, old, new, unsure)
    for at in unsure:
        others = all_of(*(size > 0 for size in _without(new, at)))
        cx.require((new[at] >= 0) | (new[at] == -1) & others, _BAD_SIZES, new)
    for at in unsure:
        # Beside sizes that are not 0 there is one answer, whether or not it was spelled out.
        if all(cx.proves(size > 0) for size in _without(new, at)):
            size = _missing_size(cx, old, new, at)
            message = "cannot view {} as {}: {} is not {}"
            cx.require((new[at] == -1) | (new[at] == size), message, old, new, new[at], size)
            return [*new[:at], size, *new[at + 1 :]]
    sizes = list(new)
    for at in unsure:
        count, divisor = map(product, _cancel(cx, old, _without(new, at))[:2])
        if not same(divisor, 0):
            sizes[at] = cx.simplify(select(new[at] < 0, count // divisor, new[at]))
        cx.facts.assume(sizes[at] >= 0)
    _require_same_count(cx, old, sizes)
    return sizes


def _regroup_blindly(
    cx: Evaluator, old: Sequence[Size], new: Sequence[Size], unsure: Sequence[int]
) -> list[Size]:
    """For sizes that come from an unknown op. A run can work them out, but no proof would."""
    sizes = list(new)
    for at in unsure:
        others, given = _without(new, at), new[at]
        is_valid = (given >= 0) | (given == -1) & all_of(*(size > 0 for size in others))
        cx.require(
            sealed_truth(is_valid) if isinstance(is_valid, Cond) else is_valid, _BAD_SIZES, new
        )
        if not same(divisor := product(others), 0):
            given = select(given < 0, product(old) // divisor, given)
        sizes[at] = given if isinstance(given, int) else Sealed(given, (0, inf), is_size=True).expr
    _require_same_count(cx, old, sizes)
    return sizes


def _without(sizes: Sequence[Size], at: int) -> list[Size]:
    return [*sizes[:at], *sizes[at + 1 :]]


def _cancel(
    cx: Evaluator, old: Sequence[Size], new: Sequence[Size]
) -> tuple[list[Size], list[Size], list[Size]]:
    """The sizes that only `old` has, those that only `new` has, and those that both have."""
    only_old, only_new, shared = [cx.simplify(size) for size in old], [], []
    for size in map(cx.simplify, new):
        at = next((at for at, other in enumerate(only_old) if same(size, other)), None)
        if at is None:
            only_new.append(size)
        else:
            shared.append(only_old.pop(at))
    return only_old, only_new, shared


def _require_same_count(cx: Evaluator, old: Sequence[Size], new: Sequence[Size]) -> None:
    only_old, only_new, shared = _cancel(cx, old, new)
    before, after = product(only_old), product(only_new)
    if not same(before, after):
        # A size cancels only if it is not 0.
        factor = product(size for size in shared if not cx.proves(size > 0))
        message = "cannot view {} as {}: {} elements are not {}"
        cx.require(factor * before == factor * after, message, old, new, product(old), product(new))


def _missing_size(cx: Evaluator, old: Sequence[Size], new: Sequence[Size], at: int) -> Size:
    others = _without(new, at)
    count, divisor = map(product, _cancel(cx, old, others)[:2])
    message = "cannot view {} as {}: {} elements do not divide by {}"
    cx.require(count % divisor == 0, message, old, new, product(old), product(others))
    return count // divisor


@op(
    "aten.view aten.view_copy aten._unsafe_view aten.reshape aten._reshape_copy prims.reshape",
    reshapes=True,
    views=True,
)
def view(cx: Evaluator, x: Shape, sizes: list[Size]) -> Shape:
    if x.is_ranked:
        return x.with_sizes(*regroup(cx, x.sym_sizes, sizes))
    cx.require(all_of(*(size >= -1 for size in sizes)), _BAD_SIZES, sizes)
    return x.with_sizes(*(size if cx.proves(size >= 0) else cx.fresh_size() for size in sizes))


@op("aten.view_as aten.reshape_as", reshapes=True, shape_only=(1,))
def view_as(cx: Evaluator, x: Shape, other: Shape) -> Shape:
    return view(cx, x, list(other.sym_sizes))


@op("aten.flatten.using_ints aten.ravel prims.collapse prims.collapse_view", reshapes=True)
def flatten(cx: Evaluator, x: Shape, start: int = 0, end: int = -1) -> Shape:
    if not x.is_ranked and same(start, 0) and same(end, -1):
        return x.with_sizes(cx.fresh_size())
    first, last, sizes = wrap_dim(start, x.rank), wrap_dim(end, x.rank), x.sym_sizes
    if first > last:
        raise ShapeError("cannot flatten from dimension {} back to {}", start, end)
    return x.with_sizes(*sizes[:first], product(sizes[first : last + 1]), *sizes[last + 1 :])


@op("aten.unflatten.int", reshapes=True)
def unflatten(cx: Evaluator, x: Shape, dim: int, sizes: list[Size]) -> Shape:
    at, old = wrap_dim(dim, x.rank), x.sym_sizes
    if not (sizes and old):
        raise ShapeError("cannot unflatten a dimension of {} into {}", x, sizes)
    return x.with_sizes(*old[:at], *regroup(cx, [old[at]], sizes), *old[at + 1 :])


@op("prims.split_dim", reshapes=True)
def split_dim(cx: Evaluator, x: Shape, dim: int, outer: Size) -> Shape:
    return unflatten(cx, x, dim, [outer, -1])


@op("aten.unsqueeze aten.unsqueeze_copy", reshapes=True)
def unsqueeze(cx: Evaluator, x: Shape, dim: int) -> Shape:
    at = wrap_dim(dim, x.rank + 1)  # The new dimension may come after the last one.
    return x.with_sizes(*x.sym_sizes[:at], 1, *x.sym_sizes[at:])


@op("aten.atleast_1d", reshapes=True)
def atleast_1d(cx: Evaluator, x: Shape) -> Shape:
    return x.with_sizes(*x.sym_sizes or [1])


@op("aten.atleast_2d", reshapes=True)
def atleast_2d(cx: Evaluator, x: Shape) -> Shape:
    return x.with_sizes(*[1] * (2 - x.rank), *x.sym_sizes)


@op("prims.squeeze", reshapes=True)
def drop_unit_dims(cx: Evaluator, x: Shape, dims: Sequence[int]) -> Shape:
    dropped = wrap_dims(dims, x.rank)
    for dim, size in enumerate(x.sym_sizes):
        if dim in dropped:
            cx.require(size == 1, "cannot squeeze dimension {} of {}", dim, x)
    return x.with_sizes(*(size for dim, size in enumerate(x.sym_sizes) if dim not in dropped))


@op("aten.squeeze aten.squeeze_copy aten.squeeze.dims aten.squeeze_copy.dims", reshapes=True)
def squeeze(cx: Evaluator, x: Shape, dims: Sequence[int] | None = None) -> Shape:
    """The rank of the result depends on the sizes, so for dynamic ones the declared rank tells."""
    named = range(x.rank) if dims is None else wrap_dims(dims, x.rank)
    is_unit = {dim: cx.facts.decide(n == 1) for dim, n in enumerate(x.sym_sizes) if dim in named}
    sure = [dim for dim, unit in is_unit.items() if unit]
    unsure = [dim for dim, unit in is_unit.items() if unit is None]
    declared = cx.declared if cx.declared is not None and cx.declared.is_ranked else None
    if declared is None or (declared.is_static and not unsure):
        if unsure:
            raise Undecided(f"the rank of the result depends on which sizes of {x} are 1")
        return drop_unit_dims(cx, x, sure)
    if declared.rank == x.rank:
        return like(x)
    more = x.rank - declared.rank - len(sure)
    message = "squeezing {} does not give the declared rank {}"
    cx.require(0 <= more <= len(unsure), message, x, declared.rank)
    if more == len(unsure):
        return drop_unit_dims(cx, x, sure + unsure)
    units = sum(select(x.sym_sizes[dim] == 1, 1, 0) for dim in unsure)
    if more == 0:
        for dim in unsure:
            cx.require(x.sym_sizes[dim] != 1, message, x, declared.rank)
    cx.require(units == more, message, x, declared.rank)
    kept = [(size, dim in unsure) for dim, size in enumerate(x.sym_sizes) if dim not in sure]
    return x.with_sizes(*_skip_units(kept, more))


def _skip_units(dims: list[tuple[Size, bool]], count: int) -> list[Size]:
    """The sizes without `count` of the flagged ones: those that turn out to be 1."""
    sizes = [size for size, _ in dims]
    drops = [flagged & (size == 1) for size, flagged in dims]
    for _ in range(count):
        moved = [any_of(*drops[: at + 1]) for at in range(len(sizes) - 1)]
        sizes = [select(test, sizes[at + 1], sizes[at]) for at, test in enumerate(moved)]
        drops = [test & drops[at + 1] for at, test in enumerate(moved)]
    return sizes


@op("aten.squeeze.dim aten.squeeze_copy.dim", reshapes=True)
def squeeze_dim(cx: Evaluator, x: Shape, dim: int) -> Shape:
    return squeeze(cx, x, [dim])
