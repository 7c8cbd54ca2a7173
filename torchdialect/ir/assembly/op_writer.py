"""What the syntax of an op needs in order to be written."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from io import StringIO
from typing import Any

from xdsl.dialects.builtin import DenseIntOrFPElementsAttr
from xdsl.ir import Attribute, Region, SSAValue
from xdsl.printer import Printer

from torchdialect.ir.assembly.attribute_writer import AttributeWriter
from torchdialect.ir.blob import Blob, digits_of
from torchdialect.ir.raw import indent_level


class OpWriter(AttributeWriter, ABC):
    """Gives the text of an op's attributes, values and regions."""

    def __init__(self, name: Callable[[SSAValue], str], elide_elements: int | None = None) -> None:
        super().__init__(elide_elements)
        self.name = name
        self.indent = ""

    def names(self, values: Iterable[SSAValue]) -> str:
        return ", ".join(map(self.name, values))

    @abstractmethod
    def region(self, region: Region, arguments: bool = True, terminators: bool = True) -> str:
        """`arguments` and `terminators` are false if the op's own syntax stands for them."""


class StockWriter(OpWriter):
    """What the syntax of a torch op asks of a writer, answered by xDSL's printer."""

    def __init__(self, printer: Printer) -> None:
        super().__init__(lambda value: self._captured(printer.print_ssa_value, value))
        self._printer = printer
        self.indent = " " * indent_level(printer) * printer.indent_num_spaces

    def _captured(self, print: Callable[..., object], *args: Any, **kwargs: Any) -> str:
        printer, captured = self._printer, StringIO()
        stream, printer.stream = printer.stream, captured
        try:
            print(*args, **kwargs)
        finally:
            printer.stream = stream
        return captured.getvalue()

    def attr(self, attribute: Attribute) -> str:
        if isinstance(attribute, DenseIntOrFPElementsAttr):
            return super().attr(attribute)  # xDSL would print [0.0, -0.0] as a splat.
        return self._captured(self._printer.print_attribute, attribute)

    def blob(self, data: Blob | bytes) -> str:
        return f'"0x{"".join(digits_of(data))}"'

    def region(self, region: Region, arguments: bool = True, terminators: bool = True) -> str:
        return self._captured(
            self._printer.print_region, region, arguments, print_block_terminators=terminators
        )
