"""xDSL's parser, with MLIR's reading of types, attributes, aliases and resources."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from xdsl.dialects import builtin
from xdsl.ir import Attribute, TypeAttribute
from xdsl.ir.affine import AffineMap
from xdsl.parser import ParserState
from xdsl.utils.lexer import Input
from xdsl.utils.mlir_lexer import MLIRTokenKind as Kind

from torchdialect.diagnostics import Source
from torchdialect.ir.assembly.affine import AffineMapReader
from torchdialect.ir.assembly.dense import (
    encode_number,
    is_at_strings,
    parse_dense,
    parse_elements_type,
    parse_float_array,
    parse_static_type,
)
from torchdialect.ir.assembly.floats import float_text
from torchdialect.ir.assembly.limits import MAX_ALIAS_TEXT, MAX_INTEGER_BITS, MAX_NESTING
from torchdialect.ir.assembly.locations import LocationTable
from torchdialect.ir.assembly.opaque import (
    OpaqueAttr,
    OpaqueElements,
    OpaqueType,
    TypedOpaqueAttr,
    opaque,
    typed,
)
from torchdialect.ir.assembly.tokens import NUMBERS, is_at, number_text
from torchdialect.ir.elements import unpack_floats
from torchdialect.ir.raw import unchecked
from torchdialect.ir.strings import quote, unquote
from torchdialect.ir.types import parse_torch_type
from torchdialect.syntax.context import IREE_ASSUMPTION, TorchContext
from torchdialect.syntax.lexer import Lexer
from torchdialect.syntax.location_reader import LocationReader, parse_location
from torchdialect.syntax.trailer import parse_section

# The text of most types, which then need to be parsed only once.
_WHOLE_TYPE = re.compile(
    r'(?:!torch\.[\w.]++|tensor)<(?:[^<>"#/]++|<(?:[^<>"#/]++|<[^<>"#/]*+>)*+>)*+>'
    r"|(?:!torch\.[\w.]++|[su]?i\d++|f\d\d|index)(?=[,)]| [-%=]|\s*\n\s*[%}])",
    re.ASCII,
)
_FLOAT_ARRAY = re.compile(r"<\s*[bt]?f")
# No alias, and no string that an op's own `:` may follow.
_MAY_HAVE_TYPE = re.compile(r'#[\w$-]++[.<]|(?<=[=,] )"|(?<=[=\[])"')
_UNKNOWN_TO_XDSL = ("linalg.type_fn", "linalg.binary_fn", "linalg.unary_fn", "arith.denormal")


class AttributeReader(LocationReader):
    ctx: TorchContext

    def __init__(self, context: TorchContext, source: Source) -> None:
        super().__init__(context, "")
        self._parser_state = ParserState(Lexer(Input(source.text, source.name)))
        self.source = source
        self.locations = LocationTable()
        self._types: dict[str, TypeAttribute] = {}
        self._depth = self._deepest = 0.0
        self._aliased_length = self._expansion = 0
        self._alias_costs: dict[str, tuple[int, int, float]] = {}
        self._read_ahead: dict[int, int] | None = None

    @contextmanager
    def nested(self, cost: float = 1) -> Iterator[None]:
        """Count a level of nesting."""
        self._reach(self._depth + cost)
        self._depth += cost
        yield
        self._depth -= cost

    def _reach(self, depth: float) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > MAX_NESTING:
            self.raise_error(f"the nesting here is past the limit of {MAX_NESTING} levels")

    def parse_optional_str_literal(self) -> str | None:
        token = self._parse_optional_token(Kind.STRING_LIT)
        return None if token is None else unquote(token.text)

    def parse_optional_symbol_name(self) -> builtin.StringAttr | None:
        if (token := self._parse_optional_token(Kind.AT_IDENT)) is None:
            return None
        name = token.text[1:]
        return builtin.StringAttr(unquote(name) if name.startswith('"') else name)

    # Types and attributes

    def parse_optional_type(self) -> TypeAttribute | None:
        match = _WHOLE_TYPE.match(self.source.text, self.pos)
        if match and (known := self._types.get(match[0])):
            self._resume_from(match.end())
            return known
        with self.nested():
            found = super().parse_optional_type()
        if isinstance(found, builtin.IntegerType) and not 0 < found.bitwidth <= MAX_INTEGER_BITS:
            self.raise_error(f"an integer type has from 1 to {MAX_INTEGER_BITS} bits")
        if found is not None and match and self._has_just_read(match):
            self._types[match[0]] = found
        return found

    def _has_just_read(self, match: re.Match[str]) -> bool:
        """Whether the parser took all of the match, and nothing after it."""
        return self.pos >= match.end() and not self.source.text[match.end() : self.pos].strip()

    def parse_optional_attribute(self) -> Attribute | None:
        with self.nested():
            if self._current_token.kind is Kind.EXCLAMATION_IDENT:
                return self.parse_optional_type()
            if is_at(self, "distinct") or is_at(self, "sparse") or is_at_strings(self):
                return self._parse_as_text()
            may_have_type = _MAY_HAVE_TYPE.match(self.source.text, self.pos)
            found = super().parse_optional_attribute()
            is_text = isinstance(found, OpaqueAttr | builtin.StringAttr)
            if may_have_type and is_text and self.parse_optional_punctuation(":"):
                text = quote(found.data) if isinstance(found, builtin.StringAttr) else str(found)
                return typed(TypedOpaqueAttr, text, self.parse_type())
        if isinstance(found, builtin.LocationAttr):  # As a value, it is printed with no aliases.
            key = self.locations.key(found)
            self._reach(self._depth + self.locations.depths[key])
            self._expand(self.locations.lengths[key])
        return found

    def _parse_as_text(self) -> Attribute:
        """A builtin attribute that xDSL has no class for."""
        name = self.parse_identifier()
        if name == "distinct":
            with self.in_square_brackets():
                name += f"[{self.parse_integer()}]"
        if not is_at(self, "<"):
            self.raise_error(f"expected '<' after '{name}'")
        text = f"{name}<{self._parse_dialect_symbol_body()}>"
        kept = opaque(OpaqueAttr, text, self.attribute_aliases)
        if name.startswith("distinct"):
            return kept
        self.parse_punctuation(":", " and a type after the elements")
        return typed(OpaqueElements, kept.data, parse_static_type(self))

    def _parse_builtin_densearray_attr(self) -> builtin.DenseArrayBase | None:
        if _FLOAT_ARRAY.match(self.source.text, self.pos):
            return parse_float_array(self)
        return super()._parse_builtin_densearray_attr()

    def _parse_extended_type_or_attribute(self, name: str, is_type: Any) -> Any:
        sigil = "!" if is_type else "#"
        start = self.source.text.rfind(sigil + name, 0, self.pos)
        dialect, dot, _ = name.partition(".")
        if not dot and not is_at(self, "<"):
            return self._alias(sigil + name, start)
        if is_type and dialect == "torch" and dot:
            return parse_torch_type(self, name, start)
        is_known = self.ctx.has_dialect(dialect) and name not in _UNKNOWN_TO_XDSL
        if is_known or name == IREE_ASSUMPTION:
            return super()._parse_extended_type_or_attribute(name, is_type)
        text = sigil + name
        if is_at(self, "<") and self.pos == start + len(text):
            text += f"<{self._parse_dialect_symbol_body()}>"
        return opaque(OpaqueType if is_type else OpaqueAttr, text, self.attribute_aliases)

    def parse_optional_builtin_int_or_float_attr(self) -> Any:
        if self._current_token.kind not in (*NUMBERS, Kind.MINUS):
            return self.try_parse_builtin_boolean_attr()
        position, text = self.pos, number_text(self)
        type: Attribute = builtin.f64 if "." in text else builtin.i64
        if self.parse_optional_punctuation(":"):
            type = self.parse_type()
        return self.number_attribute(text, type, position)

    def number_attribute(self, text: str, type: Attribute, position: int) -> Attribute:
        if not isinstance(type, builtin.IntegerType | builtin.IndexType | builtin.AnyFloat):
            self.raise_error(f"a number cannot have the type '{type}'", position)
        try:
            data = encode_number(text, type)
        except ValueError as problem:
            self.raise_error(str(problem), position)
        if type.name in ("f80", "f128"):  # A Python float cannot hold it.
            return typed(TypedOpaqueAttr, float_text(type.name, data), type)
        if isinstance(type, builtin.AnyFloat):
            value = unchecked(builtin.FloatData, data=unpack_floats(type.name, data)[0])
            return unchecked(builtin.FloatAttr, value=value, type=type, bits=data)
        number = int(text, 16 if "x" in text else 10)
        if isinstance(type, builtin.IntegerType):
            number = type.get_normalized_value(number)
        return unchecked(
            builtin.IntegerAttr, value=unchecked(builtin.IntAttr, data=number), type=type
        )

    def parse_dense_int_or_fp_elements_attr(self, type: Any) -> Any:
        return parse_dense(self, type)

    def _parse_builtin_dense_resource_attr(self) -> builtin.DenseResourceAttr:
        with self.in_angle_brackets():
            key = builtin.StringAttr(self.parse_identifier_or_str_literal())
        self.parse_punctuation(":", " and a type after the resource")
        type = parse_elements_type(self)
        return unchecked(builtin.DenseResourceAttr, resource_handle=key, type=type)

    def _parse_builtin_opaque_attr(self) -> Any:
        """Older versions of MLIR wrote elided weights as `opaque<"elided_large_const", ...>`."""
        found = super()._parse_builtin_opaque_attr()
        if found.value.data != "0xDEADBEEF" or not isinstance(found.type, builtin.TensorType):
            return found
        return builtin.DenseResourceAttr.from_params("__elided__", found.type)

    def parse_affine_map(self) -> AffineMap:
        return AffineMapReader(self).read()

    def parse_optional_location(self) -> builtin.LocationAttr | None:
        return super().parse_optional_location() if is_at(self, "loc") else None

    def _parse_location(self) -> Any:
        return parse_location(self)

    # Aliases

    def _alias(self, name: str, position: int) -> Attribute:
        if name not in self.attribute_aliases:
            self.raise_error(f"undefined symbol alias '{name}'", position)
        own_length, inner_length, depth = self._alias_costs[name]
        self._aliased_length += own_length + inner_length
        self._expand(inner_length)
        self._reach(self._depth + depth)
        return self.attribute_aliases[name]

    def _expand(self, length: int) -> None:
        """Aliases of aliases can double the text with each line."""
        self._expansion += length
        if self._expansion > MAX_ALIAS_TEXT:
            self.raise_error(f"aliases expand past the limit of {MAX_ALIAS_TEXT} characters")

    def _parse_alias_def(self) -> None:
        start = self.pos
        if self._read_ahead and start in self._read_ahead:
            self._resume_from(self._read_ahead[start])
            return
        name = self._consume_token().text
        if name in self.attribute_aliases:
            self.raise_error(f"redefinition of alias '{name}'", start)
        self.parse_punctuation("=", " after the name of an alias")
        outer_depth, self._depth, self._deepest, self._aliased_length = self._depth, 0, 0, 0
        self.attribute_aliases[name] = self.parse_optional_location() or self.parse_attribute()
        self._alias_costs[name] = self.pos - start, self._aliased_length, self._deepest
        self._depth = outer_depth

    def parse_optional_location_alias(self) -> builtin.LocationAttr | None:
        if (token := self._parse_optional_token(Kind.HASH_IDENT)) is None:
            return None
        if token.text not in self.attribute_aliases and self._read_ahead is None:
            self._read_later_locations()
        location = self.attribute_aliases.get(token.text)
        if not isinstance(location, builtin.LocationAttr):
            self.raise_error(f"'{token.text}' is not defined as a location", token.span)
        return location

    def _read_later_locations(self) -> None:
        """MLIR defines most location aliases after the module that uses them."""
        text, position, self._read_ahead = self.source.text, self.pos, {}
        for match in re.compile(r"#[\w$.-]+\s*=\s*loc\b").finditer(text, position):
            before = text[max(0, match.start() - 200) : match.start()].rpartition("\n")[2]
            if "//" not in before and before.rstrip()[-1:] in ("", ")", "}"):
                self._resume_from(match.start())
                self._parse_alias_def()
                self._read_ahead[match.start()] = self.pos
        self._resume_from(position)

    def _parse_metadata_element(self) -> None:
        parse_section(self, self.ctx)
