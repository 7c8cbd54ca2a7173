"""The passes that lower to `linalg` on tensors."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.passes import ModulePass

from torchdialect.diagnostics import DiagnosticError
from torchdialect.ir import TorchOp, walk

if TYPE_CHECKING:
    from torchpasses.analysis import Analysis

Target: TypeAlias = Literal["upstream", "iree"]


@dataclass(frozen=True)
class ConvertTorchToLinalg(ModulePass):
    """Lower torch ops to linalg, tensor, arith, math, scf and cf on builtin tensors.

    With partial=true, an op that cannot be lowered stays, between torch_c casts. With
    check-indices=true, an index that is out of range fails the run instead of being clamped.
    seed= is what the random generator starts from.
    With target=iree, the result may also use IREE's own ops.
    """

    name = "convert-torch-to-linalg"

    partial: bool = False
    check_indices: bool = False
    seed: int = 0
    target: Target = "upstream"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        from torchpasses.conversion.mutation import remove_mutation
        from torchpasses.transforms.quantization import expand_quantized_tensors

        remove_mutation(ctx, op, partial=self.partial, marks=self.target == "iree")
        expand_quantized_tensors(ctx, op)
        self._lower(ctx, op, None)
        if self.partial:  # The write that could not be taken out may have gone with a dead branch.
            try:
                has_run = remove_mutation(ctx, op, marks=self.target == "iree")
            except DiagnosticError:
                return
            if has_run:
                self._lower(ctx, op, None)

    def _lower(self, ctx: Context, op: ModuleOp, analysis: Analysis | None) -> None:
        from torchpasses.conversion.module import lower_module

        lower_module(
            ctx,
            op,
            analysis,
            partial=self.partial,
            check_indices=self.check_indices,
            seed=self.seed,
            for_iree=self.target == "iree",
        )


@dataclass(frozen=True)
class TorchToLinalgPipeline(ModulePass):
    """Functionalize, simplify shapes, refine the public return, and convert to linalg.

    With optimize=true, torch-optimize-graph runs too, which changes rounding. The other options
    are those of convert-torch-to-linalg.
    """

    name = "torch-to-linalg-pipeline"
    merges_constants = True

    check_indices: bool = False
    partial: bool = False
    seed: int = 0
    target: Target = "upstream"
    optimize: bool = False

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        from torchpasses.conversion.mutation import remove_mutation
        from torchpasses.conversion.preparing import simplify_for_lowering
        from torchpasses.conversion.unsupported import refuse_unknown_ops

        convert = ConvertTorchToLinalg(self.partial, self.check_indices, self.seed, self.target)
        if any(isinstance(each, TorchOp) for each in walk(op)):  # Lowered code stays as it is.
            writes = remove_mutation(ctx, op, partial=self.partial, marks=self.target == "iree")
            if not self.partial:
                refuse_unknown_ops(ctx, op)
            if self.optimize:
                from torchpasses.transforms.optimize import optimize_graph

                optimize_graph(ctx, op)
            analysis = simplify_for_lowering(ctx, op)
            if analysis and not writes:
                convert._lower(ctx, op, analysis)
                return
        convert.apply(ctx, op)
