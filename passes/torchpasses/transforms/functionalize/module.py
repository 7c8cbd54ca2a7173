"""Functionalizing the functions of a module, and adapting its calls and slots to them."""

from __future__ import annotations

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation

from torchdialect import ir
from torchdialect.diagnostics import count
from torchpasses.analysis import analyze
from torchpasses.support.inlining import Inliner
from torchpasses.support.memory import (
    bodies_in,
    has_values_share_memory,
    written_arguments,
    written_operands,
)
from torchpasses.support.symbols import is_strict
from torchpasses.transforms.functionalize.emitter import value_type
from torchpasses.transforms.functionalize.function import FunctionRebuild
from torchpasses.transforms.functionalize.slots import require_apart
from torchpasses.transforms.symbol_dce import erase_symbol, unreachable_symbols


def functionalize(ctx: Context, module: ModuleOp) -> None:
    """No function is replaced unless all can be."""
    written = {f: written_arguments(f) for f in bodies_in(module) if f.name == "func.func"}
    _inline_calls(ctx, module)
    ops = list(ir.walk(module))
    slots = [
        op
        for op in ops
        if op.name == "torch.global_slot" and ir.holds_mutable_tensor(op.properties["typeBound"])
    ]
    reset = {ir.attribute(op, "slot") for op in ops if op.name == "torch.global_slot.set"}
    is_reset = {name: name in reset for name in (ir.attribute(op, "sym_name") for op in slots)}
    analysis, rebuilt = analyze(module), {}
    for function in bodies_in(module):
        if any(_has_mutable_tensors(op) or has_values_share_memory(op) for op in ir.walk(function)):
            rebuilt[function] = rebuild = FunctionRebuild(analysis, is_strict(function), is_reset)
            rebuild.run(function, written.get(function, ()))
            if function not in written and any(map(written_operands, ops)):
                require_apart(rebuild, function)
    for function, rebuild in rebuilt.items():
        rebuild.commit(function)
    for slot in slots:
        slot.properties["typeBound"] = value_type(slot.properties["typeBound"])
    count(ctx, "functionalized functions", len(rebuilt))


def _inline_calls(ctx: Context, module: ModuleOp) -> None:
    """Those that pass mutable tensors. A private callee goes with its last call."""
    inliner = Inliner(ctx, module, _has_mutable_tensors)
    unused = unreachable_symbols(module)
    for symbol in unused:
        inliner.expand(symbol)
    for symbol in set(unreachable_symbols(module, inliner.expand)).difference(unused):
        erase_symbol(ctx, symbol)


def _has_mutable_tensors(op: Operation) -> bool:
    arguments = [each for block in ir.blocks_of(op) for each in block.args]
    return any(ir.holds_mutable_tensor(x.type) for x in (*op.operands, *op.results, *arguments))
