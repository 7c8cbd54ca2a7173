"""The `scatter` and `strides` rules of the views, and the ops whose results are row-major."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from torchdialect.ops import creation, linear_algebra, nn, pointwise, reductions  # noqa: F401
from torchdialect.ops.movement.permuting import Permutation
from torchdialect.ops.movement.slicing import span
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.layouts import Layout, is_contiguous, row_major
from torchdialect.semantics.record import RECORDS, extend
from torchdialect.semantics.sizes import axis, from_end, wrap_dim, wrap_dims
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, Size, Undecided, maximum, select


def _with(layout: Layout, at: int, strides: Sequence[Size], start: Size) -> Layout:
    """With these strides in place of that of a dimension, along which it starts further on."""
    old = layout.strides
    return Layout([*old[:at], *strides, *old[at + 1 :]], layout.offset + start * old[at])


class _SliceView:
    @staticmethod
    def scatter(cx: Composer, new: Term, x: Term, dim: int, *bounds: Size | None) -> Term:
        return cx.call("slice_scatter", x, new, dim, *bounds)

    @staticmethod
    def strides(cx: Evaluator, out: Shape, of: Layout, x: Shape, dim: int, *bounds: Size) -> Layout:
        at, size = axis(x, dim)
        return _with(of, at, [of.strides[at] * bounds[-1]], span(cx, size, *bounds)[0])


class _SelectView:
    @staticmethod
    def scatter(cx: Composer, new: Term, x: Term, dim: int, index: Size) -> Term:
        return cx.call("select_scatter", x, new, dim, index)

    @staticmethod
    def strides(cx: Evaluator, out: Shape, of: Layout, x: Shape, dim: int, index: Size) -> Layout:
        at, size = axis(x, dim)
        return _with(of, at, [], from_end(cx, index, size))


class _NarrowView:
    @staticmethod
    def scatter(cx: Composer, new: Term, x: Term, dim: int, start: Size, length: Size) -> Term:
        first = start if cx.proves(start >= 0) else from_end(cx, start, axis(x, dim)[1])
        return cx.call("slice_scatter", x, new, dim, first, first + length)

    @staticmethod
    def strides(
        cx: Evaluator, out: Shape, of: Layout, x: Shape, dim: int, start: Size, _length: Size
    ) -> Layout:
        at, size = axis(x, dim)
        return _with(of, at, [of.strides[at]], from_end(cx, start, size))


class _PiecesView:
    @staticmethod
    def scatter(cx: Composer, new: list[Term], x: Term, _: object, dim: int) -> Term:
        return cx.call("cat", new, dim)

    @staticmethod
    def strides(
        cx: Evaluator, out: list[Shape], of: Layout, x: Shape, _: object, dim: int
    ) -> list[Layout]:
        at = wrap_dim(dim, x.rank)
        starts = accumulate((piece.sym_sizes[at] for piece in out[:-1]), initial=0)
        return [_with(of, at, [of.strides[at]], start) for start in starts]


class _UnbindView:
    @staticmethod
    def scatter(cx: Composer, new: list[Term], x: Term, dim: int) -> Term:
        return cx.call("stack", new, dim)

    @staticmethod
    def strides(cx: Evaluator, out: list[Shape], of: Layout, x: Shape, dim: int) -> list[Layout]:
        return [_with(of, wrap_dim(dim, x.rank), [], index) for index in range(len(out))]


class _DiagonalView:
    @staticmethod
    def scatter(cx: Composer, new: Term, x: Term, offset: Size, *dims: int) -> Term:
        return cx.call("diagonal_scatter", x, new, offset, *dims)

    @staticmethod
    def strides(
        cx: Evaluator, out: Shape, of: Layout, x: Shape, offset: Size, *dims: int
    ) -> Layout:
        pair = wrap_dims(dims, x.rank)
        down, across = (of.strides[dim] for dim in pair)
        rest = [stride for dim, stride in enumerate(of.strides) if dim not in pair]
        start = maximum(-offset, 0) * down + maximum(offset, 0) * across
        return Layout([*rest, down + across], of.offset + select(out.sym_sizes[-1] > 0, start, 0))


def _expanded(cx: Evaluator, out: Shape, of: Layout, x: Shape, *_: object) -> Layout:
    extra = out.rank - x.rank
    kept = zip(x.sym_sizes, out.sym_sizes[extra:], of.strides, strict=True)
    strides = [select(cx.simplify(old == new), stride, 0) for old, new, stride in kept]
    return Layout([*[0] * extra, *strides], of.offset)


def _unfolded(
    cx: Evaluator, out: Shape, of: Layout, x: Shape, dim: int, _width: Size, step: Size
) -> Layout:
    at = axis(x, dim)[0]
    return Layout([*_with(of, at, [of.strides[at] * step], 0).strides, of.strides[at]], of.offset)


def _permutes(record: Permutation) -> None:
    def scatter(cx: Composer, new: Term, x: Term, *operands: int | list[int]) -> Term:
        order = record.order(x.rank, *operands)
        return new.permute([order.index(dim) for dim in range(x.rank)])

    def strides(cx: Evaluator, out: Shape, of: Layout, x: Shape, *operands: object) -> Layout:
        return Layout([of.strides[dim] for dim in record.order(x.rank, *operands)], of.offset)

    record.update(scatter=scatter, strides=strides)


def _reshaped_back(cx: Composer, new: Term, x: Term, *_: object) -> Term:
    if x.is_ranked and new.is_ranked:
        return new.view(*x.sym_sizes)
    return cx.call("view", new, cx.call("size", x))


def _regrouped(cx: Evaluator, out: Shape, of: Layout, x: Shape, *_: object) -> Layout | None:
    """A new dimension must lie within one run of evenly spaced elements."""
    if cx.proves(is_contiguous(cx, x, of)):
        return Layout(row_major(cx, out.sym_sizes).strides, of.offset)
    runs: list[tuple[Size, Size]] = []
    for size, stride in zip(x.sym_sizes, of.strides, strict=True):
        if not cx.proves(size == 1):
            joins = runs and cx.proves(runs[-1][1] == size * stride)
            runs.append((runs.pop()[0] * size if joins else size, stride))
    strides: list[Size] = []
    covered: Size = 1
    for size in reversed(out.sym_sizes):
        if len(runs) > 1 and cx.proves(covered == runs[-1][0]) and not cx.proves(size == 1):
            runs.pop()
            covered = 1
        strides.insert(0, covered * runs[-1][1])
        covered *= size
    if len(runs) == 1:
        return Layout(strides, of.offset)
    if all(isinstance(each, int) for each in (*x.sym_sizes, *out.sym_sizes, *of.strides)):
        return None
    raise Undecided("the sizes decide whether it is a view")


extend("slice.Tensor", _SliceView)
extend("select.int", _SelectView)
extend("narrow", _NarrowView)
extend("split_with_sizes split.Tensor chunk tensor_split.sections", _PiecesView)
extend("unbind.int", _UnbindView)
extend("diagonal", _DiagonalView)
extend("view_as_real", scatter=lambda cx, new, x: new.op("view_as_complex"))
extend("view_as_complex", scatter=lambda cx, new, x: new.op("view_as_real"))
extend("expand expand_as", strides=_expanded)
extend("unfold", strides=_unfolded)
for _record in RECORDS.values():
    if isinstance(_record, Permutation):
        _permutes(_record)
    elif _record.reshapes:
        _record.update(scatter=_reshaped_back, strides=_regrouped)

extend(
    "mm bmm addmm baddbmm matmul linear convolution conv1d conv2d conv3d embedding cat stack"
    " layer_norm native_layer_norm batch_norm group_norm softmax.int _softmax max_pool2d avg_pool2d"
    " sum.dim_IntList mean.dim cumsum constant_pad_nd gather index_select index_put repeat"
    " zeros_like ones_like empty_like full_like new_zeros new_ones new_empty new_full"
    " slice_scatter select_scatter",
    row_major=True,
)
