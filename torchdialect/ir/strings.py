"""MLIR's string literals. They hold bytes; those that are not UTF-8 become lone surrogates."""

import re

_PLAIN = re.compile(r"[ !#-\[\]-~]*")
_BARE = re.compile(r"[A-Za-z_][A-Za-z0-9_$.]*")
_ESCAPE = re.compile(rb"\\([0-9A-Fa-f]{2}|.)")
_NAMED_ESCAPES = {b"n": b"\n", b"t": b"\t", b"\\": b"\\", b'"': b'"'}


def encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def quote(text: str) -> str:
    if _PLAIN.fullmatch(text):
        return f'"{text}"'
    return f'"{"".join(map(_escape, encode(text)))}"'


def quote_if_needed(name: str) -> str:
    """The name of a symbol, an attribute or a resource."""
    return name if _BARE.fullmatch(name) else quote(name)


def unquote(literal: str) -> str:
    """The value of a literal that the lexer has accepted."""
    if "\\" not in literal:
        return literal[1:-1]
    data = _ESCAPE.sub(
        lambda match: _NAMED_ESCAPES.get(match[1]) or bytes([int(match[1], 16)]),
        encode(literal[1:-1]),
    )
    return data.decode("utf-8", "surrogateescape")


def _escape(byte: int) -> str:
    if byte == ord("\\"):
        return "\\\\"
    return chr(byte) if 32 <= byte < 127 and byte != ord('"') else f"\\{byte:02X}"
