"""What every table gets: the options, a scratch folder, and the cost of a command."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

Rows = Iterator[list[str]]
Command = Sequence[str | Path]
_ENOUGH_SECONDS = 15


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def program(name: str) -> str:
    search = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return shutil.which(name, path=search) or sys.exit(f"{name} is not installed")


@dataclass(frozen=True)
class Bench:
    folder: Path
    runs: int = 3
    scale: float = 1.0
    timeout: float = 180

    def scaled(self, size: int, least: int = 1) -> int:
        return max(least, int(size * self.scale))

    @property
    def output(self) -> Path:
        """A file for a timed command to write. Its folder is emptied before each run."""
        return self.folder / "outputs" / "output.mlir"

    def theirs(self, command: Command) -> Cost | None:
        """The fastest of the runs, or None if one passes the time limit."""
        costs: list[Cost] = []
        while len(costs) < self.runs and sum(cost.seconds for cost in costs) < _ENOUGH_SECONDS:
            shutil.rmtree(self.output.parent, ignore_errors=True)
            self.output.parent.mkdir()
            measure = [sys.executable, "-IS", Path(__file__).with_name("measure.py")]
            done = subprocess.run([*measure, str(self.timeout), *command], capture_output=True)
            if done.returncode:
                sys.exit(done.stderr[-2000:].decode(errors="replace"))
            if not done.stdout:
                return None
            costs.append(Cost(*map(float, done.stdout.split())))
        return min(costs)

    def ours(self, *arguments: str | Path) -> Cost:
        command = [program("torch-opt"), *arguments, "-o", self.output]
        return self.theirs(command) or sys.exit("torch-opt took too long")
