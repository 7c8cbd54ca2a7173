"""Features of token numbers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise

from torchdialect.importers.onnx.node import Node, rule
from torchdialect.semantics.sizes import check_length
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import maximum
from torchdialect.symbolic.dtypes import F32, S64


@rule("TfIdfVectorizer")
def tf_idf(
    node: Node,
    x: Term,
    *,
    min_gram_length: int,
    max_gram_length: int,
    max_skip_count: int,
    mode: str,
    ngram_counts: list[int],
    ngram_indexes: list[int],
    pool_int64s: list[int],
    weights: Sequence[float] = (),
) -> Term:
    check_length(node.b.cx, max_skip_count)
    y = node.call("zeros", [*x.sym_sizes[:-1], max(ngram_indexes) + 1], F32)
    done = 0
    for n, (start, end) in enumerate(pairwise([*ngram_counts, len(pool_int64s)]), 1):
        count = (end - start) // n
        if count and min_gram_length <= n <= max_gram_length:
            grams = node.tensor(pool_int64s[start:end], S64).view(count, n)
            places = node.tensor(ngram_indexes[done : done + count], S64)
            for step in range(1, 2 + max_skip_count * (n > 1)):
                y = y.op("index_add", -1, places, _occurrences(x, grams, n, step).to(F32))
        done += count
    y = y.op("clamp", None, 1) if mode == "IDF" else y
    return y * node.tensor(list(weights), F32) if weights and mode != "TF" else y


def _occurrences(x: Term, grams: Term, n: int, step: int) -> Term:
    starts = maximum(x.sym_sizes[-1] - (n - 1) * step, 0)
    matches = (x[..., at * step : at * step + starts, None].eq(grams[:, at]) for at in range(n))
    return reduce(Term.__and__, matches).sum([-2])
