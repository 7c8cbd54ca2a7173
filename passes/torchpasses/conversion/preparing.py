"""Simplifying a module only as far as its lowering gains by it."""

from __future__ import annotations

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation

from torchdialect.semantics.values import Tensor, leaves
from torchdialect.symbolic import Shape
from torchpasses.analysis import Analysis, Step
from torchpasses.support.matching import is_constant
from torchpasses.transforms.shapes.simplify import simplify_shapes


def simplify_for_lowering(ctx: Context, module: ModuleOp) -> Analysis | None:
    """Gives the last analysis, if the lowering would only repeat it."""
    analysis = simplify_shapes(ctx, module, is_enough=_lowers_as_it_is)
    if analysis is None or analysis.withholds_facts or analysis.specialized:
        return None
    is_open = any(step.problem for step in analysis.steps.values())
    return None if is_open or _has_qint_tensors(analysis) else analysis


def _has_qint_tensors(analysis: Analysis) -> bool:
    """The conversion rewrites their ops first."""
    dtypes = {x.scalar_type for x in analysis.values.values() if isinstance(x, Shape)}
    return any(dtype and dtype.kind == "quantized" for dtype in dtypes)


def _lowers_as_it_is(analysis: Analysis) -> bool:
    """The lowering itself computes sizes from their expressions, and skips what changes nothing."""
    return not any(_needs_rewriting(analysis, *each) for each in analysis.steps.items())


def _needs_rewriting(analysis: Analysis, op: Operation, step: Step) -> bool:
    """Whether a fold could let patterns apply or ops die. With regions we do not look closer."""
    if step.problem or op.regions:
        return True
    for known in step.results:
        if isinstance(known, int | float) or (
            isinstance(known, Tensor) and known.dtype.is_integral
        ):
            return not is_constant(op)
    if not step.results or isinstance(step.results[0], Tensor):
        return False
    return op not in analysis.staying and any(isinstance(x, Shape) for x in leaves(step.results))
