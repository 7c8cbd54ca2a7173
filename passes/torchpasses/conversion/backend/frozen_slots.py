"""`--torch-inline-global-slots`: a slot that never changes is its initial value."""

from __future__ import annotations

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ArrayAttr, ModuleOp, SymbolRefAttr
from xdsl.ir import Operation
from xdsl.passes import ModulePass

from torchdialect import ir
from torchpasses.support.matching import is_constant
from torchpasses.support.rewriting import Editor
from torchpasses.support.symbols import initial_values, is_private, symbol_name
from torchpasses.transforms.functionalize import Functionalize
from torchpasses.transforms.shapes.retyping import uncast

INITIALIZER = "torch.global_slot.module_initializer"


@dataclass(frozen=True)
class InlineGlobalSlots(ModulePass):
    """Functionalize, and replace each private slot that is never set by its constant.

    The module's initializer goes with its last slot.
    """

    name = "torch-inline-global-slots"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        Functionalize().apply(ctx, op)  # Now a write to a slot's tensor is a `set`.
        for initializer in [each for each in op.ops if each.name == INITIALIZER]:
            _inline_slots(op, initializer)


def _inline_slots(module: ModuleOp, initializer: Operation) -> None:
    ops, initial = list(ir.walk(module)), initial_values(initializer)
    reset = {ir.attribute(op, "slot") for op in ops if op.name == "torch.global_slot.set"}
    constants: dict[str, Operation] = {}
    for slot in ir.ops_in(module.body.block):
        if (name := symbol_name(slot)) in initial and name not in reset and is_private(slot):
            source = uncast(initial[name]).owner
            if isinstance(source, Operation) and is_constant(source):
                constants[name] = source
                del initial[name]
                ir.erase(slot)
    for op in ops:
        if op.name == "torch.global_slot.get" and ir.attribute(op, "slot") in constants:
            editor = Editor(op)  # It needs no pool of constants.
            constant = editor.insert(constants[ir.attribute(op, "slot")].clone(), op)
            editor.replace_op(op, constant.results)
    (end,) = ir.terminators_of(initializer)
    end.operands = list(initial.values())
    end.properties["slotSymNames"] = ArrayAttr(map(SymbolRefAttr, initial))
    if not initial:
        Editor(module).erase(initializer)
