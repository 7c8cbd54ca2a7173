"""Symbolic sizes, which an archive holds as sympy's `srepr`. They are parsed, never run."""

from __future__ import annotations

import ast
from collections.abc import Callable
from functools import lru_cache, reduce
from typing import TypeAlias, TypeVar

from torchdialect.importers.exported.encoding import Json, typed, variant

T = TypeVar("T")

SizeTree: TypeAlias = "int | str | tuple[SizeTree, ...]"
"""A number, the name of a symbol, or the name of a function and its operands."""

_MAX_TEXT = 1 << 16
_OPERATORS = {
    "Add": "add",
    "Mul": "mul",
    "FloorDiv": "floordiv",
    "CleanDiv": "floordiv",
    "Mod": "mod",
    "PythonMod": "mod",
    "Max": "sym_max",
    "Min": "sym_min",
}


def size_in(size: Json) -> SizeTree:
    tag, held = variant(size)
    return typed(int, held) if tag == "as_int" else _parsed(held["expr_str"])


@lru_cache(maxsize=1024)
def _parsed(text: str) -> SizeTree:
    if len(text) > _MAX_TEXT:
        raise ValueError(f"a size is written with more than {_MAX_TEXT} characters")
    try:
        return _tree(ast.parse(text, mode="eval").body)
    except (SyntaxError, MemoryError):
        raise ValueError(f"cannot read the size {text!r:.80}") from None


def _tree(node: ast.expr) -> SizeTree:
    match node:
        case ast.Call(ast.Name("Symbol"), [ast.Constant(name)]):
            return typed(str, name)
        case ast.Call(ast.Name("Integer"), [number]):
            return typed(int, ast.literal_eval(number))
        case ast.Call(ast.Name("Pow"), [base, exponent]) if _tree(exponent) in (2, 3, 4):
            return "Mul", *[_tree(base)] * typed(int, _tree(exponent))
        case ast.Call(ast.Name(function), operands):
            return function, *map(_tree, operands)
    return (ast.dump(node),)  # A part of a float or a condition.


def evaluate(
    size: SizeTree, known: Callable[[SizeTree], T | None], apply: Callable[[str, T, T], T]
) -> T:
    """Build a size from the parts that are `known`. `apply` gets the name of a Python operator."""
    if (found := known(size)) is not None:
        return found
    if not isinstance(size, tuple) or len(size) < 2 or size[0] not in _OPERATORS:
        raise ValueError(f"the size {size!s:.80} cannot be worked out")
    name = _OPERATORS[str(size[0])]
    return reduce(lambda a, b: apply(name, a, b), [evaluate(x, known, apply) for x in size[1:]])
