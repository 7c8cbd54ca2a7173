"""Times torch-opt beside torch-mlir-opt on generated inputs, and prints Markdown tables.

Run it on a quiet machine: python tools/benchmark.py. docs/performance.md has the method.
"""

import argparse
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmark_inputs import chain, many_functions, weights


class Job(NamedTuple):
    ours: str
    theirs: str  # The pipeline of torch-mlir that does the same work.


_REFINE = "torch-simplification-pipeline{decompose-complex-ops=false}"
_SCALARIZE = "func.func(torch-scalarize-shapes,canonicalize,cse)"
_TO_LINALG = "torch-backend-to-linalg-on-tensors-backend-pipeline"
READ = Job("", "")
CANONICALIZE = Job("canonicalize", "canonicalize")
REFINE = Job("torch-refine-shapes", _REFINE)
SIMPLIFY = Job("torch-simplify-shapes", f"{_REFINE},{_SCALARIZE}")
LOWER = Job("torch-to-linalg-pipeline", f"{_SCALARIZE},{_TO_LINALG}")


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Bench:
    def __init__(self, directory: Path, options: argparse.Namespace) -> None:
        self.input = directory / "input.mlir"
        self.output = directory / "output.mlir"
        self.options = options

    def write(self, lines: Iterable[str]) -> None:
        with self.input.open("w") as file:
            file.writelines(lines)

    def scaled(self, ops: int) -> int:
        return max(40, int(ops * self.options.scale))

    def ours(self, job: Job) -> Cost:
        return self._best("torch-opt", job.ours) or sys.exit("torch-opt took too long")

    def theirs(self, job: Job) -> Cost | None:
        return self._best("torch-mlir-opt", job.theirs)

    def _best(self, program: str, pipeline: str) -> Cost | None:
        """The fastest of several runs, or None if one passes the time limit."""
        search = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        path = shutil.which(program, path=search) or sys.exit(f"{program} is not installed")
        flags = [f"--pass-pipeline=builtin.module({pipeline})"] if pipeline else []
        costs = []
        for _ in range(self.options.runs):
            self.output.unlink(missing_ok=True)
            command = [path, *flags, str(self.input), "-o", str(self.output)]
            if (cost := _measure(command, self.options.timeout)) is None:
                return None
            costs.append(cost)
        return min(costs)


def _measure(command: Sequence[str], timeout: float) -> Cost | None:
    start = time.perf_counter()
    # torch-mlir-opt is a wrapper around a binary, so a timeout must end the whole group.
    process = subprocess.Popen(command, start_new_session=True)
    timer = threading.Timer(timeout, os.killpg, (process.pid, signal.SIGKILL))
    timer.start()
    try:
        _, status, usage = os.wait4(process.pid, 0)
    except KeyboardInterrupt:
        os.killpg(process.pid, signal.SIGKILL)
        raise
    finally:
        timer.cancel()
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode and seconds < timeout:
        sys.exit(f"{' '.join(command)} failed with status {process.returncode}")
    unit = 1 if sys.platform == "darwin" else 1024
    return None if process.returncode else Cost(seconds, usage.ru_maxrss * unit / 1e6)


def _flag(job: Job) -> str:
    return f"`--{job.ours}`" if job.ours else "none"


def _compared(bench: Bench, ours: Cost, theirs: Cost | None) -> list[str]:
    if theirs is None:
        limit = bench.options.timeout
        return [f"{ours.seconds:.2f} s", f"over {limit:g} s", f"below {ours.seconds / limit:.2g}"]
    ratio = ours.seconds / theirs.seconds
    return [f"{ours.seconds:.2f} s", f"{theirs.seconds:.2f} s", f"{ratio:.2f}"]


def speed(bench: Bench) -> Iterator[list[str]]:
    yield ["Input", "Pass", "torch-opt", "torch-mlir-opt", "Ratio"]
    for ops, sizes, job in [
        (40, "static", CANONICALIZE),
        (20_000, "static", READ),
        (20_000, "static", CANONICALIZE),
        (2_000, "unranked", REFINE),
        (2_000, "dynamic", SIMPLIFY),
        (10_000, "static", LOWER),
        (10_000, "dynamic", LOWER),
    ]:
        bench.write(chain(bench.scaled(ops), sizes))
        times = _compared(bench, bench.ours(job), bench.theirs(job))
        yield [f"{bench.scaled(ops):,} ops, {sizes}", _flag(job), *times]


def scaling(bench: Bench) -> Iterator[list[str]]:
    few = bench.scaled(10_000)
    yield ["Input", "Pass", f"{few:,} ops", f"{10 * few:,} ops", "Time grows", "Memory grows"]
    for sizes, job in [("static", CANONICALIZE), ("dynamic", SIMPLIFY), ("dynamic", LOWER)]:
        for title, generate in [("One chain", chain), ("Many functions", many_functions)]:
            costs = []
            for ops in (0, few, 10 * few):
                bench.write(generate(ops, sizes))
                costs.append(bench.ours(job))
            # Start-up is taken off, since it would hide growth that is worse than linear.
            growth = [
                f"{(large - base) / (small - base):.1f}x" if small > base else "-"
                for base, small, large in zip(*costs, strict=True)
            ]
            cells = [f"{cost.seconds:.2f} s, {cost.megabytes:.0f} MB" for cost in costs[1:]]
            yield [f"{title}, {sizes}", _flag(job), *cells, *growth]


def large_weights(bench: Bench) -> Iterator[list[str]]:
    yield ["Input", "torch-opt", "torch-mlir-opt", "Ratio", "Our memory", "Their memory"]
    for form, as_resources in [("dense_resource", True), ('dense<"0x...">', False)]:
        bench.write(weights(500 * bench.options.scale, as_resources))
        size = bench.input.stat().st_size / 1e6
        ours, theirs = bench.ours(CANONICALIZE), bench.theirs(CANONICALIZE)
        memory = [f"{cost.megabytes / size:.2f}x" if cost else "-" for cost in (ours, theirs)]
        yield [f"{size:.0f} MB, `{form}`", *_compared(bench, ours, theirs), *memory]


TABLES = {"speed": speed, "scaling": scaling, "weights": large_weights}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", action="append", choices=TABLES, help="print only this table")
    parser.add_argument("--runs", type=int, default=3, help="take the fastest of so many runs")
    parser.add_argument("--scale", type=float, default=1.0, help="multiply the size of each input")
    parser.add_argument("--timeout", type=float, default=120, help="seconds allowed for one run")
    options = parser.parse_args()
    # An editable install would otherwise compile its source in every run.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as directory:
        for name in options.table or TABLES:
            for index, row in enumerate(TABLES[name](Bench(Path(directory), options))):
                print(f"| {' | '.join(row)} |", flush=True)
                if index == 0:
                    print("|---" * len(row) + "|")
            print()


if __name__ == "__main__":
    main()
