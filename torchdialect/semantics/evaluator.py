"""Applying an op's record to values. Folding, the analysis and the interpreter all do it here."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf
from typing import Any, TypeVar

from torchdialect._numpy import Array, np
from torchdialect.ir import find_schema
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.record import RECORDS, Record
from torchdialect.semantics.values import Tensor, Unknown, Value, is_symbolic, leaves, map_leaves
from torchdialect.symbolic import (
    DType,
    Expr,
    Facts,
    Shape,
    ShapeError,
    Size,
    Symbol,
    Truth,
    Undecided,
    product,
)
from torchdialect.symbolic.intervals import INT64

T = TypeVar("T")

SMALL = 64
"""The most elements that are followed one by one, and so may be symbolic."""

_SCALARS = ("float", "number", "device")


class Evaluator:
    """Applies records, and is the `cx` that their rules are given."""

    def __init__(
        self, facts: Facts | None = None, *, limit: float = SMALL, strict: bool = False
    ) -> None:
        self.facts = facts or Facts()
        self.limit = limit
        """Elements are computed if no operand or result has more than this many."""
        self.strict = strict
        """Under `torch.assume_strict_symbolic_shapes` a dynamic size never broadcasts."""
        self.declared: Shape | None = None
        """The type written on the op's first result, in which a dynamic size is any symbol."""
        self.declared_length: int | None = None
        """How many items the program unpacks from the op's list result, if it does."""

    # For rules

    def require(self, truth: Truth, message: str, *culprits: object) -> None:
        """The op fails unless this holds. `message` has a `{}` for each size or shape to blame."""
        self.facts.require(truth, message, *culprits)

    def proves(self, truth: Truth) -> bool:
        return self.facts.proves(truth)

    def simplify(self, node: T) -> T:
        """A size or condition in its plainest form; a decided condition becomes a `bool`."""
        return self.facts.simplify(node)

    @property
    def declared_dtype(self) -> DType | None:
        return None if self.declared is None else self.declared.scalar_type

    def fresh_size(self, at_most: Size | None = None) -> Size:
        """A size that depends on data."""
        high = inf if at_most is None else self.facts.interval(at_most)[1]
        if high <= 0:
            return 0
        size = Symbol(None, (0, high)).expr
        if isinstance(at_most, Expr):
            self.facts.assume(size <= at_most)
        return size

    def fresh_int(self, dtype: DType | None = None) -> Expr:
        """An integer that depends on data, and so may be negative and may wrap around."""
        return Symbol(None, dtype.range if dtype else INT64, is_size=False).expr

    def call(self, kind: str, *operands: Any) -> Any:
        """Apply another op. Trailing operands default as in its schema."""
        schema = find_schema(kind)
        rest = schema.arguments[len(operands) :] if schema else ()
        outer = self.declared, self.declared_length
        self.declared = self.declared_length = None
        try:
            operands += tuple(argument.default for argument in rest)
            return self.apply(kind, RECORDS[kind], operands)
        finally:
            self.declared, self.declared_length = outer

    def loop(
        self,
        count: Size,
        initial: Sequence[Shape],
        body: Callable[..., Sequence[Shape]],
        blank: int = 0,
    ) -> Sequence[Any]:
        """`for i in range(count): tensors = body(i, *tensors)`. Each keeps its dtype and sizes.

        The trips overwrite all of the first `blank` tensors, and use none of their old elements.
        Only a run makes the trips, so nothing that the body requires is known after the loop.
        """
        if self.limit < inf or not isinstance(count, int):
            return [x.with_dtype(x.dtype) for x in initial]
        for trip in range(count):
            initial = body(trip, *initial)
        return initial

    def fresh_trip(self, count: Size) -> Expr:
        """The counter of a loop. Call it within the scope of the body's facts."""
        trip = Symbol(None, (0, inf)).expr
        self.facts.assume(trip < count)
        return trip

    # For drivers

    def apply(self, kind: str, record: Record, operands: Sequence[Any]) -> Any:
        """What the op gives, with elements where those are known and few enough.

        Raises `ShapeError` if the op must fail, and `Undecided` if the rules cannot tell.
        """
        out = self.shapes(record, operands)
        if not self._can_compute(record, out, operands):
            return out
        try:
            return self._compute(kind, record, out, operands)
        except Undecided:
            if self.limit == inf:
                raise
            return out

    def shapes(self, record: Record, operands: Sequence[Value]) -> Any:
        """The shape rule alone, with its sizes simplified."""
        for operand in operands:
            if isinstance(operand, Unknown) and not (operand.parts or operand.kind in _SCALARS):
                raise Undecided(f"an operand of kind {operand.kind} is not known")
        rule = record.shape or record.compose
        if rule is None:
            raise Undecided("the op has no shape rule")
        try:
            return map_leaves(self._simplified, rule(self, *operands))
        except ZeroDivisionError:
            raise ShapeError("division by zero") from None
        except Undecided:
            x = operands[0] if record.reshapes else None
            if isinstance(x, Shape) and not x.is_ranked:
                return x  # At least the dtype is known.
            raise

    def is_noop(self, record: Record, out: Value, operands: Sequence[Value]) -> bool:
        """Whether the facts prove that the op, giving `out`, just returns its first operand."""
        x = operands[0] if operands else None
        if not (record.reshapes or record.noop):
            return False
        if not (isinstance(x, Shape) and isinstance(out, Shape)):
            return False
        try:
            return (
                x.dtype is out.dtype
                and x.rank == out.rank
                and all(
                    self.proves(a == b) for a, b in zip(x.sym_sizes, out.sym_sizes, strict=True)
                )
                and (record.noop is None or self.proves(record.noop(self, *operands)))
            )
        except Undecided:
            return False

    def _simplified(self, value: Value) -> Value:
        if type(value) is not Shape:
            return self.facts.simplify(value)
        if value.is_static or not value.is_ranked:
            return value
        return value.with_sizes(*map(self.facts.simplify, value.sym_sizes))

    def _can_compute(self, record: Record, out: Value, operands: Sequence[Value]) -> bool:
        for index, operand in enumerate(operands):
            if index not in record.shape_only:
                for x in leaves(operand):
                    if isinstance(x, Shape) and not (isinstance(x, Tensor) and self._fits(x)):
                        return False
        missing = [x for x in leaves(out) if type(x) is Shape]
        return bool(missing) and all(map(self._fits, missing))

    def _fits(self, x: Shape) -> bool:
        if self.limit == inf:
            return True
        if x.scalar_type is None or not x.is_ranked:
            return False
        return self.facts.interval(x.sym_numel())[1] <= self.limit

    def _compute(self, kind: str, record: Record, out: Any, operands: Sequence[Any]) -> Any:
        if record.reshapes:
            return operands[0].reshaped(out.sym_sizes)
        if self.limit < inf and record.moves and self.is_noop(record, out, operands):
            return operands[0]  # Traces slice whole tensors, which is no cause to load numpy.
        in_numpy = any(isinstance(x, Tensor) and x.is_array for x in leaves(operands))
        symbolic = [index for index, x in enumerate(operands) if _has_symbols(record, index, x)]
        if record.elements and (symbolic or not in_numpy) and _is_small(out):
            try:
                items = record.elements(self, out, *operands)
                return Tensor(out.dtype, out.sym_sizes, tuple(map(self.facts.simplify, items)))
            except Undecided:
                if symbolic:
                    raise
        if record.value is None:
            if record.compose is None or record.shape is None:
                raise Undecided(f"{kind} has no value rule")
            return record.compose(self, *operands)
        if not set(symbolic) <= set(record.moves):
            raise Undecided(f"{kind} cannot compute with symbolic elements")
        arrays = [
            x if record.takes_tensors or index in record.shape_only else map_leaves(_as_array, x)
            for index, x in enumerate(operands)
        ]
        with np.errstate(all="ignore"):
            return _filled(kind, out, record.value(out, *arrays))


