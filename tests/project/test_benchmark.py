"""The benchmark still runs. Its times are not judged."""

import sys

import pytest
from support.commands import ROOT, oracle_tool, process

from benchmark import TABLES
from benchmarks import page
from benchmarks.bench import Bench


@pytest.mark.oracle
def test_both_tools_take_every_input():
    oracle_tool("torch-mlir-opt")
    flags = ["--scale=0.001", "--runs=1", "--table=generated", "--table=weights"]
    status, out, err = process("python", ROOT / "tools" / "benchmark.py", *flags)
    assert (status, err) == (0, "")
    rows = [line.split(" | ") for line in out.splitlines() if " s | " in line]
    assert len(rows) == 9
    assert all(sum(cell.endswith(" s") for cell in row) == 2 for row in rows)


@pytest.mark.oracle
def test_every_tool_runs_a_workload_that_writes(tmp_path):
    oracle_tool("torch-mlir-opt")
    pytest.importorskip("iree.runtime")
    from benchmarks import run_time, workloads

    bench = Bench(tmp_path, runs=1, scale=0.01)
    cells = run_time.milliseconds(bench, workloads.accumulate(bench.scaled))
    assert [type(cell) for cell in cells.values()] == [float] * 5


def test_the_memory_of_a_command_is_its_own(tmp_path):
    bench, ballast = Bench(tmp_path, runs=1), b"x" * 150_000_000
    idle, busy = (bench.theirs([sys.executable, "-c", f"b'x' * {n}"]) for n in (1, len(ballast)))
    assert idle.megabytes < 100 < busy.megabytes


def test_a_command_is_stopped_at_the_limit_and_a_failure_is_no_time(tmp_path):
    assert Bench(tmp_path, timeout=0.05).theirs(["sleep", "600"]) is None
    with pytest.raises(SystemExit, match="failed with status 1"):
        Bench(tmp_path).theirs(["false"])


def test_the_page_holds_the_tables_of_one_machine():
    text = page.PAGE.read_text(encoding="utf-8")
    for name in TABLES:
        text = page.rewritten(text, "A Z80.\n", name, f"| {name} |\n")
    assert all(text.count(f"| {name} |\n") == 1 for name in TABLES)
    assert page.NOT_MEASURED not in text
    text = page.rewritten(text, "A 6502.\n", "growth", "| again |\n")
    assert "Z80" not in text
    assert "| again |" in text
    assert text.count(page.NOT_MEASURED) == len(TABLES) - 1
