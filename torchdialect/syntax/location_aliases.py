"""The `#loc` aliases of a printed module, numbered as MLIR numbers them."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from xdsl.dialects.builtin import UNKNOWN_LOC
from xdsl.ir import Attribute, BlockArgument, Operation

from torchdialect.ir.assembly.limits import MAX_NESTING
from torchdialect.ir.assembly.locations import (
    LocationTable,
    children_of,
    file_location,
    inline_location,
    location_text,
)
from torchdialect.ir.raw import ops_in

_LONGEST_INLINE = 1 << 14
_UNPRINTED = ("torch.nn_module_terminator", "torch.class_type_terminator")


class LocationAliases:
    """The `#loc` names for everything in one op."""

    def __init__(
        self, root: Operation, attribute_text: Callable[[Attribute], str], generic: bool
    ) -> None:
        self._attribute_text = attribute_text
        self._table = LocationTable(attribute_text)
        self._of: dict[Operation | BlockArgument, Attribute] = {}
        self._early: dict[int, bool] = {}
        for holder in _holders(root):
            if not generic and getattr(holder, "name", None) in _UNPRINTED:
                continue
            self._of[holder] = location = _location_of(holder)
            self._visit(location, isinstance(holder, BlockArgument))
        self._order = sorted(self._early, key=self._table.depths.__getitem__)
        self._names = {key: f"#loc{number or ''}" for number, key in enumerate(self._order)}

    def inline(self) -> None:
        """Spell locations out in place, unless aliases are what keeps one of them short."""
        table = self._table
        if all(
            table.depths[key] < MAX_NESTING // 2 and table.lengths[key] < _LONGEST_INLINE
            for key in self._order
        ):
            for key in self._order:
                self._names[key] = inline_location(table.distinct[key], self._attribute_text)
            self._order = []

    def _visit(self, root: Attribute, early: bool) -> None:
        """Block arguments cannot name an alias that is defined later, so theirs come first."""
        pending = [root]
        while pending:
            location = pending.pop()
            key = self._table.key(location)
            if key not in self._early or (early and not self._early[key]):
                self._early[key] = early
                pending += reversed(children_of(location))

    def after(self, holder: Operation | BlockArgument) -> str:
        location = self._of[holder]
        if isinstance(holder, BlockArgument):
            return f" {self._spelled(location)}"
        return f" loc({self._names[self._table.key(location)]})"

    def definitions(self, early: bool) -> list[tuple[int, str]]:
        """The depth and the line of each alias that stands before, or after, the module."""
        table = self._table
        return [
            (table.depths[key], f"{self._names[key]} = {self._spelled(table.distinct[key])}\n")
            for key in self._order
            if self._early[key] == early
        ]

    def _spelled(self, location: Attribute) -> str:
        inner = [self._names[self._table.key(each)] for each in children_of(location)]
        return f"loc({location_text(location, inner, self._attribute_text)})"


def _holders(op: Operation) -> Iterator[Operation | BlockArgument]:
    yield op
    for region in op.regions:
        for block in region.blocks:
            yield from block.args
            for each in ops_in(block):
                yield from _holders(each)


def _location_of(holder: Operation | BlockArgument) -> Attribute:
    """The location that the text gave, or else the place in the input, as in MLIR."""
    origin = getattr(holder, "origin", None)
    if holder.location is not UNKNOWN_LOC or origin is None:
        return holder.location
    source, offset = origin
    if offset is None:
        return file_location(source.name, 0, 0)
    return file_location(source.name, *source.line_and_column(offset))
