"""Reading the lowered ops of which xDSL knows only some forms, or none.

A reader takes the parser after the op's name, and that name.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from xdsl.dialects.arith import FastMathFlagsAttr, IntegerOverflowAttr
from xdsl.dialects.builtin import IndexType, IntegerAttr, TensorType, UnitAttr, i1, i32
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue
from xdsl.parser import Parser, UnresolvedOperand
from xdsl.traits import IsTerminator

from torchdialect.ir.assembly.tokens import one_of
from torchdialect.targets.build import Properties, integer, integers, make, segments
from torchdialect.targets.element_types import bools_like, element_of
from torchdialect.targets.forms import FLAG_WORDS, FORMS, ROUNDINGS, Form
from torchdialect.targets.structured import LISTED, NAMED, named_body
from torchdialect.targets.text import PREDICATES

Reader: TypeAlias = Callable[[Parser, str], Operation]
Binding: TypeAlias = tuple[Parser.UnresolvedArgument, UnresolvedOperand]
"""`%argument = %initial`"""

_NAMED_PROPERTIES = ("dilations", "indexing_maps", "strides")


def _with(attributes: Properties, op: Operation) -> Operation:
    op.attributes = attributes
    return op


def _names(parser: Parser) -> list[UnresolvedOperand]:
    names = parser.parse_optional_undelimited_comma_separated_list(
        parser.parse_optional_unresolved_operand, parser.parse_unresolved_operand
    )
    return names or []


def _types(parser: Parser) -> list[Attribute]:
    parser.parse_punctuation(":", " and a type")
    return parser.parse_comma_separated_list(parser.Delimiter.NONE, parser.parse_type)


def _elementwise(parser: Parser, name: str) -> Operation:
    form, position = FORMS[name], parser.pos
    properties: Properties = {}
    if predicates := PREDICATES.get(name):
        predicate = parser.parse_identifier_or_str_literal()
        if predicate not in predicates:
            parser.raise_error(f"expected one of {', '.join(predicates)}", position)
        properties["predicate"] = integer(predicates.index(predicate))
        parser.parse_punctuation(",")
    names = _names(parser)
    properties |= _flags(parser, form)
    attributes = parser.parse_optional_attr_dict()
    properties |= {key: attributes.pop(key) for key in form.flags if key in attributes}
    types = _types(parser)
    if name == "arith.select" and len(types) == 1:
        types.insert(0, i1)
    result = main = types[-1 if name == "arith.select" else 0]
    if form.is_cast:
        parser.parse_keyword("to")
        result = parser.parse_type()
    elif form.result == "b":
        result = bools_like(main)
    types += [main] * form.operands.count("=")
    operands = parser.resolve_operands(names, types, position)
    return _with(attributes, make(name, operands, [result], properties))


def _flags(parser: Parser, form: Form) -> Properties:
    flags: Properties = {}
    for key in form.flags:
        if key == "roundingmode" and (word := one_of(parser, *ROUNDINGS)):
            flags[key] = IntegerAttr(ROUNDINGS.index(word), i32)
        elif FLAG_WORDS.get(key) and one_of(parser, FLAG_WORDS[key]):
            if key == "fastmath":
                flags[key] = FastMathFlagsAttr.new(FastMathFlagsAttr.parse_parameter(parser))
            elif key == "overflowFlags":
                flags[key] = IntegerOverflowAttr.new(IntegerOverflowAttr.parse_parameter(parser))
            else:
                flags[key] = UnitAttr()
    return flags


def _constant(parser: Parser, name: str) -> Operation:
    attributes, position = parser.parse_optional_attr_dict(), parser.pos
    value = parser.parse_attribute()
    if (type := getattr(value, "type", None)) is None:
        parser.raise_error("expected a value that has a type", position)
    return _with(attributes, make(name, (), [type], {"value": value}))


def _generate(parser: Parser, name: str) -> Operation:
    sizes = [parser.resolve_operand(each, IndexType()) for each in _names(parser)]
    body, attributes = parser.parse_region(), parser.parse_optional_attr_dict()
    return _with(attributes, make(name, sizes, _types(parser), regions=[body]))


def _results(parser: Parser) -> Sequence[Attribute]:
    """`-> A` or `-> (A, B)`, if it is there."""
    if not parser.parse_optional_punctuation("->"):
        return ()
    listed = parser.parse_optional_comma_separated_list(parser.Delimiter.PAREN, parser.parse_type)
    return [parser.parse_type()] if listed is None else listed


def _binding(parser: Parser) -> Binding:
    argument = parser.parse_argument(expect_type=False)
    parser.parse_punctuation("=")
    return argument, parser.parse_unresolved_operand()


def _bindings(parser: Parser) -> list[Binding]:
    parens = parser.Delimiter.PAREN
    return parser.parse_optional_comma_separated_list(parens, lambda: _binding(parser)) or []


def _bound_region(
    parser: Parser, bindings: Sequence[Binding], types: Sequence[Attribute]
) -> tuple[Sequence[SSAValue], Region]:
    """The initial values, and the region whose arguments they are."""
    initial = parser.resolve_operands([each for _, each in bindings], types, parser.pos)
    arguments = [each.resolve(type) for (each, _), type in zip(bindings, types, strict=True)]
    return initial, parser.parse_region(arguments or None)


def _terminated(region: Region) -> Region:
    """An `scf.yield` of nothing may be left out."""
    if not region.blocks:
        region.add_block(Block())
    block = region.blocks[-1]
    if block.last_op is None or not block.last_op.has_trait(IsTerminator):
        block.add_op(make("scf.yield", (), ()))
    return region


def _if(parser: Parser, name: str) -> Operation:
    test, results = parser.resolve_operand(parser.parse_unresolved_operand(), i1), _results(parser)
    sides = [_terminated(parser.parse_region()), Region()]
    if parser.parse_optional_keyword("else"):
        sides[1] = _terminated(parser.parse_region())
    return _with(parser.parse_optional_attr_dict(), make(name, [test], results, regions=sides))


def _for(parser: Parser, name: str) -> Operation:
    attributes: Properties = {"unsignedCmp": UnitAttr()} if one_of(parser, "unsigned") else {}
    counter, bounds = _binding(parser), []
    for keyword in ("to", "step"):
        parser.parse_keyword(keyword)
        bounds.append(parser.parse_unresolved_operand())
    carried = _bindings(parser) if parser.parse_optional_keyword("iter_args") else []
    results = _results(parser)
    type = parser.parse_type() if parser.parse_optional_punctuation(":") else IndexType()
    stop, step = (parser.resolve_operand(each, type) for each in bounds)
    (start, *initial), body = _bound_region(parser, [counter, *carried], [type, *results])
    op = make(name, [start, stop, step, *initial], results, regions=[_terminated(body)])
    return _with(attributes | parser.parse_optional_attr_dict(), op)


def _while(parser: Parser, name: str) -> Operation:
    bindings = _bindings(parser)
    parser.parse_punctuation(":")
    type = parser.parse_function_type()
    initial, test = _bound_region(parser, bindings, type.inputs.data)
    parser.parse_keyword("do")
    op = make(name, initial, type.outputs.data, regions=[test, parser.parse_region()])
    attributes = parser.parse_optional_attr_dict_with_keyword()
    return _with(dict(attributes.data) if attributes else {}, op)


def _operands(parser: Parser, keyword: str) -> Sequence[SSAValue]:
    """`ins(%a, %b : A, B)`, if it is there."""
    position = parser.pos
    if not parser.parse_optional_keyword(keyword):
        return ()
    with parser.in_parens():
        return parser.resolve_operands(_names(parser), _types(parser), position)


def _ins_and_outs(parser: Parser, name: str, count: int) -> list[SSAValue]:
    position = parser.pos
    inputs, outputs = _operands(parser, "ins"), _operands(parser, "outs")
    if (len(inputs), len(outputs)) != (count, 1):
        wanted = f"{count} input{'s' * (count > 1)} and 1 output"
        problem = f"'{name}' op takes {wanted}, but has {len(inputs)} and {len(outputs)}"
        parser.raise_error(problem, position)
    return [*inputs, *outputs]


def _named(parser: Parser, name: str) -> Operation:
    attributes = parser.parse_optional_attr_dict()
    if parser.parse_optional_keyword("indexing_maps"):
        parser.parse_punctuation("=")
        attributes["indexing_maps"] = parser.parse_attribute()
        attributes |= parser.parse_optional_attr_dict()
    properties = {key: attributes.pop(key) for key in _NAMED_PROPERTIES if key in attributes}
    operands = _ins_and_outs(parser, name, 1 if name in ("linalg.copy", "linalg.fill") else 2)
    results = _results(parser)
    properties["operandSegmentSizes"] = segments(len(operands) - 1, 1)
    body = named_body(name, operands, "cast_unsigned" in str(attributes.get("cast")))
    return _with(attributes, make(name, operands, results, properties, [body]))


def _listed(parser: Parser, name: str) -> Operation:
    step = None
    if name == "linalg.reduce" and parser.parse_optional_punctuation("{"):
        step = parser.parse_identifier(), parser.parse_optional_attr_dict()
        parser.parse_punctuation("}")
    operands = _ins_and_outs(parser, name, 1)
    parser.parse_keyword(LISTED[name])
    parser.parse_punctuation("=")
    dims = parser.parse_comma_separated_list(parser.Delimiter.SQUARE, parser.parse_integer)
    attributes = parser.parse_optional_attr_dict()
    if step:
        body = _one_step(*step, operands)
    elif name == "linalg.reduce":
        arguments = parser.parse_comma_separated_list(parser.Delimiter.PAREN, parser.parse_argument)
        body = parser.parse_region(arguments)
    else:
        body = named_body(name, operands)
    results = [each.type for each in operands[1:] if isinstance(each.type, TensorType)]
    properties = {LISTED[name]: integers(tuple(dims))}
    return _with(attributes, make(name, operands, results, properties, [body]))


def _one_step(name: str, properties: Properties, operands: Sequence[SSAValue]) -> Region:
    """The body that `linalg.reduce { arith.addf }` stands for."""
    block = Block(arg_types=[element_of(each.type) for each in operands])
    step = make(name, block.args[::-1], block.arg_types[1:], properties)
    block.add_ops([step, make("linalg.yield", step.results, ())])
    return Region(block)


READERS: dict[str, Reader] = {
    **dict.fromkeys(FORMS, _elementwise),
    **dict.fromkeys(NAMED, _named),
    **dict.fromkeys(LISTED, _listed),
    "arith.constant": _constant,
    "scf.if": _if,
    "scf.for": _for,
    "scf.while": _while,
    "tensor.generate": _generate,
}
