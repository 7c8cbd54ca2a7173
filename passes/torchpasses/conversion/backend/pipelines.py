"""The pipelines that end in the backend contract."""

from __future__ import annotations

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation
from xdsl.passes import ModulePass

from torchdialect import ir
from torchdialect.ops import record_of
from torchpasses.analysis.functions import is_assertion
from torchpasses.conversion.backend.contract import require_contract
from torchpasses.conversion.backend.conventions import AdjustCallingConventions
from torchpasses.conversion.backend.forms import NATIVE, BackendEmitting
from torchpasses.conversion.backend.frozen_slots import InlineGlobalSlots
from torchpasses.conversion.mutation import remove_mutation
from torchpasses.conversion.onnx import ConvertTorchOnnxToTorch
from torchpasses.support.matching import BINDING
from torchpasses.transforms.canonicalize import canonicalize, cse
from torchpasses.transforms.decompose import decompose, legal_kinds
from torchpasses.transforms.inline import Inline
from torchpasses.transforms.shapes import RefinePublicReturn, SimplifyShapes


@dataclass(frozen=True)
class SimplificationPipeline(ModulePass):
    """Functionalize, refine types, simplify shapes and decompose all but backend-legal-ops=."""

    name = "torch-simplification-pipeline"

    backend_legal_ops: tuple[str, ...] = ()
    decompose_complex_ops: bool = True

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        InlineGlobalSlots().apply(ctx, op)
        SimplifyShapes().apply(ctx, op)
        if self.decompose_complex_ops:
            legal = legal_kinds((*NATIVE, *self.backend_legal_ops))
            decompose(ctx, op, legal)
            SimplifyShapes().apply(ctx, op)
            # Last, since simplifying brings back `flatten` and `unflatten`.
            decompose(ctx, op, legal, BackendEmitting)
            cse(op)
            canonicalize(ctx, op)
        RefinePublicReturn().apply(ctx, op)


@dataclass(frozen=True)
class LowerToBackendContract(SimplificationPipeline):
    """Run torch-simplification-pipeline, and fail unless the result meets the backend contract.

    The final values of written arguments become results, and shape bindings are dropped.
    """

    name = "torch-lower-to-backend-contract"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        may_assert = any(map(_can_stop_the_program, ir.walk(op)))
        remove_mutation(ctx, op)
        super().apply(ctx, op)
        _drop_bindings(op)
        if not may_assert:
            _drop_assertions(op)
        canonicalize(ctx, op)
        require_contract(op, legal_kinds(self.backend_legal_ops))


@dataclass(frozen=True)
class TorchBackendPipeline(LowerToBackendContract):
    """Inline, adjust calling conventions, and run torch-lower-to-backend-contract."""

    name = "torch-function-to-torch-backend-pipeline"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        Inline().apply(ctx, op)
        AdjustCallingConventions().apply(ctx, op)
        super().apply(ctx, op)


@dataclass(frozen=True)
class OnnxBackendPipeline(TorchBackendPipeline):
    """Run convert-torch-onnx-to-torch and torch-function-to-torch-backend-pipeline."""

    name = "torch-onnx-to-torch-backend-pipeline"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        ConvertTorchOnnxToTorch().apply(ctx, op)
        super().apply(ctx, op)


def _drop_bindings(module: ModuleOp) -> None:
    """The contract allows them, but none of torch-mlir's back ends takes them."""
    for op in reversed(list(ir.walk(module))):
        if op.name == BINDING or (op.name == "torch.symbolic_int" and not op.results[0].first_use):
            ir.erase(op)


def _can_stop_the_program(op: Operation) -> bool:
    record = record_of(op)
    asserts = is_assertion(op) or (record is not None and bool(record.asserts))
    return asserts or op.name == "torch.prim.RaiseException"


def _drop_assertions(module: ModuleOp) -> None:
    """Those that stand for what a removed op required. Only the linalg back end would take them.

    In a program with assertions of its own they must stay: they may have discharged one.
    """
    for op in list(filter(is_assertion, ir.walk(module))):
        ir.erase(op)
