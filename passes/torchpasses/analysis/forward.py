"""The forward pass, which gives every value of a function an abstract value."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from xdsl.ir import Block, BlockArgument, Operation, SSAValue

from torchdialect import ir
from torchdialect.ops import record_of
from torchdialect.semantics.declared import apply_rules, fit_results, value_of_type
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import Record
from torchdialect.semantics.values import (
    Tensor,
    Unknown,
    leaves,
    map_leaves,
    symbols_in,
    without_elements,
)
from torchdialect.symbolic import (
    Cond,
    Expr,
    Shape,
    ShapeError,
    Symbol,
    Truth,
    Undecided,
    same,
    wrap,
)
from torchdialect.symbolic.expr import weight_of
from torchdialect.symbolic.intervals import INT64
from torchpasses.analysis import structure
from torchpasses.analysis.bindings import Bindings
from torchpasses.analysis.functions import Function, may_resize
from torchpasses.analysis.program import Program
from torchpasses.analysis.results import Findings, Origin, Step
from torchpasses.analysis.stand_ins import apply_with_stand_ins, lacks_dtype
from torchpasses.support.aliasing import is_frozen_list
from torchpasses.support.matching import is_reshape

MAX_SIZE_WEIGHT = 120
"""A size or a scalar whose expression has more nodes than this becomes a fresh symbol."""

_MAX_CALL_DEPTH = 8

RegionTransfer: TypeAlias = Callable[["Forward", Operation, Sequence[Any]], Sequence[Any]]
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
        self._interned: dict[Any, Any] = {}

    def block(
        self, block: Block, arguments: Sequence[Any], ops: list[Operation] | None = None
    ) -> Sequence[Any]:
        """Analyze a block, or these ops of it, and give the operands of the last op."""
        for argument, value in zip(block.args, arguments, strict=True):
            self._define(argument, self._limited(argument, value))
            self.analysis.settled[argument] = self.facts.version
        operands: Sequence[Any] = ()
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

    def _step(self, op: Operation) -> Sequence[Any]:
        facts, kind = self.facts, ir.kind_of(op)
        before = facts.version
        operands = [self._read(value) for value in ir.operands_of(op)]
        # Layers repeat, and equal values are one object, so most ops have been seen before.
        key = (self, kind, *map(id, (*operands, *op.result_types, *op.properties.values())))
        step = before.cache.get(key)
        if step is None:
            step, is_repeatable = self._evaluate(op, kind, operands)
            if is_repeatable:
                before.cache[key] = step
        self.analysis.steps[op] = step
        for result, value in zip(op.results, step.results, strict=True):
            self.analysis.values[result] = self._limited(result, value)
        if kind == "bind_symbolic_shape" and op.parent is ir.block_of(
            bound := ir.operands_of(op)[0]
        ):
            self.analysis.settled[bound] = step.after
        if step.after is not before:
            self._lend(op, step)
        return operands

    def _evaluate(self, op: Operation, kind: str, operands: list[Any]) -> tuple[Step, bool]:
        facts, problem, computed = self.facts, None, None
        before = facts.version
        try:
            if kind not in structure.TRANSFERS and (record := record_of(op)):
                computed = self._apply(op, record, operands)
                results: Sequence[Any] = fit_results(self.cx, op, computed)
            else:
                results = self._transfer(op, kind, operands)
            required = list(facts.required)
        except (ShapeError, Undecided) as error:
            facts.restore(before)
            problem, required = error.with_traceback(None), []
            results = [value_of_type(self.cx, result.type) for result in op.results]
        facts.required.clear()
        results = [self._intern(value) for value in results]
        fresh = [self._note_origins(*pair) for pair in zip(op.results, results, strict=True)]
        step = Step(operands, results, required, before, facts.version, problem, computed)
        # The rule of an op that gives a list may have looked at how the list is unpacked.
        is_special = op.regions or (isinstance(computed, list) and computed)
        return step, not (problem or any(fresh) or is_special or facts.version is not before)

    def _apply(self, op: Operation, record: Record, operands: list[Any]) -> Any:
        try:
            return apply_rules(self.cx, op, record, operands)
        except Undecided:
            if not any(map(lacks_dtype, leaves(operands))):
                raise
        return apply_with_stand_ins(self.cx, record, operands)

    def _transfer(self, op: Operation, kind: str, operands: list[Any]) -> Sequence[Any]:
        if transfer := structure.TRANSFERS.get(kind):
            return transfer(self.cx, op, operands)
        if kind == "bind_symbolic_shape":
            self._bindings.bind(op, operands[0], operands[1:])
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
        if folds or op not in function.lenders or not self.program.symbolic:
            facts.restore(step.before)
        elif function.has_assertions and is_reshape(op):
            # A view may become a flatten, which takes empty tensors, or merge into the next view.
            facts.restore(step.before)
            if not any(map(is_reshape, ir.users_of(op.results[0]))):
                for requirement in step.required:
                    if requirement.condition.relation == "==":
                        facts.assume(requirement.condition)

    # Values

    def _read(self, value: SSAValue) -> Any:
        """An operand, in the plainest form that the facts now give it."""
        known = self._bindings.sizes.get(value)
        if known is None:
            if value not in self.analysis.values:  # From a block that comes later in the text.
                self._define(value, value_of_type(self.cx, value.type))
            known = self.analysis.values[value]
        if type(known) is int:
            return known
        if self.program.has_mutable_tensors and self._may_be_resized(value):
            known = value_of_type(self.cx, value.type)
            self._note_origins(value, known)
        cache, key = self.facts.version.cache, (self, id(known))
        if key not in cache:
            cache[key] = known, self._intern(map_leaves(self._simplified, known))
        return cache[key][1]

    def _may_be_resized(self, value: SSAValue) -> bool:
        return ir.holds_mutable_tensor(value.type) and self.function.may_resize

    def _simplified(self, value: Any) -> Any:
        simplify = self.facts.simplify
        if isinstance(value, Tensor):
            if not value.has_symbols:
                return value
            return Tensor(value.dtype, value.extents, tuple(map(simplify, value.scalars())))
        if isinstance(value, Shape) and value.is_ranked and not value.is_static:
            return value.with_sizes(*map(simplify, value.sym_sizes))
        return simplify(value)

    def _intern(self, value: Any) -> Any:
        cls = type(value)
        if cls is Shape:
            key: Any = (value.scalar_type, value.sym_sizes if value.is_ranked else None)
        elif cls is list:
            value = [self._intern(item) for item in value]
            key = (list, *map(id, value))
        elif cls in (int, Expr, Cond, str):
            key = (cls, value)
        elif cls is float:
            key = (float, value.hex())
        else:
            return value
        return self._interned.setdefault(key, value)

    def _limited(self, value: SSAValue, known: Any) -> Any:
        """What may be remembered of a value from its definition until its uses."""
        type = value.type
        if isinstance(type, ir.ListType) and not is_frozen_list(value, self.program.frozen_lists):
            return Unknown("value")
        if self.program.has_mutable_tensors and ir.holds_mutable_tensor(type):
            known = map_leaves(without_elements, known)
        most = MAX_SIZE_WEIGHT if self.program.symbolic else 1
        if isinstance(known, Shape):
            if isinstance(known, Tensor):
                return without_elements(known) if known.has_symbols and most == 1 else known
            if not known.is_ranked or all(weight_of(size) <= most for size in known.sym_sizes):
                return known
            sizes = (n if weight_of(n) <= most else Symbol().expr for n in known.sym_sizes)
            known = known.with_sizes(*sizes)
        elif isinstance(known, Expr | Cond) and known.weight > most:
            known = self._opaque(known)
        else:
            return known
        self._note_origins(value, known)
        return known

    def _opaque(self, known: Expr | Cond) -> Expr | Truth:
        if isinstance(known, Cond):
            return value_of_type(self.cx, ir.BOOL)
        is_size = all(symbol.is_size for symbol in known.symbols) and same(wrap(known), known)
        low, high = self.facts.interval(known) if self.program.symbolic else INT64
        return Symbol(
            None, (low, high) if is_size and low >= 0 else INT64, is_size and low >= 0
        ).expr

    def _define(self, value: SSAValue, known: Any) -> None:
        self.analysis.values[value] = known = self._intern(known)
        self._note_origins(value, known)

    def _note_origins(self, value: SSAValue, known: Any) -> bool:
        """Record `value` as the origin of the symbols that are new in it; say if there are any."""
        origins = self.analysis.origins
        is_argument = isinstance(value, BlockArgument)
        fresh = [s for s in symbols_in(known) if s not in origins]
        sizes = known.sym_sizes if fresh and type(known) is Shape else ()
        for symbol in fresh:
            dims = (i for i, n in enumerate(sizes) if isinstance(n, Expr) and n.atom is symbol)
            origins[symbol] = origin = Origin(value, next(dims, None))
            if self._callers:
                continue
            base = f"arg{value.index}" if origin.is_input else ir.source_name(value) or "%?"  # type: ignore[attr-defined]
            symbol.label = base if origin.dim is None else f"{base}.size({origin.dim})"
            if is_argument and origin.is_input:
                symbol.name = symbol.label
        return bool(fresh)


def _in_place_result(op: Operation, operands: Sequence[Any]) -> Shape | None:
    """An op such as `add_` gives the tensor that it has changed."""
    schema = ir.schema_of(op)
    if schema is None or len(op.results) != 1 or not schema.arguments or may_resize(op):
        return None
    is_in_place = schema.arguments[0].writes and schema.returns[0].writes
    mutable = isinstance(op.operands[0].type, ir.NonValueTensorType)
    return operands[0] if is_in_place and mutable and isinstance(operands[0], Shape) else None
