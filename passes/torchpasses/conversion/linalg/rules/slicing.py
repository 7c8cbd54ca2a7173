"""Slices and joins, for which the `tensor` dialect has ops."""

from __future__ import annotations

from itertools import accumulate

from torchdialect.ops.movement.slicing import span
from torchdialect.semantics.pieces import Pieces
from torchdialect.semantics.sizes import axis, from_end, with_axis
from torchdialect.symbolic import Shape, Size, maximum
from torchpasses.conversion.linalg.builder import Builder, Element, LoweredTensor, lowering
from torchpasses.conversion.linalg.rules.common import has_no_elements


def _only(x: Shape, dim: int, value: Size, elsewhere: int) -> list[Size]:
    return [value if each == dim else elsewhere for each in range(x.rank)]


def part(
    b: Builder, x: LoweredTensor, dim: int, first: Size, length: Size, step: Size = 1
) -> LoweredTensor:
    """Evenly spaced positions of one dimension, all of which lie within it."""
    out = with_axis(x, dim, length)
    if has_no_elements(out):
        return b.empty(out)
    if b.facts.proves(length <= 1):
        if not b.facts.proves(step > 0):  # Going backward, an empty part may start at -1.
            first = b.cx.simplify(maximum(first, 0))
        step = 1
    if b.facts.proves(step > 0):
        return b.slice(x, _only(x, dim, first, 0), out.sym_sizes, _only(x, dim, step, 1))

    def element(*at: Element) -> Element:
        return b.extract(x, *at[:dim], at[dim] * step + first, *at[dim + 1 :])

    return b.generate(out, element)


@lowering("aten.slice.Tensor")
def slice_(b: Builder, out: Shape, x: LoweredTensor, dim: int, *bounds: Size) -> LoweredTensor:
    dim, size = axis(x, dim)
    return part(b, x, dim, span(b.cx, size, *bounds)[0], out.sym_sizes[dim], bounds[-1])


@lowering("aten.select.int aten.narrow")
def narrow(
    b: Builder, out: Shape, x: LoweredTensor, dim: int, start: Size, length: Size = 1
) -> LoweredTensor:
    dim, size = axis(x, dim)
    return b.reshape(part(b, x, dim, from_end(b.cx, start, size), length), out.sym_sizes)


@lowering("aten.split aten.split.Tensor aten.chunk aten.tensor_split.sections")
def split(
    b: Builder, out: list[Shape] | Pieces, x: LoweredTensor, _: object, dim: int
) -> list[LoweredTensor] | Pieces:
    if isinstance(out, Pieces):  # Each is cut out where it is asked for.
        return Pieces(x, out.dim, out.length, out.count)
    lengths = [piece.sym_sizes[dim] for piece in out]
    pieces = zip(accumulate(lengths, initial=0), lengths, strict=False)
    return [part(b, x, dim % x.rank, *piece) for piece in pieces]


@lowering("aten.slice_scatter")
def slice_scatter(
    b: Builder, out: Shape, x: LoweredTensor, source: LoweredTensor, dim: int, *bounds: Size
) -> LoweredTensor:
    if has_no_elements(source):
        return x
    dim, size = axis(x, dim)
    starts = _only(x, dim, span(b.cx, size, *bounds)[0], 0)
    return b.insert_slice(b.convert(source, x.dtype), x, starts, _only(x, dim, bounds[-1], 1))


@lowering("aten.cat")
def cat(b: Builder, out: Shape, parts: list[LoweredTensor], dim: int) -> LoweredTensor:
    parts = [
        b.convert(x, out.dtype) for x in parts if x.rank == out.rank and not has_no_elements(x)
    ]
    return b.concat(parts, dim % out.rank) if parts else b.empty(out)
