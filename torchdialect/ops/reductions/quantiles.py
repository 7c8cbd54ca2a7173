"""What is read off sorted elements: medians, quantiles and the mode. NaN sorts last."""

from __future__ import annotations

from functools import partial
from math import nan

from torchdialect.ops.reductions.basic import reduced, require_elements
from torchdialect.ops.reductions.sorting import best_shape
from torchdialect.semantics.checks import require_rank, require_same_dtype
from torchdialect.semantics.composing import composite, require_none
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError
from torchdialect.symbolic.dtypes import F32, F64, S64

composite("msort", lambda cx, x: x.sort(0)[0])


def _sorted_rows(x: Term, dim: int | None) -> tuple[Term, Term]:
    """Sorted along `dim`, which comes last, and the positions."""
    rows = x.ravel() if dim is None else x.atleast_1d().movedim(dim, -1)
    return rows.sort(-1)


def _count_numbers(rows: Term) -> Term:
    return (~rows.isnan()).sum([-1], True)


def _middle(rows: Term, skips_nan: bool) -> Term:
    """The position of the lower median, or that of the first NaN if that counts."""
    count = _count_numbers(rows)
    middle = (count - 1).clamp_min(0) // 2
    return middle if skips_nan else (count < rows.sym_sizes[-1]).where(count, middle)


def _median_along(skips_nan: bool, cx: Composer, x: Term, dim: int, _: bool) -> tuple[Term, Term]:
    rows, order = _sorted_rows(x, dim)
    at = _middle(rows, skips_nan)
    return rows.gather(-1, at), order.gather(-1, at)


def _median(skips_nan: bool, cx: Composer, x: Term) -> Term:
    """That of no elements is NaN."""
    row = _sorted_rows(x, None)[0]
    padded = cx.call("cat", [row, cx.call("full", [1], nan).to(x.dtype)])
    return padded.gather(0, _middle(row, skips_nan)).view()


@composite("mode", shape=best_shape)
def _mode(cx: Composer, x: Term, dim: int, _: bool) -> tuple[Term, Term]:
    """The least of the most frequent values, and its last position. PyTorch may give another."""
    rows, order = _sorted_rows(x, dim)
    equals_before = cx.arange(rows.sym_sizes[-1], S64) - rows.searchsorted(rows)
    at = equals_before.argmax(-1, True)
    return rows.gather(-1, at), order.gather(-1, at)


_ROUNDINGS = {"lower": "floor", "higher": "ceil", "nearest": "round"}


def _quantile_shape(
    cx: Evaluator, x: Shape, q: Shape | float, dim: int | None, keep: bool, method: str
) -> Shape:
    if x.dtype not in (F32, F64):
        raise ShapeError("expected f32 or f64, but got {}", x)
    cx.require(method in (*_ROUNDINGS, "linear", "midpoint"), "there is no method '{}'", method)
    require_elements(cx, x, None)
    out = reduced(x, dim, keep)
    if not isinstance(q, Shape):
        return out
    require_rank(q, 0, 1)
    require_same_dtype(x, q)
    return out.with_sizes(*q.sym_sizes, *out.sym_sizes)


def _quantile(
    skips_nan: bool, cx: Composer, x: Term, q: Term | float, dim: int | None, _: bool, method: str
) -> Term:
    shares = (q if isinstance(q, Term) else x.scalar(q)).atleast_1d()
    require_none(~((shares >= 0) & (shares <= 1)), "a quantile is not between 0 and 1")
    rows = _sorted_rows(x, dim)[0]
    count = _count_numbers(rows)
    rank = shares * (count - 1).clamp_min(0)
    if not skips_nan:
        rank = (count < rows.sym_sizes[-1]).where(count.to(x.dtype), rank)

    def element(rounding: str) -> Term:
        return rows.gather(-1, rank.op(rounding).to(S64))

    if method in _ROUNDINGS:
        return element(_ROUNDINGS[method]).movedim(-1, 0)
    weight = 0.5 if method == "midpoint" else rank.frac()
    return element("floor").lerp(element("ceil"), weight).movedim(-1, 0)


for _prefix, _skips_nan in (("", False), ("nan", True)):
    composite(f"{_prefix}median", partial(_median, _skips_nan))
    composite(f"{_prefix}median.dim", partial(_median_along, _skips_nan), shape=best_shape)
    composite(
        f"{_prefix}quantile {_prefix}quantile.scalar",
        partial(_quantile, _skips_nan),
        shape=_quantile_shape,
    )
