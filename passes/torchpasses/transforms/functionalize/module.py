"""Functionalizing the functions of a module, and adapting its calls and slots to them."""

from __future__ import annotations

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation

from torchdialect import ir
from torchdialect.diagnostics import count
from torchpasses.analysis import analyze
from torchpasses.support.inlining import Inliner
from torchpasses.support.memory import bodies_in, has_values_share_memory, written_arguments
from torchpasses.support.symbols import is_strict
from torchpasses.transforms.functionalize.emitter import value_type
from torchpasses.transforms.functionalize.function import FunctionRebuild
from torchpasses.transforms.symbol_dce import erase_symbol, unreachable_symbols


def functionalize(ctx: Context, module: ModuleOp) -> None:
    unreachable = set(unreachable_symbols(module))
    written = {f: written_arguments(f) for f in bodies_in(module) if f.name == "func.func"}
    for symbol in unreachable_symbols(module, Inliner(ctx, module, _has_mutable_tensors).expand):
        if symbol not in unreachable:
            erase_symbol(ctx, symbol)
    ops = list(ir.walk(module))
    slots = [op for op in ops if op.name == "torch.global_slot"]
    reset = {ir.attribute(op, "slot") for op in ops if op.name == "torch.global_slot.set"}
    mutable = [op for op in slots if ir.holds_mutable_tensor(op.properties["typeBound"])]
    names = [ir.attribute(op, "sym_name") for op in mutable]
    analysis, rebuilt = analyze(module), {}
    for function in bodies_in(module):
        if function not in unreachable and any(
            _has_mutable_tensors(op) or has_values_share_memory(op) for op in ir.walk(function)
        ):
            rebuilt[function] = FunctionRebuild(
                analysis, is_strict(function), {name: name in reset for name in names}
            )
            rebuilt[function].run(function, written.get(function, ()))
    for function, rebuild in rebuilt.items():
        rebuild.commit(function)
    for slot in mutable:
        slot.properties["typeBound"] = value_type(slot.properties["typeBound"])
    count(ctx, "functionalized functions", len(rebuilt))


def _has_mutable_tensors(op: Operation) -> bool:
    arguments = [each for block in ir.blocks_of(op) for each in block.args]
    return any(ir.holds_mutable_tensor(x.type) for x in (*op.operands, *op.results, *arguments))
