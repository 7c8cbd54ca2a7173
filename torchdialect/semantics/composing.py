"""Writing an op as a formula over other ops, which gives its value rule and its lowering."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.record import RECORDS, Record, Rule, define
from torchdialect.semantics.values import map_leaves
from torchdialect.symbolic import DType, Shape, Size, same


def _operator(name: str) -> Callable[[Term, Any], Term]:
    def apply(self: Term, other: Any) -> Term:
        return self.op(f"{name}.{'Tensor' if isinstance(other, Term) else 'Scalar'}", other)

    return apply


class Term(Shape):
    """A tensor in a formula. Its operators and methods apply ops through `cx.call`."""

    __slots__ = ("cx", "tensor")

    def __init__(self, cx: Evaluator, tensor: Shape) -> None:
        super().__init__(tensor.dtype, tensor.sym_sizes)
        self.cx = cx
        self.tensor = tensor

    __add__ = __radd__ = _operator("add")
    __mul__ = __rmul__ = _operator("mul")
    __sub__, __rsub__, __truediv__ = _operator("sub"), _operator("rsub"), _operator("div")
    __lt__, __le__, __gt__, __ge__ = map(_operator, ("lt", "le", "gt", "ge"))
    __and__, equals = _operator("bitwise_and"), _operator("eq")

    def op(self, name: str, *operands: Any) -> Term:
        """`aten.<name>` with this as its first operand."""
        return self.call(name, self, *operands)

    def call(self, name: str, *operands: Any) -> Any:
        """`aten.<name>` on any operands."""
        results = self.cx.call(f"aten.{name}", *map_leaves(_unwrapped, operands))
        return map_leaves(lambda x: Term(self.cx, x), results)

    def to(self, dtype: DType) -> Term:
        return self if dtype is self.dtype else self.op("to.dtype", dtype.code)

    def view(self, *sizes: Size) -> Term:
        return self if self._has(sizes) else self.op("view", list(sizes))

    def expand(self, *sizes: Size) -> Term:
        return self if self._has(sizes) else self.op("expand", list(sizes))

    def along(self, dim: int, rank: int) -> Term:
        """A vector, laid out to broadcast along one dimension of a tensor of this rank."""
        return self.view(*self.sym_sizes, *[1] * (rank - dim - 1))

    def sum(self, dims: Sequence[Size] | Size | None, keep: bool = False) -> Term:
        return self.op("sum.dim_IntList", dims, keep)

    def unless(self, condition: Term, value: float) -> Term:
        """This, but for `value` where the condition holds."""
        return self.op("masked_fill.Scalar", condition, value)

    def arange(self, count: Size, dtype: DType) -> Term:
        return self.call("arange", count).to(dtype)

    def scalar(self, value: Any) -> Term:
        """A rank-0 tensor of this one's dtype, for arithmetic on a size as a float."""
        return self.call("scalar_tensor", value, self.dtype.code)

    def _has(self, sizes: tuple[Size, ...]) -> bool:
        return len(sizes) == self.rank and all(map(same, sizes, self.sym_sizes))


def _unwrapped(operand: Any) -> Any:
    return operand.tensor if isinstance(operand, Term) else operand


def composite(kinds: str, shape: Rule) -> Callable[[Rule], Rule]:
    """Define ops by a shape rule and `formula(out, *operands)`, which has a `Term` for each tensor.

    As in PyTorch, half precision is computed in f32 and rounded once. Results are converted to
    the dtypes and viewed as the sizes in `out`.
    """

    def register(formula: Rule) -> Rule:
        def compose(cx: Evaluator, *operands: Any) -> Any:
            def term(x: Any) -> Any:
                return Term(cx, x).to(widened(x.dtype)) if isinstance(x, Shape) else x

            out = shape(cx, *operands)
            return _fitted(out, formula(out, *map_leaves(term, operands)))

        define(kinds, Record(shape=shape, compose=compose))
        return formula

    return register


def _fitted(out: Any, result: Any) -> Any:
    if isinstance(out, tuple):
        return tuple(map(_fitted, out, result))
    return result.to(out.dtype).view(*out.sym_sizes).tensor


def variant(kinds: str, general: str, rearrange: Rule, result: int | None = None) -> None:
    """Define ops as `general` on `rearrange(*operands)`, or as one result of that."""

    def compose(cx: Evaluator, *operands: Any) -> Any:
        # Not `cx.call`: the declared type of the result is that of the general op too.
        results = cx.apply(general, RECORDS[general], rearrange(*operands))
        return results if result is None else results[result]

    define(kinds, Record(compose=compose))


def is_constant(operand: object, value: float) -> bool:
    """Whether a scalar operand is known to be `value`. One that is not known raises nothing."""
    return isinstance(operand, int | float) and operand == value
