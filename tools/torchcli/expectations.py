"""`--verify-diagnostics`: compares diagnostics with the `expected-*` comments of the input."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from torchdialect.diagnostics import Diagnostic, Position

_COMMENT = re.compile(
    r"expected-(?P<severity>error|warning|note|remark)(?P<regex>-re)? *"
    r"(?:@(?P<where>[+-]\d{1,9}|above|below|unknown))? *\{\{(?P<text>.*)\}\}"
)


class _Expectation(NamedTuple):
    severity: str
    line: int | None
    text: str
    is_regex: bool
    written_at: Position

    def is_met_by(self, diagnostic: Diagnostic) -> bool:
        line = diagnostic.position.line if diagnostic.position else None
        if (diagnostic.severity, line) != (self.severity, self.line):
            return False
        if not self.is_regex:
            return self.text in diagnostic.message
        # Only what stands in a further pair of double braces is a regular expression.
        parts = re.split(r"\{\{(.*?)\}\}", self.text)
        pattern = "".join(f"(?:{p})" if i % 2 else re.escape(p) for i, p in enumerate(parts))
        try:
            return re.search(pattern, diagnostic.message) is not None
        except re.error:
            return False


def mismatches(
    text: str, name: str, first_line: int, diagnostics: Sequence[Diagnostic], only_expected: bool
) -> list[Diagnostic]:
    """An error for each diagnostic that was not expected, and for each that did not come.

    A note need not be expected, unlike in MLIR: ours has notes where torch-mlir has none.
    """
    expectations = list(_expectations(text, name, first_line))
    produced = [each for diagnostic in diagnostics for each in (diagnostic, *diagnostic.notes)]
    unexpected = [
        Diagnostic("error", f"unexpected {each.severity}: {each.message}", each.position)
        for each in produced
        if not only_expected
        and each.severity != "note"
        and not any(expectation.is_met_by(each) for expectation in expectations)
    ]
    missing = [
        Diagnostic("error", f'expected {e.severity} "{e.text}" was not produced', e.written_at)
        for e in expectations
        if not any(e.is_met_by(each) for each in produced)
    ]
    return unexpected + missing


def _expectations(text: str, name: str, first_line: int) -> Iterator[_Expectation]:
    lines = text.split("\n")
    found = {i: match for i, line in enumerate(lines) if (match := _COMMENT.search(line))}
    for index, match in found.items():
        where, target = match["where"], index
        if where in ("above", "below"):
            while target in found:
                target += 1 if where == "below" else -1
        elif where and where != "unknown":
            target += int(where)
        yield _Expectation(
            match["severity"],
            None if where == "unknown" else first_line + target,
            match["text"],
            bool(match["regex"]),
            Position(name, first_line + index, match.start() + 1, lines[index]),
        )
