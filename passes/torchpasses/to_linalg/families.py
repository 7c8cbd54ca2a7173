"""One lowering for all the ops whose records are of one class."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from torchdialect.ops import Record, built_in_records
from torchpasses.to_linalg.builder import lowering
from torchpasses.to_linalg.builder.calls import Lowering


def family_lowering(family: type[Record]) -> Callable[[Lowering], Lowering]:
    """Like `lowering`, but the function takes the op's record before its other arguments."""

    def register(rule: Lowering) -> Lowering:
        for kind, record in built_in_records().items():
            if isinstance(record, family):
                lowering(kind)(partial(rule, record))
        return rule

    return register
