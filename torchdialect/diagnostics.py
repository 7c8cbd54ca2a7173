"""Errors, warnings and notes, as objects that know where in the input they belong."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from xdsl.dialects.builtin import ArrayAttr, CallSiteLoc, FileLineColLoc, FusedLoc, NameLoc
from xdsl.ir import Attribute, Block, Operation, SSAValue

if TYPE_CHECKING:
    from xdsl.context import Context

Severity: TypeAlias = Literal["error", "warning", "note", "remark"]

_COLORS = {"error": "1;31", "warning": "1;35", "note": "1;36", "remark": "1;34"}
_MAX_EXCERPT = 400


class Position(NamedTuple):
    """A place in a file. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    text: str | None = None
    """The line itself, if we have it."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Source:
    """An input text. Ops keep offsets into it; lines are counted only for a diagnostic."""

    def __init__(self, text: str, name: str, first_line: int = 1) -> None:
        self.text = text
        self.name = name
        self.first_line = first_line
        self._line_starts: list[int] | None = None

    def position(self, offset: int) -> Position:
        line, column = self.line_and_column(offset)
        end = self.text.find("\n", offset)
        text = self.text[offset - column + 1 : end if end >= 0 else None]
        return Position(self.name, line, column, text.removesuffix("\r"))

    def line_and_column(self, offset: int) -> tuple[int, int]:
        if self._line_starts is None:
            self._line_starts = list(self._find_line_starts())
        index = bisect_right(self._line_starts, offset) - 1
        return self.first_line + index, offset - self._line_starts[index] + 1

    def _find_line_starts(self) -> Iterator[int]:
        yield (start := 0)
        while start := self.text.find("\n", start) + 1:
            yield start


class Diagnostic(NamedTuple):
    """One message to the user, with the notes that explain it."""

    severity: Severity
    message: str
    position: Position | None = None
    notes: tuple[Diagnostic, ...] = ()

    def render(self, color: bool = False) -> str:
        """`file:line:col: severity: message`, the source line, a caret, and then the notes."""

        def paint(text: str, code: str) -> str:
            return f"\x1b[{code}m{text}\x1b[0m" if color else text

        place = paint(printable(f"{self.position}: "), "1") if self.position else ""
        label = paint(f"{self.severity}:", _COLORS[self.severity])
        lines = [f"{place}{label} {printable(self.message)}"]
        if self.position and self.position.text:
            excerpt, indent = _excerpt(self.position.text, self.position.column - 1)
            lines += [excerpt, indent + paint("^", "1;32")]
        return "\n".join([*lines, *(note.render(color) for note in self.notes)])

    def __str__(self) -> str:
        return self.render()


class DiagnosticError(Exception):
    """Reading, a pass or a run failed. `diagnostics` says where and why."""

    def __init__(self, *diagnostics: Diagnostic | Iterable[Diagnostic]) -> None:
        self.diagnostics: list[Diagnostic] = [
            each
            for given in diagnostics
            for each in ([given] if isinstance(given, Diagnostic) else given)
        ]
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(diagnostic.render() for diagnostic in self.diagnostics)


Subject: TypeAlias = Operation | SSAValue | Position | None


def error(at: Subject, message: str, notes: Iterable[Diagnostic] = ()) -> Diagnostic:
    return Diagnostic("error", message, position_of(at), (*notes, *_model_notes(at)))


def warning(at: Subject, message: str, notes: Iterable[Diagnostic] = ()) -> Diagnostic:
    return Diagnostic("warning", message, position_of(at), (*notes, *_model_notes(at)))


def note(at: Subject, message: str) -> Diagnostic:
    return Diagnostic("note", message, position_of(at))


def report(ctx: Context, diagnostic: Diagnostic) -> None:
    """Append to `ctx.diagnostics`, once. A plain xDSL context gains that list."""
    state = vars(ctx)
    reported = state.setdefault("diagnostics", [])
    seen = state.setdefault("_seen_diagnostics", set())
    # The caller may have emptied the list, so the set only spares most searches of it.
    if diagnostic not in seen or diagnostic not in reported:
        seen.add(diagnostic)
        reported.append(diagnostic)


def count(ctx: Context, what: str, n: int = 1) -> None:
    """Add to `ctx.statistics`, if the context keeps them."""
    if n and (statistics := getattr(ctx, "statistics", None)) is not None:
        statistics[what] += n


def position_of(at: Subject) -> Position | None:
    """Where an op or value stood in the input, or failing that, what encloses it."""
    if at is None or isinstance(at, Position):
        return at
    node: Operation | SSAValue | None = at
    while node is not None:
        if origin := getattr(node, "origin", None):
            source, offset = origin
            return source.position(offset or 0)
        if found := next(_file_positions(getattr(node, "location", None)), None):
            return found
        owner = node if isinstance(node, Operation) else node.owner
        node = owner.parent_op() if isinstance(owner, Block) or owner is node else owner
    return None


def nearest(name: str, known: Iterable[str]) -> str:
    """`; did you mean 'x'?` for the known name most like this one, or nothing."""
    from difflib import get_close_matches

    matches = get_close_matches(name[:200], list(known), n=1, cutoff=0.7)
    return f"; did you mean '{matches[0]}'?" if matches else ""


def _model_notes(at: Subject) -> list[Diagnostic]:
    """A note at the line of the model's source that the op's `loc(...)` names."""
    op = at.owner if isinstance(at, SSAValue) else at
    if not isinstance(op, Operation):
        return []
    found = next(_file_positions(op.location), None)
    if found is None or found == position_of(at):
        return []
    return [note(found, "the op comes from here")]


def _file_positions(location: Attribute | None) -> Iterator[Position]:
    pending, seen = [location], set()
    while pending:
        location = pending.pop()
        if id(location) in seen:
            continue
        seen.add(id(location))
        if isinstance(location, FileLineColLoc):
            yield Position(location.filename.data, location.line.data, location.column.data)
        elif isinstance(location, NameLoc):
            pending.append(location.location)
        elif isinstance(location, CallSiteLoc):
            pending += [location.caller, location.callee]
        elif isinstance(location, FusedLoc) and isinstance(location.locations, ArrayAttr):
            pending += reversed(location.locations.data)


def _excerpt(line: str, at: int) -> tuple[str, str]:
    """The part of a line around an index, and the blanks that put a caret under it."""
    start = 0 if at < _MAX_EXCERPT else at - _MAX_EXCERPT // 2
    end = start + 2 * _MAX_EXCERPT
    before = printable("..." * bool(start) + line[start:at])
    after = printable(line[at:end]) + "..." * (end < len(line))
    return before + after, "".join(c if c == "\t" else " " for c in before)


def printable(text: str) -> str:
    """Text from the input must not begin a line, move the cursor or recolour a terminal."""
    return "".join(c if c.isprintable() or c == "\t" else ascii(c)[1:-1] for c in text)
