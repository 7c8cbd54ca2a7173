"""Finding the functions of a module."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from xdsl.dialects.builtin import FunctionType
from xdsl.ir import Attribute, Operation

from torchdialect import ir
from torchdialect.diagnostics import DiagnosticError, error, nearest
from torchpasses.support.symbols import ENTRY_NAMES, is_public


def name_of(function: Operation) -> str:
    return str(ir.attribute(function, "sym_name"))


def signature_of(function: Operation) -> tuple[Sequence[Attribute], Sequence[Attribute]]:
    type = cast(FunctionType, function.properties["function_type"])
    return type.inputs.data, type.outputs.data


def functions_in(module: Operation) -> dict[str, Operation]:
    """By name. One in a nested module is `inner::name`, where a module with no name is a number."""
    found: dict[str, Operation] = {}
    modules = 0
    for op in ir.ops_in(module.regions[0].block):
        if op.name == "func.func":
            found[name_of(op)] = op
        elif op.name == "builtin.module":
            prefix = ir.attribute(op, "sym_name", modules)
            found |= {f"{prefix}::{name}": each for name, each in functions_in(op).items()}
            modules += 1
    return found


def find_function(module: Operation, name: str | None) -> Operation:
    """The function of this name; by default the only public one, or else `main` or `forward`."""
    functions = functions_in(module)
    if name is None:
        defined = [key for key, each in functions.items() if each.regions[0].blocks]
        choices = [key for key in defined if is_public(functions[key])] or defined
        usual = [key for key in ENTRY_NAMES if key in choices]
        if usual or len(choices) == 1:
            return functions[(usual or choices)[0]]
        listed = ", ".join(f"@{key}" for key in choices[:8]) + ", ..." * (len(choices) > 8)
        message = f"say which function to run: {listed}" if choices else "there is no function"
        raise DiagnosticError(error(None, message))
    name = name.removeprefix("@")
    if name not in functions:
        raise DiagnosticError(
            error(None, f"there is no function @{name}{nearest(name, functions)}")
        )
    return functions[name]
