"""Lowering one function, op by op, under the facts that the analysis has at each.

The analysis knows every int and bool as an expression, so their ops need no code: the builder
computes an expression where it is first needed. Only tensors and floats are tracked here.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from xdsl.dialects.func import FuncOp
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue
from xdsl.utils.symbol_table import SymbolTableCollection

from torchdialect import ir
from torchdialect.diagnostics import Diagnostic, error
from torchdialect.ops import record_of
from torchdialect.semantics.declared import declare_results
from torchdialect.semantics.values import Unknown
from torchdialect.symbolic import Requirement, Shape, ShapeError, Undecided
from torchdialect.symbolic.dtypes import F64
from torchpasses.analysis import Analysis, Step
from torchpasses.analysis.functions import is_assertion
from torchpasses.conversion import control_flow, staying, structure
from torchpasses.conversion.boundary import Foreign, LoweredSignature, adopt, is_builtin
from torchpasses.conversion.linalg.builder import Builder, Element, Unsupported
from torchpasses.conversion.lookup import Rules
from torchpasses.support.matching import is_used
from torchpasses.transforms.shapes.conflicts import notes_on

_HANDLERS = {**structure.HANDLERS, **control_flow.HANDLERS, **staying.HANDLERS}


class Job(NamedTuple):
    """What the functions of a module share."""

    analysis: Analysis
    rules: Rules
    signatures: dict[FuncOp, LoweredSignature]
    symbols: SymbolTableCollection
    errors: list[Diagnostic]
    partial: bool
    check_indices: bool

    def callee(self, call: Operation) -> Operation | None:
        return self.symbols.lookup_nearest_symbol_from(call, ir.attribute(call, "callee"))


class Cascade(Unsupported):
    """An operand comes from an op that has not been lowered either."""


class FunctionLowering:
    def __init__(self, job: Job, function: FuncOp) -> None:
        self.job, self.function, self.analysis = job, function, job.analysis
        self.signature = job.signatures[function]
        strict = function in job.analysis.strict
        self.b: Builder = Builder(self.signature.inputs, job.analysis.facts, job.rules, strict)
        self.b.checks_indices = job.check_indices
        self.values: dict[SSAValue, Any] = {}
        self._refused: set[Operation] = set()
        """These are met again if the op around them is refused too."""

    def run(self) -> Region | None:
        if len(self.function.body.blocks) > 1:
            self.job.errors.append(error(self.function, "cannot lower a body of several blocks"))
            return None
        self.b.origin = self.function
        block = self.function.body.block
        self.take(block.args, self.signature.arguments, self.b.scope.block.args)
        self.lower_ops(ir.ops_in(block))
        return self.b.close()

    def take(
        self, olds: Sequence[SSAValue], types: list[list[Attribute]], news: Sequence[SSAValue]
    ) -> None:
        """Let the new values, whose types come in one group for each old value, stand for them."""
        pending = iter(news)
        for old, group in zip(olds, types, strict=True):
            if group == [old.type]:
                staying.take_back(self, old, next(pending))
            else:
                self.values[old] = adopt(self.b, self.analysis.value(old), pending)

    @contextmanager
    def region(self, arg_types: Sequence[Attribute] = ()) -> Iterator[Sequence[SSAValue]]:
        """A block that stands for one of the torch program. Close it before leaving."""
        b = self.b
        outer, origin, arguments = b.host, b.origin, b.open(arg_types)
        b.host = b.scope
        try:
            yield arguments
        finally:
            b.host, b.origin = outer, origin

    def lower_body(self, block: Block) -> list[Any]:
        """Lower all but the terminator, and give the operands of that."""
        *body, last = ir.ops_in(block)
        self.lower_ops(body)
        self.b.origin = last
        return self.operands(last)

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

    def operands(self, op: Operation) -> list[Any]:
        pairs = zip(self.analysis.steps[op].operands, ir.operands_of(op), strict=True)
        return [self.realize(known, self.values.get(value)) for known, value in pairs]

    def realize(self, known: Any, held: Any) -> Any:
        """An operand in the plainest form that the facts give it by now."""
        if isinstance(held, Foreign):
            raise Cascade(f"an operand is a {held.value.type}, which has no builtin counterpart")
        if isinstance(known, Shape):
            if not known.is_ranked or known.scalar_type is None:
                raise Unsupported("the rank or the dtype of an operand is not known")
            return self.b.resized(held, known.sym_sizes)
        if isinstance(known, list | tuple):
            return type(known)(map(self.realize, known, held))
        if not isinstance(known, Unknown) or known.kind == "device":
            return known
        if not isinstance(held, Element):
            raise Unsupported("an operand is a list or an object that may change at run time")
        return held

    def _lower(self, op: Operation, step: Step) -> None:
        b, kind = self.b, ir.kind_of(op)
        is_binding = kind == "bind_symbolic_shape"
        later = self._check(step.required) if step.required and not is_binding else ()
        b.facts.restore(step.after)
        results = self._handler(op, kind, step)(self, op, step)
        if later:
            self._check(later)
        if results is not None:
            for result, given, known in zip(op.results, results, step.results, strict=True):
                self.values[result] = self._settle(result, known, given)

    def _handler(self, op: Operation, kind: str, step: Step) -> structure.Handler:
        if op in self._refused or (self.job.partial and any(map(self._is_mutable, op.results))):
            return staying.keep
        if step.problem is not None and self._may_be_skipped(op, step):
            return _fail
        otherwise = FunctionLowering._apply_rule if isinstance(op, ir.TorchOp) else staying.keep
        return _HANDLERS.get(kind, otherwise)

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

    def _apply_rule(self, op: Operation, step: Step) -> Sequence[Any]:
        kind, record = ir.kind_of(op), record_of(op)
        if record is None:
            raise Unsupported(_why_unknown(op))
        operands = self.operands(op)
        if step.problem is not None:
            raise step.problem
        if _writes(op):
            raise Unsupported(_why_unknown(op))
        has_rule = self.job.rules(kind, record) is not None
        if not op.results and not has_rule:
            return []  # All that it does is to require something.
        if structure.is_settled(self.b, step.results, has_rule) and not ir.has_effects(op):
            return [structure.materialize(self.b, each) for each in step.results]
        declare_results(self.b.cx, op)
        wanted = list(map(is_used, op.results)) if len(op.results) > 1 else None
        try:
            given = self.b.lower(kind, record, step.computed, operands, wanted)
        except Unsupported:
            if not any(map(self._has_lost_its_sizes, ir.operands_of(op), operands)):
                raise
            why = "an operand is a mutable tensor that a call or another op may resize"
            raise Unsupported(f"{why}; use --inline, or export with value tensors") from None
        return [given] if len(op.results) == 1 else given or []

    def _has_lost_its_sizes(self, value: SSAValue, operand: Any) -> bool:
        return isinstance(value.type, ir.NonValueTensorType) and not all(
            isinstance(size, int) or self.b.is_defined(size) for size in operand.sym_sizes
        )

    def _fit(self, known: Any, given: Any) -> Any:
        """A result as its declared type has it: with other unit dimensions, or more static."""
        if given is None or given is known:
            return given
        if isinstance(known, Shape):
            return self.b.reshape(given, known.sym_sizes)
        if isinstance(known, list | tuple):
            return type(known)(map(self._fit, known, given))
        if isinstance(known, Unknown) and known.kind == "float":
            return self.b.cast(given, F64)
        return self.b.bind(known, given)

    def _settle(self, result: SSAValue, known: Any, given: Any) -> Any:
        lowered, remembered = self._fit(known, given), self.analysis.values[result]
        if remembered is known or isinstance(remembered, list | tuple):
            return lowered
        return self.b.bind(remembered, lowered)  # A symbol for an expression that grew too large.

    def _refuse(self, op: Operation, why: Exception) -> None:
        job = self.job
        is_known = job.rules(ir.kind_of(op), record_of(op)) or ir.kind_of(op) in _HANDLERS
        is_cascade = job.errors and is_known and isinstance(why, Cascade)
        if isinstance(why, ShapeError) or not (job.partial or is_cascade):
            notes = notes_on(self.analysis, op, why) if isinstance(why, ShapeError) else []
            job.errors.append(error(op, f"cannot lower {ir.kind_of(op)}: {why}", notes))
        self._refused.add(op)
        scope = self.b.scope
        try:
            staying.keep(self, op, self.analysis.steps[op])
        except (Unsupported, Undecided) as worse:
            self.b.abandon(scope)
            if not job.errors:
                job.errors.append(error(op, f"cannot keep {ir.kind_of(op)}: {worse}"))
            self.values.update((result, Foreign(result)) for result in op.results)


def _fail(f: FunctionLowering, op: Operation, step: Step) -> list[Any]:
    f.b.insist(False, str(step.problem))
    return [structure.placeholder(f.b, known) for known in step.results]


def _writes(op: Operation) -> bool:
    schema = ir.schema_of(op)
    return schema is not None and schema.mutates


def _why_unknown(op: Operation) -> str:
    if _writes(op):
        return "it changes a tensor in place; export with run_decompositions()"
    return "it has no lowering; decompose it when exporting, or add one with --load-plugin"
