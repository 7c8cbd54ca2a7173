"""What `target=iree` adds: the only code that emits the ops and attributes of IREE."""

from torchpasses.conversion.linalg.rules.iree.arguments import WRITTEN, tie_written_arguments
from torchpasses.conversion.linalg.rules.iree.assumptions import with_assumptions
from torchpasses.conversion.linalg.rules.iree.gathering import gather, gather_wins
from torchpasses.conversion.linalg.rules.iree.scattering import scatter

__all__ = [
    "WRITTEN",
    "gather",
    "gather_wins",
    "scatter",
    "tie_written_arguments",
    "with_assumptions",
]
