"""Diagnostics for sizes that cannot agree, with the lines that those sizes came from."""

from __future__ import annotations

from collections.abc import Iterator

from xdsl.context import Context
from xdsl.ir import Block, Operation, SSAValue

from torchdialect import ir
from torchdialect.diagnostics import Diagnostic, note, report, warning
from torchdialect.semantics.values import Value, leaves
from torchdialect.symbolic import Expr, Shape, ShapeError, Size, same
from torchpasses.analysis import Analysis
from torchpasses.support.matching import producer

_MAX_CONFLICTS_TRACED = 20


def report_conflicts(ctx: Context, analysis: Analysis) -> None:
    """Warn of each op that fails in every run that reaches it."""
    failing = (
        (op, step.problem)
        for op, step in analysis.steps.items()
        if isinstance(step.problem, ShapeError) and op not in analysis.unreachable
    )
    for index, (op, problem) in enumerate(failing):
        notes = notes_on(analysis, op, problem) if index < _MAX_CONFLICTS_TRACED else []
        report(ctx, warning(op, f"{ir.kind_of(op)} cannot succeed: {problem}", notes))


def notes_on(analysis: Analysis, op: Operation, problem: ShapeError) -> list[Diagnostic]:
    """Where each size that the problem blames comes from."""
    analysis.facts.restore(analysis.steps[op].before)
    sizes = [x for x in problem.culprits if isinstance(x, int | Expr)]
    sizes = sizes or [n for x in leaves(problem.culprits) for n in _sizes_in(x) if not same(n, 1)]
    notes: dict[Diagnostic, None] = {}
    for size in sizes[:4]:
        source, written = _first_to_hold(analysis, op, size)
        if source is None:
            continue
        name = ir.source_name(source) or "the value"
        notes[note(source, f"the size {written} comes from {name}, defined here")] = None
        if not same(written, size):
            notes.update(dict.fromkeys(_lenders(analysis, op, written, size)))
    return list(notes)


def _first_to_hold(analysis: Analysis, op: Operation, size: Size) -> tuple[SSAValue | None, Size]:
    """Follow a size back from an op to the earliest value that has it, and how that writes it."""
    source, written = None, size
    owner: Operation | Block = op
    while isinstance(owner, Operation):
        found = (
            (value, n)
            for value in _inputs(owner, scalars=source is None)
            for n in _sizes_in(analysis.values.get(value))
            if same(analysis.facts.simplify(n), size)
        )
        if (earlier := next(found, None)) is None:
            break
        source, written = earlier
        owner = source.owner
    return source, written


def _inputs(op: Operation, scalars: bool) -> Iterator[SSAValue]:
    """Tensors and the items of lists; then, if `scalars`, the rest, which are seldom sizes."""
    for operand in op.operands:
        if items := producer(operand, "prim.ListConstruct"):
            yield from items.operands
        elif isinstance(operand.type, ir.TensorType):
            yield operand
    if scalars:
        yield from (operand for operand in op.operands if operand.type is ir.INT)


def _sizes_in(value: Value) -> tuple[Size, ...]:
    if isinstance(value, Shape):
        return value.sym_sizes if value.is_ranked else ()
    return (value,) if isinstance(value, int | Expr) else ()


def _lenders(analysis: Analysis, op: Operation, written: Size, size: Size) -> Iterator[Diagnostic]:
    """The last op before `op` that needs something of the symbols in `written`."""
    symbols = written.symbols if isinstance(written, Expr) else frozenset()
    latest = None
    for other, step in analysis.steps.items():
        if other is op:
            break
        for need in step.required:
            if symbols & need.condition.symbols and analysis.facts.proves(need.condition):
                latest = other, need.condition
    if latest:
        yield note(latest[0], f"{written} is {size}, since this op needs {latest[1]}")
