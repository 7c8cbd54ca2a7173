"""The dialects that we lower to: `linalg`, `tensor`, `arith`, `math`, `scf` and `cf`.

The ops are xDSL's own. This package adds those that xDSL lacks, makes them quickly, and reads,
checks and prints them as MLIR does. Importing it takes 0.1 s, so only a run that needs it does.
"""

from torchdialect.targets import _importing  # noqa: F401
from torchdialect.targets.checks import check
from torchdialect.targets.dialects import DIALECTS
from torchdialect.targets.names import argument_names, result_name
from torchdialect.targets.readers import READERS
from torchdialect.targets.structured import GenericForm, structure
from torchdialect.targets.text import WRITERS

__all__ = [
    "DIALECTS",
    "READERS",
    "WRITERS",
    "GenericForm",
    "argument_names",
    "check",
    "result_name",
    "structure",
]
