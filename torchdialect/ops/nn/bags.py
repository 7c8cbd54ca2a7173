"""Sums, means and maxima over consecutive bags of embeddings."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from torchdialect.semantics.composing import composite
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Size, select
from torchdialect.symbolic.dtypes import BF16, F16, F32, S64

_MODES = ("sum", "mean", "amax")


def _embedding_bag(
    cx: Composer,
    table: Term,
    indices: Term,
    offsets: Term,
    _scale_gradient: bool,
    mode: int,
    _sparse: bool,
    weights: Term | None,
    ends_with_total: bool,
    padding: Size | None = None,
) -> tuple[Term, ...]:
    """The bags; the bag of each index; the size of each bag; and where each maximum came from."""
    cx.require(0 <= mode < len(_MODES), "{} is not a mode of embedding_bag", mode)
    cx.require(indices.rank == offsets.rank == 1, "{} and {} are not vectors", indices, offsets)
    cx.require(weights is None or mode == 0, "only a sum of embeddings takes weights")
    count = offsets.sym_sizes[0] - int(ends_with_total)
    cx.require(count >= 0, "there is no last offset")
    places = cx.call("aten.arange", indices.sym_sizes[0])
    owners = (places.unsqueeze(1) >= offsets).sum([1]) - 1
    # Padding goes to one more bag, which is dropped.
    bags = owners.unless(indices.eq(-1 if padding is None else padding), count)

    def reduced(values: Term, how: str) -> Term:
        zeros = cx.call("aten.zeros", [count + 1, *values.sym_sizes[1:]], values.dtype.code)
        return cx.call("aten.index_reduce", zeros, 0, bags, values, how, False)

    def kept(x: Term) -> Term:
        return x.narrow(0, 0, count)

    rows = cx.call("aten.embedding", table, indices)
    if weights is not None:
        rows = rows * weights.unsqueeze(1)
    result = reduced(rows, _MODES[mode])
    sizes = reduced(cx.call("aten.full_like", places, int(mode != 0)), "sum")
    winners = _winners(cx, indices, rows, result, bags, reduced) if mode == 2 else sizes
    # For a sum on a CPU, PyTorch leaves the sizes 0, and often gives no owners.
    if (
        mode == 0
        and table.dtype in (F32, F16, BF16)
        and (padding is None or cx.simplify(padding < 0))
    ):
        owners = cx.call("aten.zeros", [0], S64.code)
    extras = (owners, kept(sizes), kept(winners))
    dtype = (S64 if S64 in (indices.dtype, offsets.dtype) else indices.dtype).code
    return kept(result), *(cx.call("prims.convert_element_type", x, dtype) for x in extras)


def _winners(
    cx: Composer,
    indices: Term,
    rows: Term,
    maxima: Term,
    bags: Term,
    reduced: Callable[[Term, str], Term],
) -> Term:
    """For each maximum, the first index in its bag that gives it; 0 for an empty bag."""
    (length,) = indices.sym_sizes
    is_less = rows < maxima.index_select(0, bags)
    places = cx.call("arange.start", 1, length + 1).unsqueeze(1)
    first = reduced(cx.call("aten.where.ScalarSelf", is_less, length, places), "amin")
    return indices.constant_pad_nd([1, 0]).op("index.Tensor", [first])


composite("aten._embedding_bag aten._embedding_bag_forward_only aten.embedding_bag", _embedding_bag)


@composite("aten.embedding_bag.padding_idx")
def _with_padding(cx: Composer, table: Term, *rest: Any) -> tuple[Term, ...]:
    """Here a negative index counts from the end. In the other ops, -1 stands for none."""
    *operands, padding = rest
    if padding is not None:
        rows = table.sym_sizes[0]
        cx.require((padding >= -rows) & (padding < rows), "there is no row {}", padding)
        padding = cx.simplify(select(padding < 0, padding + rows, padding))
    return cx.call("_embedding_bag", table, *operands, -1 if padding is None else padding)
