"""The pieces that the syntax of torch ops is made of, each with how it is read and written.

A reader takes xDSL's parser, the draft of the op, and an argument: the name after the `:` in
`attr:name`, or else the number of `operand` directives so far. A writer gives text or None.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from xdsl.dialects import builtin
from xdsl.dialects.builtin import AffineMapAttr
from xdsl.ir import Attribute, Block, Region, SSAValue
from xdsl.parser import Parser, UnresolvedOperand

from torchdialect.ir import types
from torchdialect.ir.assembly.affine import AffineMapReader
from torchdialect.ir.assembly.dense import is_at_strings, parse_dense
from torchdialect.ir.assembly.floats import float_text
from torchdialect.ir.assembly.op_writer import OpWriter
from torchdialect.ir.attributes import attribute, number_in, to_attribute
from torchdialect.ir.elements import pack_float, unpack_floats
from torchdialect.ir.op_checks import TERMINATORS
from torchdialect.ir.operation import TorchOp
from torchdialect.ir.raw import new_op, operands_of
from torchdialect.ir.strings import quote_if_needed

_BOUNDS = ("min_val", "max_val")


class Draft:
    """What has been read of an op."""

    def __init__(self, cls: type[TorchOp]) -> None:
        self.cls = cls
        self.operands: list[UnresolvedOperand] = []
        self.operand_types: list[Attribute] = []
        self.all_typed = False
        self.result_types: list[Attribute] | None = None
        self.properties: dict[str, Attribute] = {}
        self.attributes: dict[str, Attribute] = {}
        self.regions: list[Region] = []


Read = Callable[[Parser, Draft, Any], None]
Write = Callable[[TorchOp, OpWriter, Any], str | None]
ReadT = TypeVar("ReadT", bound=Read)

DIRECTIVES: dict[str, tuple[Read, Write]] = {}


def _directive(name: str, write: Write) -> Callable[[ReadT], ReadT]:
    """Define a directive by its writer and the decorated reader."""

    def define(read: ReadT) -> ReadT:
        DIRECTIVES[name] = read, write
        return read

    return define


def _type_list(parser: Parser) -> list[Attribute]:
    found = parser.parse_optional_undelimited_comma_separated_list(
        parser.parse_optional_type, parser.parse_type
    )
    return list(found or ())


def _typed(values: Sequence[SSAValue], writer: OpWriter) -> str | None:
    return f"{writer.names(values)} : {writer.types(values)}" if values else None


# Operands


@_directive("operand", lambda op, w, at: w.name(operands_of(op)[at]))
def _operand(parser: Parser, draft: Draft, _: object = None) -> None:
    draft.operands.append(parser.parse_unresolved_operand("expected an operand"))


@_directive("operands", lambda op, w, _: w.names(operands_of(op)))
@_directive("rest", lambda op, w, at: w.names(operands_of(op)[at:]))
def _operands(parser: Parser, draft: Draft, _: object = None) -> None:
    if (first := parser.parse_optional_unresolved_operand()) is not None:
        draft.operands.append(first)
        while parser.parse_optional_punctuation(","):
            _operand(parser, draft)


@_directive("typed-rest", lambda op, w, at: _typed(operands_of(op)[at:], w))
def _typed_operands(parser: Parser, draft: Draft, at: int = 0) -> None:
    before = len(draft.operands)
    _operands(parser, draft)
    if at:  # The loop condition.
        draft.operand_types.append(types.BOOL)
    if len(draft.operands) > before:
        parser.parse_punctuation(":", " and the types of the operands")
        draft.operand_types += _type_list(parser)
    draft.all_typed = True


def _write_entries(op: TorchOp, writer: OpWriter, _: object) -> str:
    values, half = operands_of(op), len(op.operands) // 2
    keys, items = (_typed(part, writer) or "" for part in (values[:half], values[half:]))
    return f"keys({keys}) values({items})"


@_directive("keys-and-values", _write_entries)
def _entries(parser: Parser, draft: Draft, _: object) -> None:
    counts = []
    for keyword in ("keys", "values"):
        parser.parse_keyword(keyword)
        with parser.in_parens():
            _typed_operands(parser, draft)
        counts.append(len(draft.operands))
    if counts[1] != 2 * counts[0]:
        parser.raise_error("expected as many keys as values")


def _write_slots(op: TorchOp, writer: OpWriter, _: object) -> str:
    slots = zip(cast(builtin.ArrayAttr, op.properties["slotSymNames"]), op.operands, strict=True)
    lines = (f"\n{writer.indent}  {writer.attr(name)}({_typed([v], writer)})" for name, v in slots)
    return f"[{''.join(lines)}\n{writer.indent}]"


@_directive("slots", _write_slots)
def _slots(parser: Parser, draft: Draft, _: object) -> None:
    names = []
    parser.parse_punctuation("[")
    while not parser.parse_optional_punctuation("]"):
        names.append(builtin.SymbolRefAttr(parser.parse_symbol_name()))
        with parser.in_parens():
            _typed_operands(parser, draft)
    draft.properties["slotSymNames"] = builtin.ArrayAttr(names)


# Types


@_directive("types", lambda op, w, _: w.types(operands_of(op)))
def _types(parser: Parser, draft: Draft, _: object = None) -> None:
    draft.operand_types, draft.all_typed = _type_list(parser), True


@_directive("first-type", lambda op, w, _: w.attr(operands_of(op)[0].type))
def _first_type(parser: Parser, draft: Draft, _: object) -> None:
    draft.operand_types = [parser.parse_type()]


@_directive("results", lambda op, w, _: w.types(op.results))
def _results(parser: Parser, draft: Draft, _: object = None) -> None:
    draft.result_types = _type_list(parser)


@_directive("(results)", lambda op, w, _: f"({w.types(op.results)})")
def _listed_results(parser: Parser, draft: Draft, _: object) -> None:
    listed = parser.parse_optional_comma_separated_list(parser.Delimiter.PAREN, parser.parse_type)
    draft.result_types = [parser.parse_type()] if listed is None else [*listed]


@_directive("functional-type", lambda op, w, _: w.function_type(op.operand_types, op.result_types))
def _functional_type(parser: Parser, draft: Draft, _: object = None) -> None:
    with parser.in_parens():
        _types(parser, draft)
    parser.parse_punctuation("->", " and the result types")
    _listed_results(parser, draft, None)


def _write_method_type(op: TorchOp, writer: OpWriter, _: object) -> str:
    receiver, *arguments = op.operand_types
    return f"{writer.attr(receiver)}, {writer.function_type(arguments, op.result_types)}"


@_directive("method-type", _write_method_type)
def _method_type(parser: Parser, draft: Draft, _: object) -> None:
    receiver = parser.parse_type()
    parser.parse_punctuation(",")
    _functional_type(parser, draft)
    draft.operand_types.insert(0, receiver)


@_directive("copy-type", lambda op, w, _: w.types(op.results))
def _copy_type(parser: Parser, draft: Draft, _: object) -> None:
    """The type of a copy, which implies that of its operand."""
    position, result = parser.pos, parser.parse_type()
    if not isinstance(result, types.TensorType):
        parser.raise_error("expected a tensor type", position)
    is_value = isinstance(result, types.ValueTensorType)
    source = types.NonValueTensorType if is_value else types.ValueTensorType
    draft.operand_types, draft.result_types = [source(result.data)], [result]


def _write_default_types(op: TorchOp, writer: OpWriter, _: object) -> str:
    sides = [writer.types(side) for side in (operands_of(op), op.results) if side]
    return f": {' -> '.join(sides)}"


@_directive("default-types", _write_default_types)
def _default_types(parser: Parser, draft: Draft, _: object) -> None:
    parser.parse_punctuation(":", " and the types of the op")
    operands, results = draft.cls.structure.signature
    if operands:
        _types(parser, draft)
    if operands and results:
        parser.parse_punctuation("->", " and the result types")
    if results:
        _results(parser, draft)


# Attributes


def _write_attributes(op: TorchOp, writer: OpWriter, _: object) -> str | None:
    attributes = op.attributes
    if op.name == "torch.hop_flex_attention":  # Its syntax has no other place for its properties.
        attributes = attributes | op.properties
    return writer.attr_dict(attributes)[1:] if attributes else None


@_directive("attrs", _write_attributes)
def _attributes(parser: Parser, draft: Draft, _: object) -> None:
    draft.attributes = parser.parse_optional_attr_dict()


@_directive("attr", lambda op, w, name: w.attr(op.properties[name]))
def _attribute(parser: Parser, draft: Draft, name: str) -> None:
    draft.properties[name] = parser.parse_attribute()


@_directive("elements", lambda op, w, name: w.attr(op.properties[name]))
def _elements(parser: Parser, draft: Draft, name: str) -> None:
    """Never through xDSL's reader of `dense`, which takes the bits of `-inf` for an integer."""
    is_dense = not is_at_strings(parser) and parser.parse_optional_keyword("dense")
    draft.properties[name] = parse_dense(parser) if is_dense else parser.parse_attribute()


