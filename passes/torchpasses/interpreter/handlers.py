"""Which handler runs an op."""

from __future__ import annotations

from functools import cache

from torchdialect import ir
from torchdialect.syntax.context import IREE_OPS
from torchpasses.interpreter import torch_ops
from torchpasses.interpreter.machine import Handler


@cache
def handler_of(name: str) -> Handler:
    if name in torch_ops.HANDLERS:
        return torch_ops.HANDLERS[name]
    if name.partition(".")[0] in (*ir.operation.TARGET_DIALECTS, "complex") or name in IREE_OPS:
        from torchpasses.interpreter import lowered  # xDSL's `linalg` is slow to import.

        if handler := lowered.handler_of(name):
            return handler
    return torch_ops.by_record
