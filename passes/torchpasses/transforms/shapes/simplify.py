"""`--torch-simplify-shapes`: analyze, refine, rewrite and canonicalize until nothing changes."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation, SSAValue
from xdsl.passes import ModulePass

from torchdialect import ir
from torchdialect.diagnostics import count, report, warning
from torchpasses.analysis import Analysis
from torchpasses.analysis.functions import Function
from torchpasses.analysis.modules import analyze_program
from torchpasses.analysis.program import Program
from torchpasses.support.matching import BINDING, static_sizes
from torchpasses.support.rewriting import Editor
from torchpasses.transforms.canonicalize import canonicalize, cse
from torchpasses.transforms.functionalize import make_values_safe
from torchpasses.transforms.shapes.conflicts import report_conflicts
from torchpasses.transforms.shapes.refine import refine_types
from torchpasses.transforms.shapes.rewrite import Rewrite

_MAX_ROUNDS = 16


@dataclass(frozen=True)
class SimplifyShapes(ModulePass):
    """Refine types, then rewrite all shape math to its shortest form, and canonicalize.

    Proved assertions, decided branches and no-op slices, expands and views are dropped. With
    symbolic=false only static sizes are used.
    """

    name = "torch-simplify-shapes"

    symbolic: bool = True

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        make_values_safe(ctx, op)
        for _ in range(_MAX_ROUNDS):
            _tidy(ctx, op)
            program = Program(op, every_op_stays=False, symbolic=self.symbolic)
            analysis = analyze_program(op, program, from_callers=True)
            # Dead code goes first, so that no op that only it uses lends any facts.
            done = _drop_dead_regions(program, analysis) or _rewrite(program, analysis)
            if not done and not cse(op):
                report_conflicts(ctx, analysis)
                return
            for what, times in done.items():
                count(ctx, what, times)
        _tidy(ctx, op)
        report(ctx, warning(op, f"shapes were still simplifying after {_MAX_ROUNDS} rounds"))


def _tidy(ctx: Context, module: ModuleOp) -> None:
    cse(module)
    canonicalize(ctx, module)


def _drop_dead_regions(program: Program, analysis: Analysis) -> Counter[str]:
    done: Counter[str] = Counter()
    for function in program.functions if analysis.unreachable else ():
        editor = Editor(function.op)
        for op in function.ops:
            if not op.regions or op.parent is None or op in analysis.unreachable:
                continue
            dead = [end in analysis.unreachable for end in ir.terminators_of(op)]
            if op.name == "torch.prim.If" and dead[0] != dead[1]:
                editor.inline_branch(op, taken=dead[1])
                done["inlined a decided branch"] += 1
            elif op.name == "torch.prim.Loop" and dead[0]:
                editor.replace_op(op, op.operands[2:])
                done["dropped a loop with no trips"] += 1
    return done


def _rewrite(program: Program, analysis: Analysis) -> Counter[str]:
    done = Counter({"refined a type": refine_types(program, analysis)})
    for function in program.functions:
        done += Rewrite(analysis, function, program.symbolic).run()
        done["dropped a static binding"] += _drop_static_bindings(function, analysis)
    return +done


def _drop_static_bindings(function: Function, analysis: Analysis) -> int:
    """Bindings say nothing once every tensor that shares their symbols is static."""
    bindings = [op for op in function.ops if op.name == BINDING and op.parent is not None]
    spent: dict[SSAValue, bool] = {}

    def is_static(op: Operation) -> bool:
        step = analysis.steps.get(op)
        is_proved = step is not None and step.problem is None and not step.required
        return op.name == BINDING and is_proved and static_sizes(op.operands[0]) is not None

    def is_spent(symbol: SSAValue) -> bool:
        if symbol not in spent:
            spent[symbol] = all(map(is_static, ir.users_of(symbol)))
        return spent[symbol]

    dropped = [op for op in bindings if is_static(op) and all(map(is_spent, op.operands[1:]))]
    for op in dropped:
        ir.erase(op)
    return len(dropped)
