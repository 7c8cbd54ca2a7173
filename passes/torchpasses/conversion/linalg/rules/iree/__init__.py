"""What `target=iree` adds: IREE's own ops and attributes, and the forms that suit its kernels."""

from torchpasses.conversion.linalg.rules.iree.arguments import WRITTEN, tie_written_arguments
from torchpasses.conversion.linalg.rules.iree.assumptions import with_assumptions
from torchpasses.conversion.linalg.rules.iree.gathering import gather, gather_wins
from torchpasses.conversion.linalg.rules.iree.matmuls import multiply
from torchpasses.conversion.linalg.rules.iree.scans import scan
from torchpasses.conversion.linalg.rules.iree.scattering import scatter
from torchpasses.conversion.linalg.rules.iree.sorting import sort

__all__ = [
    "WRITTEN",
    "gather",
    "gather_wins",
    "multiply",
    "scan",
    "scatter",
    "sort",
    "tie_written_arguments",
    "with_assumptions",
]
