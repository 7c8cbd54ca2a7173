"""Command lines as LLVM's tools read them: one dash or two, `--flag=value` or `--flag value`.

argparse cannot do that for flags that a plugin adds later, and it is slow to import.
"""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_SHORT_NAMES = {"h": "help", "p": "pass-pipeline"}
_MAX_FLAG_FILES = 100


class UsageError(Exception):
    """A mistake in the command line, or a file that cannot be read or written."""


class Flag(NamedTuple):
    name: str
    help: str
    value: str = ""  # What the help calls the value: "" for a switch, "[x]" if it is optional.

    def spelling(self) -> str:
        if len(self.name) == 1:
            return f"-{self.name} {self.value}".rstrip()
        if self.value.startswith("["):
            return f"--{self.name}[={self.value[1:]}"
        return f"--{self.name}={self.value}" if self.value else f"--{self.name}"


class Arguments:
    """A command line that has been read."""

    def __init__(self) -> None:
        self.files: list[str] = []
        self.given: list[tuple[str, str]] = []  # Names and values in order, unknown flags too.

    def all(self, name: str) -> list[str]:
        return [value for flag, value in self.given if flag == name]

    def last(self, name: str) -> str | None:
        values = self.all(name)
        return values[-1] if values else None

    def on(self, name: str) -> bool:
        return self.last(name) == "true"

    def number(self, name: str) -> int | None:
        text = self.last(name)
        if text is not None and not (text.isascii() and text.isdigit() and len(text) < 20):
            raise UsageError(f"--{name} takes a number that is not negative, not '{text}'")
        return None if text is None else int(text)

    def input(self) -> str:
        """The one input file, or "-" for standard input."""
        if len(self.files) > 1:
            raise UsageError(f"expected one input file, but got {', '.join(self.files)}")
        return self.files[0] if self.files else "-"

    def refuse_unknown(self, names: Iterable[str]) -> None:
        from torchdialect.diagnostics import nearest

        known = [f"--{name}" for name in names]
        for name, _ in self.given:
            if f"--{name}" not in known:
                hint = nearest(f"--{name}", known) or "; see --help"
                raise UsageError(f"unknown flag '--{name}'{hint}")


def parse_flags(argv: Sequence[str], flags: Iterable[Flag], open_ended: bool = False) -> Arguments:
    """Reads `argv`. With `open_ended`, unknown flags are kept for the caller to judge."""
    by_name = {flag.name: flag for flag in flags}
    arguments = Arguments()
    words, files_read = deque(argv), 0
    while words:
        word = words.popleft()
        if word == "--":
            arguments.files.extend(words)
            break
        if word.startswith("@") and not os.path.exists(word):
            if (files_read := files_read + 1) > _MAX_FLAG_FILES:
                raise UsageError(f"{word} is past the limit of {_MAX_FLAG_FILES} files of flags")
            words.extendleft(reversed(_words_in(word[1:])))
        elif word == "-" or not word.startswith("-"):
            arguments.files.append(word)
        else:
            name, equals, value = word[2 if word.startswith("--") else 1 :].partition("=")
            name = _SHORT_NAMES.get(name, name)
            flag = by_name.get(name)
            if flag and not flag.value:
                value = _switch(name, value) if equals else "true"
            elif flag and not equals and not flag.value.startswith("["):
                if not words:
                    raise UsageError(f"{word} needs a value: {flag.spelling()}")
                value = words.popleft()
            if flag and "|" in flag.value and (value or not flag.value.startswith("[")):
                _check_choice(flag, value)
            arguments.given.append((name, value))
    if not open_ended:
        arguments.refuse_unknown(by_name)
    return arguments


def _words_in(path: str) -> list[str]:
    """The arguments in a file, split and unquoted as a shell would."""
    import shlex

    try:
        with open(path, encoding="utf-8-sig", errors="surrogateescape") as file:
            return shlex.split(file.read())
    except (OSError, ValueError) as failure:
        cause = failure.strerror if isinstance(failure, OSError) else str(failure).lower()
        raise UsageError(f"cannot read flags from '{path}': {cause}") from None


def _check_choice(flag: Flag, value: str) -> None:
    choices = flag.value.strip("[]").split("|")
    if value not in choices:
        raise UsageError(f"--{flag.name} takes {' or '.join(map(repr, choices))}, not '{value}'")


def _switch(name: str, value: str) -> str:
    if value.lower() not in ("true", "false", "1", "0"):
        raise UsageError(f"--{name} takes true or false, not '{value}'")
    return "true" if value.lower() in ("true", "1") else "false"


def describe(title: str, flags: Iterable[Flag]) -> str:
    """A section of `--help`."""
    import textwrap

    indent = " " * 6
    wrapper = textwrap.TextWrapper(96, indent, indent, break_on_hyphens=False)
    lines = [f"{title}:"]
    for flag in flags:
        lines.append(f"  {flag.spelling()}")
        for paragraph in flag.help.split("\n"):
            lines += wrapper.wrap(paragraph)
    return "\n".join(lines) + "\n"


COMMON_FLAGS = (
    Flag("load-plugin", "Load the `plugin` of a Python file or module. May repeat.", "FILE"),
    Flag("color", "Colour the diagnostics. The default is to do so on a terminal only."),
    Flag("mlir-print-stacktrace-on-diagnostic", "Show the Python traceback of an error."),
    Flag("version", "Print the version."),
    Flag("help", "Print this text."),
)
