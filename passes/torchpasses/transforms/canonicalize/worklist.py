"""Running the folder and the patterns until nothing changes."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from xdsl.dialects.builtin import UnknownLoc
from xdsl.ir import Operation
from xdsl.pattern_rewriter import PatternRewriter, RewritePattern

from torchdialect import ir
from torchdialect.diagnostics import count, report, warning
from torchpasses.support.aliasing import module_may_resize
from torchpasses.support.matching import BINDING
from torchpasses.support.plugins import patterns_of
from torchpasses.transforms.canonicalize import (  # noqa: F401
    casts,
    containers,
    control,
    scalars,
    spellings,
    tensors,
)
from torchpasses.transforms.canonicalize.dead_code import (
    erase_dead_ops_of,
    erase_repeated_bindings,
    is_dead,
)
from torchpasses.transforms.canonicalize.folding import Folder
from torchpasses.transforms.canonicalize.rewriter import Rewriter, patterns_for
from torchpasses.transforms.canonicalize.scopes import hoist_constants, ops_of, scopes_in
from torchpasses.transforms.canonicalize.views import VIEWS, apply_view_rule, skip_inner_view

if TYPE_CHECKING:
    from xdsl.context import Context


# Our own patterns end long before either cap. A plugin's may not.
MAX_ROUNDS = 100
MAX_REWRITES_PER_OP = 50


def canonicalize(ctx: Context, root: Operation, once: bool = False) -> None:
    """Bring every function in `root`, or `root` itself, to its canonical form.

    With `once` there is one round, which does nearly all of that in half the time.
    """
    folder = Folder()
    for scope in scopes_in(root):
        _Driver(ctx, scope, folder).run(once)
    if not once and any(folder.resizing.values()) and not module_may_resize(root, {}):
        canonicalize(ctx, root)  # The ops that held some folds back have gone.


class _Driver:
    def __init__(self, ctx: Context, scope: Operation, folder: Folder) -> None:
        self.scope = scope
        self.folder = folder
        self.r = Rewriter(ctx, scope, folder.resizing)
        self.plugins = patterns_of(ctx)
        self.rewrites: Counter[str] = Counter()
        self.budget = MAX_REWRITES_PER_OP * (len(ops_of(scope)) + 20)
        self.last: tuple[Operation, str] = (scope, "")

    def run(self, once: bool) -> None:
        """The worklist follows most changes. A last round that finds nothing proves the rest."""
        for round in range(MAX_ROUNDS):
            before = self.budget
            self._round(is_first=round == 0)
            if once or self.budget in (before, 0):
                break
        if self.budget != before:
            hoist_constants(self.scope, ops_of(self.scope))
        if self.budget != before and not once:
            op, name = self.last
            message = f"canonicalize stopped before a fixed point; its last rewrite was '{name}'"
            report(self.r.ctx, warning(op, message))
        for name, times in self.rewrites.items():
            count(self.r.ctx, name, times)

    def _round(self, is_first: bool) -> None:
        r = self.r
        r.frozen.clear()
        r.dicts.clear()
        ops = ops_of(self.scope)
        hoist_constants(self.scope, ops)
        if not is_first:  # The worklist has left few dead ops, and will meet those too.
            erase_repeated_bindings(ops)
        elif erased := erase_dead_ops_of(self.scope, ops):
            self._record(self.scope, "erase_dead_op", erased)
        ops = [op for op in ops if op.name != BINDING and op.parent is not None]
        r.enqueue(ops if is_first or self.plugins else self._still_open(ops))
        self._drain()
        # Only now have the sizes folded as far as they can, so a contradiction is seen.
        for op in [op for op in ops if op.parent is not None and getattr(op, "kind", "") in VIEWS]:
            for rule in (apply_view_rule, skip_inner_view):
                if op.parent is not None and rule(r, op, *ir.operands_of(op)):
                    self._record(op, rule.__name__)
            self._drain()
        r.drop_spares()

    def _still_open(self, ops: list[Operation]) -> list[Operation]:
        """Without those that can change only when they get other operands."""
        hopeless = self.folder.hopeless
        return [
            op for op in ops if op not in hopeless or patterns_for(ir.kind_of(op)) or is_dead(op)
        ]

    def _drain(self) -> None:
        while self.budget and (op := self.r.next_op()) is not None:
            if name := self._rewrite(op):
                self._record(op, name)

    def _record(self, op: Operation, name: str, times: int = 1) -> None:
        self.rewrites[name] += times
        self.budget = self.budget and self.budget - 1
        self.last = op, name

    def _rewrite(self, op: Operation) -> str | None:
        """The name of the first thing that changes the op."""
        r = self.r
        if op.name == BINDING:
            return None
        if is_dead(op):
            r.erase(op)
            return "erase_dead_op"
        if isinstance(op, ir.TorchOp):
            if op.schema is not None and self.folder.fold(r, op):
                return f"fold {op.kind}"
            for rule in patterns_for(op.kind):
                if rule(r, op, *ir.operands_of(op)):
                    return rule.__name__
        for plugin in self.plugins:
            if self._apply_plugin(plugin, op):
                return type(plugin).__name__
        return None

    def _apply_plugin(self, plugin: RewritePattern, op: Operation) -> bool:
        def inserted(new: Operation) -> None:
            if isinstance(new.location, UnknownLoc):
                new.location = op.location
                vars(new)["origin"] = getattr(op, "origin", None)
            self.r.changed(new)

        rewriter = PatternRewriter(op)
        rewriter.operation_insertion_handler.append(inserted)
        rewriter.operation_modification_handler.append(self.r.changed)
        plugin.match_and_rewrite(op, rewriter)
        if rewriter.has_done_action:
            self.r.frozen.clear()  # It may have added a mutation.
        return rewriter.has_done_action
