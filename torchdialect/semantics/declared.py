"""Between IR types and the values of rules. Where the two differ, a declared type wins."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, islice
from typing import Any

from xdsl.ir import Attribute, Operation

from torchdialect import ir
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import Record
from torchdialect.semantics.values import Tensor, Unknown, Value, leaves
from torchdialect.symbolic import Cond, Expr, Shape, ShapeError, Size, Symbol, same, select
from torchdialect.symbolic.dtypes import BOOL

_KINDS = {ir.FLOAT: "float", ir.NUMBER: "number", ir.STR: "str", ir.DEVICE: "device"}
_MAX_ALIGNMENTS = 1000


class TypeMismatch(ShapeError):
    """The type written on a result is not one that the op can give."""

    def __init__(self, computed: Shape, declared: ir.TensorType) -> None:
        super().__init__("the result is {}, but its type says {}", computed, shape_of(declared))


def shape_of(type: ir.TensorType) -> Shape:
    """With a fresh symbol for each `?`."""
    if type.sizes is None:
        return Shape(type.dtype, None)
    return Shape(type.dtype, [Symbol().expr if n is None else n for n in type.sizes])


def value_of_type(cx: Evaluator, type: Attribute) -> Any:
    """A value of which nothing is known but its type, with fresh symbols for the rest."""
    if isinstance(type, ir.TensorType):
        return shape_of(type)
    if type is ir.INT:
        return cx.fresh_int()
    if type is ir.BOOL:
        return cx.fresh_int(BOOL) != 0
    if isinstance(type, ir.TupleType):
        return tuple(value_of_type(cx, element) for element in type.elements)
    return None if type is ir.NONE else Unknown(_KINDS.get(type, "value"))  # type: ignore[call-overload]


def value_of_constant(op: Operation) -> Any:
    """The value of a `torch.constant.*` or of a literal, whose elements stay undecoded."""
    literal = ir.literal_of(op)
    if literal is None:
        return ir.constant_value(op)
    dtype = getattr(op.results[0].type, "dtype", None) or literal.dtype
    if literal.available:
        return Tensor(dtype, literal.sizes, literal)
    return Shape(dtype, literal.sizes)


def static_type(shape: Shape, like: ir.TensorType) -> ir.TensorType:
    """The type that says all that a type can of `shape`."""
    if not shape.is_ranked:
        return like.like(None, shape.scalar_type)
    sizes = tuple(size if isinstance(size, int) else None for size in shape.sym_sizes)
    return like.like(sizes, shape.scalar_type)


@lru_cache(maxsize=4096)
def _declared_shape(type: Attribute) -> Shape | None:
    return shape_of(type) if isinstance(type, ir.TensorType) else None


def apply_op(cx: Evaluator, op: Operation, record: Record, operands: Sequence[object]) -> list[Any]:
    """The value of each result of `op`, fitted to its type.

    Raises `ShapeError` if the op must fail, `TypeMismatch` if a type contradicts its rule, and
    `Undecided` if the rules cannot tell.
    """
    return fit_results(cx, op, apply_rules(cx, op, record, operands))


def declare_results(cx: Evaluator, op: Operation) -> None:
    """Let the rules see what the program says of an op's results."""
    results = op.results
    cx.declared = _declared_shape(results[0].type) if results else None
    cx.declared_length = _unpacked_length(op) if cx.declared is None and results else None


def apply_rules(cx: Evaluator, op: Operation, record: Record, operands: Sequence[object]) -> Any:
    declare_results(cx, op)
    try:
        return cx.apply(ir.kind_of(op), record, operands)
    finally:
        cx.declared = cx.declared_length = None


def _unpacked_length(op: Operation) -> int | None:
    if isinstance(op.results[0].type, ir.ListType):
        for user in ir.users_of(op.results[0]):
            if user.name == "torch.prim.ListUnpack" and user.parent is op.parent:
                return len(user.results)
    return None


