"""What the shape rules of several families ask of their operands."""

from __future__ import annotations

from typing import TypeVar

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.sizes import like
from torchdialect.symbolic import Shape, ShapeError, Size, Symbol, Undecided

S = TypeVar("S", bound=Shape)


def require_float(x: Shape) -> Shape:
    if x.dtype.kind in ("complex", "quantized"):
        raise Undecided(f"the op has no rule for {x.dtype}")
    if not x.dtype.is_float:
        raise ShapeError("expected a floating-point tensor, but got {}", x)
    return like(x)


def require_rank(x: Shape, *ranks: int) -> None:
    if x.rank not in ranks:
        raise ShapeError("expected rank {}, but got {}", " or ".join(map(str, ranks)), x)


def of_rank(x: Shape, rank: int) -> Shape:
    """An operand that must have this rank, and so has it even if its type does not say."""
    if not x.is_ranked:
        return x.with_sizes(*(Symbol().expr for _ in range(rank)))
    require_rank(x, rank)
    return x


def require_same_dtype(x: Shape, *others: Shape | None) -> None:
    for other in others:
        if other is not None and other.dtype is not x.dtype:
            raise ShapeError("the dtypes of {} and {} differ", x, other)


def require_sizes(cx: Evaluator, what: str, x: Shape | None, *sizes: Size) -> None:
    """An optional operand, such as a bias, has exactly these sizes."""
    if x is not None and x.is_ranked:
        message = f"the {what} has sizes {{}}, where {{}} are needed"
        cx.require(x.rank == len(sizes), message, x.sym_sizes, sizes)
        for own, size in zip(x.sym_sizes, sizes, strict=True):
            cx.require(own == size, message, x.sym_sizes, sizes)


def require_expands(cx: Evaluator, what: str, x: Shape, sizes: tuple[Size, ...]) -> None:
    """`x` broadcasts to the sizes, which it may not change."""
    if x.is_ranked:
        message = f"the {what} has sizes {{}}, which do not broadcast to {{}}"
        cx.require(x.rank <= len(sizes), message, x.sym_sizes, sizes)
        for own, size in zip(x.sym_sizes[::-1], sizes[::-1], strict=False):
            stretches = own == 1 if isinstance(own, int) or not cx.strict else False
            cx.require((own == size) | stretches, message, x.sym_sizes, sizes)


def require_same_sizes(cx: Evaluator, part: Shape, source: Shape) -> None:
    message = "cannot replace a part of sizes {} by {}"
    cx.require(part.rank == source.rank, message, part.sym_sizes, source)
    for a, b in zip(part.sym_sizes, source.sym_sizes, strict=True):
        cx.require(a == b, message, part.sym_sizes, source)


def require_indices(index: Shape) -> None:
    """PyTorch takes s32 and s64 only, but converted ONNX models have other integers too."""
    if index.scalar_type is not None and index.dtype.kind != "int":
        raise ShapeError("indices must be integers, not {}", index)


def of_least_rank(x: S, least: int) -> S:
    if x.rank < least:
        raise ShapeError("{} has fewer than {} dimensions", x, least)
    return x


def require_square(cx: Evaluator, x: Shape) -> None:
    *_, rows, columns = of_least_rank(x, 2).sym_sizes
    cx.require(rows == columns, "{} is not square", x)
