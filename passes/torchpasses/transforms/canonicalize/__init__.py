"""Local clean-up: folding, rewrite patterns, and the removal of dead and repeated ops."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from xdsl.passes import ModulePass

from torchdialect.diagnostics import count
from torchpasses.transforms.canonicalize.dead_code import erase_dead_ops
from torchpasses.transforms.canonicalize.redundancy import cse
from torchpasses.transforms.canonicalize.worklist import canonicalize
from torchpasses.transforms.functionalize import make_values_safe

if TYPE_CHECKING:
    from xdsl.context import Context
    from xdsl.dialects.builtin import ModuleOp

__all__ = ["CSE", "Canonicalize", "canonicalize", "cse", "erase_dead_ops"]


@dataclass(frozen=True)
class Canonicalize(ModulePass):
    """Fold constants and static shape math, simplify ops, and remove dead ones.

    A view with a static result gets the constant list of its sizes, and a warning if the sizes that
    it had say otherwise.
    """

    name = "canonicalize"
    merges_constants = True  # So `torch-opt` need not read them apart.

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        make_values_safe(ctx, op)
        canonicalize(ctx, op)


@dataclass(frozen=True)
class CSE(ModulePass):
    """Merge ops that compute the same value, and remove dead ones."""

    name = "cse"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        make_values_safe(ctx, op)
        count(ctx, "merged ops", cse(op))
