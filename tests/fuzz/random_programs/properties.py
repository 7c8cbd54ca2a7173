"""What must hold of a program and a pipeline. A breach is raised as a `Finding`."""

import re
from collections import Counter
from difflib import unified_diff
from random import Random

from torchdialect.diagnostics import DiagnosticError
from torchdialect.ir import walk
from torchdialect.semantics.values import Tensor
from torchdialect.syntax import parse, to_text, verify
from torchpasses import analyze, run
from torchpasses.interpreter.failures import RunError
from torchpasses.interpreter.functions import find_function
from torchpasses.pipeline.runner import PassCrash
from torchpasses.validation.comparison import attempt, change
from torchpasses.validation.validator import checked_run

PIPELINES = {
    "analysis": 4,
    "canonicalize": 4,
    "cse": 1,
    "torch-refine-shapes": 1,
    "torch-refine-shapes torch-refine-public-return": 1,
    "torch-simplify-shapes": 7,
    "torch-simplify-shapes{symbolic=false}": 1,
    "inline canonicalize symbol-dce": 1,
    "torch-assume-nonempty-inputs torch-simplify-shapes": 1,
    "torch-specialize-inputs torch-simplify-shapes": 1,
    "convert-torch-to-linalg{partial=true}": 1,
    "convert-torch-to-linalg": 1,
    "torch-to-linalg-pipeline": 2,
    "torch-functionalize": 1,
    "torch-optimize-graph": 1,
    "inline torch-to-linalg-pipeline": 1,
}
LOWERINGS = [text for text in PIPELINES if "linalg" in text]
TOLERANCE = 1e-4


class Finding(Exception):
    def __init__(self, step, what, detail=""):
        super().__init__(f"{step}: {what}\n{detail}".rstrip())
        self.kind = f"{step.partition('{shapes')[0]}: {re.sub(r'[-+.0-9]+', 'N', what)[:70]}"
        """Stays the same while the program is reduced."""


def pipeline_for(seed, only=None):
    choices = {text: n for text, n in PIPELINES.items() if only is None or re.search(only, text)}
    return Random(f"pipeline {seed}").choices(list(choices), list(choices.values()))[0]


def check(program, pipeline, tally, rereads=True, judge=None):
    """Runs the pipeline on the program's module, in place.

    With `rereads`, each pass's output is printed, read back, and given to that pass again.
    `judge(module, inputs, ours, tally)` gives another's outcome of the original, or None.
    """
    module, worlds = program
    if any(op.name == "torch.prim.Loop" for op in walk(module)):  # It might take 2**32 trips.
        worlds = [w for w in worlds if not any(isinstance(x, int) and abs(x) > 1000 for x in w)]
    if pipeline == "analysis":
        return _check_analysis(module, worlds, tally)
    outcomes = _outcomes("the original", module, worlds)
    verdicts = {}
    for world, ours in zip(worlds, outcomes, strict=True) if judge else ():
        if (theirs := judge(module, world, ours, tally)) is not None:
            verdicts[id(world)] = theirs
            _compare("the interpreter", world, theirs, ours, Counter(), "TorchScript")
    for step in pipeline.split():
        if step == "torch-specialize-inputs":
            # Sizes that the program refuses may well be refused by the pass.
            worlds, outcomes = _keeping(_succeeds, worlds, outcomes)
            if not worlds:
                continue
            step += f"{{shapes={_shapes_of(worlds[0])}}}"
            worlds, outcomes = worlds[:1], outcomes[:1]
        if not _apply(module, step, tally):
            return None
        if step == "torch-assume-nonempty-inputs":
            worlds, outcomes = _keeping(_is_nonempty, worlds, outcomes)
        following = _outcomes(step, module, worlds)
        for world, before, after in zip(worlds, outcomes, following, strict=True):
            if id(world) in verdicts:
                _compare(step, world, verdicts[id(world)], after, tally, "TorchScript")
            else:
                _compare(step, world, before, after, tally, "the interpreter")
        outcomes = following
        if rereads:
            _check_text(module, step, tally)
    return None


def _keeping(test, worlds, outcomes):
    kept = [pair for pair in zip(worlds, outcomes, strict=True) if test(*pair)]
    return [world for world, _ in kept], [outcome for _, outcome in kept]


def _succeeds(_world, outcome):
    return not isinstance(outcome, RunError)


def _is_nonempty(world, _outcome):
    return all(0 not in getattr(x, "extents", ()) for x in world)


def _shapes_of(world):
    """Shapes that these inputs have, with each size fixed, named or bounded."""

    def written(x):
        ways = [f"{n} n{n} <={n + 1}".split()[(n + dim) % 3] for dim, n in enumerate(x.extents)]
        return f"{x.dtype}[{','.join(ways)}]"

    return ";".join(written(x) if isinstance(x, Tensor) else "*" for x in world)


def _check_analysis(module, worlds, tally):
    function = find_function(module, "main")
    for every_op_stays in (False, True):
        analysis = analyze(module, every_op_stays=every_op_stays)
        for world in worlds:
            try:
                outcome = checked_run(analysis, function, world)
            except DiagnosticError as failure:
                raise Finding("analysis", "a claim does not hold", failure) from None
            tally["runs held against the analysis"] += not isinstance(outcome, RunError)


def _outcomes(step, module, worlds):
    function = find_function(module, "main")
    return [attempt(function, world) for world in worlds]


def _apply(module, step, tally):
    """False if a lowering refuses the program, as it may for a rank that depends on the inputs."""
    try:
        run(module, step)
    except PassCrash as crash:
        raise Finding(step, crash.diagnostics[0].message) from crash
    except DiagnosticError as refusal:
        if step not in (*LOWERINGS, "torch-functionalize"):
            raise Finding(step, f"it fails: {refusal.diagnostics[0].message}") from None
        tally["programs that the lowering refuses"] += 1
        tally[f"- {re.sub(r'[-0-9]+', 'N', refusal.diagnostics[0].message)[:90]}"] += 1
        return False
    try:
        verify(module)
    except DiagnosticError as failure:
        raise Finding(step, "it leaves invalid IR", failure) from None
    return True


def _compare(step, world, before, after, tally, judge):
    failures = [each for each in (before, after) if isinstance(each, RunError)]
    if isinstance(before, RunError) and not all(each.is_verdict for each in failures):
        tally["runs not compared"] += 1
        return
    tally[f"{'failing ' * isinstance(before, RunError)}runs judged by {judge}"] += 1
    if found := change(before, after, TOLERANCE):
        what = "a result differs" if found.startswith("result") else found
        raise Finding(step, what, "\n".join(map(str, [found, f"on {world}", *failures])))


def _check_text(module, step, tally):
    tally["outputs read back and run again"] += 1
    text = to_text(module)
    try:
        again = parse(text)
    except DiagnosticError as failure:
        raise Finding(step, "its output cannot be read", failure) from None
    if to_text(again) != text:
        raise Finding(step, "its output reads back as other text")
    _apply(again, step, tally)
    if (second := to_text(again)) != text:
        changes = unified_diff(text.splitlines(), second.splitlines(), lineterm="", n=1)
        raise Finding(step, "a second run changes the output", "\n".join(list(changes)[2:30]))
