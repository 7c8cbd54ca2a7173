"""`--torch-optimize-graph`: rewrites of several ops at once, which may change rounding."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cache

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation
from xdsl.passes import ModulePass

from torchdialect import ir
from torchdialect.diagnostics import count
from torchdialect.ops import record_of
from torchdialect.semantics.record import Record
from torchpasses.analysis import Analysis
from torchpasses.support.memory import bodies_in
from torchpasses.transforms.optimize import activations, attention, layers, layouts, norms
from torchpasses.transforms.optimize.graph import Graph, Rule
from torchpasses.transforms.shapes.simplify import simplify_shapes

__all__ = ["OptimizeGraph", "optimize_graph"]

_RULES = (*activations.RULES, *norms.RULES, *attention.RULES, *layers.RULES, *layouts.RULES)
_MAX_ROUNDS = 8


@dataclass(frozen=True)
class OptimizeGraph(ModulePass):
    """Fold batch norms and transposes into weights, and cancel transposes and views.

    Attention, softmax, layer and RMS norms and GELU that are written out become one op each.
    Results may differ by rounding.
    """

    name = "torch-optimize-graph"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        optimize_graph(ctx, op)


def optimize_graph(ctx: Context, module: ModuleOp) -> None:
    for _ in range(_MAX_ROUNDS):
        analysis = simplify_shapes(ctx, module)
        if analysis is None:
            return
        done = sum((_optimize(analysis, each) for each in bodies_in(module)), Counter[str]())
        if not done:
            return
        for what, times in done.items():
            count(ctx, what, times)


def _optimize(analysis: Analysis, function: Operation) -> Counter[str]:
    """In program order, so that a rule sees what those before it have made."""
    graph, done = Graph(analysis, function), Counter[str]()
    for op in list(ir.walk(function)):
        record = record_of(op)
        for rule in _rules_for(record) if record and op.parent else ():
            if graph.apply(rule, op):
                done[rule.summary] += 1
                break
    return done


@cache
def _rules_for(record: Record) -> list[Rule]:
    return [rule for rule in _RULES if rule.starts_at(record)]
