"""`func.constant` and `func.call_indirect`, which TorchScript imports use and xDSL lacks."""

from __future__ import annotations

from typing import Any, Self

from xdsl.dialects.builtin import FunctionType, SymbolRefAttr
from xdsl.ir import Operation, OpTraits
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.traits import Pure
from xdsl.utils.exceptions import VerifyException


class FunctionConstant(Operation):
    name = "func.constant"
    traits = OpTraits(lambda: (Pure(),))

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        attributes = parser.parse_optional_attr_dict()
        properties = {"value": SymbolRefAttr(parser.parse_symbol_name())}
        parser.parse_punctuation(":")
        types = [parser.parse_function_type()]
        return cls.create(result_types=types, properties=properties, attributes=attributes)

    def print(self, printer: Printer) -> None:
        printer.print_op_attributes(self.attributes)
        for before, attribute in ((" ", self.properties["value"]), (" : ", self.results[0].type)):
            printer.print_string(before)
            printer.print_attribute(attribute)

    def verify_(self) -> None:
        has_symbol = isinstance(self.properties.get("value"), SymbolRefAttr)
        if not has_symbol or self.operands or len(self.results) != 1:
            raise VerifyException("needs a symbol as its 'value', one result and no operands")


class IndirectCall(Operation):
    name = "func.call_indirect"
    traits = OpTraits(tuple)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        position = parser.pos
        names = [parser.parse_unresolved_operand(), *parser.parse_op_args_list()]
        attributes = parser.parse_optional_attr_dict()
        parser.parse_punctuation(":")
        type = parser.parse_function_type()
        operands = parser.resolve_operands(names, [type, *type.inputs], position)
        return cls.create(operands=operands, result_types=type.outputs.data, attributes=attributes)

    def print(self, printer: Printer) -> None:
        printer.print_string(" ")
        printer.print_operand(self.operands[0])
        printer.print_operands(self.operands[1:])
        printer.print_op_attributes(self.attributes)
        printer.print_string(" : ")
        printer.print_attribute(self.operands[0].type)

    def verify_(self) -> None:
        callee: Any = self.operand_types[:1]
        if callee != (FunctionType.from_lists(self.operand_types[1:], self.result_types),):
            raise VerifyException("needs a function that takes its other operands as the first")


OPS: dict[str, type[Operation]] = {op.name: op for op in (FunctionConstant, IndirectCall)}
