"""Exact sizes on demand: an analysis tied to concrete inputs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import inf

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect._numpy import np
from torchdialect.diagnostics import error
from torchdialect.symbolic import Expr, Shape, Size, Symbol, Undecided, substitute, symbols_of
from torchpasses.analysis.claims import evaluated, symbol_values, unmet_requirement
from torchpasses.analysis.results import Findings
from torchpasses.interpreter.arguments import arguments_for
from torchpasses.interpreter.failures import Cause, RunError
from torchpasses.interpreter.functions import find_function, name_of
from torchpasses.interpreter.handlers import handler_of
from torchpasses.interpreter.machine import Frame, Machine, inputs_of
from torchpasses.interpreter.values import RunValue


class BoundAnalysis:
    """The shapes of one call. `int()` of a symbolic size gives its exact value.

    That takes no op where the sizes of the inputs decide it. Otherwise it runs the ops that the
    size depends on, each at most once. Nothing else runs anything.
    """

    def __init__(self, analysis: Findings, inputs: Sequence[object], function: str | None) -> None:
        self._analysis = analysis
        self._function = find_function(analysis.module, function)
        arguments = arguments_for(self._function, inputs)
        self._body = Machine.body_of(self._function)
        if unmet := unmet_requirement(analysis, self._function, arguments):
            op, need = unmet
            message = (
                f"{ir.kind_of(op)}: these inputs do not satisfy {analysis.spelled(need.condition)}"
            )
            raise RunError(Cause.INPUT, error(op, message))
        self._frame = Frame(Machine(handler_of))
        self._frame.define(self._body.args, arguments)
        known = [analysis.value(each) for each in self._body.args]
        self._exact = symbol_values(known, arguments)
        self._order = {op: index for index, op in enumerate(ir.ops_in(self._body))}
        self._turns = _turns(list(self._order))
        self._done: set[Operation] = set()
        self._twin = cache(self._make_twin)
        for symbol in sorted([*self._exact, *analysis.definitions]):
            self._twin(symbol)  # Terms print in the order in which their symbols were made.

    def shape(self, value: SSAValue) -> Shape:
        """`Analysis.shape`, for a value of the bound function."""
        shape = self._analysis.shape(value)
        if not self._function.is_ancestor(value.owner):
            raise ValueError(f"the value is not in @{name_of(self._function)}")
        if not shape.is_ranked:
            return shape
        bounds = [inf if high is None else high for high in shape.sizes]
        return Shape(shape.scalar_type, map(self._tied, shape.sym_sizes), bounds)

    def _tied(self, size: Size) -> Size:
        symbols = symbols_of(size)
        return substitute(size, {symbol: self._twin(symbol).expr for symbol in symbols})

    def _make_twin(self, symbol: Symbol) -> Symbol:
        twin = Symbol(symbol.name, symbol.range, symbol.is_size, lambda: self._resolve(symbol))
        twin.label = symbol.label
        return twin

    def _resolve(self, symbol: Symbol) -> int:
        analysis = self._analysis
        if symbol in analysis.definitions:
            return int(self._tied(analysis.definitions[symbol]))
        if symbol not in self._exact and symbol in analysis.origins:
            origin = analysis.origins[symbol].value
            self._exact |= symbol_values(analysis.value(origin), self._computed(origin))
        if symbol not in self._exact:
            raise Undecided(f"no value of the program gives the size {symbol}")
        return self._exact[symbol]

    def _computed(self, value: SSAValue) -> RunValue:
        """Inside a loop, the value on its last trip."""
        with np.errstate(all="ignore"):
            for op in sorted(self._ops_behind(value), key=self._order.__getitem__):
                self._frame.step(op)
                self._done.add(op)
        if value not in self._frame.values:
            raise RunError(Cause.INPUT, error(value, "these inputs never get here"))
        return self._frame.values[value]

    def _ops_behind(self, goal: SSAValue) -> set[Operation]:
        """The ops of the function's own block that have yet to run for `goal`."""
        needed: set[Operation] = set()
        pending = [self._holder(goal)]
        while pending:
            op = pending.pop()
            if op is None or op in needed or op in self._done:
                continue
            needed.add(op)
            inputs = [value for value in inputs_of(op) if not self._is_decided(value)]
            pending += map(self._holder, inputs)
            if op in self._turns:
                pending.append(self._turns[op])
        return needed

    def _is_decided(self, value: SSAValue) -> bool:
        """Settle an integer from known sizes, so that the tensor it measures need not exist."""
        if value.type is ir.INT and value not in self._frame.values:
            known = self._analysis.value(value)
            is_at_top = isinstance(value.owner, Operation) and value.owner.parent is self._body
            if is_at_top and isinstance(known, int | Expr):
                is_known = all(symbol in self._exact for symbol in symbols_of(known))
                if is_known and isinstance(exact := evaluated(known, self._exact), int):
                    self._frame.values[value] = exact
        return value in self._frame.values

    def _holder(self, value: SSAValue) -> Operation | None:
        """The op of the function's own block that gives a value, or that it is given in."""
        op = value.owner if isinstance(value.owner, Operation) else value.owner.parent_op()
        return op and self._body.find_ancestor_op_in_block(op)


def _touches_state(op: Operation) -> bool:
    """A mutable value, or the random generator."""
    schemas = filter(None, map(ir.schema_of, filter(ir.has_effects, ir.walk(op))))
    draws = any("random" in schema.tags for schema in schemas)
    return draws or any(ir.is_mutable(value.type) for value in inputs_of(op))


def _turns(ops: Sequence[Operation]) -> dict[Operation, Operation]:
    """If anything is mutated, each op that touches a mutable value must wait for the one before."""
    users = [op for op in ops[:-1] if _touches_state(op)]
    return dict(zip(users[1:], users, strict=False)) if any(map(ir.has_effects, users)) else {}
