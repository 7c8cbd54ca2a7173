"""Lowering one function, op by op, under the facts that the analysis has at each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from xdsl.dialects.func import FuncOp
from xdsl.ir import Operation, Region, SSAValue

from torchdialect import ir
from torchdialect.diagnostics import Diagnostic, error
from torchdialect.ops import record_of
from torchdialect.semantics.declared import TypeMismatch, declare_results
from torchdialect.semantics.record import Record
from torchdialect.semantics.sizes import OpenDimension
from torchdialect.semantics.values import Unknown, Value
from torchdialect.symbolic import Requirement, Shape, ShapeError, Undecided
from torchdialect.symbolic.dtypes import F64
from torchpasses.analysis import Step
from torchpasses.analysis.functions import is_assertion
from torchpasses.conversion import control_flow, slots, staying, structure
from torchpasses.conversion.boundary import Foreign, is_builtin
from torchpasses.conversion.dimensions import by_dimension
from torchpasses.conversion.linalg.builder import (
    Builder,
    Lowered,
    LoweredTensor,
    Unsupported,
    as_number,
)
from torchpasses.conversion.state import Cascade, FunctionState, Handler, Job
from torchpasses.conversion.stencils import Stencils
from torchpasses.support.matching import BINDING, is_used
from torchpasses.transforms.shapes.conflicts import notes_on

HANDLERS = {**structure.HANDLERS, **control_flow.HANDLERS, **staying.HANDLERS, **slots.HANDLERS}


class FunctionLowering(FunctionState):
    def __init__(self, job: Job, function: FuncOp) -> None:
        super().__init__(job, function)
        self._refused: set[Operation] = set()
        """These are met again if the op around them is refused too."""
        self._stencils = Stencils(self.b, self.values, self._lower_anew)

    def run(self) -> Region | None:
        if len(self.function.body.blocks) > 1:
            self.job.errors.append(error(self.function, "cannot lower a body of several blocks"))
            return None
        self.b.origin = self.function
        block = self.function.body.block
        staying.take_all(self, block.args, self.signature.arguments, self.b.scope.block.args)
        self.lower_ops(ir.ops_in(block))
        return self.b.close()

    def lower_ops(self, body: Sequence[Operation]) -> None:
        b = self.b
        for op in body:
            b.origin, scope = op, b.scope
            try:
                self._lower(op, self.analysis.steps[op])
            except (Unsupported, Undecided, ShapeError) as why:
                b.abandon(scope)
                b.origin = op
                self._refuse(op, why)

    def _lower(self, op: Operation, step: Step) -> None:
        if step.required or step.problem:
            self._lower_anew(op, step)
        elif self._may_repeat(op, step):
            self._stencils.lower(op, step)
        elif op.name != BINDING:
            self._lower_anew(op, step)

    def _may_repeat(self, op: Operation, step: Step) -> bool:
        if len(op.results) != 1 or self.b.scope is not self.b.entry or self.job.partial:
            return False
        return self.analysis.values[op.results[0]] is step.results[0]

    def _lower_anew(self, op: Operation, step: Step) -> None:
        b, kind = self.b, ir.kind_of(op)
        is_binding = op.name == BINDING
        later = self._check(step.required) if step.required and not is_binding else ()
        b.facts.restore(step.after)
        results = self._handler(op, kind, step)(self, op, step)
        if later:
            self._check(later)
        if results is not None:
            for result, given, known in zip(op.results, results, step.results, strict=True):
                self.values[result] = self._settle(result, known, given)

    def _handler(self, op: Operation, kind: str, step: Step) -> Handler:
        if op in self._refused or (self.job.partial and any(map(self._is_mutable, op.results))):
            return staying.keep
        if isinstance(step.problem, TypeMismatch) and _is_dead(op):
            return lambda *_: None
        if step.problem is not None and self._may_be_skipped(op, step):
            return _fail
        otherwise = _apply_rule if isinstance(op, ir.TorchOp) else staying.keep
        return HANDLERS.get(kind, otherwise)

    def _may_be_skipped(self, op: Operation, step: Step) -> bool:
        """Whether an op that cannot succeed is for the run to report, as it need not get there."""
        is_nested = op.parent_op() is not self.function
        return (
            type(step.problem) is ShapeError
            and (is_nested or is_assertion(op))
            and is_builtin(step.results)
        )

    def _is_mutable(self, value: SSAValue) -> bool:
        """Whether an op that stays could change it."""
        if isinstance(value.type, ir.ListType):
            return isinstance(self.analysis.value(value), Unknown)
        return isinstance(value.type, ir.NonValueTensorType)

    def _check(self, required: Sequence[Requirement]) -> list[Requirement]:
        """Assert what can be by now, and give the rest, which is about the op's own results.

        What is left even after the op is about sizes inside a composite, which checks its own.
        """
        later, by_message = [], defaultdict(list)
        for each in required:
            if self.b.is_defined(each.condition):
                by_message[each.message].append(each.condition)
            else:
                later.append(each)
        for message, conditions in by_message.items():
            self.b.insist_all(conditions, message)
        return later

    def _fit(self, known: Value, given: Lowered) -> Lowered:
        """A result as its declared type has it: with other unit dimensions, or more static."""
        if given is None or given is known:
            return given
        if isinstance(known, Shape):
            assert isinstance(given, LoweredTensor)
            return self.b.reshape(given, known.sym_sizes)
        if isinstance(known, list | tuple):
            assert isinstance(given, list | tuple)
            items = map(self._fit, known, given)
            return list(items) if isinstance(known, list) else tuple(items)
        if isinstance(known, Unknown) and known.kind == "float":
            return self.b.cast(as_number(given), F64)
        return self.b.bind(known, given)

    def _settle(self, result: SSAValue, known: Value, given: Lowered) -> Lowered:
        lowered, remembered = self._fit(known, given), self.analysis.values[result]
        if remembered is known or isinstance(remembered, list | tuple):
            return lowered
        return self.b.bind(remembered, lowered)  # A symbol for an expression that grew too large.

    def _error(self, op: Operation, why: Exception) -> Diagnostic:
        if not isinstance(why, ShapeError):
            return refusal(op, str(why))
        return error(op, f"cannot lower {ir.kind_of(op)}: {why}", notes_on(self.analysis, op, why))

    def _calls_other_types(self, op: Operation) -> bool:
        """Whether it calls a function whose signature is about to change."""
        callee = self.job.callee(op) if op.name == "func.call" else None
        if not isinstance(callee, FuncOp) or callee not in self.job.signatures:
            return False
        return self.job.signatures[callee].type != callee.function_type

    def _refuse(self, op: Operation, why: Exception) -> None:
        job = self.job
        is_known = job.rules(ir.kind_of(op), record_of(op)) or ir.kind_of(op) in HANDLERS
        is_cascade = job.errors and is_known and isinstance(why, Cascade)
        may_stay = job.partial and not self._calls_other_types(op)
        if isinstance(why, ShapeError) or not (may_stay or is_cascade):
            job.errors.append(self._error(op, why))
        self._refused.add(op)
        scope = self.b.scope
        try:
            staying.keep(self, op, self.analysis.steps[op])
        except (Unsupported, Undecided) as worse:
            self.b.abandon(scope)
            if not job.errors:
                job.errors.append(error(op, f"cannot keep {ir.kind_of(op)}: {worse}"))
            self.values.update((result, Foreign(result)) for result in op.results)


def _is_dead(op: Operation) -> bool:
    return not ir.has_effects(op) and all(result.first_use is None for result in op.results)


def refusal(op: Operation, why: str) -> Diagnostic:
    return error(op, f"cannot lower {ir.kind_of(op)}: {why}; partial=true lowers the rest")


def _fail(f: FunctionState, op: Operation, step: Step) -> list[Lowered]:
    f.b.insist(False, str(step.problem))
    return [structure.placeholder(f.b, known) for known in step.results]


def _apply_rule(f: FunctionState, op: Operation, step: Step) -> Sequence[Lowered]:
    b, kind, record = f.b, ir.kind_of(op), record_of(op)
    if record is None or not (record.shape or record.compose):
        return _apply_bare_lowering(f, op, step)
    operands = f.operands(op)
    if isinstance(step.problem, OpenDimension) and is_builtin(step.results) and not _writes(op):
        return by_dimension(f, op, step)
    if step.problem is not None:
        raise step.problem
    if _writes(op):
        raise Unsupported(why_unknown(op))
    if record.in_memory:  # Functionalization has written out all the others.
        raise Unsupported("the strides of its operand are not known; make that a contiguous clone")
    has_rule = f.job.rules(kind, record) is not None
    if record.on_quantized and not has_rule:  # Expansion has written out all the others.
        raise Unsupported("the op that gives its scale and zero point must be in the same function")
    if not op.results and not has_rule:
        return []  # All that it does is to require something.
    if structure.is_settled(b, step.results, has_rule) and not ir.has_effects(op):
        return [structure.materialize(b, each) for each in step.results]
    declare_results(b.cx, op)
    wanted = list(map(is_used, op.results)) if len(op.results) > 1 else None
    try:
        given = b.lower(kind, record, step.computed, operands, wanted)
    except Unsupported:
        pairs = zip(ir.operands_of(op), operands, strict=True)
        if not any(_has_lost_its_sizes(b, value, operand) for value, operand in pairs):
            raise
        why = "an operand is a mutable tensor that a call or another op may resize"
        raise Unsupported(f"{why}; use --inline, or export with value tensors") from None
    return _listed(op, given)


def _apply_bare_lowering(f: FunctionState, op: Operation, step: Step) -> Sequence[Lowered]:
    """A plugin may give a lowering and no shape rule. The op's types then stand in for one."""
    kind = ir.kind_of(op)
    if _writes(op) or f.job.rules(kind, None) is None or ir.why_ill_typed(op):
        raise Unsupported(why_unknown(op))
    operands = f.operands(op)
    if not is_builtin(step.results):
        raise Unsupported("its types do not give the rank and dtype of each result")
    out = step.results[0] if len(op.results) == 1 else tuple(step.results)
    return _listed(op, f.b.lower(kind, Record(), out, operands))


def _listed(op: Operation, given: Lowered) -> Sequence[Lowered]:
    if len(op.results) == 1:
        return [given]
    return given if isinstance(given, list | tuple) else []


def _has_lost_its_sizes(b: Builder, value: SSAValue, operand: Lowered) -> bool:
    is_mutable = isinstance(value.type, ir.NonValueTensorType)
    return is_mutable and isinstance(operand, Shape) and not b.has_sizes(operand)


def _writes(op: Operation) -> bool:
    schema = ir.schema_of(op)
    return schema is not None and schema.mutates


def why_unknown(op: Operation) -> str:
    if _writes(op):
        return "it changes a list or a tensor in place"
    advice = "it has no lowering; add one with --load-plugin"
    if (schema := ir.schema_of(op)) and "decomposes" in schema.tags:
        advice += ", or export with run_decompositions(), which takes it apart"
    return ir.why_ill_typed(op) or advice
