"""The forward pass, which gives every value of a function an abstract value."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias, cast

from xdsl.ir import Block, BlockArgument, Operation, SSAValue

from torchdialect import ir
from torchdialect.ops import record_of
from torchdialect.semantics.declared import apply_rules, fit_results, value_of_type
from torchdialect.semantics.evaluator import SMALL, Evaluator
from torchdialect.semantics.record import Record
from torchdialect.semantics.values import (
    Tensor,
    Unknown,
    Value,
    leaves,
    map_leaves,
    symbols_in,
    without_elements,
)
from torchdialect.symbolic import (
    Expr,
    Shape,
    ShapeError,
    Size,
    Symbol,
    Undecided,
)
from torchdialect.symbolic.history import Version
from torchpasses.analysis import structure
from torchpasses.analysis.bindings import Bindings
from torchpasses.analysis.functions import Function
from torchpasses.analysis.identity import IdentityTable, Interner
from torchpasses.analysis.limits import within_limits
from torchpasses.analysis.program import Program
from torchpasses.analysis.results import Findings, Origin, Step
from torchpasses.analysis.stand_ins import apply_with_stand_ins, lacks_dtype
from torchpasses.support.aliasing import holds_lists
from torchpasses.support.matching import is_reshape

_MAX_CALL_DEPTH = 8

RegionTransfer: TypeAlias = Callable[["Forward", Operation, Sequence[Value]], Sequence[Value]]
"""Gives the results of a branch, a loop or a call, by having the pass go through its code."""


class NoRule(Undecided):
    """The op has no record."""


class Forward:
    """Analyzes one function: on its own, or for the arguments of one call."""

    def __init__(
        self,
        analysis: Findings,
        program: Program,
        function: Function,
        control: Mapping[str, RegionTransfer],
        callers: tuple[Function, ...] = (),
    ) -> None:
        self.analysis, self.program, self.function = analysis, program, function
        self.facts = analysis.facts
        self.cx = Evaluator(self.facts, strict=function.is_strict)
        self.loop_depth = 0
        self._control, self._callers = control, callers
        self._bindings = Bindings(analysis)
        self._has_met_unknown_op = False
        # Layers repeat, and equal values are one object, so most questions have been asked before.
        self._intern = Interner().intern
        self._steps: IdentityTable[Step] = IdentityTable()
        # These two are by `id`, and each entry holds on to its object.
        self._plainest: dict[tuple[Version, int], tuple[Value, Value]] = {}
        self._modest: dict[int, Value] = {}

    def block(
        self, block: Block, arguments: Sequence[Value], ops: list[Operation] | None = None
    ) -> Sequence[Value]:
        """Analyze a block, or these ops of it, and give the operands of the last op."""
        for argument, value in zip(block.args, arguments, strict=True):
            self._define(argument, self._limited(argument, value))
            self.analysis.settled[argument] = self.facts.version
        operands: Sequence[Value] = ()
        for op in ir.ops_in(block) if ops is None else ops:
            operands = self._step(op)
        return operands

    def opaque_regions(self, op: Operation) -> None:
        """Analyze regions of which we do not know when they run, or on what."""
        for block in ir.blocks_of(op):
            with self.facts.scope():
                self.block(block, [value_of_type(self.cx, each.type) for each in block.args])

    def enter_call(self, call: Operation) -> Forward | None:
        """A pass over the callee that leaves no trace in the analysis, if one can be afforded."""
        callee = self.program.callee(call)
        callers = (*self._callers, self.function)
        if callee is None or callee in callers or len(callers) > _MAX_CALL_DEPTH:
            return None
        if len(callee.op.regions[0].blocks) != 1 or not self.program.afford(callee):
            return None
        scratch = Findings(self.analysis.module)
        scratch.facts = self.facts
        return Forward(scratch, self.program, callee, self._control, callers)

    def _step(self, op: Operation) -> Sequence[Value]:
        facts, kind = self.facts, ir.kind_of(op)
        before = facts.version
        operands = [self._read(value) for value in ir.operands_of(op)]
        results = op.results
        types: list[object] = [result.type for result in results]
        if len(results) > 1:  # The type of an unused one is not checked.
            types += [result.first_use is None for result in results]
        question = (sys.intern(kind), *operands, *types, *op.properties.values())
        step = self._steps.get(question)
        if step is not None and step.before is not before:
            renewed = step._replace(before=before, after=before)
            step = self._steps.put(question, renewed) if self._still_holds(step) else None
        if step is None:
            step, is_repeatable = self._evaluate(op, kind, operands)
            if is_repeatable:
                self._steps.put(question, step)
        self.analysis.steps[op] = step
        for result, value in zip(results, step.results, strict=True):
            self.analysis.values[result] = self._limited(result, value)
        if kind == "bind_symbolic_shape":
            bound = ir.operands_of(op)[0]
            if op.parent is ir.block_of(bound):
                self.analysis.settled[bound] = step.after
        if step.after is not before:
            self._lend(op, step)
        return operands

    def _still_holds(self, step: Step) -> bool:
        """Whether the facts have only grown since a step, and say nothing new of its results."""
        return self.facts.builds_on(step.before) and all(
            self._plain(known) is known for known in step.results
        )

    def _evaluate(self, op: Operation, kind: str, operands: list[Value]) -> tuple[Step, bool]:
        """The step, and whether it serves for every such op on these operands and facts."""
        facts, problem, computed = self.facts, None, None
        before = facts.version
        try:
            if kind not in structure.TRANSFERS and (record := record_of(op)):
                computed = self._apply(op, record, operands)
                results: Sequence[Value] = fit_results(self.cx, op, computed)
            else:
                results = self._transfer(op, kind, operands)
            required = list(facts.required)
        except (ShapeError, Undecided) as error:
            facts.restore(before)
            problem, required = error.with_traceback(None), []
            self._has_met_unknown_op |= isinstance(error, NoRule)
            results = [value_of_type(self.cx, result.type) for result in op.results]
        facts.required.clear()
        results = [self._intern(value) for value in results]
        fresh = [self._note_origins(*pair) for pair in zip(op.results, results, strict=True)]
        step = Step(operands, results, required, before, facts.version, problem, computed)
        leaves_no_trace = problem is None and not any(fresh) and facts.version is before
        # The rule of an op that gives a list may have looked at how the list is unpacked.
        reads_context = bool(op.regions) or (isinstance(computed, list) and len(computed) > 0)
        return step, leaves_no_trace and not reads_context

    def _apply(self, op: Operation, record: Record, operands: list[Value]) -> Value:
        try:
            return apply_rules(self.cx, op, record, operands)
        except Undecided:
            if not any(map(lacks_dtype, leaves(operands))):
                raise
        return apply_with_stand_ins(self.cx, record, operands)

    def _transfer(self, op: Operation, kind: str, operands: list[Value]) -> Sequence[Value]:
        if transfer := structure.TRANSFERS.get(kind):
            return transfer(self.cx, op, operands)
        if kind == "bind_symbolic_shape":
            self._bindings.bind(op, operands[0], cast(list[Size], operands[1:]))
            return []
        if kind == "symbolic_int":
            return [self._bindings.declare(op)]
        if kind in self._control:
            return self._control[kind](self, op, operands)
        self.opaque_regions(op)
        if in_place := _in_place_result(op, operands):
            return [structure.convert(self.cx, in_place, op.results[0].type)]
        if op.results:
            raise NoRule(f"{kind} has no shape rule")
        return []

    def _lend(self, op: Operation, step: Step) -> None:
        """Keep the facts that an op has added, unless a pass may remove it."""
        facts, function = self.facts, self.function
        if self.program.every_op_stays:
            return
        folds = any(isinstance(value, Tensor) for value in step.results)
        if (
            folds
            or op not in function.lenders
            or not self.program.symbolic
            or (function.has_assertions and self._changes_nothing(op, step))
        ):
            facts.restore(step.before)
        elif function.has_assertions and is_reshape(op):
            # A view may become a flatten, which takes empty tensors, or merge into the next view.
            facts.restore(step.before)
            if not any(map(is_reshape, ir.users_of(op.results[0]))):
                for requirement in step.required:
                    if requirement.condition.relation == "==":
                        facts.assume(requirement.condition)
        self.analysis.withholds_facts |= facts.version is not step.after

    def _changes_nothing(self, op: Operation, step: Step) -> bool:
        record = record_of(op)
        if record is None or record.noop is None:
            return False
        return self.cx.is_noop(record, step.results[0], step.operands)

    # Values

    def _read(self, value: SSAValue) -> Value:
        """An operand, in the plainest form that the facts now give it."""
        known: Value = self._bindings.sizes.get(value)
        if known is None:
            if value not in self.analysis.values:  # From a block that comes later in the text.
                self._define(value, value_of_type(self.cx, value.type))
            known = self.analysis.values[value]
        if known is None or type(known) in (int, bool, float, str):
            return known
        if self.program.has_mutable_tensors and self._may_be_resized(value):
            known = value_of_type(self.cx, value.type)
            self._note_origins(value, known)
        return self._plain(known)

    def _plain(self, known: Value) -> Value:
        if type(known) is list and len(known) > SMALL:
            return known  # Or to pick each piece in turn would go through all, each time.
        question = self.facts.version, id(known)
        if question not in self._plainest:
            self._plainest[question] = known, self._intern(map_leaves(self._simplified, known))
        return self._plainest[question][1]

    def _may_be_resized(self, value: SSAValue) -> bool:
        return ir.holds_mutable_tensor(value.type) and self.function.may_resize

    def _simplified(self, value: Value) -> Value:
        simplify = self.facts.simplify
        if isinstance(value, Tensor):
            if not value.has_symbols:
                return value
            return Tensor(value.dtype, value.extents, tuple(map(simplify, value.scalars())))
        if isinstance(value, Shape) and value.is_ranked and not value.is_static:
            return value.with_sizes(*map(simplify, value.sym_sizes))
        return simplify(value)

    def _limited(self, value: SSAValue, known: Value) -> Value:
        """What may be remembered of a value from its definition until its uses."""
        type = value.type
        if holds_lists(type) and not self.program.is_frozen(value):
            known = _without_lists(known)
        is_mutable = self.program.has_mutable_tensors and ir.holds_mutable_tensor(type)
        if is_mutable or self.function.writes_to_values:
            known = map_leaves(without_elements, known)
        if id(known) in self._modest:
            return known
        limited = within_limits(self.cx, known, self.program.symbolic)
        if limited is known:
            self._modest[id(known)] = known
        else:
            self._note_origins(value, limited)
        return limited

    def _define(self, value: SSAValue, known: Value) -> None:
        self.analysis.values[value] = known = self._intern(known)
        self._note_origins(value, known)

    def _note_origins(self, value: SSAValue, known: Value) -> bool:
        """Record `value` as the origin of the symbols that are new in it; say if there are any."""
        origins = self.analysis.origins
        fresh = [s for s in symbols_in(known) if s not in origins]
        sizes = known.sym_sizes if fresh and type(known) is Shape else ()
        for symbol in fresh:
            dims = (i for i, n in enumerate(sizes) if isinstance(n, Expr) and n.atom is symbol)
            origins[symbol] = origin = Origin(value, next(dims, None))
            symbol.is_opaque |= self._has_met_unknown_op
            if not self._callers:
                _label(symbol, origin)
        return bool(fresh)


def _without_lists(known: Value) -> Value:
    if isinstance(known, tuple):
        return tuple(map(_without_lists, known))
    return Unknown("value") if isinstance(known, list) else known


def _label(symbol: Symbol, origin: Origin) -> None:
    """Call a symbol after its origin. Only an input's goes by that name in a printed shape."""
    value = origin.value
    if isinstance(value, BlockArgument) and origin.is_input:
        base = f"arg{value.index}"
    else:
        base = ir.source_name(value) or "%?"
    symbol.label = base if origin.dim is None else f"{base}.size({origin.dim})"
    if origin.is_input:
        symbol.name = symbol.label


def _in_place_result(op: Operation, operands: Sequence[Value]) -> Shape | None:
    """An op such as `add_` gives the tensor that it has changed."""
    schema = ir.schema_of(op)
    if schema is None or len(op.results) != 1 or not schema.mutates or schema.may_resize:
        return None
    is_returned = schema.returns[0].writes and schema.arguments[0].writes
    return operands[0] if is_returned and isinstance(operands[0], Shape) else None
