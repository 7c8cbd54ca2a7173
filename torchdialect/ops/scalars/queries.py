"""Ops that ask a tensor for its sizes, its dtype or its elements, and give no tensor."""

from __future__ import annotations

from math import prod

from torchdialect.ops.scalars.lists import item_at
from torchdialect.semantics.backends import Scalars
from torchdialect.semantics.evaluator import SMALL, Evaluator
from torchdialect.semantics.formulas import unknown_scalar
from torchdialect.semantics.record import Rule, op
from torchdialect.semantics.values import Scalar, Tensor, Value
from torchdialect.symbolic import DType, Shape, Size, Undecided
from torchdialect.symbolic.dtypes import BOOL, F64, S64


def _size(cx: Evaluator, x: Shape, dim: Size) -> Size:
    if not x.is_ranked:
        return cx.fresh_size()
    return item_at(cx, x.sym_sizes, dim, "dimension {} is out of range for rank {}")


def _dtype_code(_cx: Evaluator, x: Shape) -> int:
    if x.dtype.code is None:
        raise Undecided(f"PyTorch has no code for {x.dtype}")
    return x.dtype.code


op("size sym_size", lambda _, x: list(x.sym_sizes), shape_only=(0,), is_size_math=True)
op("size.int sym_size.int", _size, shape_only=(0,), is_size_math=True)
op("len.Tensor", lambda cx, x: _size(cx, x, 0), shape_only=(0,))
op("dim", lambda _, x: x.rank, shape_only=(0,))
op(
    "numel sym_numel",
    lambda cx, x: x.sym_numel() if x.is_ranked else cx.fresh_size(),
    shape_only=(0,),
    is_size_math=True,
)
op("prim.dtype", _dtype_code, shape_only=(0,))
op("is_floating_point", lambda _, x: x.dtype.is_float, shape_only=(0,))
op("is_complex", lambda _, x: x.dtype.kind == "complex", shape_only=(0,))
# A type does not say where a tensor lives. As in torch-mlir, all are on the CPU.
op("prim.device", lambda *_: "cpu", shape_only=(0,))


def _item(dtype: DType | None = None) -> Rule:
    """The rule of an op that reads the only element, and converts it to `dtype` if there is one."""

    def read(cx: Evaluator, x: Shape) -> Scalar:
        if x.is_ranked:
            for size in x.sym_sizes:
                cx.require(size == 1, "{} does not have exactly one element", x)
        if isinstance(x, Tensor):
            (item,) = x.scalars()
            try:
                return item if dtype is None else Scalars(cx).cast_data(item, dtype)
            except Undecided:
                pass
        # An integer keeps the range of its own dtype.
        keeps_range = dtype is S64 and x.scalar_type is not None and x.dtype.kind == "int"
        held = x.dtype if dtype is None or keeps_range else dtype
        return unknown_scalar(cx, S64 if held.is_integral and held.bits == 64 else held)

    return read


def _to_list(cx: Evaluator, x: Shape, *_: object) -> Value:
    sizes = [int(size) for size in x.sym_sizes]
    if isinstance(x, Tensor) and prod(sizes) <= max(cx.limit, SMALL):
        items = iter(x.scalars())
    elif prod(sizes) <= SMALL:
        items = (unknown_scalar(cx, x.dtype) for _ in range(SMALL))
    else:
        raise Undecided(f"a list of more than {SMALL} elements is not followed")

    def nested(depth: int) -> Value:
        if depth == len(sizes):
            return next(items)
        return [nested(depth + 1) for _ in range(sizes[depth])]

    return nested(0)


op("item ScalarImplicit _local_scalar_dense", _item(), unwraps=True)
op("Int.Tensor IntImplicit", _item(S64), unwraps=True)
op("Float.Tensor FloatImplicit", _item(F64), unwraps=True)
op("Bool.Tensor is_nonzero", _item(BOOL), unwraps=True)
op("prim.tolist", _to_list)
