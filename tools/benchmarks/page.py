"""Markdown for the tables and the machine, and its place in docs/performance.md."""

import contextlib
import os
import platform
import re
from importlib.metadata import version
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "performance.md"
NOT_MEASURED = "Not measured in this run.\n"
_BLOCK = re.compile(r"<!-- (\w+) -->\n\n(.*?)\n<!-- /\1 -->", re.DOTALL)
_PACKAGES = ["xdsl", "torch", "torch-mlir", "iree-base-compiler", "transformers"]
_VECTORS = {"avx512f": "AVX-512", "avx2": "AVX2", "sve": "SVE", "asimd": "NEON"}


def _processor() -> str:
    info = ""
    with contextlib.suppress(OSError):
        info = Path("/proc/cpuinfo").read_text()
    named = re.search(r"^model name\s*: (.*)", info, re.MULTILINE)
    name = named[1] if named else platform.processor() or platform.machine()
    widest = [title for flag, title in _VECTORS.items() if flag in info.split()][:1]
    return ", ".join([name, f"{os.cpu_count()} cores", *widest])


def machine(runs: int, scale: float) -> str:
    versions = ", ".join(f"{name} {version(name)}" for name in _PACKAGES)
    return (
        f"Measured on {_processor()}, with `--runs={runs} --scale={scale:g}`.\n"
        f"Python {platform.python_version()}, {versions}.\n"
    )


def line(row: list[str], is_head: bool) -> str:
    return f"| {' | '.join(row)} |\n" + ("|---" * len(row) + "|\n" if is_head else "")


def rewritten(page: str, machine: str, name: str, table: str) -> str:
    """The page with this table. Those from another machine or with other options are dropped."""
    blocks = dict(_BLOCK.findall(page))
    if blocks["machine"] != machine:
        blocks = dict.fromkeys(blocks, NOT_MEASURED)
    blocks |= {"machine": machine, name: table}
    return _BLOCK.sub(lambda m: f"<!-- {m[1]} -->\n\n{blocks[m[1]]}\n<!-- /{m[1]} -->", page)