def _is_small(out: Value) -> bool:
    return isinstance(out, Shape) and out.is_static and product(out.sym_sizes) <= SMALL  # type: ignore[return-value]


def _has_symbols(record: Record, index: int, operand: Value) -> bool:
    return index not in record.shape_only and any(
        x.has_symbols if isinstance(x, Tensor) else is_symbolic(x) for x in leaves(operand)
    )


def _as_array(value: Value) -> Array | Value:
    return value.array() if isinstance(value, Tensor) else value


def _filled(kind: str, out: Value, data: Any) -> Value:
    """The results of a shape rule with the elements that the value rule gave."""
    if isinstance(out, list | tuple):
        return type(out)(_filled(kind, x, item) for x, item in zip(out, data, strict=True))
    if not isinstance(out, Shape):
        return data
    array: Array = np.asarray(data)
    if out.is_static and array.shape != out.sym_sizes:
        raise AssertionError(f"{kind}: the shape rule gives {out}, the value rule {array.shape}")
    if array.dtype == object:
        items = tuple(array.ravel().tolist())
        if any(map(is_symbolic, items)):
            if any(isinstance(x, float | Unknown) == out.dtype.is_integral for x in items):
                raise Undecided("moving a symbolic element does not convert it")
            return Tensor(out.dtype, array.shape, items)
        array = np.array(items).reshape(array.shape)
    return Tensor(out.dtype, array.shape, cast_array(array, out.dtype))
