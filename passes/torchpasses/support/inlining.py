"""Replacing calls by the bodies of their callees."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.dialects.func import CallOp, FuncOp, ReturnOp
from xdsl.ir import Operation, SSAValue

from torchdialect.diagnostics import count, report, warning
from torchdialect.ir import erase, kind_of, replace_uses, walk
from torchdialect.semantics.record import always
from torchpasses.support.graphs import strong_components
from torchpasses.support.symbols import is_strict

# Functions that each call the next one twice would otherwise grow without bound.
MAX_COPIED_OPS = 250_000


class Inliner:
    """Works from the functions that stay down to their callees, so no op is copied to be erased."""

    def __init__(
        self, ctx: Context, module: ModuleOp, is_wanted: Callable[[Operation], bool] = always
    ) -> None:
        self._ctx, self._module, self._is_wanted = ctx, module, is_wanted
        self._budget = MAX_COPIED_OPS
        self._functions = {op.sym_name.data: op for op in module.ops if isinstance(op, FuncOp)}
        graph = {f: [callee for _, callee in self._calls_in(f)] for f in self._functions.values()}
        self._sizes: dict[FuncOp, int] = {}
        """For each function that can be inlined, the most ops that doing so copies."""
        for function, *others in strong_components(graph):
            if not others and function not in graph[function] and _can_copy(function):
                inner = sum(self._sizes.get(callee, 0) for callee in graph[function])
                size = sum(1 for _ in walk(function)) + inner
                self._sizes[function] = min(size, MAX_COPIED_OPS + 1)

    def expand(self, caller: Operation) -> None:
        if not isinstance(caller, FuncOp) or caller.parent_op() is not self._module:
            return
        for call, callee in self._inlinable(caller, caller) if self._budget >= 0 else ():
            self._budget -= self._sizes[callee]
            if self._budget < 0:
                report(self._ctx, warning(call, f"inlining stopped at {MAX_COPIED_OPS} copied ops"))
                return
            pending = [(call, callee)]
            while pending:
                copies = _inline(*pending.pop())
                pending += [found for copy in copies for found in self._inlinable(copy, caller)]
                count(self._ctx, "inlined calls")

    def _calls_in(self, root: Operation) -> Iterator[tuple[CallOp, FuncOp]]:
        for op in walk(root):
            if isinstance(op, CallOp) and (callee := self._functions.get(op.callee.string_value())):
                yield op, callee

    def _inlinable(self, root: Operation, caller: FuncOp) -> list[tuple[CallOp, FuncOp]]:
        """A body must not come under a promise of strict shapes that it never made."""
        return [
            (call, callee)
            for call, callee in self._calls_in(root)
            if callee in self._sizes and call.get_attr_or_prop("no_inline") is None
            if self._is_wanted(call) and (is_strict(callee) or not is_strict(caller))
        ]


def _can_copy(callee: FuncOp) -> bool:
    if len(callee.body.blocks) != 1 or not isinstance(callee.body.block.last_op, ReturnOp):
        return False
    if callee.get_attr_or_prop("no_inline") is not None:
        return False
    # A symbol that is used as a number needs the bindings that a copy leaves out.
    return all(
        kind_of(use.operation) == "bind_symbolic_shape"
        for op in walk(callee)
        if kind_of(op) == "symbolic_int"
        for use in op.results[0].uses
    )


def _inline(call: CallOp, callee: FuncOp) -> list[Operation]:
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
    return copies
