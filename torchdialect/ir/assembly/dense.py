"""`dense<...>`, bit for bit. xDSL misreads hex floats and expands splats."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from typing import cast

from xdsl.dialects import builtin
from xdsl.ir import Attribute
from xdsl.parser import AttrParser

from torchdialect.ir.assembly.floats import WIDE_FLOATS, float_text, wide_bits
from torchdialect.ir.assembly.tokens import is_at, nested, number_text, optional_blob
from torchdialect.ir.blob import Blob, BlobBytes, stored_bytes
from torchdialect.ir.elements import pack_float
from torchdialect.ir.literals import dense_from_bytes, is_repetition
from torchdialect.ir.raw import unchecked

_STRINGS = re.compile(r'dense\s*<[\s\[]*"(?!0x)')
_INDEX_RANGE = -(1 << 63), 1 << 63
MAX_LISTED = 100
_MIN_UNDECODED = 1 << 15

ScalarType = builtin.IntegerType | builtin.IndexType | builtin.AnyFloat
ElementsType = builtin.RankedStructure[builtin.AnyDenseElement]
Element = tuple[int, list[str]]
"""An element's offset in the input, and its text: one number, or two for a complex one."""


def is_at_strings(parser: AttrParser) -> bool:
    """Whether a `dense<...>` of strings begins here."""
    return bool(_STRINGS.match(parser.lexer.input.content, parser.pos))


def parse_dense(parser: AttrParser, type: ElementsType | None = None) -> Attribute:
    """What follows the word `dense`."""
    parser.parse_punctuation("<", " after 'dense'")
    position, sizes = parser.pos, None
    elements: list[Element] = []
    blob = optional_blob(parser)
    if blob is None and not is_at(parser, ">"):
        sizes = _parse_nested(parser, elements)
    parser.parse_punctuation(">", " after the elements")
    if type is None:
        parser.parse_punctuation(":", " and a type after the elements")
        type = parse_elements_type(parser)
    size, count = _item_size(type.element_type), math.prod(type.get_shape())
    if blob is None:
        if sizes and sizes != type.get_shape():
            problem = f"the elements have sizes {list(sizes)}, but the type is '{type}'"
            parser.raise_error(problem, position)
        data = b"".join([_encode(parser, each, type.element_type) for each in elements])
    elif type.element_type == builtin.i1:
        data = _normal_bools(blob.data, count)
    elif _MIN_UNDECODED < len(blob) == size * count and not is_repetition(
        blob.head(_MIN_UNDECODED), size
    ):
        return unchecked(builtin.DenseIntOrFPElementsAttr, type=type, data=BlobBytes(blob))
    else:
        data = blob.data
    if len(data) not in (size, size * count):
        problem = f"'{type}' needs {size * count} bytes of elements, but there are {len(data)}"
        parser.raise_error(problem, position)
    return dense_from_bytes(type, data if count else b"", size)


def parse_float_array(parser: AttrParser) -> builtin.DenseArrayBase:
    """What follows the word `array`, if its elements are floats."""
    with parser.in_angle_brackets():
        type, elements = cast(builtin.AnyFloat, parser.parse_type()), []
        if parser.parse_optional_punctuation(":"):
            elements = parser.parse_comma_separated_list(
                parser.Delimiter.NONE, lambda: (parser.pos, [number_text(parser)])
            )
    data = b"".join([_encode(parser, each, type) for each in elements])
    return unchecked(builtin.DenseArrayBase, elt_type=type, data=builtin.BytesAttr(data))


def float_array_text(array: builtin.DenseArrayBase) -> str:
    type, data = array.elt_type, array.data.data
    size = _item_size(type)
    items = ", ".join(_element_text(data[at : at + size], type) for at in range(0, len(data), size))
    return f"array<{type}: {items}>" if items else f"array<{type}>"


def parse_static_type(parser: AttrParser) -> ElementsType:
    position = parser.pos
    type = parser.parse_type()
    if not isinstance(type, builtin.ShapedType) or builtin.DYNAMIC_INDEX in type.get_shape():
        parser.raise_error("elements need a tensor type with static sizes", position)
    return cast(ElementsType, type)


def parse_elements_type(parser: AttrParser) -> ElementsType:
    position, type = parser.pos, parse_static_type(parser)
    if not isinstance(type.get_element_type(), ScalarType | builtin.ComplexType):
        parser.raise_error("elements must be integers, floats or complex numbers", position)
    return type


