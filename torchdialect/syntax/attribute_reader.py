"""xDSL's parser, with MLIR's reading of types, attributes, aliases and resources."""

from __future__ import annotations

import re
from binascii import a2b_hex
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from xdsl.dialects import builtin
from xdsl.ir import Attribute
from xdsl.parser import Parser, ParserState
from xdsl.utils.lexer import Input
from xdsl.utils.mlir_lexer import MLIRTokenKind as Kind

from torchdialect.diagnostics import Source
from torchdialect.ir.context import TorchContext
from torchdialect.ir.elements import unpack_floats
from torchdialect.ir.raw import unchecked
from torchdialect.ir.strings import unquote
from torchdialect.syntax.affine import AffineMapReader
from torchdialect.syntax.dense import encode_number, parse_dense, parse_elements_type
from torchdialect.syntax.lexer import Lexer
from torchdialect.syntax.limits import MAX_ALIAS_TEXT, MAX_INTEGER_BITS, MAX_NESTING
from torchdialect.syntax.locations import LocationTable, parse_location
from torchdialect.syntax.opaque import OpaqueAttr, OpaqueType, opaque
from torchdialect.syntax.tokens import one_of
from torchdialect.syntax.type_text import parse_torch_type

# The text of most types, which then need to be parsed only once.
_WHOLE_TYPE = re.compile(
    r'(?:!torch\.[\w.]++|tensor)<(?:[^<>"#/]++|<(?:[^<>"#/]++|<[^<>"#/]*+>)*+>)*+>'
    r"|(?:!torch\.[\w.]++|[su]?i\d++|f\d\d|index)(?=[,)]| [-%=]|\s*\n\s*[%}])",
    re.ASCII,
)
_NUMBERS = (Kind.INTEGER_LIT, Kind.FLOAT_LIT)
_MAX_NUMBER_LENGTH = 2000