def fit_results(cx: Evaluator, op: Operation, out: Any) -> list[Any]:
    results = op.results
    if len(results) == 1:
        return [fit(cx, out, results[0].type)]
    # Exporters get the types of side results wrong, which is harmless if nothing uses them.
    return [
        x if isinstance(x, Shape) and result.first_use is None else fit(cx, x, result.type)
        for x, result in zip(out or (), results, strict=True)
    ]


def fit(cx: Evaluator, value: Value, type: Attribute) -> Any:
    """`value` as one of `type`. A static size in the type that is not proved is required."""
    if isinstance(type, ir.TensorType):
        return _fit_tensor(cx, value, type) if isinstance(value, Shape) else value_of_type(cx, type)
    if type is ir.INT:
        if isinstance(value, bool | Cond):
            return select(value, 1, 0)
        if isinstance(value, float) and abs(value) < 2.0**63:
            return int(value)
        return value if isinstance(value, int | Expr) else value_of_type(cx, type)
    if type is ir.BOOL:
        if isinstance(value, int | float | Expr):
            return value != 0
        return value if isinstance(value, Cond) else value_of_type(cx, type)
    if type is ir.FLOAT:
        return float(value) if isinstance(value, int | float) else _keep_unknown(value, "float")
    if isinstance(type, ir.ListType) and isinstance(value, list):
        items = [fit(cx, item, type.element) for item in value]
        # An op may return the very list that it mutates.
        return value if all(a is b for a, b in zip(leaves(items), leaves(value))) else items  # noqa: B905
    if isinstance(type, ir.TupleType) and isinstance(value, tuple):
        if len(value) == len(type.elements):
            return tuple(map(fit, [cx] * len(value), value, type.elements))
        return value_of_type(cx, type)
    return value


def _keep_unknown(value: Value, kind: str) -> Unknown:
    return value if isinstance(value, Unknown) and value.kind == kind else Unknown(kind)


def _fit_tensor(cx: Evaluator, value: Shape, type: ir.TensorType) -> Shape:
    if type.dtype is not value.scalar_type and type.dtype is not None:
        if value.scalar_type is not None:
            raise TypeMismatch(value, type)
        value = value.with_dtype(type.dtype)
    if type.sizes is None:
        return value
    if not value.is_ranked:
        return shape_of(type).with_dtype(value.scalar_type)
    sizes = value.sym_sizes
    if len(sizes) == len(type.sizes) and all(
        n is None or same(size, n) for size, n in zip(sizes, type.sizes, strict=True)
    ):
        return value
    aligned = _align(cx, sizes, type.sizes)
    if aligned is None:
        raise TypeMismatch(value, type)
    for size, n in zip(aligned, type.sizes, strict=True):
        if n is not None:
            cx.require(size == n, "the result's type says {} for a size of {}", n, size)
    fitted = [cx.simplify(size) if n is None else n for size, n in zip(aligned, type.sizes)]  # noqa: B905
    return value.reshaped(fitted) if isinstance(value, Tensor) else value.with_sizes(*fitted)


def _align(
    cx: Evaluator, sizes: Sequence[Size], declared: Sequence[int | None]
) -> list[Size] | None:
    """`sizes` with unit dimensions added or dropped to match `declared`, if that can be done."""

    def fits(candidate: Sequence[Size]) -> bool:
        return len(candidate) == len(declared) and all(
            n is None or cx.facts.decide(size == n) is not False
            for size, n in zip(candidate, declared, strict=True)
        )

    # Only the difference in rank is made up. A size that happens to be 1 in one run must stay where
    # it is, since the analysis, which does not know that, leaves it there.
    extra = len(declared) - len(sizes)
    if extra > 0:
        places = [dim for unit in (1, None) for dim, n in enumerate(declared) if n == unit]
    else:
        places = [dim for dim, size in enumerate(sizes) if same(size, 1)]
    for units in islice(combinations(places, abs(extra)), _MAX_ALIGNMENTS):
        rest = iter(sizes)
        if extra > 0:
            aligned = [1 if dim in units else next(rest) for dim in range(len(declared))]
        else:
            aligned = [size for dim, size in enumerate(sizes) if dim not in units]
        if fits(aligned):
            return aligned
    return None
