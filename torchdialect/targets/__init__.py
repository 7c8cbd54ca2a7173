"""The dialects that we lower to: `linalg`, `tensor`, `arith`, `math`, `scf` and `cf`.

The ops are xDSL's own. This package adds those that xDSL lacks, makes them quickly, and prints
them as MLIR does. Importing it takes 0.1 s, so a run that needs none of them never does.
"""

from torchdialect.targets.dialects import DIALECTS
from torchdialect.targets.names import argument_names, result_name
from torchdialect.targets.structured import GenericForm, structure
from torchdialect.targets.text import WRITERS

__all__ = ["DIALECTS", "WRITERS", "GenericForm", "argument_names", "result_name", "structure"]
