"""Which function lowers an op: a plugin's, one written for it, or one that its record implies."""

from __future__ import annotations

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any

from torchdialect.ops import Record
from torchdialect.symbolic import Shape
from torchpasses import to_linalg
from torchpasses.to_linalg.builder import Builder
from torchpasses.to_linalg.builder.table import Lowering, built_in_lowering


@cache
def _load_families() -> None:
    for module in pkgutil.iter_modules(to_linalg.__path__):
        import_module(f"{to_linalg.__name__}.{module.name}")


class Rules:
    def __init__(self, plugins: Mapping[str, Lowering]) -> None:
        _load_families()
        self._plugins = plugins

    def __call__(self, kind: str, record: Record | None) -> Lowering | None:
        if kind in self._plugins or record is None:
            return self._plugins.get(kind)
        if rule := built_in_lowering(record):
            return rule
        if record.reshapes:
            return _reshape
        if compose := record.compose:
            return lambda b, _, *operands: compose(b.cx, *operands)
        return None


def _reshape(b: Builder, out: Shape, x: Any, *_: object) -> Any:
    return b.reshape(x, out.sym_sizes)
