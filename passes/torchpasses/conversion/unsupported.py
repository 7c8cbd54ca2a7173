"""Refusing the ops that have no lowering, before any shape is worked out."""

from __future__ import annotations

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.dialects.func import FuncOp
from xdsl.ir import Operation

from torchdialect import ir
from torchdialect.diagnostics import DiagnosticError
from torchdialect.ir.raw import ops_of_classes
from torchdialect.ops import built_in_records, record_of
from torchpasses.analysis.liveness import staying_ops
from torchpasses.conversion.function import HANDLERS, refusal, why_unknown
from torchpasses.support.plugins import lowerings_of, patterns_of
from torchpasses.support.symbols import is_public
from torchpasses.transforms.canonicalize.rewriter import patterns_for


def refuse_unknown_ops(ctx: Context, module: ModuleOp) -> None:
    """If an unknown op is sure to outlast simplification, report all those that are in use."""
    if patterns_of(ctx):  # A plugin's pattern may rewrite any op.
        return
    known = {*HANDLERS, *lowerings_of(ctx)}
    found: list[Operation] = []
    is_hopeless = False
    for function in module.ops:
        if not isinstance(function, FuncOp):
            continue
        if any(_is_unknown(op, known) for op in ops_of_classes(function, _may_be_unknown)):
            ops = list(ir.walk(function))[1:]
            unknown = [op for op in ops if _is_unknown(op, known)]
            found += filter(staying_ops(function, ops).__contains__, unknown)
            # A branch may turn out to be dead, and a private function to be unused.
            sure = staying_ops(function, ops, surely=True) if is_public(function) else set()
            is_hopeless |= any(op in sure and op.parent_op() is function for op in unknown)
    if is_hopeless:
        raise DiagnosticError([refusal(op, why_unknown(op)) for op in found])


def _may_be_unknown(cls: type[Operation]) -> bool:
    schema = getattr(cls, "schema", None)
    if isinstance(schema, ir.Schema):
        return schema.kind not in built_in_records()
    return cls.name == "torch.operator"


def _is_unknown(op: Operation, known: set[str]) -> bool:
    if not isinstance(op, ir.TorchOp) or op.kind in known or record_of(op) or patterns_for(op.kind):
        return False
    return op.name == "torch.operator" if op.schema is None else not op.schema.mutates
