"""Records PyTorch's results for the tables in tests/oracle/samples: those named, or all."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
    from support.recorder import record
    from support.samples import FAMILIES

    problems = [line for family in sys.argv[1:] or FAMILIES for line in record(family)]
    sys.exit("\n".join(problems) or None)
