"""`--validate`: running a module before and after each pass, and comparing what it does."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from xdsl.ir import Operation

from torchdialect import ir
from torchdialect.diagnostics import Diagnostic, DiagnosticError, error, note, report, warning
from torchdialect.symbolic import Undecided
from torchpasses.analysis import Analysis, analyze
from torchpasses.analysis.claims import Claims, unmet_requirement
from torchpasses.interpreter.arguments import arguments_for
from torchpasses.interpreter.failures import Cause, RunError
from torchpasses.interpreter.functions import functions_in, name_of, signature_of
from torchpasses.interpreter.input_text import read_inputs, written_input
from torchpasses.support.symbols import is_public
from torchpasses.validation.blame import Blame, Snapshot
from torchpasses.validation.comparison import Outcome, attempt, change, tolerance_of
from torchpasses.validation.samples import samples_for

if TYPE_CHECKING:
    from xdsl.context import Context
    from xdsl.dialects.builtin import ModuleOp
    from xdsl.passes import ModulePass

_NARROWING = ("torch-specialize-inputs", "torch-assume-nonempty-inputs")
"""The passes whose job it is to rule out some inputs."""

Inputs: TypeAlias = Sequence[object]
"""What a caller gives for one run."""


class Validator:
    """An observer of a pipeline that fails it when a pass changes what a public function does.

    `inputs` are arrays, or texts as `torch-run --input` takes them, to run beside the seeded ones.
    With `remarks`, each pass is followed by one that says how many runs were compared.
    """

    def __init__(self, ctx: Context, inputs: Inputs = (), remarks: bool = False) -> None:
        self._ctx, self._remarks = ctx, remarks
        self._given = read_inputs(inputs)
        self._samples: dict[str, Sequence[Inputs]] = {}

    def before_pass(self, pass_: ModulePass, module: ModuleOp, /) -> None:
        self._snapshot = Snapshot(module)

    def after_pass(self, pass_: ModulePass, module: ModuleOp, /) -> None:
        check = _Check(pass_.name, self._snapshot, module)
        defined = functions_in(self._snapshot.module).items()
        functions = {name: op for name, op in defined if op.regions[0].blocks}
        # A pass may fit a private function to its callers, so it is checked through them.
        entries = {name: op for name, op in functions.items() if is_public(op)}
        takers = self._takers(entries)
        for name, old in entries.items():
            check.function(name, old, [self._given] if name in takers else [], self._samples)
        if functions and not check.runs["compared"]:
            reasons = check.gaps or [note(None, "the module has no public function")]
            raise DiagnosticError(
                error(None, f"nothing of the pass '{pass_.name}' could be validated"), reasons
            )
        for gap in check.gaps:
            report(self._ctx, gap)
        if self._remarks:
            report(self._ctx, Diagnostic("remark", check.summary()))

    def _takers(self, functions: dict[str, Operation]) -> list[str]:
        """The functions that the caller's inputs are for."""
        takers, refusals = [], []
        for name, function in functions.items() if self._given else ():
            try:
                arguments_for(function, self._given)
                takers.append(name)
            except RunError as failure:
                refusals += failure.diagnostics
        if refusals and not takers:
            raise DiagnosticError(refusals)
        return takers


