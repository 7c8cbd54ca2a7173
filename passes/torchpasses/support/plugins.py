"""What a user adds from outside: ops, patterns, lowerings and passes.

A plugin is plain data, and it reaches the passes through the context of one module. Nothing is
registered with the process, so two modules may use different plugins at the same time.
"""

from __future__ import annotations

import importlib
import os
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import ModuleType
from typing import TYPE_CHECKING, Any

from xdsl.pattern_rewriter import RewritePattern

from torchdialect.diagnostics import Diagnostic, DiagnosticError
from torchdialect.ir import Schema
from torchdialect.syntax import TorchContext

if TYPE_CHECKING:
    from xdsl.context import Context
    from xdsl.passes import ModulePass


class Plugin:
    """A set of extensions. `--load-plugin` looks for one under the name `plugin`.

    `ops` are `CustomOp`s, `patterns` join those of `canonicalize`, `lowerings` go by op name
    ("mylib.halve") and win over the built-in ones, and `passes` become usable by their names.
    """

    def __init__(
        self,
        *,
        ops: Iterable[Schema] = (),
        patterns: Iterable[RewritePattern] = (),
        lowerings: Mapping[str, Callable[..., Any]] | None = None,
        passes: Iterable[type[ModulePass]] = (),
    ) -> None:
        self.ops = tuple(ops)
        self.patterns = tuple(patterns)
        self.lowerings = {
            name.removeprefix("torch.").replace("::", "."): rule
            for name, rule in (lowerings or {}).items()
        }
        self.passes = tuple(passes)
        if not all(isinstance(op, Schema) for op in self.ops):
            raise TypeError("`ops` takes `CustomOp`s")
        if not all(isinstance(pattern, RewritePattern) for pattern in self.patterns):
            raise TypeError("`patterns` takes instances of `RewritePattern`, not their classes")
        if not all(isinstance(cls, type) and hasattr(cls, "name") for cls in self.passes):
            raise TypeError("`passes` takes classes of `ModulePass` that have a `name`")


class _PluginContext(TorchContext):
    plugins: tuple[Plugin, ...] = ()


def make_context(*plugins: Plugin, allow_unregistered: bool = False) -> TorchContext:
    """A context for `parse`, in which the module and its passes see these plugins."""
    ctx = _PluginContext(allow_unregistered)
    ctx.plugins = plugins
    ctx.schemas.update((op.kind, op) for plugin in plugins for op in plugin.ops)
    return ctx


def plugins_of(ctx: Context) -> tuple[Plugin, ...]:
    return ctx.plugins if isinstance(ctx, _PluginContext) else ()


def patterns_of(ctx: Context) -> Sequence[RewritePattern]:
    return [pattern for plugin in plugins_of(ctx) for pattern in plugin.patterns]


def lowerings_of(ctx: Context) -> Mapping[str, Callable[..., Any]]:
    return {kind: rule for plugin in plugins_of(ctx) for kind, rule in plugin.lowerings.items()}


def load_plugin(source: str) -> Plugin:
    """The `plugin` of a Python file, or of an importable module."""
    try:
        is_file = source.endswith(".py") or os.sep in source
        module = _import_file(source) if is_file else importlib.import_module(source)
    except Exception as failure:
        raise _cannot_load(source, f"{type(failure).__name__}: {failure}") from failure
    plugin = getattr(module, "plugin", None)
    if not isinstance(plugin, Plugin):
        raise _cannot_load(source, "it must define `plugin = torchpasses.Plugin(...)`")
    return plugin


def _import_file(path: str) -> ModuleType:
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    module = ModuleType(f"<plugin {os.path.abspath(path)}>")
    module.__file__ = path
    sys.modules[module.__name__] = module  # `dataclass` looks a class's module up there.
    exec(code, module.__dict__)
    return module


def _cannot_load(source: str, cause: str) -> DiagnosticError:
    return DiagnosticError(Diagnostic("error", f"cannot load the plugin '{source}': {cause}"))
