"""What some writes compute: running statistics, renormed embeddings, puts and diagonals."""

from __future__ import annotations

from typing import cast

from torchdialect.ops.nn import normalization  # noqa: F401
from torchdialect.ops.reductions.statistics import moments, norm
from torchdialect.semantics.checks import of_least_rank
from torchdialect.semantics.composing import composite
from torchdialect.semantics.layouts import row_major
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.record import extend
from torchdialect.semantics.sizes import like
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, Value
from torchdialect.symbolic import total
from torchdialect.symbolic.dtypes import S64


def _moved_statistics(x: Term, dims: list[int], *operands: Value) -> dict[int, Term]:
    """`operands` are those of `batch_norm` after its first. Instances are averaged."""
    running, momentum = operands[2:4], cast(Scalar, operands[5])
    x = x.to(widened(x.dtype))
    variance, center = (each.mean([0]) for each in moments(x, dims, 1))
    share = x.scalar(momentum)
    return {
        at: new.view(*old.sym_sizes) * share + old * (1 - share)
        for at, old, new in zip((3, 4), running, (center, variance), strict=True)
        if isinstance(old, Term)
    }


extend(
    "batch_norm native_batch_norm",
    updates=lambda cx, x, *rest: _moved_statistics(x, [0, *range(2, x.rank)], *rest),
)
extend(
    "instance_norm",
    updates=lambda cx, x, *rest: _moved_statistics(x, list(range(2, x.rank)), *rest),
)


@composite("aten.embedding_renorm", shape=lambda cx, x, *_: like(x), widens=True)
def _embedding_renorm(cx: Composer, table: Term, rows: Term, most: float, order: float) -> Term:
    picked = table.op("index.Tensor", [rows])
    lengths = norm(picked, order, [rows.rank])
    scale = (most / (lengths + 1e-7)).unless(lengths <= most, 1)
    return table.op("index_put", [rows], picked * scale)


composite(
    "aten._index_put_impl",
    lambda cx, x, indices, values, adds, _unsafe: cx.call("index_put", x, indices, values, adds),
)


@composite("aten.fill_diagonal_", shape=lambda cx, x, *_: like(x))
def _fill_diagonal(cx: Composer, x: Term, value: Scalar, wraps: bool) -> Term:
    """PyTorch has no twin of it, so its own record says what it writes."""
    first, second, *others = of_least_rank(x, 2).sym_sizes
    for size in (second, *others) if others else ():
        cx.require(size == first, "the sizes of {} differ", x)
    at = cx.arange(x.sym_numel(), S64).view(*x.sym_sizes)
    is_on_it = (at % total(row_major(cx, x.sym_sizes).strides)).eq(0)
    return x.unless(is_on_it if wraps or others else is_on_it & (at < second * second), value)
