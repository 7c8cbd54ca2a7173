"""Joining tensors along a dimension."""

from __future__ import annotations

from functools import reduce

from torchdialect._numpy import Array, np
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.promotion import promote_types
from torchdialect.semantics.record import op
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError, all_of, as_int, total


@op("aten.cat aten.concat aten.concatenate prims.cat", joins=True)
class Cat:
    """An operand of sizes `[0]` is ignored, whatever the rank of the others."""

    moves = (0,)

    @staticmethod
    def shape(cx: Evaluator, parts: list[Shape], dim: int) -> Shape:
        ranked = [x for x in parts if x.is_ranked]
        if not parts or any(x.rank == 0 for x in ranked):
            raise ShapeError("cannot concatenate {}", parts)
        dtype = reduce(promote_types, (x.dtype for x in parts))
        model = max(ranked, key=lambda x: x.rank, default=None)
        if len(ranked) < len(parts) and (
            model is None or not (model.rank > 1 or cx.proves(model.sym_numel() > 0))
        ):
            return Shape(dtype, None)
        assert model is not None
        if model.rank == 1 and dim not in (0, -1):  # Operands that are ignored take any dimension.
            are_empty = all_of(*(x.sym_sizes[0] == 0 for x in ranked))
            cx.require(are_empty, "dimension {} is out of range for a tensor of rank 1", dim)
            return Shape(dtype, [0])
            return Shape(dtype, [0])
        at, sizes = wrap_dim(dim, model.rank), list(model.sym_sizes)
        message = "cannot concatenate {} and {} along dimension {}"
        for x in ranked:
            if x.rank != model.rank:
                cx.require(x.rank == 1 and x.sym_sizes[0] == 0, message, model, x, at)
                continue
            for other, size in enumerate(x.sym_sizes):
                cx.require(other == at or size == sizes[other], message, model, x, at)
        sizes[at] = total(x.sym_sizes[at] for x in ranked if x.rank == model.rank)
        if len(ranked) < len(parts):
            sizes[at] += cx.fresh_size()
        return Shape(dtype, sizes)

    @staticmethod
    def value(out: Shape, parts: list[Array], dim: int) -> Array:
        arrays = [_promoted(x, out) for x in parts if x.ndim == out.rank]
        return np.concatenate(arrays, dim % out.rank)


def _promoted(x: Array, out: Shape) -> Array:
    if x.dtype != object:
        return cast_array(x, out.dtype)
    if out.dtype.kind == "bool":
        return x
    return np.asarray(np.frompyfunc(as_int, 1, 1)(x))


@composite("aten.stack")
def _stack(cx: Composer, parts: list[Term], dim: int) -> Term:
    if len({x.rank for x in parts}) != 1:
        raise ShapeError("cannot stack {}", parts)
    return cx.call("aten.cat", [x.unsqueeze(dim) for x in parts], dim)


@composite("aten.hstack")
def _stack_horizontally(cx: Composer, parts: list[Term]) -> Term:
    parts = [x.atleast_1d() for x in parts]
    return cx.call("aten.cat", parts, 1 if parts and parts[0].rank > 1 else 0)


@composite("aten.vstack aten.row_stack")
def _stack_vertically(cx: Composer, parts: list[Term]) -> Term:
    return cx.call("aten.cat", [x.atleast_2d() for x in parts], 0)


@composite("aten.column_stack")
def _stack_columns(cx: Composer, parts: list[Term]) -> Term:
    columns = [x if x.rank > 1 else cx.call("aten.view", x, [x.sym_numel(), 1]) for x in parts]
    return cx.call("aten.cat", columns, 1)
