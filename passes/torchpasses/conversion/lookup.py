"""Which function lowers an op: a plugin's, one written for it, or one that its record implies."""

from __future__ import annotations

from collections.abc import Mapping

import torchpasses.conversion.linalg.rules  # noqa: F401  Fills the table.
from torchdialect.ops import is_rare
from torchdialect.semantics.record import Record
from torchpasses.conversion.linalg.builder.table import Lowering, built_in_lowering
from torchpasses.conversion.linalg.rules.views import reshape


class Rules:
    def __init__(self, plugins: Mapping[str, Lowering]) -> None:
        self._plugins = plugins

    def __call__(self, kind: str, record: Record | None) -> Lowering | None:
        if kind in self._plugins or record is None:
            return self._plugins.get(kind)
        if is_rare(kind):
            import torchpasses.conversion.linalg.rules.rare  # noqa: F401
        if rule := built_in_lowering(record):
            return rule
        if record.reshapes:
            return reshape
        if compose := record.compose:
            return lambda b, _, *operands: compose(b.cx, *operands)
        return None
