"""What a composite op is written in: tensors with operators and methods, and their `cx`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from types import EllipsisType
from typing import Any, TypeAlias

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.overloads import choose_overload, has_record, in_schema_order
from torchdialect.semantics.record import RECORDS, Record, qualified
from torchdialect.semantics.values import Scalar, map_leaves
from torchdialect.symbolic import DType, Shape, Size, Truth, same

Subscript: TypeAlias = "Size | slice | EllipsisType | None"


class Composer(Evaluator):
    """The `cx` of a formula. It hands all work to another, and gives a `Term` for each tensor."""

    out: Shape
    """The first tensor that the op's shape rule gave, if it has such a rule."""

    def __init__(self, outer: Evaluator) -> None:
        super().__init__(outer.facts, limit=outer.limit, strict=outer.strict)
        self.declared, self.declared_length = outer.declared, outer.declared_length
        self._outer = outer

    def require(self, truth: Truth, message: str, *culprits: object) -> None:
        self._outer.require(truth, message, *culprits)

    def call(self, kind: str, *operands: object, **named: object) -> Any:
        """Apply another op. `aten.` may be left out, and a `DType` stands for its code."""
        kind = qualified(kind)
        given = in_schema_order(kind, operands, named) if named else operands
        return self.terms(self._outer.call(kind, *unwrapped(given)))

    def delegate(self, kind: str, *operands: object, **named: object) -> Any:
        """`call`, for an op that is another by a new name: the declared type holds for that too."""
        kind = qualified(kind)
        return self.apply(kind, RECORDS[kind], in_schema_order(kind, operands, named))

    def apply(self, kind: str, record: Record, operands: Sequence[Any]) -> Any:
        return self.terms(self._outer.apply(kind, record, unwrapped(operands)))

    def loop(
        self,
        count: Size,
        initial: Sequence[Shape],
        body: Callable[..., Sequence[Shape]],
        blank: int = 0,
    ) -> Sequence[Term]:
        def trip(index: Size, *carried: Shape) -> Sequence[Shape]:
            return unwrapped(body(index, *self.terms(carried)))

        if self.proves(count <= 0):
            return self.terms(unwrapped(initial))
        return self.terms(self._outer.loop(count, unwrapped(initial), trip, blank))

    def terms(self, value: object) -> Any:
        """The value with a `Term` for each tensor."""
        return map_leaves(lambda x: Term(self, x) if isinstance(x, Shape) else x, value)

    def arange(self, count: Size, dtype: DType) -> Term:
        return self.call("arange", count).to(dtype)


def unwrapped(value: object) -> Any:
    """The value as the `cx` under a `Composer` takes it."""
    return map_leaves(_plain, value)


def _plain(leaf: object) -> object:
    if isinstance(leaf, Term):
        return leaf.tensor
    return leaf.code if isinstance(leaf, DType) else leaf


def _operator(name: str, *overloads: str) -> Callable[[Term, Term | Scalar], Term]:
    """`overloads` are the suffixes for a tensor and for a scalar, if not the usual ones."""
    with_tensor, with_scalar = (name + suffix for suffix in overloads or (".Tensor", ".Scalar"))
    return lambda x, other: x.op(with_tensor if isinstance(other, Shape) else with_scalar, other)


