"""The passes and reports that are built on the analysis."""

from torchpasses.transforms.shapes.comments import shape_comments
from torchpasses.transforms.shapes.explain import explain_shape
from torchpasses.transforms.shapes.inputs import AssumeNonemptyInputs, SpecializeInputs
from torchpasses.transforms.shapes.refine import RefineShapes
from torchpasses.transforms.shapes.returns import RefinePublicReturn
from torchpasses.transforms.shapes.simplify import SimplifyShapes

__all__ = [
    "AssumeNonemptyInputs", "RefinePublicReturn", "RefineShapes", "SimplifyShapes",
    "SpecializeInputs", "explain_shape", "shape_comments",
]  # fmt: skip
