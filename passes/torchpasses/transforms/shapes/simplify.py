"""`--torch-simplify-shapes`: analyze, refine, rewrite and canonicalize until nothing changes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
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
from torchpasses.transforms.shapes.returns import refine_public_returns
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
        simplify_shapes(ctx, op, self.symbolic)


def simplify_shapes(
    ctx: Context,
    module: ModuleOp,
    symbolic: bool = True,
    is_enough: Callable[[Analysis], bool] | None = None,
) -> Analysis | None:
    """Gives the analysis of the result, unless the rounds ran out.

    A pipeline that goes on to lower gives `is_enough`, which can end the work before the fixed
    point, once all types are refined. Those of public functions are then refined too.
    """
    make_values_safe(ctx, module)
    for round in range(_MAX_ROUNDS):
        is_hasty = is_enough is not None and round == 0
        _tidy(ctx, module, is_hasty)
        program = Program(module, every_op_stays=False, symbolic=symbolic)
        analysis = analyze_program(module, program, from_callers=True)
        # Dead code goes first, so that no op that only it uses lends any facts.
        done = _drop_dead_regions(program, analysis)
        if not done:
            done["refined a type"] = refine_types(program, analysis)
            suffices = not done.total() and is_enough is not None and is_enough(analysis)
            if not suffices:
                done += _rewrite(program, analysis)
            if is_enough is not None:
                done["refined a signature"] = refine_public_returns(program)
            if not done.total() and (suffices or not (is_hasty or cse(module))):
                report_conflicts(ctx, analysis)
                return analysis
        for what, times in (+done).items():
            count(ctx, what, times)
    _tidy(ctx, module)
    report(ctx, warning(module, f"shapes were still simplifying after {_MAX_ROUNDS} rounds"))
    return None


def _tidy(ctx: Context, module: ModuleOp, once: bool = False) -> None:
    cse(module)
    canonicalize(ctx, module, once)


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
    done: Counter[str] = Counter()
    for function in program.functions:
        done += Rewrite(analysis, function, program.symbolic).run()
        done["dropped a static binding"] += _drop_static_bindings(function, analysis)
    return done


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
