"""`torch-run`: runs a function on numpy. xDSL is imported only once collection is switched off."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn

from torchcli.files import Content, display_name, read_text, write_files
from torchcli.flags import COMMON_FLAGS, Arguments, Flag, UsageError, describe
from torchcli.progress import PROGRESS
from torchcli.shell import guarded, launch

if TYPE_CHECKING:
    from torchdialect.semantics.values import Tensor

PROGRAM = "torch-run"
USAGE = """\
usage: torch-run [flags] [input]

Runs a function on numpy, in the torch dialect or lowered to linalg, and checks every value against
its declared type and shape. A flag takes one dash or two.
"""

FLAGS = (
    Flag(
        "input",
        "The next argument: @x.npy, a seeded random tensor such as 2x3xf32, one with its elements"
        " such as 2xi64=3,4, a number, true, false, none, or a list such as [2,3].",
        "VALUE",
    ),
    Flag(
        "output",
        "Save the next result to this .npy file. - prints it, and an empty value drops it."
        " With no --output, all results are printed.",
        "@FILE",
    ),
    Flag("function", "The default is the only public function, or else main or forward.", "NAME"),
    Flag("seed", "Seeds the random inputs and the random ops. The default is 0.", "N"),
    *COMMON_FLAGS,
)


def _start(arguments: Arguments) -> int:
    if arguments.on("help"):
        write_files({"-": [USAGE, "\n", describe("Flags", FLAGS)]})
        return 0
    from torchdialect.importers import importer_of
    from torchdialect.syntax import parse
    from torchpasses.interpreter.execution import run_function
    from torchpasses.interpreter.functions import find_function
    from torchpasses.interpreter.handlers import handler_of
    from torchpasses.interpreter.input_text import read_inputs
    from torchpasses.interpreter.machine import Machine
    from torchpasses.interpreter.results import flattened
    from torchpasses.support.memory import written_arguments
    from torchpasses.support.plugins import load_plugin, make_context

    path, targets = arguments.input(), arguments.all("output")
    _check_targets(targets)
    ctx = make_context(*map(load_plugin, arguments.all("load-plugin")), allow_unregistered=True)
    inputs = read_inputs(arguments.all("input"), arguments.number("seed") or 0)
    if importer := importer_of(path):
        PROGRESS.reading(path)
        module = importer(path, ctx)
    else:
        module = parse(read_text(path), display_name(path), ctx)
    function = find_function(module, arguments.last("function"))
    PROGRESS.doing("running the model")
    machine = Machine(handler_of, seed=arguments.number("seed"))
    results = list(flattened(run_function(function, inputs, machine)))
    if targets and len(targets) == len(results) - len(written_arguments(function)):
        del results[len(targets) :]  # The written arguments need no --output.
    write_files(_contents(results, targets))
    return 0


def _check_targets(targets: Sequence[str]) -> None:
    for index, target in enumerate(targets):
        if target in ("", "-"):
            continue
        if not target.startswith("@") or target in ("@", "@-"):
            raise UsageError(f"--output takes @file.npy, - or nothing, not '{target}'")
        if target in targets[:index]:
            raise UsageError(f"two results cannot both go to '{target[1:]}'")


def _contents(results: Sequence[Tensor | str], targets: Sequence[str]) -> dict[str, Content]:
    if targets and len(targets) != len(results):
        count = f"{len(results)} result{'s' * (len(results) != 1)}"
        raise UsageError(f"the function gives {count}, but there are {len(targets)} --output flags")
    files: dict[str, Content] = {}
    printed = []
    for index, result in enumerate(results):
        target = targets[index] if targets else "-"
        if target == "-":
            printed.append(_printed(index, result))
        elif target:
            files[target[1:]] = [_saved(result)]
    return {**files, "-": printed} if printed else files


def _printed(index: int, result: Tensor | str) -> str:
    from torchpasses.interpreter.results import to_numpy

    if isinstance(result, str):
        return f"result {index}: {result!r}\n"
    return f"result {index}: {result}\n{to_numpy(result)}\n"


def _saved(result: Tensor | str) -> bytes:
    import io

    from torchdialect._numpy import np
    from torchpasses.interpreter.results import to_numpy

    np.save(file := io.BytesIO(), to_numpy(result), allow_pickle=False)
    return file.getvalue()


def run(argv: Sequence[str]) -> int:
    return guarded(PROGRAM, argv, FLAGS, _start)


def main() -> NoReturn:
    launch(run)
