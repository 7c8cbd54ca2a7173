"""`--inline`: replaces calls by the bodies of their callees."""

from __future__ import annotations

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.dialects.func import FuncOp
from xdsl.passes import ModulePass

from torchpasses.support.inlining import Inliner
from torchpasses.transforms.canonicalize import canonicalize
from torchpasses.transforms.functionalize import make_values_safe
from torchpasses.transforms.symbol_dce import erase_symbol, unreachable_symbols


@dataclass(frozen=True)
class Inline(ModulePass):
    """Inline calls, remove the private functions that are then unused, and canonicalize.

    Recursive functions and those marked `no_inline` stay calls.
    """

    name = "inline"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        make_values_safe(ctx, op)
        for symbol in unreachable_symbols(op, Inliner(ctx, op).expand):
            if isinstance(symbol, FuncOp) and symbol.body.blocks:
                erase_symbol(ctx, symbol)
        canonicalize(ctx, op)
