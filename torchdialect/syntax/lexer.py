"""xDSL's tokens from one regular expression, which is quicker and never backtracks."""

from __future__ import annotations

import re
from typing import Any

from xdsl.utils.exceptions import ParseError
from xdsl.utils.lexer import Span, Token
from xdsl.utils.mlir_lexer import MLIRLexer, MLIRToken, StringLiteral
from xdsl.utils.mlir_lexer import MLIRTokenKind as Kind

BLANK = r"(?:[ \t\r\n\f\v]++|//[^\n]*+)*+"
SUFFIX = r"(?:[0-9]++|[A-Za-z$._-][\w$.-]*+)"

_STRING = r'"(?:[^"\\\n\v\f]++|\\["nt\\]|\\[0-9A-Fa-f]{2})*+'
_PATTERNS = {
    "BARE_IDENT": r"[A-Za-z_][\w$.]*+",
    "punctuation": r"->|\{-#|#-\}|\.\.\.|[-:,(){}\[\]<>=+/*?|]",
    "PERCENT_IDENT": f"%{SUFFIX}",
    "EXCLAMATION_IDENT": f"!{SUFFIX}",
    "FLOAT_LIT": r"[0-9]++\.[0-9]*+(?:[eE][-+]?[0-9]++)?",
    "INTEGER_LIT": r"0x[0-9A-Fa-f]++|[0-9]++",
    "HASH_IDENT": f"#{SUFFIX}",
    "CARET_IDENT": rf"\^{SUFFIX}",
    "string": '@?"',
    "AT_IDENT": r"@[A-Za-z_][\w$.]*+",
    "EOF": r"\Z",
    "stray": r"(?s:.)",
}
_TOKEN = re.compile(f"{BLANK}(?:{'|'.join(f'({each})' for each in _PATTERNS.values())})", re.ASCII)
_KINDS: list[Any] = [None, *(Kind.__members__.get(name, name) for name in _PATTERNS)]
_PUNCTUATION = {kind.value: kind for kind in Kind}
_STRING_START = re.compile(_STRING)

_new: Any = object.__new__


class Lexer(MLIRLexer):
    def lex(self) -> MLIRToken:
        match: Any = _TOKEN.match(self.input.content, self.pos)
        start, end = match.span(match.lastindex)
        kind, span = _KINDS[match.lastindex], _new(Span)
        if kind == "punctuation":
            kind = _PUNCTUATION[match[2]]
        elif kind == "string":
            is_symbol, end = end - start == 2, self._end_of_string(end - 1)
            kind, span = (
                (Kind.AT_IDENT, span) if is_symbol else (Kind.STRING_LIT, _new(StringLiteral))
            )
        elif kind == "stray":
            problem = f"unexpected character {match[match.lastindex]!r}"
            raise ParseError(Span(start, end, self.input), problem)
        vars(span).update(start=start, end=end, input=self.input)
        self.pos = end
        return Token(kind, span)

    def _end_of_string(self, start: int) -> int:
        text = self.input.content
        # For weights, `find` is many times quicker than a regular expression.
        end = text.find('"', start + 1) if text.startswith('"0x', start) else -1
        if end > 0 and all(text.find(char, start, end) < 0 for char in "\\\n"):
            return end + 1
        match: Any = _STRING_START.match(text, start)
        end = match.end()
        if text.startswith('"', end):
            return end + 1
        if text.startswith("\\", end):
            raise ParseError(Span(end, end + 1, self.input), "unknown escape in string literal")
        raise ParseError(Span(start, start + 1, self.input), "the string has no closing '\"'")