class Term(Shape):
    """A tensor in a formula. It has PyTorch's operators, and every `aten` op as a method.

    `==` compares shapes, as for any `Shape`. Elements are compared by `x.eq(y)` and `x.ne(y)`.
    """

    __slots__ = ("cx", "tensor")

    def __init__(self, cx: Composer, tensor: Shape) -> None:
        super().__init__(tensor.scalar_type, tensor.sym_sizes if tensor.is_ranked else None)
        self.cx = cx
        self.tensor = tensor

    __add__ = __radd__ = _operator("add")
    __mul__ = __rmul__ = _operator("mul")
    __sub__, __rsub__ = _operator("sub"), _operator("rsub")
    __truediv__, __mod__ = _operator("div"), _operator("remainder")
    __floordiv__ = _operator("floor_divide", "", ".Scalar")
    __pow__ = _operator("pow", ".Tensor_Tensor", ".Tensor_Scalar")
    __lt__, __le__, __gt__, __ge__ = map(_operator, ("lt", "le", "gt", "ge"))
    __and__ = __rand__ = _operator("bitwise_and")
    __or__ = __ror__ = _operator("bitwise_or")
    __xor__ = __rxor__ = _operator("bitwise_xor")
    __lshift__, __rshift__ = _operator("__lshift__"), _operator("__rshift__")

    def __rtruediv__(self, other: Scalar) -> Term:
        return self.op("reciprocal") * other

    def __rmod__(self, other: Scalar) -> Term:
        return self.cx.call("remainder.Scalar_Tensor", other, self)

    def __rpow__(self, other: Scalar) -> Term:
        return self.cx.call("pow.Scalar", other, self)

    def __matmul__(self, other: Term) -> Term:
        return self.op("matmul", other)

    def __neg__(self) -> Term:
        return self.op("neg")

    def __abs__(self) -> Term:
        return self.op("abs")

    def __invert__(self) -> Term:
        return self.op("bitwise_not")

    def __getitem__(self, key: Subscript | tuple[Subscript, ...]) -> Term:
        """Basic indexing: integers, slices, None and `...`."""
        parts = key if isinstance(key, tuple) else (key,)
        x, dim = self, 0
        for part in parts:
            if part is ...:
                dim += self.rank - sum(each is not None and each is not ... for each in parts)
            elif part is None:
                x, dim = x.op("unsqueeze", dim), dim + 1
            elif isinstance(part, slice):
                step = 1 if part.step is None else part.step
                x, dim = x.op("slice.Tensor", dim, part.start, part.stop, step), dim + 1
            else:
                x = x.op("select.int", dim, part)
        return x

    __iter__ = None  # Or Python would iterate by `__getitem__`.

    def __getattr__(self, name: str) -> Callable[..., Any]:
        """`x.clamp(0, 6)` is the overload of `aten.clamp` that takes such operands."""
        if not has_record(name):
            raise AttributeError(f"there is no record for any overload of aten.{name}")
        return partial(self._method, name)

    def _method(self, name: str, *operands: object, **named: object) -> Any:
        return self.op(choose_overload(name, (self, *operands), named), *operands, **named)

    def op(self, kind: str, *operands: object, **named: object) -> Any:
        """`cx.call` with this as the first operand."""
        return self.cx.call(kind, self, *operands, **named)

    def to(self, dtype: DType) -> Term:
        return self if dtype is self.dtype else self.op("to.dtype", dtype)

    def view(self, *sizes: Size) -> Term:
        return self if self._has(sizes) else self.op("view", list(sizes))

    def expand(self, *sizes: Size) -> Term:
        return self if self._has(sizes) else self.op("expand", list(sizes))

    def along(self, dim: int, rank: int) -> Term:
        """A vector, laid out to broadcast along one dimension of a tensor of this rank."""
        return self.view(*self.sym_sizes, *[1] * (rank - dim - 1))

    def sum(self, dims: Sequence[Size] | Size | None = None, keep: bool = False) -> Term:
        return self.op("sum.dim_IntList", dims, keep)

    def unless(self, condition: Term, value: Scalar) -> Term:
        """This, but for `value` where the condition holds."""
        return self.op("masked_fill.Scalar", condition, value)

    def scalar(self, value: Scalar) -> Term:
        """A rank-0 tensor of this one's dtype, for arithmetic on a size as a float."""
        return self.cx.call("scalar_tensor", value, self.dtype)

    def _has(self, sizes: tuple[Size, ...]) -> bool:
        return len(sizes) == self.rank and all(map(same, sizes, self.sym_sizes))
