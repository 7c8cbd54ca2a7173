"""Ops that give the positions of elements by their order: `max.dim`, `argmax`, `sort`, `topk`.

NaN is greater than any number in a sort, and wins in both `max` and `min`. Of equal elements the
first comes first; PyTorch promises that for all but `topk` and `kthvalue`.
"""

from __future__ import annotations

from torchdialect._numpy import Array, np
from torchdialect.ops.reductions.basic import reduced, require_elements
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import op
from torchdialect.semantics.sizes import like, wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, Size
from torchdialect.symbolic.dtypes import S64


def _with_indices(values: Shape) -> tuple[Shape, Shape]:
    return like(values), values.with_dtype(S64)


def best_shape(cx: Evaluator, x: Shape, dim: int | None, keep: bool) -> tuple[Shape, Shape]:
    require_elements(cx, x, dim)
    return _with_indices(reduced(x, dim, keep))


def _define_best(name: str) -> None:
    def value(out: object, x: Array, dim: int | None, keep: bool) -> tuple[Array, Array]:
        axis = dim if x.ndim else None
        return (
            getattr(np, name)(x, axis, keepdims=keep),
            getattr(np, f"arg{name}")(x, axis, keepdims=keep),
        )

    op(f"aten.{name}.dim", best_shape, value=value)
    composite(f"aten.arg{name}", lambda cx, *operands: cx.delegate(f"{name}.dim", *operands)[1])


_define_best("max")
_define_best("min")


@composite("aten.aminmax")
def _min_and_max(cx: Composer, x: Term, dim: int | None, keep: bool) -> tuple[Term, Term]:
    dims = [] if dim is None else [dim]
    return cx.call("aten.amin", x, dims, keep), cx.call("aten.amax", x, dims, keep)


@op("aten.sort", may_ignore=(0,))
class Sort:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, dim: int, descending: bool) -> tuple[Shape, Shape]:
        if x.is_ranked:
            wrap_dim(dim, x.rank)
        return _with_indices(x)

    @staticmethod
    def value(out: object, x: Array, dim: int, descending: bool) -> tuple[Array, Array]:
        if not x.ndim:
            return x, np.array(0)
        if descending:  # Backwards and forwards again, so that equal elements keep their order.
            order = x.shape[dim] - 1 - np.flip(np.argsort(np.flip(x, dim), dim, stable=True), dim)
        else:
            order = np.argsort(x, dim, stable=True)
        return np.take_along_axis(x, order, dim), order


composite("aten.sort.stable", lambda cx, x, _stable, *rest: cx.delegate("sort", x, *rest))
composite("aten.argsort", lambda cx, *operands: cx.delegate("sort", *operands)[1])
composite("aten.argsort.stable", lambda cx, x, _stable, *rest: cx.delegate("sort", x, *rest)[1])


def _length(x: Shape, dim: int) -> Size:
    return (x.sym_sizes or (1,))[wrap_dim(dim, x.rank)]


def _sorted_part(
    cx: Evaluator, x: Shape, dim: int, descending: bool, start: Size, count: Size
) -> tuple[Shape, ...]:
    both = cx.call("aten.sort", x, dim, descending)
    return tuple(
        cx.call("aten.narrow", each, dim, start, count) if x.rank else each for each in both
    )


@op("aten.topk")
class TopK:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, k: Size, dim: int, *_: object) -> tuple[Shape, Shape]:
        at, length = wrap_dim(dim, x.rank), _length(x, dim)
        cx.require((k >= 0) & (k <= length), "cannot take the top {} of {} elements", k, length)
        return _with_indices(
            x.with_sizes(*(k if d == at else n for d, n in enumerate(x.sym_sizes)))
        )

    @staticmethod
    def compose(
        cx: Evaluator, x: Shape, k: Size, dim: int, largest: bool, _: bool
    ) -> tuple[Shape, ...]:
        return _sorted_part(cx, x, dim, largest, 0, k)


@op("aten.kthvalue")
class KthValue:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, k: Size, dim: int, keep: bool) -> tuple[Shape, Shape]:
        length = _length(x, dim)
        cx.require((k >= 1) & (k <= length), "there is no element number {} of {}", k, length)
        return _with_indices(reduced(x, dim, keep))

    @staticmethod
    def compose(cx: Evaluator, x: Shape, k: Size, dim: int, keep: bool) -> tuple[Shape, ...]:
        sizes = list(reduced(x, dim, keep).sym_sizes)
        both = _sorted_part(cx, x, dim, False, k - 1, 1)
        return tuple(cx.call("aten.view", each, sizes) for each in both)
