"""The one analysis: a forward pass that gives every value an abstract value."""

from torchpasses.analysis.modules import Analysis, analyze
from torchpasses.analysis.results import Origin, Step

__all__ = ["Analysis", "Origin", "Step", "analyze"]
