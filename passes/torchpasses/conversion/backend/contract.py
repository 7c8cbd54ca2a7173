"""torch-mlir's backend contract: what its back ends may assume of a module."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Attribute, Operation
from xdsl.passes import ModulePass

from torchdialect import ir
from torchdialect.diagnostics import Diagnostic, DiagnosticError, error
from torchpasses.conversion.backend.frozen_slots import INITIALIZER

_PLAIN = (ir.INT, ir.FLOAT, ir.BOOL, ir.STR, ir.NONE, ir.DEVICE)
_MAX_ERRORS = 20


@dataclass(frozen=True)
class VerifyBackendContract(ModulePass):
    """Fail unless all tensors are values of known rank and dtype, and all ops are torch-mlir's."""

    name = "torch-verify-backend-contract-no-decompositions"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        require_contract(op)


def require_contract(module: ModuleOp, legal: Collection[str] = ()) -> None:
    """`legal` names the `torch.operator` ops that the back end takes."""
    if errors := list(islice(_breaches(module, legal), _MAX_ERRORS)):
        raise DiagnosticError(errors)


def _breaches(module: ModuleOp, legal: Collection[str]) -> Iterator[Diagnostic]:
    for op in ir.walk(module):
        if why := _wrong_op(op, legal):
            yield error(op, f"the backend contract does not allow {why}")
        # What follows from a value that is reported already would only bury the cause.
        elif not any(_wrong_type(x.type) for x in op.operands):
            for value in (*op.results, *(x for block in ir.blocks_of(op) for x in block.args)):
                if why := _wrong_type(value.type):
                    yield error(value, f"the backend contract does not allow {value.type}: {why}")


def _wrong_op(op: Operation, legal: Collection[str]) -> str | None:
    if op.name == INITIALIZER:
        return "global slots; pass the state as arguments"
    schema = ir.schema_of(op)
    if op.name == "torch.operator" or (schema and not schema.in_torch_mlir):
        kind = schema.kind if schema else ir.attribute(op, "name").removeprefix("torch.")
        if kind not in legal:
            return f"'{kind}', which torch-mlir lacks, unless backend-legal-ops names it"
    return None


def _wrong_type(type: Attribute, is_item: bool = False) -> str | None:
    """The type of a list need not say what the types of its tensors do."""
    if isinstance(type, ir.NonValueTensorType):
        return "the tensor is mutable"
    if isinstance(type, ir.ValueTensorType):
        if is_item or (type.sizes is not None and type.dtype is not None):
            return None
        return f"its {'rank' if type.sizes is None else 'dtype'} is not known"
    if isinstance(type, ir.ListType | ir.OptionalType):
        return _wrong_type(type.element, is_item=True)
    if isinstance(type, ir.TupleType):
        return next(filter(None, map(_wrong_type, type.elements)), None)
    return None if type in _PLAIN else "it is no tensor, int, float, bool, list or tuple"
