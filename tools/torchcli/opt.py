"""The `torch-opt` command. xDSL is imported later, once collection is switched off."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NoReturn

from torchcli.flags import Arguments
from torchcli.opt_flags import FLAGS, PROGRAM
from torchcli.shell import guarded, launch


def _start(arguments: Arguments) -> int:
    from torchcli.job import drive

    return drive(arguments)


def run(argv: Sequence[str]) -> int:
    return guarded(PROGRAM, argv, FLAGS, _start, open_ended=True)


def main() -> NoReturn:
    launch(run)
