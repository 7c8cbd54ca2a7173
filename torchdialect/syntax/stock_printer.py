"""Between our writer and xDSL's printer, so that each can print the other's ops."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from io import StringIO
from typing import TYPE_CHECKING, Any

from xdsl.dialects.builtin import DenseIntOrFPElementsAttr
from xdsl.ir import Attribute, Block, BlockArgument, Operation, Region, SSAValue
from xdsl.printer import Printer

from torchdialect.ir.blob import Blob, digits_of
from torchdialect.syntax.attribute_writer import AttributeWriter
from torchdialect.syntax.functions import short_name

if TYPE_CHECKING:
    from torchdialect.syntax.writer import Writer


def stock_text(op: Operation, writer: Writer) -> str:
    """An op of another dialect in its own syntax, with our names and attributes."""
    stream = StringIO()
    op.print(_PrinterOverWriter(writer, stream))
    return short_name(op) + stream.getvalue()


class _PrinterOverWriter(Printer):
    def __init__(self, writer: Writer, stream: StringIO) -> None:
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


class StockWriter(AttributeWriter):
    """What the syntax of a torch op asks of a `Writer`, answered by xDSL's printer."""

    def __init__(self, printer: Printer) -> None:
        super().__init__()
        self._printer = printer
        self.indent = " " * printer._indent * printer.indent_num_spaces

    def _captured(self, print: Callable[..., object], *args: Any, **kwargs: Any) -> str:
        printer, captured = self._printer, StringIO()
        stream, printer.stream = printer.stream, captured
        try:
            print(*args, **kwargs)
        finally:
            printer.stream = stream
        return captured.getvalue()

    def name(self, value: SSAValue) -> str:
        return self._captured(self._printer.print_ssa_value, value)

    def names(self, values: Iterable[SSAValue]) -> str:
        return ", ".join(map(self.name, values))

    def attr(self, attribute: Attribute) -> str:
        if isinstance(attribute, DenseIntOrFPElementsAttr):
            return super().attr(attribute)  # xDSL would print [0.0, -0.0] as a splat.
        return self._captured(self._printer.print_attribute, attribute)

    def blob(self, data: Blob | bytes) -> str:
        return f'"0x{"".join(digits_of(data))}"'

    def region(self, region: Region, terminators: bool = True) -> str:
        return self._captured(
            self._printer.print_region, region, print_block_terminators=terminators
        )
