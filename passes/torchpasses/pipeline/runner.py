"""Runs passes over a module, and turns whatever goes wrong into a `DiagnosticError`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Protocol

from torchdialect.diagnostics import Diagnostic, DiagnosticError
from torchdialect.syntax import context_of, verify
from torchpasses.pipeline.notation import parse_pipeline
from torchpasses.pipeline.registry import Registry
from torchpasses.support.plugins import plugins_of

if TYPE_CHECKING:
    from xdsl.context import Context
    from xdsl.dialects.builtin import ModuleOp
    from xdsl.passes import ModulePass


class Observer(Protocol):
    """Watches a pipeline. It fails the pipeline by raising `DiagnosticError`."""

    def before_pass(self, pass_: ModulePass, module: ModuleOp, /) -> None: ...

    def after_pass(self, pass_: ModulePass, module: ModuleOp, /) -> None: ...


class PassCrash(DiagnosticError):
    """A fault in a pass, not in its input. The original exception is the `__cause__`."""


def run(
    module: ModuleOp, pipeline: str | Iterable[str | ModulePass], *, validate: bool = False
) -> list[Diagnostic]:
    """Runs passes on `module` in place, and returns their warnings.

    `pipeline` is a text such as "canonicalize,cse", or a list of such texts and pass objects.
    `validate` executes the module before and after each pass and compares the results.
    A bad pipeline or a failed pass raises `DiagnosticError`; the module may then be half done.
    """
    ctx = context_of(module)
    registry = registry_of(ctx)
    passes = [
        pass_
        for part in ([pipeline] if isinstance(pipeline, str) else pipeline)
        for pass_ in (parse_pipeline(part, registry) if isinstance(part, str) else [part])
    ]
    observers: list[Observer] = []
    if validate:
        from torchpasses.validation.validator import Validator

        observers.append(Validator(ctx))
    start = len(ctx.diagnostics)
    try:
        run_passes(ctx, module, passes, observers)
        return ctx.diagnostics[start:]
    finally:
        del ctx.diagnostics[start:]  # Or the next run would take its own as already reported.


def registry_of(ctx: Context) -> Registry:
    return Registry(cls for plugin in plugins_of(ctx) for cls in plugin.passes)


def run_passes(
    ctx: Context,
    module: ModuleOp,
    passes: Iterable[ModulePass],
    observers: Sequence[Observer] = (),
    verify_each: bool | None = None,
) -> None:
    """By default the IR is verified after the caller's passes only: ours are tested for that."""
    for pass_ in passes:
        for observer in observers:
            observer.before_pass(pass_, module)
        _apply(ctx, module, pass_)
        foreign = not type(pass_).__module__.startswith("torchpasses.")
        if foreign if verify_each is None else verify_each:
            _verify_after(module, pass_)
        for observer in reversed(observers):
            observer.after_pass(pass_, module)


def _apply(ctx: Context, module: ModuleOp, pass_: ModulePass) -> None:
    try:
        pass_.apply(ctx, module)
    except (DiagnosticError, MemoryError, BrokenPipeError):
        raise
    except Exception as failure:
        message = f"the pass '{pass_.name}' crashed: {type(failure).__name__}: {failure}"
        raise PassCrash(Diagnostic("error", message)) from failure


def _verify_after(module: ModuleOp, pass_: ModulePass) -> None:
    try:
        verify(module, thorough=True)
    except DiagnosticError as failure:
        blame = Diagnostic("error", f"the pass '{pass_.name}' left invalid IR")
        raise PassCrash(blame, *failure.diagnostics) from failure
