"""Cutting one dimension into consecutive pieces."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise

from torchdialect._numpy import Array
from torchdialect.ops.movement.slicing import steps_over
from torchdialect.semantics.arrays import along
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.pieces import Pieces
from torchdialect.semantics.record import op
from torchdialect.semantics.sizes import axis, like, with_axis
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, Size, Undecided, maximum, select, total

_MAX_PIECES = 2**16


class _Cutting:
    """Every op of this family takes the dimension last, and cuts it into consecutive pieces."""

    moves = (0,)

    @staticmethod
    def value(out: Sequence[Shape], x: Array, _: object, dim: int) -> list[Array]:
        cuts = accumulate((piece.sym_sizes[dim] for piece in out), initial=0)
        return [x[along(x, dim, slice(*ends))] for ends in pairwise(cuts)]


@op("aten.split_with_sizes aten.split_with_sizes_copy aten.split.sizes aten.split")
class Split(_Cutting):
    @staticmethod
    def shape(cx: Evaluator, x: Shape, lengths: list[Size], dim: int) -> list[Shape]:
        at, size = axis(x, dim)
        message = "cannot split a size of {} into {}"
        for length in lengths:
            cx.require(length >= 0, message, size, lengths)
        cx.require(total(lengths) == size, message, size, lengths)
        return [with_axis(x, at, length) for length in lengths]


def _piece_count(cx: Evaluator, count: Size) -> Size:
    """The length of a list result. If it is dynamic, an op that unpacks the list tells."""
    count, unpacked = cx.simplify(count), cx.declared_length
    if not isinstance(count, int) and unpacked is not None:
        cx.require(count == unpacked, "there are {} pieces, but {} are unpacked", count, unpacked)
        return unpacked
    if isinstance(count, int) and count > _MAX_PIECES:
        raise Undecided(f"there are more than {_MAX_PIECES} pieces")
    return count


def _even_pieces(x: Shape, at: int, length: Size, count: Size) -> list[Shape] | Pieces:
    if not isinstance(count, int):
        return Pieces(like(x), at, length, count)
    last = x.sym_sizes[at] - length * (count - 1)
    return [with_axis(x, at, length)] * (count - 1) + [with_axis(x, at, last)]


@op("aten.split.Tensor aten.split_copy.Tensor aten.unsafe_split.Tensor")
class SplitEvenly(_Cutting):
    @staticmethod
    def shape(cx: Evaluator, x: Shape, length: Size, dim: int) -> list[Shape] | Pieces:
        at, size = axis(x, dim)
        message = "cannot split a size of {} into pieces of {}"
        cx.require((length > 0) | (length == 0) & (size == 0), message, size, length)
        count = _piece_count(cx, maximum(steps_over(cx, size, cx.simplify(maximum(length, 1))), 1))
        return _even_pieces(x, at, length, count)


@op("aten.chunk aten.unsafe_chunk")
class Chunk(_Cutting):
    @staticmethod
    def shape(cx: Evaluator, x: Shape, chunks: Size, dim: int) -> list[Shape] | Pieces:
        at, size = axis(x, dim)
        cx.require(chunks > 0, "cannot make {} chunks", chunks)
        length = cx.simplify(steps_over(cx, size, chunks))
        # Rounding the length up may leave nothing for the last chunks.
        fills_all = (size == 0) | (size > length * (chunks - 1))
        if cx.proves(chunks == (cx.declared_length or 0)) and not isinstance(size, int):
            cx.require(fills_all, "a size of {} gives fewer than {} chunks", size, chunks)
        if not cx.proves(fills_all):
            chunks = select(
                size == 0, chunks, steps_over(cx, size, cx.simplify(maximum(length, 1)))
            )
        return _even_pieces(x, at, length, _piece_count(cx, chunks))


@op("aten.tensor_split.sections")
class SplitInSections(_Cutting):
    @staticmethod
    def shape(cx: Evaluator, x: Shape, sections: Size, dim: int) -> list[Shape]:
        at, size = axis(x, dim)
        cx.require(sections > 0, "cannot make {} sections", sections)
        count = int(_piece_count(cx, sections))
        return [with_axis(x, at, (size + count - 1 - i) // count) for i in range(count)]


@composite("aten.tensor_split.indices")
def _split_at_indices(cx: Composer, x: Term, cuts: list[Size], dim: int) -> list[Term]:
    return [cx.call("aten.slice.Tensor", x, dim, *ends) for ends in pairwise([0, *cuts, None])]


@composite("aten.unbind.int aten.unbind_copy.int")
def _unbind(cx: Composer, x: Term, dim: int) -> list[Term] | Pieces:
    at, size = axis(x, dim)
    count = _piece_count(cx, size)
    if not isinstance(count, int):
        return Pieces(x.tensor, at, 1, count, keeps_dim=False)
    return [cx.call("aten.select.int", x, dim, index) for index in range(count)]
