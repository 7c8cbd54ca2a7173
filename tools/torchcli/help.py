"""The text of `torch-opt --help`. A pass describes itself by its docstring and its fields."""

from __future__ import annotations

import dataclasses
import inspect

from torchcli.flags import Flag, describe
from torchcli.opt_flags import SECTIONS, USAGE
from torchpasses.pipeline.notation import options_of
from torchpasses.pipeline.registry import BUILT_IN, Registry


def help_text(registry: Registry, passes_only: bool) -> str:
    names = dict.fromkeys([*BUILT_IN, *registry.extra])
    passes = describe("Passes", [_as_flag(name, registry) for name in names])
    if passes_only:
        return passes
    return "\n".join([USAGE, passes, *(describe(*section) for section in SECTIONS.items())])


def _as_flag(name: str, registry: Registry) -> Flag:
    cls = registry.load(name)
    lines = [" ".join(part.split()) for part in inspect.cleandoc(cls.__doc__ or "").split("\n\n")]
    if options := options_of(cls):
        shown = (f"{key}={_default(field.default)}" for key, field in options.items())
        lines.append(f"Options: {' '.join(shown)}")
    if name in BUILT_IN:
        lines += [f"Also spelled --{alias}." for alias in BUILT_IN[name].aliases]
    return Flag(name, "\n".join(lines))


def _default(value: object) -> str:
    if value is dataclasses.MISSING or value in (None, ""):
        return "..."
    return str(value).lower() if isinstance(value, bool) else str(value)
