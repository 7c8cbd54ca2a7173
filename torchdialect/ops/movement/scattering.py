"""Writing elements at positions that come from data. Of two writes to one place the last stays."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from torchdialect._numpy import Array, np
from torchdialect.ops.movement.gathering import IndexSelect, positions, require_within
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.checks import require_indices, require_same_sizes
from torchdialect.semantics.composing import composite, is_constant
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import Record, op
from torchdialect.semantics.sizes import like, wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, Value
from torchdialect.symbolic import Shape, ShapeError

UFUNCS = {"sum": "add", "prod": "multiply", "mean": "add", "amax": "maximum", "amin": "minimum"}
"""What combines two elements, as numpy and the lowering's builder call it."""
_SYNONYMS = {"add": "sum", "multiply": "prod", "max": "amax", "min": "amin"}


class Combination(NamedTuple):
    """How the elements that meet in one place are combined. With no name the last one stays."""

    name: str | None = None
    includes_old: bool = True


def _named(name: str, includes_old: bool = True) -> Combination:
    if _SYNONYMS.get(name, name) not in UFUNCS:
        raise ShapeError("'{}' is not one of {}", name, list(UFUNCS))
    return Combination(_SYNONYMS.get(name, name), bool(includes_old))


class Scatter(Record):
    """The operands are `x, dim, index, source`, then those that `combination` takes."""

    def __init__(self, combination: Callable[..., Combination]) -> None:
        self.combination = combination

    def shape(
        self, cx: Evaluator, x: Shape, dim: int, index: Shape, source: Value, *how: Value
    ) -> Shape:
        self.combination(*how)
        require_indices(index)
        require_within(cx, index, x, skip=wrap_dim(dim, x.rank))
        if isinstance(source, Shape):
            cx.require(x.dtype is source.dtype, "{} and the source {} differ in dtype", x, source)
            require_within(cx, index, source)
        return like(x)

    def value(
        self, out: Shape, x: Array, dim: int, index: Array, source: Array | Scalar, *how: Value
    ) -> Array:
        if not index.size:
            return x
        result, index = np.atleast_1d(x.copy()), np.atleast_1d(index)
        if isinstance(source, np.ndarray):
            source = np.atleast_1d(source)[tuple(map(slice, index.shape))]
        places = positions(result, dim, index)
        _combine(result, places, cast_array(source, out.dtype), self.combination(*how))
        return result.reshape(x.shape)


def _combine(result: Array, places: tuple[Array, ...], source: Array, how: Combination) -> None:
    if how.name is None:
        result[places] = source
        return
    if not how.includes_old:
        # Any one of the elements is a neutral start for their maximum or minimum.
        result[places] = {"sum": 0, "mean": 0, "prod": 1}.get(how.name, source)
    getattr(np, UFUNCS[how.name]).at(result, places, source)
    if how.name == "mean":
        counts = np.full(result.shape, int(how.includes_old))
        np.add.at(counts, places, 1)
        divide = np.true_divide if result.dtype.kind in "fc" else np.floor_divide
        result[...] = divide(result, np.maximum(counts, 1))


op("aten.scatter.src aten.scatter.value", Scatter(Combination))
op("aten.scatter_add", Scatter(lambda: Combination("sum")))
op("aten.scatter.reduce aten.scatter.value_reduce aten.scatter_reduce.two", Scatter(_named))


def _by_slices(
    cx: Composer, kind: str, x: Term, dim: int, index: Term, source: Term, *how: Value
) -> Term:
    """A scatter in which each index places a whole slice of `source`."""
    require_same_sizes(cx, IndexSelect.shape(cx, x, dim, index), source)
    dims = [wrap_dim(dim, x.rank)] * index.rank
    if x.rank:
        index = cx.call("prims.broadcast_in_dim", index, list(source.sym_sizes), dims)
    return cx.call(kind, x, dim, index, source, *how)


composite("aten.index_copy", lambda cx, *xs: _by_slices(cx, "aten.scatter.src", *xs))
composite("aten.index_reduce", lambda cx, *xs: _by_slices(cx, "aten.scatter_reduce.two", *xs))


@composite("aten.index_add")
def _index_add(cx: Composer, x: Term, dim: int, index: Term, source: Term, alpha: Scalar) -> Term:
    if not is_constant(alpha, 1):
        factor = cx.call("aten.full", [], alpha, source.dtype.code)
        source = source * factor
    return _by_slices(cx, "aten.scatter_add", x, dim, index, source)
