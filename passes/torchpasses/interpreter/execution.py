"""Running one function on a caller's inputs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from xdsl.ir import Operation

from torchdialect.diagnostics import error
from torchpasses.interpreter.arguments import arguments_for
from torchpasses.interpreter.failures import Cause, RunError
from torchpasses.interpreter.functions import find_function, signature_of
from torchpasses.interpreter.handlers import handler_of
from torchpasses.interpreter.machine import Machine
from torchpasses.interpreter.results import Result, result_of, to_numpy, why_too_large
from torchpasses.support.memory import written_arguments

if TYPE_CHECKING:
    from xdsl.dialects.builtin import ModuleOp


def execute(
    module: ModuleOp, *inputs: object, function: str | None = None, seed: int | None = None
) -> list[Any]:
    """Runs a function of `module`, in the torch dialect or lowered, and returns its results.

    Inputs are numpy arrays, numbers, lists or None. A tensor or a number comes back as an array.
    The final values of the arguments that it may write to follow its results; no input is changed.
    `function` defaults to the only public one, or else to `main` or `forward`. A wrong input, a
    failing op or a result that contradicts its declared shape raises `DiagnosticError`.
    `seed` starts the random generator; the default is that of a lowered module, or else 0.
    """
    results = run_function(find_function(module, function), inputs, Machine(handler_of, seed=seed))
    return list(map(to_numpy, results))


def run_function(
    function: Operation, inputs: Sequence[object], machine: Machine | None = None
) -> list[Result]:
    """The results as `Tensor`s. Raises `RunError`."""
    arguments = arguments_for(function, inputs)
    values = (machine or Machine(handler_of)).call(function, arguments)
    if why := why_too_large(values):
        raise RunError(Cause.UNSUPPORTED, error(function, why))
    results = list(map(result_of, values, signature_of(function)[1]))
    return results + [result_of(arguments[at]) for at in written_arguments(function)]