def _parse_nested(parser: AttrParser, elements: list[Element]) -> tuple[int, ...]:
    position = parser.pos
    if is_at(parser, "("):
        parts = parser.parse_comma_separated_list(
            parser.Delimiter.PAREN, lambda: number_text(parser)
        )
        elements.append((position, parts))
    elif not is_at(parser, "["):
        elements.append((position, [number_text(parser)]))
    else:
        with nested(parser, cost=0.5):
            rows = parser.parse_comma_separated_list(
                parser.Delimiter.SQUARE, lambda: _parse_nested(parser, elements)
            )
        if len(set(rows)) > 1:
            parser.raise_error("the rows of this list differ in their sizes", position)
        return (len(rows), *(rows[0] if rows else ()))
    return ()


def _encode(parser: AttrParser, element: Element, type: builtin.AnyDenseElement) -> bytes:
    position, parts = element
    part_type, count = (
        (type.element_type, 2) if isinstance(type, builtin.ComplexType) else (type, 1)
    )
    try:
        if len(parts) != count:
            raise ValueError(f"expected an element of type '{type}'")
        return b"".join([encode_number(each, part_type) for each in parts])
    except ValueError as problem:
        parser.raise_error(str(problem), position)


def encode_number(text: str, type: ScalarType) -> bytes:
    """The bytes of a number as it is written, or a ValueError that says why it does not fit."""
    bits, size = _bits(type), _item_size(type)
    if isinstance(type, builtin.AnyFloat):
        if "." in text and type.name in WIDE_FLOATS:
            return wide_bits(type.name, text).to_bytes(size, "little")
        if "." in text:
            return pack_float(type.name, float(text))
        if not text.startswith("0x"):
            raise ValueError(f"expected a float such as 1.0, or its bits in hex, but got {text}")
        low, high, value = 0, 1 << bits, int(text, 16)
    elif text in ("true", "false") and bits == 1:
        return bytes([text == "true"])
    elif "." in text or text in ("true", "false"):
        raise ValueError(f"expected an integer of type '{type}', but got {text}")
    else:
        low, high = type.value_range() if isinstance(type, builtin.IntegerType) else _INDEX_RANGE
        value = int(text, 16 if "x" in text else 10)
    if not low <= value < high:
        raise ValueError(f"{text} is out of range for '{type}'")
    return (value & (1 << bits) - 1).to_bytes(size, "little")


def dense_text(
    attribute: builtin.DenseIntOrFPElementsAttr,
    blob_text: Callable[[Blob | bytes], str],
    hex_above: int = MAX_LISTED,
) -> str:
    """What stands between `dense<` and `>`."""
    element, sizes = attribute.type.element_type, attribute.get_shape()
    data = stored_bytes(attribute)
    size, count = _item_size(element), math.prod(sizes)
    if isinstance(data, Blob):
        if count > hex_above:
            return blob_text(data)
        data = data.data
    if not count:
        return ""
    if is_repetition(data, size):
        return _element_text(data[:size], element)
    if count > hex_above:
        return blob_text(_normal_bools(data, count) if element == builtin.i1 else data)
    items = [_element_text(data[at : at + size], element) for at in range(0, len(data), size)]
    for length in reversed(sizes):
        items = [f"[{', '.join(items[at : at + length])}]" for at in range(0, len(items), length)]
    return items[0]


def is_splat(attribute: builtin.DenseIntOrFPElementsAttr) -> bool:
    data = stored_bytes(attribute)
    return isinstance(data, bytes) and is_repetition(data, _item_size(attribute.type.element_type))


def _element_text(data: bytes, type: builtin.AnyDenseElement) -> str:
    if isinstance(type, builtin.ComplexType):
        parts = data[: len(data) // 2], data[len(data) // 2 :]
        return f"({','.join(_element_text(part, type.element_type) for part in parts)})"
    if isinstance(type, builtin.AnyFloat):
        return float_text(type.name, data)
    bits = _bits(type)
    value = int.from_bytes(data, "little") & (1 << bits) - 1
    if bits == 1:
        return "true" if value else "false"
    if (
        isinstance(type, builtin.IntegerType)
        and type.signedness.data is builtin.Signedness.UNSIGNED
    ):
        return str(value)
    is_negative = value >> (bits - 1)
    return str(value - (1 << bits) if is_negative else value)


def _normal_bools(data: bytes, count: int) -> bytes:
    """One byte, 0 or 1, for each element. Older versions of MLIR wrote eight to the byte."""
    is_splat = data in (b"\0", b"\1", b"\xff")
    if len(data) == (count + 7) // 8 != count and not is_splat:
        return bytes(data[i // 8] >> i % 8 & 1 for i in range(count))
    return data.translate(b"\0" + b"\1" * 255)


def _bits(type: ScalarType) -> int:
    return 64 if isinstance(type, builtin.IndexType) else type.bitwidth


def _item_size(type: builtin.AnyDenseElement) -> int:
    if isinstance(type, builtin.ComplexType):
        return 2 * _item_size(type.element_type)
    return (_bits(type) + 7) // 8