@_directive("int", lambda op, w, name: str(number_in(op, name)))
def _integer(parser: Parser, draft: Draft, name: str) -> None:
    position, value = parser.pos, parser.parse_integer(allow_boolean=False)
    if not -(1 << 63) <= value < 1 << 63:
        parser.raise_error("the integer does not fit in 64 bits", position)
    draft.properties[name] = to_attribute(value)


def _write_float(op: TorchOp, writer: OpWriter, name: str) -> str:
    return float_text("f64", pack_float("f64", number_in(op, name)))


@_directive("float", _write_float)
def _float(parser: Parser, draft: Draft, name: str) -> None:
    position, value = parser.pos, parser.parse_number()
    if isinstance(value, int):
        if not parser.lexer.input.content.startswith("0x", position) or value >> 64:
            parser.raise_error("expected a float such as 1.0, or its 64 bits in hex", position)
        (value,) = unpack_floats("f64", value.to_bytes(8, "little"))
    draft.properties[name] = to_attribute(value)


def _write_range(op: TorchOp, writer: OpWriter, _: object) -> str:
    return f"{{{', '.join(f'{name} = {number_in(op, name)}' for name in _BOUNDS)}}}"


@_directive("range", _write_range)
def _range(parser: Parser, draft: Draft, _: object) -> None:
    for opening, name in zip("{,", _BOUNDS, strict=True):
        for word in (opening, name, "="):
            parser.parse_characters(word)
        _integer(parser, draft, name)
    parser.parse_punctuation("}")


