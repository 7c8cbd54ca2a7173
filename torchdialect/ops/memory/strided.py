"""Ops whose results depend on how their first operand lies in memory."""

from __future__ import annotations

from collections.abc import Sequence

from torchdialect.semantics.checks import require_same_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.layouts import Layout, is_contiguous, row_major
from torchdialect.semantics.record import op
from torchdialect.semantics.sizes import like, wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, Size, any_of, maximum, product, total
from torchdialect.symbolic.dtypes import BOOL, S64


def _window(
    cx: Evaluator, x: Shape, sizes: list[Size], strides: list[Size], offset: Size | None
) -> Shape:
    cx.require(len(sizes) == len(strides), "the sizes {} have the strides {}", sizes, strides)
    for each in (*sizes, *strides, 0 if offset is None else offset):
        cx.require(each >= 0, "a size, a stride or the offset is {}", each)
    return x.with_sizes(*sizes)


def _placed(
    cx: Evaluator, out: Shape, of: Layout, x: Shape, _: object, steps: list[Size], at: Size | None
) -> Layout:
    return Layout(steps, of.offset if at is None else at)


def _read(cx: Composer, memory: Term, sizes: Sequence[Size], layout: Layout) -> Term:
    """The tensor that lies so in `memory`."""
    count, (strides, offset) = memory.sym_numel(), layout
    last = offset + total((size - 1) * step for size, step in zip(sizes, strides, strict=True))
    message = "the sizes {} and strides {} reach position {} of {}"
    fits = any_of(last < count, *(size == 0 for size in sizes))
    cx.require(fits, message, list(sizes), list(strides), last, count)
    flat = memory.view(count)
    if cx.proves(is_contiguous(cx, memory.with_sizes(*sizes), layout)):
        return flat[offset : offset + product(sizes)].view(*sizes)
    return flat.index_select(0, _positions(cx, sizes, layout)).view(*sizes)


def _positions(cx: Composer, sizes: Sequence[Size], layout: Layout) -> Term:
    positions = cx.call("full", [1], layout.offset, dtype=S64)
    for dim, (size, stride) in enumerate(zip(sizes, layout.strides, strict=True)):
        positions = positions + (cx.arange(size, S64) * stride).along(dim, len(sizes))
    return positions.view(product(sizes))


@op("aten.as_strided aten.as_strided_copy")
class AsStrided:
    shape = staticmethod(_window)
    strides = staticmethod(_placed)

    @staticmethod
    def in_memory(
        cx: Composer,
        memory: Term,
        of: Layout,
        x: Shape,
        sizes: list[Size],
        strides: list[Size],
        offset: Size | None,
    ) -> Term:
        _window(cx, x, sizes, strides, offset)
        return _read(cx, memory, sizes, _placed(cx, x, of, x, sizes, strides, offset))


@op("aten.as_strided_scatter prims.as_strided_scatter")
class AsStridedScatter:
    @staticmethod
    def shape(
        cx: Evaluator, x: Shape, new: Shape, sizes: list[Size], steps: list[Size], at: Size | None
    ) -> Shape:
        require_same_sizes(cx, _window(cx, x, sizes, steps, at), new)
        return like(x)

    @staticmethod
    def in_memory(
        cx: Composer,
        memory: Term,
        of: Layout,
        x: Shape,
        new: Term,
        sizes: list[Size],
        strides: list[Size],
        offset: Size | None,
    ) -> Term:
        AsStridedScatter.shape(cx, x, new, sizes, strides, offset)
        count = memory.sym_numel()
        positions = AsStrided.in_memory(cx, cx.arange(count, S64), of, x, sizes, strides, offset)
        flat = memory.view(count).op("index_put", [positions], new.to(memory.dtype))
        return _read(cx, flat, x.sym_sizes, of)


op(
    "aten.stride.int aten.sym_stride.int",
    lambda cx, x, dim: cx.fresh_size(),
    in_memory=lambda cx, _, of, x, dim: of.strides[wrap_dim(dim, x.rank)],
)
op(
    "aten.stride aten.sym_stride",
    lambda cx, x: [cx.fresh_size() for _ in x.sym_sizes],
    in_memory=lambda cx, _, of, x: list(of.strides),
)
op(
    "aten.storage_offset aten.sym_storage_offset",
    lambda cx, x: cx.fresh_size(),
    in_memory=lambda cx, _, of, x: of.offset,
)
op(
    "aten.is_contiguous aten.is_contiguous.memory_format aten.sym_is_contiguous",
    lambda cx, x, *_: cx.fresh_int(BOOL) != 0,
    in_memory=lambda cx, _, of, x, *format: is_contiguous(cx, x, of, *format),
)


@composite("aten.resize")
def _resize(cx: Composer, x: Term, sizes: list[Size], *_: object) -> Term:
    """The first elements in row-major order. PyTorch leaves the new ones undefined."""
    count = x.sym_numel()
    missing = cx.simplify(maximum(product(sizes) - count, 0))
    flat = x.view(count)
    if not cx.proves(missing == 0):
        flat = flat.op("constant_pad_nd", [0, missing], 0)
    return _read(cx, flat, sizes, row_major(cx, sizes))


composite("aten.resize_as", lambda cx, x, other, *_: _resize(cx, x, list(other.sym_sizes)))
