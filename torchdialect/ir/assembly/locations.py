"""Locations as MLIR writes them."""

from __future__ import annotations

from collections.abc import Callable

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


def file_location(name: str, line: int, column: int, end: str = "") -> Attribute:
    """xDSL has no location for a range, so the text of its end rides along."""
    return unchecked(
        FileLineColLoc,
        filename=unchecked(StringAttr, data=name),
        line=unchecked(IntAttr, data=line),
        column=unchecked(IntAttr, data=column),
        end=end,
    )


def children_of(location: Attribute) -> list[Attribute]:
    if isinstance(location, NameLoc):
        return [] if isinstance(location.location, NoneAttr | UnknownLoc) else [location.location]
    if isinstance(location, CallSiteLoc):
        return [location.callee, location.caller]
    if isinstance(location, FusedLoc) and isinstance(location.locations, ArrayAttr):
        return list(location.locations)
    return []


def location_text(
    location: Attribute, inner: list[str], attribute_text: Callable[[Attribute], str]
) -> str:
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

    def __init__(self, attribute_text: Callable[[Attribute], str] = str) -> None:
        self._attribute_text = attribute_text
        self._keys: dict[int, tuple[Attribute, int]] = {}
        self._by_text: dict[str, int] = {}
        self.distinct: list[Attribute] = []
        self.depths: list[int] = []
        self.lengths: list[int] = []
        """Of the text of each, with no aliases."""

    def key(self, root: Attribute) -> int:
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


def inline_location(location: Attribute, attribute_text: Callable[[Attribute], str]) -> str:
    """A location that is an attribute's value, spelled out with no aliases."""
    inner = [inline_location(each, attribute_text) for each in children_of(location)]
    return location_text(location, inner, attribute_text)
