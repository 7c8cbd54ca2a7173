"""Locations as MLIR reads them."""

from __future__ import annotations

from abc import ABC, abstractmethod

from xdsl.dialects.builtin import (
    ArrayAttr,
    CallSiteLoc,
    FusedLoc,
    NameLoc,
    NoneAttr,
    StringAttr,
    UnknownLoc,
)
from xdsl.ir import Attribute
from xdsl.parser import Parser

from torchdialect.ir.assembly.locations import LocationTable, children_of, file_location
from torchdialect.ir.assembly.tokens import is_at, nested, one_of
from torchdialect.ir.raw import unchecked

_NOTHING = NoneAttr()
# Not `UNKNOWN_LOC` itself, which marks an op whose location is its place in the input.
_UNKNOWN = UnknownLoc()


class LocationReader(Parser, ABC):
    """A parser that knows the locations of its file."""

    locations: LocationTable

    @abstractmethod
    def parse_optional_location_alias(self) -> Attribute | None: ...


def parse_location(parser: LocationReader) -> Attribute:
    """What stands between `loc(` and `)`."""
    if (aliased := parser.parse_optional_location_alias()) is not None:
        return aliased
    with nested(parser):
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


def _named(parser: LocationReader, name: str) -> Attribute:
    if not parser.parse_optional_punctuation(":"):
        inner: Attribute = _NOTHING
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


def _fused(parser: LocationReader) -> Attribute:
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
