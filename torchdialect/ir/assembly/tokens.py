"""Helpers that work on xDSL's own parser too, which reads torch ops in other drivers."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext

from xdsl.parser import AttrParser
from xdsl.utils.mlir_lexer import MLIRTokenKind as Kind

from torchdialect.ir.blob import Blob, HexBlob
from torchdialect.ir.raw import current_token, next_token, optional_token

NUMBERS = (Kind.INTEGER_LIT, Kind.FLOAT_LIT)
_MAX_NUMBER_LENGTH = 2000


def is_at(parser: AttrParser, text: str) -> bool:
    span = current_token(parser).span
    return span.end - span.start == len(text) and span.text == text


def one_of(parser: AttrParser, *texts: str) -> str | None:
    """Read the next token if it is one of these."""
    span = current_token(parser).span
    if span.end - span.start > 32 or (text := span.text) not in texts:
        return None
    next_token(parser)
    return text


def number_text(parser: AttrParser) -> str:
    """A number, `true` or `false`, as written: what it means depends on a type that comes later."""
    first = one_of(parser, "-", "true", "false") or ""
    if first.isalpha():
        return first
    token = current_token(parser)
    if token.kind not in NUMBERS or token.span.len > _MAX_NUMBER_LENGTH:
        parser.raise_error("expected a number")
    return first + next_token(parser).text


def optional_blob(parser: AttrParser) -> Blob | None:
    """A string of hex digits."""
    if (token := optional_token(parser, Kind.STRING_LIT)) is None:
        return None
    text, span = parser.lexer.input.content, token.span
    blob = HexBlob(text, span.start + len('"0x'), span.end - 1)
    if not text.startswith('"0x', span.start) or not blob.check():
        parser.raise_error("expected '0x' and an even number of hex digits", span.start)
    return blob


def nested(parser: AttrParser, cost: float = 1) -> AbstractContextManager[None]:
    """Count a level of nesting, if the parser counts them."""
    return parser.nested(cost) if hasattr(parser, "nested") else nullcontext()
