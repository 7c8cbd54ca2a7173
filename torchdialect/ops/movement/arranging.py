"""Conveniences that lay tensors out anew, each a few splits, pads or indexings."""

from __future__ import annotations

from functools import partial, reduce
from itertools import pairwise
from math import factorial

from torchdialect.ops.movement.indexing import selection
from torchdialect.semantics.checks import (
    of_least_rank,
    require_expands,
    require_rank,
    require_same_dtype,
)
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import op
from torchdialect.semantics.sizes import axis
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar
from torchdialect.symbolic import Shape, Size, Undecided, maximum, product, total
from torchdialect.symbolic.dtypes import BOOL, S64

_MAX_COMBINED = 8


@op("atleast_3d", reshapes=True)
def _at_least_3d(cx: Evaluator, x: Shape) -> Shape:
    sizes = (1,) * (2 - x.rank) + x.sym_sizes
    return x.with_sizes(*sizes, *[1] * (3 - len(sizes)))


def _for_each(kind: str, cx: Composer, parts: list[Term]) -> list[Term]:
    return [x.op(kind) for x in parts]


for _kind in ("atleast_1d", "atleast_2d", "atleast_3d"):
    composite(f"{_kind}.Sequence", partial(_for_each, _kind))

composite("dstack", lambda cx, parts: cx.call("cat", _for_each("atleast_3d", cx, parts), 2))
composite("diagflat", lambda cx, x, offset: x.ravel().diag(offset))
composite("linalg_diagonal", lambda cx, *operands: cx.delegate("diagonal", *operands))


def _split(dim: int, least_rank: int, cx: Composer, x: Term, cuts: Size | list[Size]) -> list[Term]:
    dim = min(dim, of_least_rank(x, least_rank).rank - 1)
    if not isinstance(cuts, list):
        size = x.sym_sizes[dim]
        cx.require(size % cuts == 0, "a size of {} has no {} equal parts", size, cuts)
    return x.tensor_split(cuts, dim)


composite("vsplit.int vsplit.array", partial(_split, 0, 2))
composite("hsplit.int hsplit.array", partial(_split, 1, 1))
composite("dsplit.int dsplit.array", partial(_split, 2, 3))


@composite("tensor_split.tensor_indices_or_sections")
def _split_by_tensor(cx: Composer, x: Term, cuts: Term, dim: int) -> list[Term]:
    require_rank(cuts, 0, 1)
    cx.require(cuts.dtype is S64, "indices must be s64, not {}", cuts)
    if cuts.rank:
        return x.tensor_split([cuts[at].item() for at in range(cuts.sym_sizes[0])], dim)
    return cx.delegate("tensor_split.sections", x, cuts.item(), dim)


@composite("_chunk_cat")
def _chunk_and_join(cx: Composer, parts: list[Term], dim: int, count: Size) -> Term:
    cx.require(len(parts) > 0 and count > 0, "cannot make {} chunks of {}", count, parts)
    at = axis(parts[0], dim)[0]

    def chunks(x: Term) -> Term:
        size = axis(x, at)[1]
        length = (size + count - 1) // count
        padded = x.constant_pad_nd([0, 0] * (x.rank - at - 1) + [0, length * count - size])
        return padded.view(*x.sym_sizes[:at], count, length * product(x.sym_sizes[at + 1 :]))

    return cx.call("cat", list(map(chunks, parts)), at + 1)


@composite("block_diag")
def _block_diagonal(cx: Composer, parts: list[Term]) -> Term:
    if not parts:
        return cx.call("zeros", [1, 0])
    blocks = _for_each("atleast_2d", cx, parts)
    widths, rows = [x.sym_sizes[1] for x in blocks], []
    for at, x in enumerate(blocks):
        require_rank(x, 2)
        rows.append(x.constant_pad_nd([total(widths[:at]), total(widths[at + 1 :])]))
    return cx.call("cat", rows)


@composite("cartesian_prod")
def _cartesian_product(cx: Composer, parts: list[Term]) -> Term:
    for x in parts:
        require_rank(x, 1)
    if len(parts) == 1:
        return parts[0]
    return cx.call("stack", [x.ravel() for x in cx.call("meshgrid", parts)], 1)


@composite("combinations")
def _combinations(cx: Composer, x: Term, length: int, repeats: bool) -> Term:
    """The positions at which a grid's coordinates rise."""
    require_rank(x, 1)
    cx.require(length >= 0, "cannot combine {} elements", length)
    if length == 0:
        return x.new_zeros([0])
    if length > _MAX_COMBINED:
        raise Undecided(f"there is no rule for combinations of more than {_MAX_COMBINED}")
    (size,) = x.sym_sizes
    ways = product(size + i if repeats else size - i for i in range(length)) // factorial(length)
    places = [cx.arange(size, S64).along(dim, length) for dim in range(length)]
    rises = [a <= b if repeats else a < b for a, b in pairwise(places)]
    chosen = reduce(Term.__and__, rises, cx.call("ones", [size], BOOL))
    return x.take(chosen.nonzero_static(size=cx.simplify(maximum(ways, 0))))


@composite("sum_to_size")
def _sum_to_size(cx: Composer, x: Term, sizes: list[Size]) -> Term:
    require_expands(cx, "result", x.with_sizes(*sizes), x.sym_sizes)
    extra = x.rank - len(sizes)
    summed = [
        dim
        for dim, size in enumerate(sizes, extra)
        if not cx.proves(size == x.sym_sizes[dim]) and cx.simplify(size == 1)
    ]
    return x.sum([*range(extra), *summed], True).view(*sizes) if extra or summed else x


@composite("put")
def _put(cx: Composer, x: Term, index: Term, source: Term, adds: bool) -> Term:
    cx.require(index.dtype is S64, "indices must be s64, not {}", index)
    cx.require(
        index.sym_numel() == source.sym_numel(), "{} are not one for each of {}", index, source
    )
    require_same_dtype(x, source)
    return x.ravel().index_put([index.ravel()], source.ravel(), adds).view(*x.sym_sizes)


def _clamped(x: Term, indices: list[Term | None]) -> list[Term | None]:
    """An index that the mask leaves out may be out of range."""
    return [
        None if index is None else index.clamp(-size, size - 1)
        for index, size in zip(indices, of_least_rank(x, len(indices)).sym_sizes, strict=False)
    ]


@composite("_unsafe_masked_index")
def _masked_index(
    cx: Composer, x: Term, mask: Term, indices: list[Term | None], filler: Scalar
) -> Term:
    if cx.proves(x.sym_numel() == 0):
        return x.new_full(list(selection(cx, x, indices).of(x).sym_sizes), filler)
    return x.op("index.Tensor", _clamped(x, indices)).unless(~mask, filler)


@composite("_unsafe_masked_index_put_accumulate")
def _masked_index_add(
    cx: Composer, x: Term, mask: Term, indices: list[Term | None], values: Term
) -> Term:
    if cx.proves(x.sym_numel() == 0):
        return x
    return x.index_put(_clamped(x, indices), values.unless(~mask, 0), True)
