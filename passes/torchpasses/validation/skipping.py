"""Running on past the ops that fail, as if a pass had removed them.

Such a run may succeed after a pass, but not if it then comes to an assertion that fails.
"""

from __future__ import annotations

from typing import NoReturn, cast

from xdsl.ir import Operation

from torchdialect import ir
from torchdialect.diagnostics import error
from torchdialect.symbolic import ShapeError
from torchpasses.interpreter.failures import Cause, RunError
from torchpasses.interpreter.machine import Frame, Machine, inputs_of
from torchpasses.interpreter.values import RunValue


class _Missing:
    """What a skipped op gives."""

    def __bool__(self) -> NoReturn:
        raise ShapeError("a loop's condition is missing")


class SkippingMachine(Machine):
    def new_frame(self) -> Frame:
        return _SkippingFrame(self)


class _SkippingFrame(Frame):
    def step(self, op: Operation) -> None:
        try:
            if _Missing not in map(type, self.operands(op)):
                return super().step(op)
        except RunError as failure:
            if failure.cause is not Cause.OP:
                raise
        touches = any(ir.is_mutable(value.type) for value in inputs_of(op))
        if touches and ir.has_effects(op):
            raise RunError(Cause.UNSUPPORTED, error(op, "a write cannot be skipped"))
        return self.define(op.results, [cast(RunValue, _Missing()) for _ in op.results])
