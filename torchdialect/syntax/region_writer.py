"""Regions, blocks and their arguments as MLIR prints them."""

from __future__ import annotations

from abc import abstractmethod

from xdsl.ir import Block, BlockArgument, Operation, Region, SSAValue
from xdsl.traits import IsTerminator

from torchdialect.ir.assembly.op_writer import OpWriter
from torchdialect.ir.raw import blocks_in, ops_in
from torchdialect.syntax.location_aliases import LocationAliases
from torchdialect.syntax.names import Names


class _Values(dict[SSAValue, str]):
    def __missing__(self, value: SSAValue) -> str:
        return "<<UNKNOWN SSA VALUE>>"


class RegionWriter(OpWriter):
    """Knows the name and the location of every value and block in `root`."""

    def __init__(
        self, root: Operation, generic: bool, debuginfo: bool, elide_elements: int | None
    ) -> None:
        names = Names(root, generic)
        super().__init__(_Values(names.values).__getitem__, elide_elements)
        self._blocks = names.blocks
        self._generic = generic
        self._locations = LocationAliases(root, self.attr, generic) if debuginfo else None

    @abstractmethod
    def line(self, op: Operation) -> str:
        """The whole of one op, indented."""

    def block_name(self, block: Block) -> str:
        return self._blocks.get(block, "^INVALIDBLOCK")

    def location(self, holder: Operation | BlockArgument) -> str:
        return self._locations.after(holder) if self._locations else ""

    def argument(self, argument: BlockArgument) -> str:
        return f"{self.name(argument)}: {self.attr(argument.type)}{self.location(argument)}"

    def region(self, region: Region, arguments: bool = True, terminators: bool = True) -> str:
        outer, lines = self.indent, ["{"]
        for block in blocks_in(region):
            ops, is_entry = ops_in(block), len(lines) == 1
            if not is_entry or (arguments and block.args) or (self._generic and not ops):
                lines.append(outer + self._block_header(block, is_entry))
            elif is_entry and not ops and block.next_block:
                lines.append(f"{outer}^bb0:")
            if not terminators and ops and ops[-1].has_trait(IsTerminator):
                ops.pop()
            self.indent = f"{outer}  "
            lines += map(self.line, ops)
            self.indent = outer
        lines.append(f"{outer}}}")
        return "\n".join(lines)

    def _block_header(self, block: Block, is_entry: bool) -> str:
        arguments = f"({', '.join(map(self.argument, block.args))})" if block.args else ""
        header = f"{self.block_name(block)}{arguments}:"
        if block.first_use is None and is_entry:
            return header
        sources = sorted(map(self.block_name, block.predecessors()), key=lambda n: (len(n), n))
        if not sources:
            return f"{header}  // no predecessors"
        count = "pred" if len(sources) == 1 else f"{len(sources)} preds"
        return f"{header}  // {count}: {', '.join(sources)}"
