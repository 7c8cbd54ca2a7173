"""Running the lowered form. What MLIR leaves undefined is an error here, so that it is seen."""

from __future__ import annotations

from torchpasses.interpreter.lowered import complex_numbers, control, iree, loops, scalars, tensors
from torchpasses.interpreter.machine import Handler


def handler_of(name: str) -> Handler | None:
    if name.startswith("linalg."):
        return loops.index if name == "linalg.index" else loops.structured
    if name.startswith("complex."):
        return complex_numbers.HANDLERS.get(name)
    if name in iree.HANDLERS:
        return iree.HANDLERS[name]
    return scalars.handler_of(name) or tensors.HANDLERS.get(name) or control.HANDLERS.get(name)
