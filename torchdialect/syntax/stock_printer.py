"""Ops that only xDSL can print, with our names and attributes."""

from __future__ import annotations

from collections.abc import Mapping
from io import StringIO

from xdsl.ir import Attribute, Block, BlockArgument, Operation, Region, SSAValue
from xdsl.printer import Printer

from torchdialect.syntax.functions import short_name
from torchdialect.syntax.region_writer import RegionWriter


def stock_text(op: Operation, writer: RegionWriter) -> str:
    """An op of another dialect in its own syntax, with our names and attributes."""
    stream = StringIO()
    op.print(_PrinterOverWriter(writer, stream))
    return short_name(op) + stream.getvalue()


class _PrinterOverWriter(Printer):
    def __init__(self, writer: RegionWriter, stream: StringIO) -> None:
        super().__init__(stream)
        self._writer = writer
        self._indent = len(writer.indent) // self.indent_num_spaces

    def print_ssa_value(self, value: SSAValue) -> str:
        self._write(name := self._writer.name(value))
        return name[1:]

    def print_block_name(self, block: Block) -> str:
        self._write(name := self._writer.block_name(block))
        return name[1:]

    def print_block_argument(self, arg: BlockArgument, print_type: bool = True) -> None:
        self._write(self._writer.argument(arg) if print_type else self._writer.name(arg))

    def print_attribute(self, attribute: Attribute) -> None:
        self._write(self._writer.attr(attribute))

    def print_attr_dict(self, attr_dict: Mapping[str, Attribute]) -> None:
        self._write(self._writer.attr_dict(attr_dict)[1:] or "{}")

    def print_region(
        self,
        region: Region,
        print_entry_block_args: bool = True,
        print_empty_block: bool = True,
        print_block_terminators: bool = True,
    ) -> None:
        self._write(self._writer.region(region, print_entry_block_args, print_block_terminators))
