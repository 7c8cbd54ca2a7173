"""Locations as MLIR reads and writes them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from xdsl.dialects.builtin import (
    ArrayAttr,
    CallSiteLoc,
    FileLineColLoc,
    FusedLoc,
    IntAttr,
    NameLoc,
    NoneAttr,
    StringAttr,
    UnknownLoc,
)
from xdsl.ir import Attribute

from torchdialect.ir.raw import unchecked
from torchdialect.ir.strings import quote
from torchdialect.syntax.tokens import is_at, one_of

if TYPE_CHECKING:
    from torchdialect.syntax.attribute_reader import AttributeReader

_NOTHING = NoneAttr()
# Not `UNKNOWN_LOC` itself, which marks an op whose location is its place in the input.
_UNKNOWN = UnknownLoc()


def parse_location(parser: AttributeReader) -> Any:
    """What stands between `loc(` and `)`."""
    if (aliased := parser.parse_optional_location_alias()) is not None:
        return aliased
    with parser.nested():
        if (name := parser.parse_optional_str_literal()) is not None:
            return _named(parser, name)
        word = one_of(parser, "unknown", "callsite", "fused")
        if word == "callsite":
            with parser.in_parens():
                callee = parse_location(parser)
                parser.parse_keyword("at")
                return unchecked(CallSiteLoc, callee=callee, caller=parse_location(parser))
        if word is None:
            parser.raise_error("expected a location")
        return _fused(parser) if word == "fused" else _UNKNOWN


def _named(parser: AttributeReader, name: str) -> Attribute:
    if not parser.parse_optional_punctuation(":"):
        inner = _NOTHING
        if is_at(parser, "("):
            with parser.in_parens():
                inner = parse_location(parser)
        inner = _NOTHING if inner is _UNKNOWN else inner
        return unchecked(NameLoc, desc=unchecked(StringAttr, data=name), location=inner)
    line = parser.parse_integer(False, False)
    if not parser.parse_optional_punctuation(":"):
        return file_location(name, line, 0)
    column, end = parser.parse_integer(False, False), ""
    if parser.parse_optional_keyword("to"):
        last_line = parser.parse_optional_integer(False, False)
        parser.parse_punctuation(":")
        last_column = parser.parse_integer(False, False)
        if last_line not in (None, line):
            end = f" to {last_line}:{last_column}"
        elif last_column != column:
            end = f" to :{last_column}"
    return file_location(name, line, column, end)


def file_location(name: str, line: int, column: int, end: str = "") -> Attribute:
    """xDSL has no location for a range, so the text of its end rides along."""
    return unchecked(
        FileLineColLoc,
        filename=unchecked(StringAttr, data=name),
        line=unchecked(IntAttr, data=line),
        column=unchecked(IntAttr, data=column),
        end=end,
    )


def _fused(parser: AttributeReader) -> Attribute:
    metadata: Attribute = _NOTHING
    if is_at(parser, "<"):
        with parser.in_angle_brackets():
            metadata = parser.parse_attribute()
    given = parser.parse_comma_separated_list(
        parser.Delimiter.SQUARE, lambda: parse_location(parser)
    )
    parts = {}
    for each in given:
        merges = isinstance(each, FusedLoc) and each.metadata == metadata
        for part in children_of(each) if merges else [each]:
            if part is not _UNKNOWN:
                parts[parser.locations.key(part)] = part
    if metadata is _NOTHING and len(parts) < 2:
        return next(iter(parts.values()), _UNKNOWN)
    locations = unchecked(ArrayAttr, data=tuple(parts.values()) or (_UNKNOWN,))
    return unchecked(FusedLoc, locations=locations, metadata=metadata)


def children_of(location: Any) -> list[Attribute]:
    if isinstance(location, NameLoc):
        return [] if isinstance(location.location, NoneAttr | UnknownLoc) else [location.location]
    if isinstance(location, CallSiteLoc):
        return [location.callee, location.caller]
    fused: Any = location.locations if isinstance(location, FusedLoc) else ()
    return list(fused)


def location_text(location: Any, inner: list[str], attribute_text: Callable[[Any], str]) -> str:
    """What stands between `loc(` and `)`, given the text of the locations inside it."""
    if isinstance(location, FileLineColLoc):
        place = f"{location.line.data}:{location.column.data}{getattr(location, 'end', '')}"
        return f"{quote(location.filename.data)}:{place}"
    if isinstance(location, NameLoc):
        return quote(location.desc.data) + "".join(f"({each})" for each in inner)
    if isinstance(location, CallSiteLoc):
        return f"callsite({' at '.join(inner)})"
    if isinstance(location, FusedLoc):
        has_metadata = not isinstance(location.metadata, NoneAttr)
        metadata = f"<{attribute_text(location.metadata)}>" if has_metadata else ""
        return f"fused{metadata}[{', '.join(inner)}]"
    return "unknown"


class LocationTable:
    """Gives equal locations one number."""

    def __init__(self, attribute_text: Callable[[Any], str] = str) -> None:
        self._attribute_text = attribute_text
        self._keys: dict[int, tuple[Any, int]] = {}
        self._by_text: dict[str, int] = {}
        self.distinct: list[Any] = []
        self.depths: list[int] = []
        self.lengths: list[int] = []
        """Of the text of each, with no aliases."""

    def key(self, root: Any) -> int:
        """A number that only equal locations share. Aliases let them nest without limit."""
        pending = [root]
        while id(root) not in self._keys:
            location = pending[-1]
            children = children_of(location)
            if unseen := [each for each in children if id(each) not in self._keys]:
                pending += unseen
                continue
            inner = [self._keys[id(each)][1] for each in children]
            text = location_text(location, list(map(str, inner)), self._attribute_text)
            key = self._by_text.setdefault(text, len(self.distinct))
            if key == len(self.distinct):
                self.distinct.append(location)
                self.depths.append(max((self.depths[each] + 1 for each in inner), default=0))
                self.lengths.append(len(text) + sum(self.lengths[each] for each in inner))
            self._keys[id(pending.pop())] = location, key
        return self._keys[id(root)][1]


def inline_location(location: Any, attribute_text: Callable[[Any], str]) -> str:
    """A location that is an attribute's value, spelled out with no aliases."""
    inner = [inline_location(each, attribute_text) for each in children_of(location)]
    return location_text(location, inner, attribute_text)
