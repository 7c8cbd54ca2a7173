"""Tensors of positions that are written with other ops: `logspace`, and those of a triangle."""

from __future__ import annotations

from functools import partial

from torchdialect.ops.creation.shapes import sized
from torchdialect.semantics.checks import require_rank
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, Value
from torchdialect.symbolic import Shape, Size, maximum
from torchdialect.symbolic.dtypes import BOOL, F64, S64

_WITH_TENSORS = "{0}.Tensor_Tensor {0}.Tensor_Scalar {0}.Scalar_Tensor"


def _number(end: Term | Scalar) -> Scalar:
    if not isinstance(end, Term):
        return end
    require_rank(end, 0)
    return end.item()


@composite(_WITH_TENSORS.format("linspace"))
def _linspace(cx: Composer, start: Term | Scalar, end: Term | Scalar, *rest: Value) -> Term:
    return cx.delegate("linspace", _number(start), _number(end), *rest)


@composite(
    f"logspace {_WITH_TENSORS.format('logspace')}",
    shape=lambda cx, _start, _end, count, _base, code, *_: sized(cx, [count], code),
)
def _logspace(
    cx: Composer, start: Term | Scalar, end: Term | Scalar, count: Size, base: float, *_: object
) -> Term:
    """As in PyTorch, the exponents at the ends are first converted to the dtype of the result."""
    ends = [cx.call("scalar_tensor", _number(each), F64) for each in (start, end)]
    if not cx.proves(count == 1):
        ends = [each.to(cx.out.dtype).to(F64) for each in ends]
    return base ** cx.call("linspace.Tensor_Tensor", *ends, count, F64)


def _count_lower(cx: Evaluator, rows: Size, columns: Size, offset: Size) -> Size:
    """The elements on and below a diagonal: a triangle, less what sticks out of the matrix."""

    def triangle(side: Size) -> Size:
        side = cx.simplify(maximum(side, 0))
        return side * (side + 1) // 2

    beyond = triangle(rows + offset - columns) - triangle(offset - columns)
    return triangle(rows + offset) - triangle(offset) - beyond


def _triangle_shape(
    name: str, cx: Evaluator, rows: Size, columns: Size, offset: Size, code: int | None, *_: object
) -> Shape:
    dtype = sized(cx, [rows, columns], code, lambda: S64).dtype
    if name == "tril":
        count = _count_lower(cx, rows, columns, offset)
    else:
        count = _count_lower(cx, columns, rows, -offset)
    return Shape(dtype, [2, cx.simplify(maximum(count, 0))])


def _triangle(name: str, cx: Composer, rows: Size, columns: Size, offset: Size, *_: object) -> Term:
    inside = cx.call("ones", [rows, columns], BOOL).op(name, offset)
    return inside.nonzero_static(size=cx.out.sym_sizes[1]).t()


for _name in ("tril", "triu"):
    composite(f"{_name}_indices", partial(_triangle, _name), shape=partial(_triangle_shape, _name))
