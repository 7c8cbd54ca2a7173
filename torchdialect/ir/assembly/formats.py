"""The syntax of torch ops: runs the directives that ir/structure.py lists for each op.

A word that is no directive is a keyword or punctuation; after `~` it is printed with no space.
"""

from __future__ import annotations

from functools import cache
from typing import TypeVar

from xdsl.ir import Attribute
from xdsl.parser import Parser
from xdsl.printer import Printer

from torchdialect.ir.assembly.directives import DIRECTIVES, Draft, Read, Write
from torchdialect.ir.assembly.op_writer import OpWriter, StockWriter
from torchdialect.ir.constraints import EXACT_TYPES, spread
from torchdialect.ir.operation import TorchOp
from torchdialect.ir.raw import new_op

OpT = TypeVar("OpT", bound=TorchOp)
Step = tuple[Read, Write, str | int, str]
"""How to read, how to write, the argument for both, and the space that comes before."""


def parse_op(cls: type[OpT], parser: Parser) -> OpT:
    """Read what follows the op's name."""
    if not cls.structure.syntax:
        parser.raise_error(f"'{cls.name}' can be written only in the generic form")
    position, draft = parser.pos, Draft(cls)
    for read, _, argument, _ in _steps(cls.structure.syntax):
        read(parser, draft, argument)
    signature, count = cls.structure.signature, len(draft.operands)
    operand_types = _implied(signature.operands, count, draft.operand_types, draft.all_typed)
    if len(operand_types) != count:
        parser.raise_error(f"{count} operands are given, but {len(operand_types)} types", position)
    operands = parser.resolve_operands(draft.operands, operand_types, position)
    results = draft.result_types
    if results is None:
        results = _implied(signature.results, len(signature.results), [], False)
    op = new_op(cls, operands, results, draft.properties, draft.regions)
    op.attributes = draft.attributes
    op.adopt_attributes()
    return op


def _implied(
    constraints: tuple[str, ...], count: int, given: list[Attribute], complete: bool
) -> list[Attribute]:
    """The given types, with those put in that the text leaves out since only one would fit."""
    if complete:
        return given
    rest = iter(given)
    found = [EXACT_TYPES.get(each) or next(rest, None) for each in spread(constraints, count) or ()]
    return [*filter(None, found), *rest]


def op_text(op: TorchOp, writer: OpWriter) -> str:
    """What follows the op's name."""
    text = ""
    for _, write, argument, space in _steps(op.structure.syntax):
        if (part := write(op, writer, argument)) is not None:
            text += space + part
    return text


def print_op(op: TorchOp, printer: Printer) -> None:
    """Print what follows the op's name with xDSL's own printer."""
    printer.print_string(op_text(op, StockWriter(printer)), indent=0)


@cache
def _steps(syntax: str) -> tuple[Step, ...]:
    steps: list[Step] = []
    previous, single_operands = "", 0
    for word in syntax.split():
        space = "" if word[0] in "~,)]" or previous in ("(", "[") else " "
        previous = word = word.removeprefix("~")
        name, _, argument = word.partition(":")
        if name in DIRECTIVES:
            steps.append((*DIRECTIVES[name], argument or single_operands, space))
            single_operands += name == "operand"
        else:
            steps.append((_read_word, lambda op, writer, word: word, word, space))
    return tuple(steps)


def _read_word(parser: Parser, draft: Draft, word: str) -> None:
    if not parser.parse_optional_characters(word):
        parser.raise_error(f"expected '{word}' in '{draft.cls.name}'")
