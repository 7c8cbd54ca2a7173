"""`--torch-functionalize`: takes mutation out. The work is imported only for a module with some."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation
from xdsl.passes import ModulePass

from torchdialect import ir
from torchpasses.support.memory import gives_mutable_tensors, has_values_share_memory, ops_on_memory


@dataclass(frozen=True)
class Functionalize(ModulePass):
    """Replace in-place ops by functional ones, and mutable tensors by value tensors.

    What is left is one overwrite of each argument that the function writes to.
    """

    name = "torch-functionalize"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        if any(map(gives_mutable_tensors, ir.walk(op))):
            _functionalize(ctx, op)
        else:
            make_values_safe(ctx, op)


def make_values_safe(ctx: Context, module: ModuleOp) -> None:
    """For a pass that takes value tensors for values. An importer may leave ones that are not."""
    functionalize_if(ctx, module, has_values_share_memory)


def functionalize_if(ctx: Context, module: ModuleOp, is_cause: Callable[[Operation], bool]) -> bool:
    """Functionalize the module if an op on memory gives cause, and say whether one did."""
    if has_cause := any(map(is_cause, ops_on_memory(module))):
        _functionalize(ctx, module)
    return has_cause


def _functionalize(ctx: Context, module: ModuleOp) -> None:
    from torchpasses.transforms.functionalize.module import functionalize

    functionalize(ctx, module)
