"""Tensor ops that need not run, for reasons that a record's `noop` cannot state."""

from __future__ import annotations

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.ops import built_in_records
from torchdialect.ops.constants import can_compute_in
from torchdialect.symbolic import dtypes
from torchpasses.support.matching import (
    dtype_of,
    is_value_tensor,
    known_int,
    known_tensor,
    sizes_of,
    static_sizes,
)
from torchpasses.transforms.canonicalize.identities import returns_an_alias
from torchpasses.transforms.canonicalize.rewriter import Rewriter, pattern


@pattern(having="copies")
def drop_copy(r: Rewriter, op: ir.TorchOp, x: SSAValue, *_: SSAValue) -> bool:
    """These keep any tensor as it is, even one of unknown rank and dtype."""
    is_same = is_value_tensor(x) or (returns_an_alias(op) and not r.may_resize_apart(op))
    return is_same and r.forward(op, x)


@pattern(having="joins")
def drop_empty_pieces(r: Rewriter, op: Operation, tensors: SSAValue, dim: SSAValue) -> bool:
    """An empty piece adds no elements, but it still takes part in type promotion."""
    pieces = r.items(tensors)
    if not pieces or not all(map(is_value_tensor, pieces)):
        return False
    kept = [piece for piece in pieces if not _is_empty_along(piece, known_int(dim))]
    if len(kept) < len(pieces):
        kinds = {dtype_of(piece) for piece in kept}
        if not kept or None in kinds or any(dtype_of(piece) not in kinds for piece in pieces):
            return False
        r.set_operand(op, 0, r.create("prim.ListConstruct", kept, tensors.type, op))
        return True
    return len(pieces) == 1 and r.forward(op, pieces[0])


def _is_empty_along(x: SSAValue, dim: int | None) -> bool:
    sizes = sizes_of(x) or ()
    return sizes == (0,) or (
        dim is not None and -len(sizes) <= dim < len(sizes) and sizes[dim] == 0
    )


@pattern("aten.where.self")
def take_known_side(r: Rewriter, op: Operation, test: SSAValue, a: SSAValue, b: SSAValue) -> bool:
    """where(true, a, b) -> a, and where(c, a, a) -> a, if nothing else stretches or promotes it."""
    literal, result = known_tensor(test), op.results[0]
    if a is not b and not (literal and literal.is_splat):
        return False
    side = a if a is b or (literal and literal.scalars()[0]) else b
    sizes, dtype = sizes_of(result), dtype_of(result)
    if not is_value_tensor(result) or sizes is None or dtype is None:
        return False
    others = [x for x in (test, a, b) if x is not side]
    if side.type is result.type and all(_never_stretches(x, sizes) for x in others):
        return r.forward(op, side)
    fill = side if side.type in (ir.INT, ir.FLOAT) else _splat_of(side, dtype)
    if fill is None or None in sizes or dtype.code is None or not can_compute_in(dtype):
        return False
    return r.respell(op, "aten.full", (list(sizes), fill, dtype.code, None, None, None))


def _splat_of(x: SSAValue, dtype: dtypes.DType) -> int | float | None:
    literal = known_tensor(x)
    if literal is None or not literal.is_splat or literal.dtype is not dtype:
        return None
    (item,) = literal.scalars()
    if dtype.is_integral:
        return int(item) if item < 2**63 else None
    return item if dtype.is_float else None


def _never_stretches(x: SSAValue, sizes: tuple[int | None, ...]) -> bool:
    """Whether a tensor with these sizes keeps them when it is broadcast with `x`."""
    if not isinstance(x.type, ir.TensorType) or None not in sizes:
        return True
    own = sizes_of(x)
    return own is not None and all(
        size is not None or n == 1 for size, n in zip(reversed(sizes), reversed(own), strict=False)
    )


@pattern(having="with_itself")
def compare_integers_with_themselves(r: Rewriter, op: ir.TorchOp, a: SSAValue, b: SSAValue) -> bool:
    """Floats are left alone, since one may be a NaN."""
    sizes, dtype = static_sizes(op.results[0]), dtype_of(a)
    if a is not b or sizes is None or dtype is None or not dtype.is_integral:
        return False
    if op.results[0].type is not (type := ir.vtensor(sizes, dtypes.BOOL)):
        return False
    return r.forward(op, r.splat(type, bool(built_in_records()[op.kind].with_itself), op))


@pattern("aten.tril_indices", "aten.triu_indices")
def list_no_indices(r: Rewriter, op: Operation, *_: SSAValue) -> bool:
    result = op.results[0]
    if not isinstance(result.type, ir.ValueTensorType) or 0 not in (static_sizes(result) or ()):
        return False
    return can_compute_in(result.type.dtype) and r.forward(op, r.splat(result.type, 0, op))


@pattern("aten.sort")
def sort_single_elements(r: Rewriter, op: Operation, x: SSAValue, dim: SSAValue, _: object) -> bool:
    """Along a dimension of size 1 the values stay, and every index is 0."""
    sizes, at, indices = sizes_of(x), known_int(dim), op.results[1].type
    if sizes is None or not is_value_tensor(x) or not isinstance(indices, ir.ValueTensorType):
        return False
    is_unit = at is not None and -len(sizes) <= at < len(sizes) and sizes[at] == 1
    if not (is_unit or set(sizes) <= {1}) or not indices.is_static:
        return False
    if x.type is not op.results[0].type or indices.dtype is None or indices.dtype.kind != "int":
        return False
    return r.forward(op, x, r.splat(indices, 0, op))


@pattern("aten.any.dims", "aten.any.dim", "aten.all.dim", "aten.all.dims")
def drop_test_of_single_bools(
    r: Rewriter, op: Operation, x: SSAValue, dims: SSAValue, _keep: SSAValue
) -> bool:
    """Over no dimensions, or with the static shape of its operand, it combines no two elements."""
    if not is_value_tensor(x) or dtype_of(x) is not dtypes.BOOL or x.type is not op.results[0].type:
        return False
    return (static_sizes(x) is not None or r.items(dims) == ()) and r.forward(op, x)
