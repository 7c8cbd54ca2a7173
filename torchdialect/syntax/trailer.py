"""The `{-# ... #-}` at the end of a file, which holds its weights and other resources."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from xdsl.parser import AttrParser
from xdsl.utils.mlir_lexer import MLIRTokenKind as Kind

from torchdialect.ir.assembly.tokens import one_of, optional_blob
from torchdialect.ir.blob import Blob
from torchdialect.ir.raw import optional_token
from torchdialect.ir.strings import quote_if_needed
from torchdialect.syntax.context import TorchContext


def parse_section(parser: AttrParser, context: TorchContext) -> None:
    """Read `dialect_resources: {owner: {key: value, ...}, ...}` into the context."""
    section = one_of(parser, "dialect_resources", "external_resources")
    if section is None:
        parser.raise_error("expected 'dialect_resources' or 'external_resources'")

    def parse_key() -> str:
        key = parser.parse_identifier_or_str_literal()
        parser.parse_punctuation(":")
        return key

    def parse_owner() -> None:
        owner = parse_key()
        parser.parse_comma_separated_list(
            parser.Delimiter.BRACES,
            lambda: _parse_value(parser, context, section, owner, parse_key()),
        )

    parser.parse_punctuation(":")
    parser.parse_comma_separated_list(parser.Delimiter.BRACES, parse_owner)


def _parse_value(
    parser: AttrParser, context: TorchContext, section: str, owner: str, key: str
) -> None:
    position = parser.pos
    if (section, owner) == ("dialect_resources", "builtin"):
        blob = optional_blob(parser)
        # The alignment is a power of two, or 0 for the data of an empty tensor.
        if blob is None or len(blob) < 4 or sum(map(int.bit_count, blob.head(4))) > 1:
            problem = "expected a hex string whose first 4 bytes are an alignment"
            parser.raise_error(f"{problem} for the resource '{key}'", position)
        context.resources[key] = blob
        return
    token = optional_token(parser, Kind.STRING_LIT)
    text = token.text if token else one_of(parser, "true", "false")
    if text is None:
        parser.raise_error(f"expected a string or a bool for the resource '{key}'")
    context.other_resources.setdefault(section, {}).setdefault(owner, {})[key] = text


def trailer_text(
    weights: dict[str, Blob],
    context: TorchContext | None,
    blob_text: Callable[[Blob], str],
    limit: int | None,
) -> str:
    """These weights and the context's other resources, less those of over `limit` characters."""

    def spell(value: Blob | str) -> str:
        length = len(value) if isinstance(value, str) else len('"0x"') + 2 * len(value)
        if limit is not None and length > limit:
            return ""
        return value if isinstance(value, str) else blob_text(value)

    others = context.other_resources if context else {}
    sections: dict[str, Any] = {"dialect_resources": {"builtin": weights}}
    for section, owners in others.items():
        sections.setdefault(section, {}).update(owners)
    return f"\n{{-#\n{_entries(sections, '  ', spell)}\n#-}}\n" if weights or others else ""


def _entries(table: dict[str, Any], indent: str, spell: Callable[[Any], str]) -> str:
    """Nested dictionaries, less the empty ones."""
    lines = []
    for key, value in table.items():
        if isinstance(value, dict):
            inner = _entries(value, f"{indent}  ", spell)
            text = inner and f"{{\n{inner}\n{indent}}}"
        else:
            text = spell(value)
        if text:
            lines.append(f"{indent}{quote_if_needed(key)}: {text}")
    return ",\n".join(lines)