class _Check:
    """The validation of one pass."""

    def __init__(self, pass_name: str, snapshot: Snapshot, module: ModuleOp) -> None:
        self.pass_name, self.snapshot = pass_name, snapshot
        self.analysis = analyze(snapshot.module)
        self.narrowed = analyze(module) if pass_name in _NARROWING else None
        self.new_functions = functions_in(module)
        self.tolerance = tolerance_of(snapshot.module)
        self.runs: Counter[str] = Counter()
        self.gaps: list[Diagnostic] = []

    def summary(self) -> str:
        compared, refused, skipped = (self.runs[key] for key in ("compared", "refused", "skipped"))
        return (
            f"validated '{self.pass_name}': runs with the same results: {compared}, "
            f"refused by the original: {refused}, not checked: {skipped}"
        )

    def function(
        self, name: str, old: Operation, given: list[Inputs], samples: dict[str, Sequence[Inputs]]
    ) -> None:
        new = self.new_functions.get(name)
        if new is None:
            raise DiagnosticError(error(old, f"the pass '{self.pass_name}' has removed @{name}"))
        # Lowered code has no constraints to go by, so it keeps the inputs that it had.
        is_lowered = not any(isinstance(type, ir.TorchType) for type in signature_of(old)[0])
        unmade = None
        try:
            if not (is_lowered and name in samples):
                source = (new, self.narrowed) if self.narrowed else (old, self.analysis)
                samples[name] = samples_for(*source)
        except (Undecided, ValueError) as failure:
            samples[name], unmade = [], note(None, str(failure))
        given_failures = self._failures(old, new, given)
        seeded_failures = self._failures(old, new, samples[name])
        failures = given_failures + seeded_failures
        # Some seeded inputs are meant to be refused. The caller's are not.
        missed = given_failures + [each for each in seeded_failures if not each.is_verdict]
        none_compared = len(failures) == len(given) + len(samples[name])
        if missed or none_compared:
            first = next(iter(missed or failures), None)
            reason = first.diagnostic._replace(severity="note") if first else unmade
            extent = "any input" if none_compared else "some inputs"
            message = f"the pass '{self.pass_name}' was not validated on {extent} of @{name}"
            self.gaps.append(warning(old, message, [reason] if reason else []))

    def _failures(self, old: Operation, new: Operation, runs: Sequence[Inputs]) -> list[RunError]:
        outcomes = (self._run(old, new, inputs) for inputs in runs)
        return [each for each in outcomes if each is not None]

    def _run(self, old: Operation, new: Operation, inputs: Inputs) -> RunError | None:
        """Why the results could not be compared, if so. Raises if they differ."""
        before = checked_run(self.analysis, old, inputs)
        if isinstance(before, RunError) and not before.is_verdict:
            self.runs["skipped"] += 1
            return before
        after = attempt(new, inputs, original=old)
        if isinstance(after, RunError) and not after.is_verdict:
            self.runs["skipped"] += 1
            return after
        if self.narrowed and isinstance(after, RunError) and after.cause is Cause.INPUT:
            before = after
        if found := change(before, after, self.tolerance):
            raise DiagnosticError(self._report(found, (old, new), (before, after), inputs))
        self.runs["refused" if isinstance(before, RunError) else "compared"] += 1
        return before if isinstance(before, RunError) else None

    def _report(
        self,
        found: str,
        functions: Sequence[Operation],
        outcomes: Sequence[Outcome],
        inputs: Inputs,
    ) -> Diagnostic:
        notes = [_inputs_note(inputs)]
        if first := Blame(self.snapshot, functions, inputs, self.tolerance).first_difference():
            notes.append(first)
        for when, outcome in zip(("before", "after"), outcomes, strict=True):
            if isinstance(outcome, RunError):
                failure = outcome.diagnostic
                notes.append(note(failure.position, f"{when} the pass: {failure.message}"))
        subject = f"the pass '{self.pass_name}' has changed what @{name_of(functions[0])} does"
        return error(functions[0], f"{subject}: {found}", notes)


def checked_run(analysis: Analysis, function: Operation, inputs: Inputs) -> Outcome:
    """Runs a function, and raises if that shows the analysis to be wrong."""
    claims = Claims(analysis)
    outcome = attempt(function, inputs, claims)
    if isinstance(outcome, RunError):
        return outcome
    broken = claims.broken
    if unmet := unmet_requirement(analysis, function, arguments_for(function, inputs)):
        op, need = unmet
        broken = error(op, f"the analysis says that this op needs {need.condition}, but it runs")
    if broken is None:
        return outcome
    if function in analysis.strict:
        # PyTorch stretches a size of 1, which the function has promised never to need.
        return RunError(Cause.INPUT, error(function, "a dynamic size is broadcast"))
    raise DiagnosticError(broken._replace(notes=(*broken.notes, _inputs_note(inputs))))


def _inputs_note(inputs: Inputs) -> Diagnostic:
    shown = " ".join(f"--input={written_input(each)}" for each in inputs)
    return note(None, f"on the inputs {shown}" if inputs else "it takes no inputs")
