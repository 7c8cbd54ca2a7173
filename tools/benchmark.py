"""Measures torchdialect beside torch-mlir, IREE's torch front end and PyTorch, in Markdown tables.

It needs the `oracles` extra and a quiet machine. docs/performance.md has the method.
"""

import argparse
import os
import sys
import tempfile
import warnings
from pathlib import Path
from pkgutil import resolve_name

from benchmarks import page
from benchmarks.bench import Bench

TOOLS = Path(__file__).resolve().parent
# By name, since PyTorch takes longer to import than some tables take.
TABLES = {
    "generated": "compile_time:generated",
    "llamas": "compile_time:llamas",
    "files": "compile_time:model_files",
    "growth": "compile_time:growth",
    "weights": "compile_time:large_weights",
    "work": "run_time:kinds_of_work",
    "tokens": "run_time:tokens",
}


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--table", action="append", choices=TABLES, help="measure only this table; may repeat")
    add("--write", action="store_true", help="also put the tables into docs/performance.md")
    add("--runs", type=int, default=Bench.runs, help="take the fastest of so many runs")
    add("--scale", type=float, default=Bench.scale, help="multiply the size of each input")
    add("--timeout", type=float, default=Bench.timeout, help="seconds allowed for one command")
    options = parser.parse_args()
    if min(options.runs, options.scale, options.timeout) <= 0:
        parser.error("--runs, --scale and --timeout must be positive")
    return options


def _prepare_environment() -> None:
    sys.path.append(str(TOOLS.parent / "examples"))
    paths = [str(TOOLS), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    # An editable install would otherwise compile its source in every run.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ |= {"HF_HUB_DISABLE_PROGRESS_BARS": "1", "TRANSFORMERS_VERBOSITY": "error"}
    warnings.simplefilter("ignore", FutureWarning)


def main() -> None:
    options = _options()
    _prepare_environment()
    print(machine := page.machine(options.runs, options.scale))
    for name in options.table or TABLES:
        lines: list[str] = []
        with tempfile.TemporaryDirectory() as folder:
            bench = Bench(Path(folder), options.runs, options.scale, options.timeout)
            for row in resolve_name(f"benchmarks.{TABLES[name]}")(bench):
                lines.append(page.line(row, is_head=not lines))
                print(lines[-1], end="", flush=True)
        print()
        if options.write:
            text = page.PAGE.read_text(encoding="utf-8")
            text = page.rewritten(text, machine, name, "".join(lines))
            page.PAGE.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
