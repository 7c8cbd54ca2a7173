"""Records that are made from one formula over the primitives."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, Literal, TypeAlias

import torchdialect.semantics.complex_forms  # noqa: F401  Completes the table of primitives.
from torchdialect._numpy import Array, np
from torchdialect.semantics.backends import Arrays, Scalars
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.primitives import Backend, Data, Element, complex_dtype, real_dtype
from torchdialect.semantics.promotion import can_cast, default_dtype, floating, result_type, widened
from torchdialect.semantics.record import Record, op
from torchdialect.semantics.sizes import broadcast
from torchdialect.semantics.values import Scalar, Tensor, Unknown, Value
from torchdialect.symbolic import DType, Shape, ShapeError, Undecided
from torchdialect.symbolic.dtypes import BOOL, F32, F64, S64

Formula: TypeAlias = Callable[..., Element]
Given: TypeAlias = "Value | Element | Sequence[Given]"
"""An operand of the op. In a lowering, a scalar may be an `Element`."""
Gives: TypeAlias = Literal["promoted", "float", "bool", "real", "complex"]

_PROMOTED = ("input", "scale")
_MOST_OPERANDS = 8


class Pointwise(Record):
    """An op that applies a formula at each position of its broadcast operands.

    `roles` says what the formula is given for each operand. Those that it leaves out are numbers.

    | Role | The formula is given |
    |---|---|
    | `input` | an element of the dtype that all inputs promote to |
    | `scale` | as `input`, but a scalar is not rounded to half precision first |
    | `number` | an element of that dtype, which it has no say in |
    | `test` | a bool element |
    | `option` | the operand itself |
    | `unused` | nothing |

    None stays None. Floats narrower than f32 are computed in f32, and rounded once.
    """

    takes_tensors = True

    def __init__(
        self,
        formula: Formula,
        roles: str = "input input",
        gives: Gives = "promoted",
        refuses: str = "",
        **fields: object,
    ) -> None:
        """`refuses` lists the kinds of promoted dtype that PyTorch does not take."""
        self.formula = formula
        self.roles = roles.split() + ["number"] * _MOST_OPERANDS
        self.gives = gives
        self.refuses = refuses
        self.update(**fields)

    def shape(self, cx: Evaluator, *operands: Value) -> Shape:
        dtype = cx.declared_dtype
        try:
            common = self.common_dtype(operands, dtype)
        except Undecided:
            if dtype is None:
                raise
        else:
            if common.kind in self.refuses:
                raise ShapeError("the op does not take elements of dtype {}", common)
            dtype = dtype or self.result_dtype(common)
        tensors = [x for x in operands if isinstance(x, Shape)]
        if not all(x.is_ranked for x in tensors):
            return Shape(dtype, None)
        return Shape(dtype, tensors[0].sym_sizes if len(tensors) == 1 else broadcast(cx, *tensors))

    def common_dtype(self, operands: Sequence[Given], result: DType | None) -> DType:
        """The dtype that the inputs are converted to, given that of the result if it is known."""
        common = self.promoted(operands)
        if self.gives == "float":
            common = floating(common)
        # A declared type that is wider than PyTorch's is also the one to compute in.
        wider = result is not None and result.bits > common.bits and can_cast(common, result)
        is_free = self.gives not in ("bool", "complex")
        if result and wider and is_free and result.kind not in self.refuses:
            return result
        return common

    def promoted(self, operands: Sequence[Given]) -> DType:
        inputs = [x for x, role in zip(operands, self.roles, strict=False) if role in _PROMOTED]
        return result_type(*inputs) if inputs else BOOL

    def result_dtype(self, common: DType) -> DType:
        others = {"bool": BOOL, "real": real_dtype(common), "complex": complex_dtype(common)}
        return others.get(self.gives, common)

    def element(
        self, backend: Backend, out: Shape, operands: Sequence[Given], items: Sequence[Data]
    ) -> Element:
        """An element of the result. `items` are the operands, with an element for each tensor."""
        common = self.common_dtype(operands, out.dtype)
        arguments = [
            _argument(backend, role, operand, item, common)
            for role, operand, item in zip(self.roles, operands, items, strict=False)
            if role != "unused"
        ]
        return self.formula(*arguments).to(out.dtype)

    def elements(self, cx: Evaluator, out: Shape, *operands: Value) -> list[Scalar]:
        sizes = [int(size) for size in out.sym_sizes]
        count = int(out.sym_numel())
        columns = [
            _stretched(x, sizes) if isinstance(x, Tensor) and self.reads(index, x) else [x] * count
            for index, x in enumerate(operands)
        ]
        backend = Scalars(cx)
        rows = zip(*columns, strict=True)
        return [self.element(backend, out, operands, row).value for row in rows]

    def value(self, out: Shape, *operands: Value) -> Array:
        sizes = [int(size) for size in out.sym_sizes]
        if 0 in sizes:  # Nothing is computed, so a divisor may be 0.
            return np.zeros(sizes)
        items = [
            x.array() if isinstance(x, Tensor) and self.reads(index, x) else x
            for index, x in enumerate(operands)
        ]
        return np.broadcast_to(self.element(Arrays(), out, operands, items).value, sizes)

    def reads(self, index: int, operand: Value) -> bool:
        """Whether the operand is a tensor whose elements matter."""
        return isinstance(operand, Shape) and index not in self.shape_only


def _argument(backend: Backend, role: str, operand: Given, item: Data, common: DType) -> Given:
    if item is None or role == "option":
        return item
    if role == "test":
        return backend.element(item, BOOL)
    has_dimensions = isinstance(operand, Shape) and operand.rank > 0
    is_rounded = role == "input" or (role == "scale" and has_dimensions)
    return backend.element(item, common if is_rounded else widened(common)).to(widened(common))


def _stretched(x: Tensor, sizes: list[int]) -> Sequence[Scalar]:
    """The flat elements of `x`, broadcast to `sizes`."""
    items, own = x.scalars(), (1,) * (len(sizes) - x.rank) + x.extents
    if list(own) == sizes:
        return items
    offsets, stride = [], 1
    for extent, size in zip(reversed(own), reversed(sizes), strict=True):
        offsets.append([stride * (i % extent) for i in range(size)])
        stride *= extent
    return [items[sum(parts)] for parts in product(*reversed(offsets))]


def pointwise(names: str, formula: Formula, roles: str = "input input", **options: Any) -> None:
    """Define ops that then infer, fold, run and lower. `Pointwise` has the options."""
    op(names, Pointwise(formula, roles, **options))


class ScalarOp(Record):
    """An op on ints, floats and bools. They are all converted to the highest of their kinds."""

    def __init__(self, formula: Formula, at_least: DType = S64) -> None:
        self.formula = formula
        self.at_least = at_least

    def shape(self, cx: Evaluator, *operands: Scalar) -> Scalar:
        try:
            return self.evaluate(Scalars(cx), operands).value
        except Undecided:
            # The kind of an unknown number is tried both ways.
            dtypes = {
                self.evaluate(Backend(), [_known_kind(x, example) for x in operands]).dtype
                for example in (1, 1.0)
            }
            return unknown_scalar(cx, dtypes.pop()) if len(dtypes) == 1 else Unknown("number")

    def evaluate(self, backend: Backend, operands: Sequence[Given]) -> Element:
        dtypes = {self.at_least, *map(default_dtype, operands)}
        common = F64 if F32 in dtypes or F64 in dtypes else S64 if S64 in dtypes else BOOL
        if not dtypes <= {BOOL, S64, F32, F64}:
            raise ShapeError("the op does not take complex numbers")
        return self.formula(*(backend.element(x, common) for x in operands))


class PythonCall(Record):
    """An op on lists, dicts or strings that is a Python function of its operands."""

    def __init__(self, function: Callable[..., Value]) -> None:
        self.function = function

    def shape(self, cx: Evaluator, *operands: Value) -> Value:
        return self.function(*operands)


def _known_kind(operand: Value, example: float) -> Value:
    return example if isinstance(operand, Unknown) and operand.kind == "number" else operand


def unknown_scalar(cx: Evaluator, dtype: DType) -> Scalar:
    """A scalar that is known only at run time, and is held in `dtype`."""
    if dtype.is_integral:
        return cx.fresh_int(BOOL) != 0 if dtype is BOOL else cx.fresh_int(dtype)
    return Unknown("float" if dtype.is_float else "number")
