"""Lets `lit tests/filecheck` run these files, with a process for each command."""

import os
import sys
from pathlib import Path

import lit.formats

config = globals()["config"]  # lit defines it.

config.name = "torchdialect"
config.suffixes = [".mlir"]
# lit's own shell has `not` built in, so nothing of LLVM is needed.
config.test_format = lit.formats.ShTest(execute_external=False)
config.test_source_root = str(Path(__file__).parent)
config.test_exec_root = str(Path(__file__).parents[2] / "build" / "lit")

# The commands are those of the Python that runs lit, whether its environment is active or not.
config.environment["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
config.environment["PYTHONPATH"] = os.environ.get("PYTHONPATH", "")
