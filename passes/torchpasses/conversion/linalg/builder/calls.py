"""Finding and applying the lowering of an op, for the pass and for other lowerings alike."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from xdsl.ir import Attribute

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.primitives import Element
from torchdialect.semantics.record import Record
from torchdialect.semantics.values import Unknown, Value, map_leaves
from torchdialect.symbolic.dtypes import BOOL, S64
from torchdialect.symbolic.expr import Cond, Expr, Size, Truth
from torchdialect.symbolic.facts import Facts
from torchdialect.symbolic.shape import Shape
from torchpasses.conversion.linalg.builder.indices import Indices
from torchpasses.conversion.linalg.builder.table import Lowering
from torchpasses.conversion.linalg.builder.values import (
    Lowered,
    LoweredTensor,
    Unsupported,
    as_number,
)


class Builder(Indices):
    """The `b` that a lowering is given."""

    for_iree = False
    """Whether the lowering may use IREE's own ops."""

    def __init__(
        self,
        arg_types: Iterable[Attribute],
        facts: Facts,
        find: Callable[[str, Record | None], Lowering | None],
        strict: bool = False,
    ) -> None:
        super().__init__(arg_types, facts)
        self._find = find
        self.cx = _Composer(self, strict)
        """For helpers that shape rules share with lowerings, and for composite ops."""
        self.draws = False
        """Whether the function has come to use the random generator."""
        self._wanted: Sequence[bool] | None = None

    def call(self, kind: str, *operands: Lowered) -> Any:
        """Lower another op, checks included. Trailing operands default as in its schema."""
        return self.cx.call(kind, *operands)

    def is_used(self, result: int) -> bool:
        """Whether anything reads this result of the op. If not, the lowering may give None."""
        return self._wanted is None or self._wanted[result]

    def lower(
        self,
        kind: str,
        record: Record,
        out: Value,
        operands: Sequence[Lowered],
        wanted: Sequence[bool] | None = None,
    ) -> Lowered:
        """The results of an op whose checks are in place, with the sizes and dtypes of `out`."""
        if record.noop and self.cx.is_noop(record, out, map_leaves(self.cx.abstract, operands)):
            return self.bind(out, operands[0])
        rule = self._find(kind, record)
        if rule is None:
            raise Unsupported(f"there is no lowering for {kind}")
        outer, self._wanted = self._wanted, wanted
        try:
            return self.bind(out, rule(self, out, *operands))
        finally:
            self._wanted = outer

    def bind(self, out: Value, result: Lowered) -> Lowered:
        """A result in the terms of the shape rule, whose unknown sizes it thereby defines."""
        if result is None:
            return None
        if isinstance(out, Shape):
            assert isinstance(result, LoweredTensor), f"the lowering gives {result} for a tensor"
            return self._bind_tensor(out, result)
        if isinstance(out, list | tuple):
            assert isinstance(result, Iterable), f"the lowering gives {result} for several results"
            items = [self.bind(*each) for each in zip(out, result, strict=True)]
            return items if isinstance(out, list) else tuple(items)
        if isinstance(out, Expr | Cond) and result is not out:
            self._bind_scalar(out, result)
        return result if isinstance(out, Unknown) else out

    def _bind_scalar(self, out: Expr | Cond, result: Lowered) -> None:
        """An unknown int is a symbol, and an unknown bool is a test of a symbol that is 0 or 1."""
        if self.is_defined(out) and not isinstance(result, Element):
            return
        number = as_number(result)
        value = self.cast(number, BOOL) if isinstance(out, Cond) else self.scalar(number)
        for symbol in out.symbols:
            self.define(symbol.expr, value)
        if self.host.recall(out) is None:
            self.host.memo[out] = value if isinstance(out, Cond) else self.cast(value, S64)

    def _bind_tensor(self, out: Shape, result: LoweredTensor) -> LoweredTensor:
        sizes = out.sym_sizes
        assert result.rank == len(sizes), f"the shape rule gives {out}, the lowering {result}"
        for dim, (size, own) in enumerate(zip(sizes, result.sym_sizes, strict=True)):
            if type(size) is Expr and not self.is_defined(size):
                is_known = isinstance(own, int) or self.is_defined(own)
                self.define(size, self.size(own) if is_known else self.dim(result, dim))
        return self.resized(self.convert(result, out.dtype), sizes)


class _Composer(Evaluator):
    """A `cx` whose `require` emits a check, and whose `call` emits the op."""

    def __init__(self, builder: Builder, strict: bool) -> None:
        super().__init__(builder.facts, strict=strict)
        self._builder = builder
        self._rules = Evaluator(builder.facts, strict=strict)

    def require(self, truth: Truth, message: str, *culprits: object) -> None:
        self._builder.check(truth, message, *culprits)

    def apply(self, kind: str, record: Record, operands: Sequence[Lowered]) -> Any:
        b = self._builder
        self._rules.declared, self._rules.declared_length = self.declared, self.declared_length
        out = self._rules.shapes(record, map_leaves(self.abstract, operands))
        for requirement in self.facts.required:
            # A formula checks for itself what depends on the elements that it computes.
            if record.shape or b.is_defined(requirement.condition):
                b.insist(requirement.condition, requirement.message)
        self.facts.required.clear()
        return b.lower(kind, record, out, operands)

    def loop(
        self,
        count: Size,
        initial: Sequence[Any],
        body: Callable[..., Sequence[Any]],
        blank: int = 0,
    ) -> Sequence[LoweredTensor]:
        """IREE may lose the offset of a dynamic tensor that enters a loop as a carried value.

        So an empty one enters in its place, and the first trip reads the tensor itself.
        """
        b = self._builder

        def after(trips: Element, carried: Sequence[LoweredTensor]) -> list[LoweredTensor]:
            return [
                x if at < blank or x.is_static else b.map(x, partial(b.where, trips > 0), x, first)
                for at, (x, first) in enumerate(zip(carried, initial, strict=True))
            ]

        def trip(position: Element, *carried: LoweredTensor) -> Sequence[LoweredTensor]:
            outer, b.host = b.host, b.scope  # Sizes may now depend on the counter.
            try:
                with self.facts.scope():
                    index = self.fresh_trip(count)
                    b.define(index, position)
                    return body(index, *after(position, carried))
            finally:
                b.host = outer

        results = b.loop(count, [x if x.is_static else b.empty(x) for x in initial], trip)
        return results if self.proves(count > 0) else after(b.size(count), results)

    def abstract(self, operand: Lowered) -> Lowered:
        if not isinstance(operand, Element):
            return operand
        if operand.dtype.is_float:
            return Unknown("float")
        symbol = self.fresh_int(operand.dtype)
        self._builder.define(symbol, operand)
        return symbol != 0 if operand.dtype.kind == "bool" else symbol