@_directive("map", lambda op, w, name: w.inline_map(cast(AffineMapAttr, op.properties[name])))
def _map(parser: Parser, draft: Draft, name: str) -> None:
    if parser.parse_optional_keyword("affine_map"):
        with parser.in_angle_brackets():
            draft.properties[name] = AffineMapAttr(AffineMapReader(parser).read())
    else:
        _attribute(parser, draft, name)


@_directive("symbol", lambda op, w, name: f"@{quote_if_needed(attribute(op, name))}")
def _symbol(parser: Parser, draft: Draft, name: str) -> None:
    draft.properties[name] = parser.parse_symbol_name()


@_directive("private", lambda op, w, _: "private" if "isPrivate" in op.properties else None)
def _private(parser: Parser, draft: Draft, _: object) -> None:
    if parser.parse_optional_keyword("private"):
        draft.properties["isPrivate"] = builtin.UnitAttr()


def _write_visibility(op: TorchOp, writer: OpWriter, _: object) -> str | None:
    visibility = op.properties.get("sym_visibility")
    return None if visibility is None else writer.attr(visibility)


@_directive("visibility", _write_visibility)
def _visibility(parser: Parser, draft: Draft, _: object) -> None:
    if (visibility := parser.parse_optional_str_literal()) is not None:
        draft.properties["sym_visibility"] = builtin.StringAttr(visibility)


# Regions


@_directive("region", lambda op, w, at: w.region(op.regions[int(at)]))
def _region(parser: Parser, draft: Draft, _: object = None) -> None:
    draft.regions.append(parser.parse_region())


@_directive("regions", lambda op, w, _: ", ".join(map(w.region, op.regions)))
def _regions(parser: Parser, draft: Draft, _: object) -> None:
    if (first := parser.parse_optional_region()) is not None:
        draft.regions.append(first)
        while parser.parse_optional_punctuation(","):
            _region(parser, draft)


@_directive("implicit-region", lambda op, w, _: w.region(op.regions[0], terminators=False))
def _implicit_region(parser: Parser, draft: Draft, _: object) -> None:
    """A region whose terminator the text leaves out."""
    _region(parser, draft)
    region, (kind,) = draft.regions[0], TERMINATORS[draft.cls.kind]
    if not region.blocks:
        region.add_block(Block())
    block = region.blocks[-1]
    if getattr(block.last_op, "kind", None) != kind:
        block.add_op(new_op(parser.ctx.get_op(f"torch.{kind}"), (), ()))
