"""Finding the places of values among sorted ones."""

from __future__ import annotations

from torchdialect._numpy import Array, np
from torchdialect.ops.movement.gathering import in_range
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.checks import of_least_rank, require_rank, require_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.promotion import result_type
from torchdialect.semantics.record import op
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, Tensor, Value
from torchdialect.symbolic import Shape, Size, maximum, product
from torchdialect.symbolic.dtypes import S32, S64

_FEW = 64


@op("searchsorted.Tensor", takes_tensors=True)
class SearchSorted:
    """How many elements of a row are less than a value, or with `right` not greater than it.

    All are less than a NaN.
    """

    @staticmethod
    def shape(
        cx: Evaluator,
        rows: Shape,
        x: Shape,
        is_narrow: bool,
        right: bool,
        side: str | None,
        order: Shape | None,
    ) -> Shape:
        cx.require(side in (None, "right", None if right else "left"), "'{}' is no side", side)
        cx.require(result_type(rows, x).kind != "complex", "complex numbers have no order")
        if of_least_rank(rows, 1).rank > 1:
            count = of_least_rank(x, 1).sym_sizes[-1]
            require_sizes(cx, "tensor of values", x, *rows.sym_sizes[:-1], count)
        cx.require(order is None or order.dtype is S64, "the order must be s64, not {}", order)
        require_sizes(cx, "order", order, *rows.sym_sizes)
        return x.with_dtype(S32 if is_narrow else S64)

    @staticmethod
    def value(
        out: Shape,
        rows: Tensor,
        x: Tensor,
        _: bool,
        right: bool,
        side: str | None,
        order: Tensor | None,
    ) -> Array:
        among, values = (cast_array(each.array(), result_type(rows, x)) for each in (rows, x))
        if order is not None:
            among = np.take_along_axis(among, in_range(order.array(), among.shape[-1]), -1)
        places = np.empty(values.shape, np.int64)
        for at in np.ndindex(among.shape[:-1]):
            places[at] = among[at].searchsorted(
                values[at], "right" if right or side == "right" else "left"
            )
        return np.where(values != values, among.shape[-1], places)


def _as_tensor(cx: Composer, x: Term | Scalar, other: Term | Scalar) -> Term:
    """In the dtype in which the two are compared."""
    dtype = result_type(x, other)
    return x.to(dtype) if isinstance(x, Term) else cx.call("scalar_tensor", x, dtype)


@composite("searchsorted.Scalar")
def _search_for_scalar(cx: Composer, rows: Term, x: Scalar, *rest: Value) -> Term:
    return rows.op("searchsorted.Tensor", _as_tensor(cx, x, rows), *rest)


@composite("bucketize.Tensor bucketize.Scalar")
def _bucketize(cx: Composer, x: Term | Scalar, bounds: Term, is_narrow: bool, right: bool) -> Term:
    require_rank(bounds, 1)
    return bounds.op("searchsorted.Tensor", _as_tensor(cx, x, bounds), is_narrow, right)


@composite("isin.Tensor_Tensor isin.Tensor_Scalar isin.Scalar_Tensor")
def _is_in(cx: Composer, x: Term | Scalar, members: Term | Scalar, _: bool, invert: bool) -> Term:
    x, members = _as_tensor(cx, x, members), _as_tensor(cx, members, x)
    if cx.proves(members.sym_numel() <= _FEW):
        found = x[..., None].eq(members.ravel()).any(-1)
    else:
        row = members.ravel().msort()
        found = row.searchsorted(x) < row.searchsorted(x, right=True)
    return ~found if invert else found


@composite("nonzero_static")
def _first_nonzeros(cx: Composer, x: Term, count: Size, filler: int) -> Term:
    cx.require(count >= 0, "a size of {} is negative", count)
    if not x.rank:
        return cx.call("zeros", [count, 0], S64)
    flat = x.ravel().ne(0).cumsum(0).searchsorted(cx.arange(count, S64), right=True)
    sizes = [cx.simplify(maximum(size, 1)) for size in x.sym_sizes]
    digits = [flat // product(sizes[dim + 1 :]) % size for dim, size in enumerate(sizes)]
    return cx.call("stack", digits, 1).unless(flat[:, None] >= x.sym_numel(), filler)
