"""The product of a mixture of experts: each run of rows has a matrix of its own."""

from __future__ import annotations

from torchdialect._numpy import Array, np
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.checks import (
    of_rank,
    require_indices,
    require_same_dtype,
    require_sizes,
)
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import op
from torchdialect.symbolic import Shape, ShapeError, Undecided


@op("aten._grouped_mm transformers.grouped_mm_fallback")
class GroupedProduct:
    """`ends[i]` is where the rows for matrix `i` end. Rows past the last end give zeros."""

    @staticmethod
    def shape(
        cx: Evaluator,
        x: Shape,
        matrices: Shape,
        ends: Shape | None,
        bias: Shape | None = None,
        dtype: int | None = None,
    ) -> Shape:
        if x.rank != 2 or matrices.rank != 3 or ends is None:
            raise Undecided("there is a rule only for the rows of one matrix, in groups")
        require_same_dtype(x, matrices)
        if bias is not None or dtype not in (None, x.dtype.code) or not x.dtype.is_float:
            raise ShapeError("it takes floats, with no bias and no other dtype for the result")
        require_indices(ends)
        (rows, inner), (groups, depth, columns) = x.sym_sizes, matrices.sym_sizes
        require_sizes(cx, "the offsets", of_rank(ends, 1), groups)
        cx.require(inner == depth, "the inner sizes {} and {} differ", inner, depth)
        return x.with_sizes(rows, columns)

    @staticmethod
    def value(out: Shape, x: Array, matrices: Array, ends: Array, *_: object) -> Array:
        result = np.zeros((len(x), matrices.shape[2]))
        for matrix, start, end in zip(matrices, (0, *ends), ends, strict=False):
            result[start:end] = x[start:end].astype(float) @ matrix
        return cast_array(result, out.dtype)
