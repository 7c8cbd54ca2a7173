"""`--strip-debuginfo`: forgets which line of the model each op came from."""

from __future__ import annotations

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp, UnknownLoc
from xdsl.passes import ModulePass

from torchdialect.ir import blocks_of, walk


@dataclass(frozen=True)
class StripDebugInfo(ModulePass):
    """Make every location unknown. Diagnostics still point into the input file."""

    name = "strip-debuginfo"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        unknown = UnknownLoc()  # xDSL's shared one means "not given", and prints as the input's.
        for each in walk(op):
            each.location = unknown
            for block in blocks_of(each):
                for argument in block.args:
                    argument.location = unknown
