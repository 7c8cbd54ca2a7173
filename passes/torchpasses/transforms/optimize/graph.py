"""What a rule may ask of a function, and how it replaces a value."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from math import inf, prod
from typing import Any, NamedTuple, cast

from xdsl.ir import Block, Operation, SSAValue

from torchdialect import ir
from torchdialect._numpy import Array
from torchdialect.ops import record_of
from torchdialect.semantics.declared import apply_op, value_of_constant
from torchdialect.semantics.emitter import Emitter
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import RECORDS, Record, qualified
from torchdialect.semantics.terms import Term
from torchdialect.semantics.values import Tensor, Value
from torchdialect.symbolic import DType, Shape, ShapeError, Size, Undecided
from torchpasses.analysis import Analysis
from torchpasses.support.matching import (
    BINDING,
    is_constant,
    is_value_tensor,
    producer,
    static_sizes,
)
from torchpasses.support.rewriting import Editor
from torchpasses.transforms.canonicalize.dead_code import is_dead

MAX_DEPTH = 16
"""How many ops in a row a rule looks through."""
_MAX_CONSTANT = 2**26
"""The most elements of a constant that is computed in order to look at it."""


class Rule(NamedTuple):
    summary: str
    starts_at: Callable[[Record], bool]
    rewrite: Callable[[Graph, Operation], None]
    """Ends in `Graph.replace`, or raises `Undecided` to leave all as it was."""


def expect(condition: object) -> None:
    if not condition:
        raise Undecided("the rule does not apply")


def like(names: str) -> Callable[[object], bool]:
    """A test for the records of these ops, which their synonyms and overloads share."""
    records = [RECORDS[qualified(name)] for name in names.split()]
    return lambda record: any(record is each for each in records)


def named_operands(op: Operation) -> dict[str, SSAValue]:
    schema = ir.schema_of(op)
    assert schema is not None
    return {each.name: value for each, value in zip(schema.arguments, op.operands, strict=True)}


class Graph:
    """One function with its analysis. A question that has no answer raises `Undecided`."""

    b: _Emitter
    """Makes ops in front of the one that the rule has started at."""

    def __init__(self, analysis: Analysis, function: Operation) -> None:
        self.facts = analysis.facts
        self.function = function
        self.is_strict = function in analysis.strict
        self._analysis = analysis
        self._editor = _Sweeping(function)
        self._made: dict[SSAValue, Value] = {}
        self._constants: dict[SSAValue, Value] = {}

    def apply(self, rule: Rule, op: Operation) -> bool:
        step = self._analysis.steps.get(op)
        if step is None or not op.results or self.source(op.results[0]) is None:
            return False
        self.facts.restore(step.after)
        self.b = _Emitter(self, op)
        try:
            with self.b.attempt():
                rule.rewrite(self, op)
        except (ShapeError, Undecided):
            return False
        self.facts.required.clear()
        return True

    def replace(self, old: SSAValue, new: Term) -> None:
        """Also erases the ops that only served `old`."""
        expect(new.dtype is self.dtype(old) and self.same(new.sym_sizes, self.sizes(old)))
        value, made = self.b.value(new), self.b.made()
        self._made.update(made)
        self._editor.replace(old, value)
        self._editor.sweep([old, *made])

    # Sizes

    def known(self, value: SSAValue) -> Value:
        """The abstract value."""
        if value in self._analysis.values:
            return self._analysis.values[value]
        return self._made[value] if value in self._made else self.b.known(value)

    def shape(self, value: SSAValue) -> Shape:
        shape = self.known(value)
        if not (is_value_tensor(value) and isinstance(shape, Shape) and shape.is_ranked):
            raise Undecided("it is no value tensor of a known rank")
        expect(shape.dtype.kind != "quantized")
        return shape

    def sizes(self, value: SSAValue) -> tuple[Size, ...]:
        return tuple(map(self.facts.simplify, self.shape(value).sym_sizes))

    def dtype(self, value: SSAValue) -> DType:
        return self.shape(value).dtype

    def same(self, a: Sequence[Size], b: Sequence[Size]) -> bool:
        return len(a) == len(b) and all(
            self.facts.proves(x == y) for x, y in zip(a, b, strict=True)
        )

    # Ops

    def source(
        self, value: SSAValue, test: Callable[[Any], bool] | None = None
    ) -> Operation | None:
        """The op that gives the value, if it does what its record says, and that passes `test`."""
        op = value.owner
        if isinstance(op, Block) or (record := record_of(op)) is None:
            return None
        if (test and not test(record)) or not is_value_tensor(value) or ir.has_effects(op):
            return None
        if any(ir.holds_mutable_tensor(operand.type) for operand in op.operands):
            return None
        step = self._analysis.steps.get(op)
        if step is None:  # A rule has made it.
            return op
        if step.problem:
            return None
        computed, declared = step.computed, step.results[0]
        if isinstance(computed, Shape) and isinstance(declared, Shape) and computed.is_ranked:
            return op if computed.rank == declared.rank else None
        return op

    def source_or_stop(
        self, value: SSAValue, test: Callable[[Any], bool] | None = None
    ) -> Operation:
        op = self.source(value, test)
        if op is None:
            raise Undecided("another op gives the value")
        return op

    def user_count(self, value: SSAValue) -> int:
        return len(_users(value))

    def only_user(self, value: SSAValue) -> Operation | None:
        """The one op that uses the value, if that is in the same block."""
        users = _users(value)
        user = users.pop() if len(users) == 1 else None
        return user if user and user.parent is value.owner.parent else None

    def inner(self, value: SSAValue, test: Callable[[Any], bool] | None = None) -> Operation | None:
        """`source`, for an op that goes away with its user."""
        return self.source(value, test) if self.only_user(value) else None

    # Constants

    def option(self, value: SSAValue) -> Any:
        """A constant that is no tensor, or a list of such."""
        known = self.known(value)
        items = known if isinstance(known, list) else [known]
        expect(all(item is None or isinstance(item, int | float | str) for item in items))
        return known

    def number(self, value: SSAValue) -> float | None:
        """A real constant, or the only element of one."""
        known = self.known(value)
        if is_value_tensor(value) and isinstance(known, Tensor) and prod(known.extents) == 1:
            (known,) = known.scalars()
        return float(known) if isinstance(known, int | float) else None

    def array(self, value: SSAValue) -> Array | None:
        """The elements of a tensor that is computed from constants alone."""
        try:
            known = self._computed(value, MAX_DEPTH)
        except (ShapeError, Undecided, ZeroDivisionError):
            return None
        return known.array() if isinstance(known, Tensor) else None

    def _computed(self, value: SSAValue, depth: int) -> Value:
        op = value.owner
        if isinstance(op, Block) or not depth or ir.holds_mutable_tensor(value.type):
            raise Undecided("it is no constant")
        if is_constant(op):
            return value_of_constant(op)
        if producer(value, "prim.ListConstruct"):
            expect(value not in self._analysis.values or isinstance(self.known(value), list))
            return [self._computed(item, depth - 1) for item in op.operands]
        if value not in self._constants:
            record, sizes = record_of(op), static_sizes(value)
            if not record or sizes is None or prod(sizes) > _MAX_CONSTANT or ir.has_effects(op):
                raise Undecided("it is no constant")
            operands = [self._computed(operand, depth - 1) for operand in op.operands]
            results = apply_op(Evaluator(limit=inf), op, record, operands)
            self._constants.update(zip(op.results, results, strict=True))
        return self._constants[value]

    # Making ops

    def term(self, value: SSAValue) -> Term:
        """The tensor as an operand of new ops, with the sizes that the analysis found."""
        self.b.assume(value, self.shape(value))
        return self.b.term(value)

    def again(self, op: Operation, operands: Sequence[Term | SSAValue]) -> Term:
        """The same op on other operands."""
        dtype = self.dtype(op.results[0])
        return self.b.term(self.b.call(ir.kind_of(op), *operands, result_type=dtype))

    def viewed(self, x: Term, sizes: Sequence[Size]) -> Term:
        """`x.view`, for sizes that may have to be read from the arguments of the function."""
        if self.same(x.sym_sizes, sizes):
            return x
        for argument in self._dynamic_arguments:
            self.b.assume(argument, cast(Shape, self.known(argument)))
        return x.view(*sizes)

    @cached_property
    def _dynamic_arguments(self) -> list[SSAValue]:
        arguments = ir.blocks_of(self.function)[0].args
        return [x for x in arguments if is_value_tensor(x) and static_sizes(x) is None]


def _users(value: SSAValue) -> set[Operation]:
    return {user for user in ir.users_of(value) if user.name != BINDING}


class _Emitter(Emitter):
    """Shares the facts of the analysis."""

    def __init__(self, graph: Graph, before: Operation) -> None:
        self._rules = Evaluator(graph.facts, strict=graph.is_strict)
        super().__init__(before)

    def _rules_in(self, block: Block) -> Evaluator:
        return self._rules

    def made(self) -> dict[SSAValue, Value]:
        """The results of the new ops, and what is known of each."""
        return {x: self.known(x) for op in self._cursor.made if op.parent for x in op.results}

    def known(self, value: SSAValue) -> Value:
        return self._cursor.knowledge.of(value)


class _Sweeping(Editor):
    """Erases dead ops at once, since they would count as users."""

    def __init__(self, function: Operation) -> None:
        super().__init__(function)
        self._pending: list[SSAValue] = []

    def released(self, value: SSAValue) -> None:
        self._pending.append(value)

    def sweep(self, values: Sequence[SSAValue]) -> None:
        self._pending += values
        while self._pending:
            op = self._pending.pop().owner
            if isinstance(op, Operation) and op.parent and is_dead(op):
                self.erase(op)
