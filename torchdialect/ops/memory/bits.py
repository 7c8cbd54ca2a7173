"""The bytes of a tensor, seen as elements of another dtype."""

from __future__ import annotations

from torchdialect._numpy import Array
from torchdialect.ir import elements
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.promotion import dtype_from
from torchdialect.semantics.record import always, op
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import Shape


@op("aten.view.dtype aten.view_copy.dtype prims.view_of_dtype", takes_tensors=True, noop=always)
class Reinterpret:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, code: int) -> Shape:
        dtype = dtype_from(code)
        old, new = elements.item_size(x.dtype), elements.item_size(dtype)
        if old == new:
            return x.with_dtype(dtype)
        message = "cannot view {} as {}, whose elements are {} bytes wide"
        cx.require(x.rank > 0, message, x, dtype, new)
        *sizes, last = x.sym_sizes
        cx.require(last * old % new == 0, message, x, dtype, new)
        return Shape(dtype, [*sizes, last * old // new])

    @staticmethod
    def value(out: Shape, x: Tensor, _code: int) -> Array:
        data = elements.from_array(x.dtype, x.array())
        return elements.to_array(out.dtype, data).reshape([int(size) for size in out.sym_sizes])

    @staticmethod
    def scatter(cx: Composer, new: Term, x: Term, _code: int) -> Term:
        return new.op("view.dtype", x.dtype)
