"""What `torch-opt` can show on standard error while its passes run."""

from __future__ import annotations

import contextlib
import time
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from xdsl.passes import ModulePass

from torchcli.flags import Arguments, UsageError
from torchcli.shell import tell
from torchdialect.diagnostics import nearest, printable

if TYPE_CHECKING:
    from xdsl.context import Context
    from xdsl.dialects.builtin import ModuleOp

    from torchdialect.syntax import TorchContext
    from torchpasses.pipeline.registry import Registry


class ViewOpGraph(ModulePass):
    """Print the ops as a Graphviz graph on standard error, with symbolic shapes on its edges."""

    name = "view-op-graph"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        from torchpasses.analysis.op_graph import op_graph

        tell(op_graph(op))


class IRPrinter:
    """Serves the `--mlir-print-ir-*` flags."""

    def __init__(
        self, arguments: Arguments, registry: Registry, render: Callable[[ModuleOp], str]
    ) -> None:
        self._render = render
        self._before = _chosen(arguments, registry, "mlir-print-ir-before")
        self._after = _chosen(arguments, registry, "mlir-print-ir-after")
        self._on_failure = arguments.on("mlir-print-ir-after-failure")
        self._on_change = arguments.on("mlir-print-ir-after-change")
        if self._on_failure and not self._on_change:
            self._after = ()  # MLIR's scripts pair it with `-after-all`, which it then limits.
        elif self._on_change and not self._after:
            self._after = (ModulePass,)
        self.is_on = bool(self._before or self._after or self._on_failure)
        self._running: ModulePass | None = None
        self._earlier: str | None = None

    def before_pass(self, pass_: ModulePass, module: ModuleOp) -> None:
        self._running = pass_
        if self._on_change:
            self._earlier = self._render(module)
        if isinstance(pass_, self._before):
            _dump("Before", pass_, self._render(module))

    def after_pass(self, pass_: ModulePass, module: ModuleOp) -> None:
        if isinstance(pass_, self._after) and (text := self._render(module)) != self._earlier:
            _dump("After", pass_, text)

    def after_failure(self, module: ModuleOp) -> None:
        if self._on_failure and self._running:
            _dump("After", self._running, self._render(module), " Failed")


def _chosen(arguments: Arguments, registry: Registry, flag: str) -> tuple[type[ModulePass], ...]:
    names = [name for value in arguments.all(flag) for name in value.split(",")]
    for name in names:
        if name not in registry.names():
            hint = nearest(name, registry.names())
            raise UsageError(f"--{flag} names the unknown pass '{name}'{hint}")
    return (ModulePass,) if arguments.on(f"{flag}-all") else tuple(map(registry.load, names))


def _dump(when: str, pass_: ModulePass, text: str, outcome: str = "") -> None:
    title = f"{when} {type(pass_).__name__}{outcome} ({pass_.name})"
    tell(f"// -----// IR Dump {title} //----- //\n{text}\n")


class Stopwatch:
    """Serves `--mlir-timing`. Steps of the same name add up."""

    def __init__(self) -> None:
        self._seconds: dict[str, float] = {}
        self._started = 0.0

    @contextlib.contextmanager
    def timing(self, step: str) -> Iterator[None]:
        self._started = time.perf_counter()
        try:
            yield
        finally:
            self._stop(step)

    def before_pass(self, pass_: ModulePass, module: ModuleOp) -> None:
        self._started = time.perf_counter()

    def after_pass(self, pass_: ModulePass, module: ModuleOp) -> None:
        self._stop(pass_.name)

    def _stop(self, step: str) -> None:
        self._seconds[step] = self._seconds.get(step, 0.0) + time.perf_counter() - self._started

    def report(self) -> str:
        total = sum(self._seconds.values())
        lines = [f"  Total Execution Time: {total:.4f} seconds", ""]
        lines.append("  ----Wall Time----  ----Name----")
        for step, seconds in [*self._seconds.items(), ("Total", total)]:
            lines.append(f"  {seconds:8.4f} ({seconds / (total or 1):6.1%})  {step}")
        return _report("Execution time report", lines)


class Tally:
    """Serves `--mlir-pass-statistics`."""

    def __init__(self) -> None:
        self._by_pass: dict[str, Counter[str]] = {}
        self._counts: Counter[str] = Counter()

    def watching(self, ctx: TorchContext) -> Tally:
        self._counts = ctx.statistics
        return self

    def before_pass(self, pass_: ModulePass, module: ModuleOp) -> None:
        self._counts.clear()

    def after_pass(self, pass_: ModulePass, module: ModuleOp) -> None:
        self._by_pass.setdefault(pass_.name, Counter()).update(self._counts)

    def report(self) -> str:
        lines = []
        for name, counts in self._by_pass.items():
            lines.append(name)
            ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
            lines += [f"  (S) {count:6} {printable(what)}" for what, count in ranked if count]
        return _report("Pass statistics report", lines)


def _report(title: str, lines: list[str]) -> str:
    rule = f"==={'-' * 73}==="
    return "\n".join([rule, f"... {title} ...".center(79).rstrip(), rule, *lines, ""])
