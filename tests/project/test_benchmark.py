"""The benchmark still runs. Its times are not judged."""

import pytest
from support.commands import ROOT, oracle_tool, process

pytestmark = pytest.mark.oracle


def test_both_tools_take_every_input():
    oracle_tool("torch-mlir-opt")
    flags = ["--scale=0.001", "--runs=1", "--table=speed", "--table=weights"]
    status, out, err = process("python", ROOT / "tools" / "benchmark.py", *flags)
    assert (status, err) == (0, "")
    rows = [line.split(" | ") for line in out.splitlines() if " s | " in line]
    assert len(rows) == 9
    assert all(sum(cell.endswith(" s") for cell in row) == 2 for row in rows)
