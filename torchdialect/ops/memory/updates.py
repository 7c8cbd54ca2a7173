"""What some writes compute: running statistics, renormed embeddings, and `_index_put_impl`."""

from __future__ import annotations

from typing import cast

from torchdialect.ops.nn import normalization  # noqa: F401
from torchdialect.ops.reductions.statistics import moments, norm
from torchdialect.semantics.composing import composite
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.record import extend
from torchdialect.semantics.sizes import like
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, Value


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
