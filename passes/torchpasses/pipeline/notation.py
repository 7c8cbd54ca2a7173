"""Reads MLIR's pipeline syntax, `builtin.module(func.func(a,b{x=1 y}))`, into passes.

xDSL's own reader has no nesting, and no value like `f32[1,seq<=512];s64[1,seq]`.
"""

from __future__ import annotations

import dataclasses
import re
import types
import typing
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from torchdialect.diagnostics import Diagnostic, DiagnosticError, nearest
from torchpasses.pipeline.lacking import why_lacking
from torchpasses.pipeline.registry import Registry

if TYPE_CHECKING:
    from xdsl.passes import ModulePass

# Every pass takes the whole module, so an anchor only groups.
_ANCHORS = ("builtin.module", "func.func", "any")
_NAME = re.compile(r"\s*([\w.-]*)\s*")
_SPACE = re.compile(r"\s*")
_CLOSERS = {"(": ")", "[": "]", "{": "}", "'": "'", '"': '"'}
_BOOLS = {"true": True, "1": True, "false": False, "0": False}
_EXPECTED = {bool: "true or false", int: "an integer", float: "a number"}


def parse_pipeline(text: str, registry: Registry) -> list[ModulePass]:
    passes: list[ModulePass] = []
    at = depth = 0
    while True:
        name, at = _name(text, at)
        if name and text.startswith("(", at):
            if name not in _ANCHORS:
                raise _refuse(f"passes cannot run on '{name}'{nearest(name, _ANCHORS)}")
            at, depth = at + 1, depth + 1
            continue
        if name:
            end = _value_end(text, at, stop_when_closed=True) if text.startswith("{", at) else at
            passes.append(make_pass(name, text[at:end][1:-1], registry))
            at = _skip_space(text, end)
        elif text[:at].rstrip()[-1:] == "," or text[at : at + 1] not in ("", ")"):
            raise _unexpected(text, at, "a pass")
        while depth and text.startswith(")", at):
            at, depth = _skip_space(text, at + 1), depth - 1
        if at == len(text) and not depth:
            return passes
        if not text.startswith(",", at):
            raise _unexpected(text, at, "',' or ')'" if depth else "','")
        at += 1


def make_pass(name: str, options: str, registry: Registry) -> ModulePass:
    """The pass of that name, with options such as "partial=true check-indices"."""
    if name not in registry.names():
        raise _refuse(
            why_lacking(name) or f"unknown pass '{name}'{nearest(name, registry.names())}"
        )
    cls = registry.load(name)
    fields, ignored = options_of(cls), registry.ignored_options(name)
    values = {}
    for key, text in _split_options(options):
        if key in fields:
            values[fields[key].name] = _convert(text, _type_of(cls, fields[key]), name, key)
        elif key in ignored:
            only = ignored[key]
            if only == "" and text:
                raise _refuse(f"the pass '{name}' supports only an empty {key}=, not '{text}'")
            if only and _BOOLS.get((text or "true").lower()) != _BOOLS[only]:
                raise _refuse(f"the pass '{name}' supports only {key}={only}, not '{text}'")
        else:
            hint = nearest(key, fields) or f"; it takes {', '.join(fields) or 'none'}"
            raise _refuse(f"the pass '{name}' has no option '{key}'{hint}")
    for key, field in fields.items():
        if field.name not in values and not _has_default(field):
            raise _refuse(f"the pass '{name}' needs the option '{key}', as in --{name}='{key}=...'")
    return cls(**values)


def options_of(cls: type[ModulePass]) -> dict[str, dataclasses.Field[Any]]:
    """The fields of a pass, by their spelling on the command line."""
    return {f.name.replace("_", "-"): f for f in dataclasses.fields(cls) if f.init}


def _has_default(field: dataclasses.Field[Any]) -> bool:
    return any(each is not dataclasses.MISSING for each in (field.default, field.default_factory))


def _type_of(cls: type[ModulePass], field: dataclasses.Field[Any]) -> object:
    plain = {"bool": bool, "int": int, "str": str}
    return plain.get(str(field.type)) or typing.get_type_hints(cls)[field.name]


def _split_options(text: str) -> Iterator[tuple[str, str | None]]:
    at = _skip_space(text, 0)
    while at < len(text):
        key, at = _name(text, at)
        if not key:
            raise _unexpected(text, at, "the name of an option")
        value = None
        if text.startswith("=", at):
            end = _value_end(text, at + 1)
            value, at = text[at + 1 : end], _skip_space(text, end)
            if value[:1] + value[-1:] in ('""', "''", "{}"):
                value = value[1:-1]
        yield key.replace("_", "-"), value


def _value_end(text: str, at: int, stop_when_closed: bool = False) -> int:
    """Where a value ends: at a space outside all brackets and quotes that follows no separator."""
    closers: list[str] = []
    for index in range(at, len(text)):
        char = text[index]
        if closers and char == closers[-1]:
            closers.pop()
            if stop_when_closed and not closers:
                return index + 1
        elif closers and closers[-1] in "'\"":
            continue
        elif char in _CLOSERS:
            closers.append(_CLOSERS[char])
        elif char.isspace() and not closers and text[index - 1] not in ";,":
            return index
    if closers:
        raise _unexpected(text, len(text), f"a closing {closers[-1]}")
    return len(text)


def _convert(text: str | None, wanted: Any, name: str, key: str) -> object:
    choices = (wanted,)
    if typing.get_origin(wanted) in (typing.Union, types.UnionType):
        choices = typing.get_args(wanted)
    for choice in choices:
        try:
            return _convert_to(text, choice)
        except (KeyError, ValueError):
            continue
    expected = _EXPECTED.get(choices[0], "a value")
    if typing.get_origin(wanted) is typing.Literal:
        expected = " or ".join(typing.get_args(wanted))
    found = "" if text is None else f", not '{text}'"
    raise _refuse(f"the option '{key}' of '{name}' takes {expected}{found}")


def _convert_to(text: str | None, wanted: Any) -> object:
    if wanted is bool:
        return text is None or _BOOLS[text.lower()]
    if text is not None and wanted in (int, float, str):
        return wanted(text)
    if typing.get_origin(wanted) is typing.Literal and text in typing.get_args(wanted):
        return text
    if text is not None and typing.get_origin(wanted) is tuple:
        item = typing.get_args(wanted)[0]
        return tuple(_convert_to(part.strip(), item) for part in text.split(",") if part)
    raise ValueError(text)


def _name(text: str, at: int) -> tuple[str, int]:
    match = _NAME.match(text, at)
    assert match
    return match[1], match.end()


def _skip_space(text: str, at: int) -> int:
    match = _SPACE.match(text, at)
    assert match
    return match.end()


def _unexpected(text: str, at: int, expected: str) -> DiagnosticError:
    place = f"at character {at + 1}" if at < len(text) else "at the end"
    return _refuse(f"expected {expected} {place} of {text!r}")


def _refuse(message: str) -> DiagnosticError:
    return DiagnosticError(Diagnostic("error", message))
