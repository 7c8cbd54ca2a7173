"""The text of modules, functions, calls and returns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, FunctionType, ModuleOp, SymbolRefAttr
from xdsl.ir import Attribute, Block, Operation, Region
from xdsl.parser import Parser

from torchdialect.ir.module import TorchModule
from torchdialect.ir.raw import new_op, operands_of
from torchdialect.ir.strings import quote_if_needed
from torchdialect.syntax.region_writer import RegionWriter
from torchdialect.syntax.scope_reader import ScopeReader

if TYPE_CHECKING:
    from xdsl.dialects.func import FuncOp

Attributes = dict[str, Attribute]
Parameter = tuple[Parser.Argument | None, Attribute, Attributes]
"""An input or a result of a function: its name if it has one, its type and its attributes."""


def _read_module(reader: ScopeReader) -> Operation:
    name = reader.parse_optional_symbol_name()
    attributes = _read_keyword_attributes(reader)
    body = reader.expect(reader.parse_isolated_region, "expected '{' to begin the module")
    if not body.blocks:
        body.add_block(Block())
    return TorchModule(body, attributes, name)


def _read_function(reader: ScopeReader) -> Operation:
    parens = reader.Delimiter.PAREN
    visibility = reader.parse_optional_visibility_keyword()
    properties: Attributes = {"sym_name": reader.parse_symbol_name()}
    start = reader.pos
    inputs = reader.parse_comma_separated_list(parens, lambda: _read_parameter(reader))
    outputs: list[Parameter] = []
    if reader.parse_optional_punctuation("->"):
        listed = reader.parse_optional_comma_separated_list(parens, lambda: _read_result(reader))
        outputs = [(None, reader.parse_type(), {})] if listed is None else listed
    attributes = _read_keyword_attributes(reader)
    arguments = [argument for argument, _, _ in inputs if argument]
    if 0 < len(arguments) < len(inputs):
        reader.raise_error("either all arguments have names or none", start)
    position, body = reader.pos, reader.parse_isolated_region(arguments or None)
    if body is not None and not body.blocks:
        reader.raise_error("expected non-empty function body", position)
    properties["function_type"] = FunctionType.from_lists(
        *([type for _, type, _ in side] for side in (inputs, outputs))
    )
    if visibility:
        properties["sym_visibility"] = visibility
    for name, side in (("arg_attrs", inputs), ("res_attrs", outputs)):
        if any(each for _, _, each in side):
            properties[name] = ArrayAttr(DictionaryAttr(each) for _, _, each in side)
    op = new_op(reader.ctx.get_op("func.func"), (), (), properties, [body or Region()])
    op.attributes = attributes
    return op


def _read_parameter(reader: ScopeReader) -> Parameter:
    argument = reader.parse_optional_argument()
    type = argument.type if argument else reader.parse_type()
    attributes, location = reader.parse_optional_attr_dict(), reader.parse_optional_location()
    if argument:
        argument.location = location
    return argument, type, attributes


def _read_result(reader: ScopeReader) -> Parameter:
    return None, reader.parse_type(), reader.parse_optional_attr_dict()


def _read_keyword_attributes(reader: ScopeReader) -> Attributes:
    found = reader.parse_optional_attr_dict_with_keyword()
    return dict(found.data) if found else {}


def _read_return(reader: ScopeReader) -> Operation:
    attributes, position = reader.parse_optional_attr_dict(), reader.pos
    names = reader.parse_optional_undelimited_comma_separated_list(
        reader.parse_optional_unresolved_operand, reader.parse_unresolved_operand
    )
    types: Sequence[Attribute] = []
    if names:
        reader.parse_punctuation(":", " and the types of the returned values")
        types = reader.parse_comma_separated_list(reader.Delimiter.NONE, reader.parse_type)
    operands = reader.resolve_operands(names or (), types, position)
    op = new_op(reader.ctx.get_op("func.return"), operands, ())
    op.attributes = attributes
    return op


def _read_call(reader: ScopeReader) -> Operation:
    properties: Attributes = {"callee": SymbolRefAttr(reader.parse_symbol_name())}
    position, names = reader.pos, reader.parse_op_args_list()
    attributes = reader.parse_optional_attr_dict()
    reader.parse_punctuation(":", " and the type of the callee")
    type = reader.parse_function_type()
    operands = reader.resolve_operands(names, type.inputs.data, position)
    op = new_op(reader.ctx.get_op("func.call"), operands, type.outputs.data, properties)
    op.attributes = attributes
    return op


READERS: dict[str, Callable[[ScopeReader], Operation]] = {
    "builtin.module": _read_module,
    "func.func": _read_function,
    "func.return": _read_return,
    "func.call": _read_call,
}


def _write_module(op: ModuleOp, writer: RegionWriter) -> str:
    name = f" @{quote_if_needed(op.sym_name.data)}" if op.sym_name else ""
    keyword = "module" if op.parent is None or _is_in(op, op.name) else op.name
    return f"{keyword}{name}{_keyword_attributes(op, writer)} {writer.region(op.body)}"


def _write_function(op: FuncOp, writer: RegionWriter) -> str:
    visibility = f" {op.sym_visibility.data}" if op.sym_visibility else ""
    inputs = _with_attributes(op.function_type.inputs.data, op.arg_attrs, writer)
    if (entry := op.body.first_block) is not None:
        inputs = [
            f"{writer.name(argument)}: {text}{writer.location(argument)}"
            for argument, text in zip(entry.args, inputs, strict=False)
        ]
    text = f"func.func{visibility} @{quote_if_needed(op.sym_name.data)}({', '.join(inputs)})"
    if types := op.function_type.outputs.data:
        results = ", ".join(_with_attributes(types, op.res_attrs, writer))
        is_bare = results == writer.attr(types[0]) and not isinstance(types[0], FunctionType)
        text += f" -> {results}" if is_bare else f" -> ({results})"
    text += _keyword_attributes(op, writer)
    return text if entry is None else f"{text} {writer.region(op.body, arguments=False)}"


def _with_attributes(
    types: Sequence[Attribute], dictionaries: ArrayAttr[DictionaryAttr] | None, writer: RegionWriter
) -> list[str]:
    given = dictionaries.data if dictionaries else ()
    return [
        writer.attr(type) + (writer.attr_dict(given[index].data) if index < len(given) else "")
        for index, type in enumerate(types)
    ]


def _keyword_attributes(op: Operation, writer: RegionWriter) -> str:
    return f" attributes{writer.attr_dict(op.attributes)}" if op.attributes else ""


def _write_return(op: Operation, writer: RegionWriter) -> str:
    values = operands_of(op)
    returned = f" {writer.names(values)} : {writer.types(values)}" if values else ""
    return f"{short_name(op)}{writer.attr_dict(op.attributes)}{returned}"


def _write_call(op: Operation, writer: RegionWriter) -> str:
    call = f"{writer.attr(op.properties['callee'])}({writer.names(operands_of(op))})"
    others = {name: value for name, value in op.properties.items() if name != "callee"}
    attributes = writer.attr_dict(op.attributes | others)
    type = writer.function_type(op.operand_types, op.result_types)
    return f"{short_name(op)} {call}{attributes} : {type}"


def short_name(op: Operation) -> str:
    """Directly in a function, `func.` is left out."""
    return op.name.removeprefix("func.") if _is_in(op, "func.func") else op.name


def _is_in(op: Operation, name: str) -> bool:
    parent = op.parent_op()
    return parent is not None and parent.name == name


WRITERS: dict[str, Callable[..., str]] = {
    "builtin.module": _write_module,
    "func.func": _write_function,
    "func.return": _write_return,
    "func.call": _write_call,
}
