"""The ops of `ml_program` for a mutable global. xDSL has no load or store."""

from __future__ import annotations

from typing import Self

from xdsl.dialects.builtin import StringAttr, SymbolRefAttr, UnitAttr
from xdsl.irdl import (
    IRDLOperation,
    irdl_op_definition,
    operand_def,
    opt_prop_def,
    prop_def,
    result_def,
    traits_def,
)
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.traits import SymbolOpInterface


@irdl_op_definition
class GlobalOp(IRDLOperation):
    name = "ml_program.global"

    sym_name = prop_def(StringAttr)
    type = prop_def()
    is_mutable = opt_prop_def(UnitAttr)
    value = opt_prop_def()
    sym_visibility = opt_prop_def(StringAttr)

    traits = traits_def(SymbolOpInterface())

    def print(self, printer: Printer) -> None:
        visibility = self.sym_visibility.data if self.sym_visibility else "public"
        printer.print_string(f" {visibility} {'mutable ' * (self.is_mutable is not None)}")
        printer.print_symbol_name(self.sym_name.data)
        if self.value is not None:
            with printer.in_parens():
                printer.print_attribute(self.value)
        printer.print_string(" : ")
        printer.print_attribute(self.type)
        printer.print_op_attributes(self.attributes)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        op = cls.create(properties={"sym_visibility": parser.parse_visibility_keyword()})
        if parser.parse_optional_keyword("mutable"):
            op.is_mutable = UnitAttr()
        op.sym_name = parser.parse_symbol_name()
        if parser.parse_optional_punctuation("("):
            op.value = parser.parse_attribute()
            parser.parse_punctuation(")")
        parser.parse_punctuation(":")
        op.type = parser.parse_type()
        op.attributes |= parser.parse_optional_attr_dict()
        return op


@irdl_op_definition
class LoadOp(IRDLOperation):
    name = "ml_program.global_load"

    symbol = prop_def(SymbolRefAttr, prop_name="global")
    result = result_def()

    assembly_format = "$global `:` type($result) attr-dict"


@irdl_op_definition
class StoreOp(IRDLOperation):
    name = "ml_program.global_store"

    symbol = prop_def(SymbolRefAttr, prop_name="global")
    value = operand_def()

    assembly_format = "$global `=` $value `:` type($value) attr-dict"


OPERATIONS = {op.name: op for op in (GlobalOp, LoadOp, StoreOp)}
