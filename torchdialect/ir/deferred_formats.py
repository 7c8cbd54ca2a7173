"""Importing xDSL's dialects without compiling their assembly formats, which we seldom use."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property

from xdsl.irdl import OpDef
from xdsl.irdl.declarative_assembly_format import FormatProgram

_compile: Callable[[str, OpDef], FormatProgram] = FormatProgram.from_str


class _DeferredFormat:
    def __init__(self, text: str, definition: OpDef) -> None:
        self._source = text, definition

    @cached_property
    def _program(self) -> FormatProgram:
        return _compile(*self._source)

    def __getattr__(self, name: str) -> object:
        return getattr(self._program, name)


@contextmanager
def deferred_formats() -> Iterator[None]:
    FormatProgram.from_str = _DeferredFormat  # type: ignore[assignment]
    try:
        yield
    finally:
        FormatProgram.from_str = staticmethod(_compile)  # type: ignore[assignment]
