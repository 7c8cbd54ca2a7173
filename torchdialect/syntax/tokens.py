"""Helpers that work on xDSL's own parser too, which reads torch ops in other drivers."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext

from xdsl.parser import AttrParser


def one_of(parser: AttrParser, *texts: str) -> str | None:
    """Read the next token if it is one of these."""
    span = parser._parser_state.current_token.span
    if span.end - span.start > 32 or (text := span.text) not in texts:
        return None
    parser._consume_token()
    return text


def nested(parser: AttrParser) -> AbstractContextManager[None]:
    """Count a level of nesting, if the parser counts them."""
    return getattr(parser, "nested", nullcontext)()