class AttributeReader(Parser):
    ctx: TorchContext

    def __init__(self, context: TorchContext, source: Source) -> None:
        super().__init__(context, "")
        self._parser_state = ParserState(Lexer(Input(source.text, source.name)))
        self.source = source
        self.intern_location = LocationTable().key
        self._types: dict[str, Any] = {}
        self._depth = self._deepest = 0.0
        self._aliased_text = 0
        self._alias_costs: dict[str, tuple[int, float]] = {}
        self._aliases_read_ahead: dict[int, int] | None = None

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

    # Tokens

    def is_at(self, text: str) -> bool:
        span = self._parser_state.current_token.span
        return span.end - span.start == len(text) and span.text == text

    def parse_optional_str_literal(self) -> str | None:
        token = self._parse_optional_token(Kind.STRING_LIT)
        return None if token is None else unquote(token.text)

    def parse_optional_symbol_name(self) -> builtin.StringAttr | None:
        if (token := self._parse_optional_token(Kind.AT_IDENT)) is None:
            return None
        name = token.text[1:]
        return builtin.StringAttr(unquote(name) if name.startswith('"') else name)

    def parse_optional_blob(self) -> bytes | None:
        """The bytes of a string of hex digits."""
        if (token := self._parse_optional_token(Kind.STRING_LIT)) is None:
            return None
        text, span = self.source.text, token.span
        try:
            if text.startswith('"0x', span.start):
                return a2b_hex(text[span.start + 3 : span.end - 1])
        except ValueError:
            pass
        self.raise_error("expected '0x' and an even number of hex digits", span.start)

    def parse_number_text(self) -> str:
        if word := one_of(self, "true", "false"):
            return word
        sign = one_of(self, "-") or ""
        token = self._current_token
        if token.kind not in _NUMBERS or token.span.len > _MAX_NUMBER_LENGTH:
            self.raise_error("expected a number")
        return sign + self._consume_token().text

    # Types and attributes

    def parse_optional_type(self) -> Any:
        match = _WHOLE_TYPE.match(self.source.text, self.pos)
        if match and (known := self._types.get(match[0])):
            self._resume_from(match.end())
            return known
        with self.nested():
            found = super().parse_optional_type()
        if isinstance(found, builtin.IntegerType) and not 0 < found.bitwidth <= MAX_INTEGER_BITS:
            self.raise_error(f"an integer type has from 1 to {MAX_INTEGER_BITS} bits")
        if (
            match
            and not self.source.text[match.end() : self.pos].strip()
            and self.pos >= match.end()
        ):
            self._types[match[0]] = found
        return found

    def parse_optional_attribute(self) -> Attribute | None:
        with self.nested():
            if self._current_token.kind is Kind.EXCLAMATION_IDENT:
                return self.parse_optional_type()
            return super().parse_optional_attribute()

    def _parse_extended_type_or_attribute(self, name: str, is_type: Any) -> Any:  # type: ignore[override]
        sigil = "!" if is_type else "#"
        start = self.source.text.rfind(sigil + name, 0, self.pos)
        dialect, dot, _ = name.partition(".")
        if not dot and not self.is_at("<"):
            return self._alias(sigil + name, start)
        if is_type and dialect == "torch" and dot:
            return parse_torch_type(self, name, start)
        if self.ctx.has_dialect(dialect):
            return super()._parse_extended_type_or_attribute(name, is_type)
        text = sigil + name
        if self.is_at("<") and self.pos == start + len(text):
            text += f"<{self._parse_dialect_symbol_body()}>"
        return opaque(OpaqueType if is_type else OpaqueAttr, text, self.attribute_aliases)

    def parse_optional_builtin_int_or_float_attr(self) -> Any:
        if self._current_token.kind not in (*_NUMBERS, Kind.MINUS):
            return self.try_parse_builtin_boolean_attr()
        position, text = self.pos, self.parse_number_text()
        type: Any = builtin.f64 if "." in text else builtin.i64
        if self.parse_optional_punctuation(":"):
            type = self.parse_type()
        return self.number_attribute(text, type, position)

    def number_attribute(self, text: str, type: Any, position: int) -> Attribute:
        if not isinstance(type, builtin.IntegerType | builtin.IndexType | builtin.AnyFloat):
            self.raise_error(f"a number cannot have the type '{type}'", position)
        try:
            data = encode_number(text, type)
        except ValueError as problem:
            self.raise_error(str(problem), position)
        if isinstance(type, builtin.AnyFloat):
            value = unchecked(builtin.FloatData, data=unpack_floats(type.name, data)[0])
            return unchecked(builtin.FloatAttr, value=value, type=type)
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

    def parse_affine_map(self) -> Any:
        return AffineMapReader(self).read()

    def parse_optional_location(self) -> Any:
        return super().parse_optional_location() if self.is_at("loc") else None

    def _parse_location(self) -> Any:
        return parse_location(self)

    # Aliases

    def _alias(self, name: str, position: int) -> Attribute:
        if name not in self.attribute_aliases:
            self.raise_error(f"undefined symbol alias '{name}'", position)
        length, depth = self._alias_costs[name]
        self._aliased_text += length
        self._reach(self._depth + depth)
        return self.attribute_aliases[name]

    def _parse_alias_def(self) -> None:
        start = self.pos
        if self._aliases_read_ahead and start in self._aliases_read_ahead:
            self._resume_from(self._aliases_read_ahead[start])
            return
        name = self._consume_token().text
        if name in self.attribute_aliases:
            self.raise_error(f"redefinition of alias '{name}'", start)
        self.parse_punctuation("=", " after the name of an alias")
        outer_depth, self._depth, self._deepest, self._aliased_text = self._depth, 0, 0, 0
        value = self.parse_optional_location() or self.parse_attribute()
        if self._aliased_text > MAX_ALIAS_TEXT:
            self.raise_error(f"'{name}' expands past the limit of {MAX_ALIAS_TEXT} bytes", start)
        self.attribute_aliases[name] = value
        self._alias_costs[name] = self.pos - start + self._aliased_text, self._deepest
        self._depth = outer_depth

    def parse_optional_location_alias(self) -> Any:
        if (token := self._parse_optional_token(Kind.HASH_IDENT)) is None:
            return None
        location = self.location_named(token.text)
        if location is None:
            self.raise_error(f"'{token.text}' is not defined as a location", token.span)
        return location

    def location_named(self, name: str) -> Any:
        if name not in self.attribute_aliases and self._aliases_read_ahead is None:
            # MLIR defines most of them after the module.
            position, self._aliases_read_ahead = self.pos, {}
            for match in re.compile(r"\n\s*+(?=#[\w$.-]+\s*=\s*loc\b)").finditer(
                self.source.text, position
            ):
                self._resume_from(match.end())
                self._parse_alias_def()
                self._aliases_read_ahead[match.end()] = self.pos
            self._resume_from(position)
        location = self.attribute_aliases.get(name)
        return location if isinstance(location, builtin.LocationAttr) else None

    # The trailer

    def _parse_metadata_element(self) -> None:
        section = one_of(self, "dialect_resources", "external_resources")
        if section is None:
            self.raise_error("expected 'dialect_resources' or 'external_resources'")
        self.parse_punctuation(":")
        self.parse_comma_separated_list(self.Delimiter.BRACES, lambda: self._parse_owner(section))

    def _parse_owner(self, section: str) -> None:
        owner = self.parse_identifier_or_str_literal()
        self.parse_punctuation(":")
        self.parse_comma_separated_list(
            self.Delimiter.BRACES, lambda: self._parse_entry(section, owner)
        )

    def _parse_entry(self, section: str, owner: str) -> None:
        key = self.parse_identifier_or_str_literal()
        self.parse_punctuation(":")
        position = self.pos
        if (section, owner) == ("dialect_resources", "builtin"):
            blob = self.parse_optional_blob()
            if blob is None or int.from_bytes(blob[:4], "little").bit_count() != 1 or len(blob) < 4:
                problem = "expected a hex string whose first 4 bytes are an alignment"
                self.raise_error(f"{problem} for the resource '{key}'", position)
            self.ctx.resources[key] = blob
        elif (
            self._current_token.kind is Kind.STRING_LIT or self.is_at("true") or self.is_at("false")
        ):
            entries = self.ctx.other_resources.setdefault(section, {}).setdefault(owner, {})
            entries[key] = self._consume_token().text
        else:
            self.raise_error(f"expected a string or a bool for the resource '{key}'")
