"""The passes and reports that are built on the analysis."""

from torchpasses.shapes.comments import shape_comments
from torchpasses.shapes.explain import explain_shape
from torchpasses.shapes.inputs import AssumeNonemptyInputs, SpecializeInputs
from torchpasses.shapes.refine import RefineShapes
from torchpasses.shapes.returns import RefinePublicReturn
from torchpasses.shapes.simplify import SimplifyShapes

__all__ = [
    "AssumeNonemptyInputs", "RefinePublicReturn", "RefineShapes", "SimplifyShapes",
    "SpecializeInputs", "explain_shape", "shape_comments",
]  # fmt: skip
