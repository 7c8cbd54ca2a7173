"""`--torch-refine-public-return`: the result types of public functions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation
from xdsl.passes import ModulePass

from torchdialect.diagnostics import count
from torchpasses.analysis.program import Program
from torchpasses.support.matching import producer
from torchpasses.support.rewriting import Editor
from torchpasses.support.symbols import is_private
from torchpasses.transforms.shapes.retyping import (
    CAST,
    returns_of,
    sharpen_returns,
    update_signature,
)


@dataclass(frozen=True)
class RefinePublicReturn(ModulePass):
    """Give public functions the types of the values that they return."""

    name = "torch-refine-public-return"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        program = Program(op, every_op_stays=True, symbolic=True)
        count(ctx, "refined a signature", refine_public_returns(program))


def refine_public_returns(program: Program) -> int:
    """Gives the number of functions that have changed."""
    ordered, recursive = program.callers_first()
    closed, changed = program.only_called(), 0
    for function in (*recursive, *reversed(ordered)):
        if function in closed and not is_private(function.op):
            before = function.op.properties["function_type"]
            _return_value_tensors(function.op, program.calls[function])
            sharpen_returns(function.op, program.calls[function])
            changed += function.op.properties["function_type"] is not before
    return changed


def _return_value_tensors(function: Operation, calls: Sequence[Operation]) -> None:
    """A mutable copy that is only returned need not be made, if no caller can mutate it."""
    returns = returns_of(function)
    if calls or len(returns) != 1:
        return
    editor = Editor(function)
    for index, value in enumerate(returns[0].operands):
        chain = []
        while value.has_one_use() and (link := producer(value, CAST, "copy.to_tensor")):
            chain.append(link)
            value = link.operands[0]
        if any(link.kind != CAST for link in chain):
            editor.set_operand(returns[0], index, value)
            for link in chain:
                editor.erase(link)
            update_signature(function, ())
