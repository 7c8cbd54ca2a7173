"""`--inline`: replaces calls by the bodies of their callees."""

from __future__ import annotations

import graphlib
from collections.abc import Iterator
from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.dialects.func import CallOp, FuncOp, ReturnOp
from xdsl.ir import SSAValue
from xdsl.passes import ModulePass

from torchdialect.diagnostics import count, report, warning
from torchdialect.ir import erase, kind_of, replace_uses, walk
from torchpasses.support.symbols import is_strict
from torchpasses.transforms.canonicalize import canonicalize
from torchpasses.transforms.symbol_dce import erase_symbol, unreachable_symbols

# Functions that each call the next one twice would otherwise grow without bound.
MAX_COPIED_OPS = 250_000


@dataclass(frozen=True)
class Inline(ModulePass):
    """Inline calls, remove the private functions that are then unused, and canonicalize.

    Recursive functions and those marked `no_inline` stay calls.
    """

    name = "inline"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        budget = MAX_COPIED_OPS
        for call, callee in _calls_to_inline(op):
            budget -= sum(1 for _ in walk(callee))
            if budget < 0:
                report(ctx, warning(call, f"inlining stopped at {MAX_COPIED_OPS} copied ops"))
                break
            _inline(call, callee)
            count(ctx, "inlined calls")
        for symbol in unreachable_symbols(op):
            if isinstance(symbol, FuncOp) and symbol.body.blocks:
                erase_symbol(ctx, symbol)
        canonicalize(ctx, op)


def _calls_to_inline(module: ModuleOp) -> Iterator[tuple[CallOp, FuncOp]]:
    """The calls inside a function come before the calls to it, so one round is enough."""
    by_name = {op.sym_name.data: op for op in module.ops if isinstance(op, FuncOp)}
    calls = {
        caller: {
            op: callee
            for op in walk(caller)
            if isinstance(op, CallOp) and (callee := by_name.get(op.callee.string_value()))
        }
        for caller in by_name.values()
    }
    recursive: set[FuncOp] = set()
    while True:
        graph = {f: [g for g in calls[f].values() if g not in recursive] for f in calls}
        try:
            order = list(graphlib.TopologicalSorter(graph).static_order())
            break
        except graphlib.CycleError as cycle:
            recursive.update(cycle.args[1])
    for caller in order:
        for call, callee in calls[caller].items():
            if callee not in recursive and _can_inline(call, callee, caller):
                yield call, callee


def _can_inline(call: CallOp, callee: FuncOp, caller: FuncOp) -> bool:
    if len(callee.body.blocks) != 1 or not isinstance(callee.body.block.last_op, ReturnOp):
        return False
    if any(op.get_attr_or_prop("no_inline") is not None for op in (call, callee)):
        return False
    if is_strict(caller) and not is_strict(callee):
        return False  # The body would come under a promise that it never made.
    # A symbol that is used as a number needs the bindings that a copy leaves out.
    return all(
        kind_of(use.operation) == "bind_symbolic_shape"
        for op in walk(callee)
        if kind_of(op) == "symbolic_int"
        for use in op.results[0].uses
    )


def _inline(call: CallOp, callee: FuncOp) -> None:
    block = call.parent_block()
    assert block
    values: dict[SSAValue, SSAValue] = dict(zip(callee.args, call.operands, strict=True))
    *body, end = callee.body.block.ops
    copies = [op.clone(values) for op in body]
    block.insert_ops_before(copies, call)
    # The callee's symbols are named per call. In the caller, `s0` is some other size.
    for op in reversed([inner for copy in copies for inner in walk(copy)]):
        if kind_of(op) in ("bind_symbolic_shape", "symbolic_int"):
            erase(op)
    for result, returned in zip(call.results, end.operands, strict=True):
        replace_uses(result, values[returned])
    erase(call)
