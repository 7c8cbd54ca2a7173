"""Weights, which stay where they are in the input until something needs their bytes."""

from __future__ import annotations

from abc import ABC, abstractmethod
from binascii import a2b_hex
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from xdsl.dialects.builtin import BytesAttr, DenseIntOrFPElementsAttr
from xdsl.ir import Data

if TYPE_CHECKING:
    from xdsl.parser import AttrParser
    from xdsl.printer import Printer

ALIGNMENT = (16).to_bytes(4, "little")
"""What stands in front of a resource's elements. This much suits every dtype."""

_CHUNK = 1 << 18


class Blob(ABC):
    """Bytes that may be many, and so are not decoded or copied unless `data` is asked for."""

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def head(self, count: int) -> bytes: ...

    @abstractmethod
    def view(self, start: int = 0) -> memoryview:
        """The bytes from `start` on."""

    @abstractmethod
    def digits(self) -> Iterator[str]:
        """Upper-case hex digits, in pieces."""

    @cached_property
    def data(self) -> bytes:
        return bytes(self.view())


class BufferBlob(Blob):
    """A resource that `read` gives on each need: a part of a mapped file, or a function of one."""

    def __init__(self, size: int, read: Callable[[], memoryview]) -> None:
        self._size = size
        self._read = read

    def __len__(self) -> int:
        return len(ALIGNMENT) + self._size

    def head(self, count: int) -> bytes:
        return (ALIGNMENT + self._read()[:count])[:count]

    def view(self, start: int = 0) -> memoryview:
        if start < len(ALIGNMENT):
            return memoryview(ALIGNMENT[start:] + self._read())
        return self._read()[start - len(ALIGNMENT) :]

    def digits(self) -> Iterator[str]:
        yield from digits_of(ALIGNMENT)
        yield from digits_of(self._read())


class HexBlob(Blob):
    """`text[start:end]`, which must be an even number of hex digits."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self._span = text, start, end
        self._is_upper = True

    def __len__(self) -> int:
        _, start, end = self._span
        return (end - start) // 2

    def check(self) -> bool:
        """Whether the text is what it must be."""
        for chunk in self._chunks():
            others = chunk.encode("ascii", "replace").translate(None, b"0123456789ABCDEF")
            if len(chunk) % 2 or others.translate(None, b"abcdef"):
                return False
            self._is_upper &= not others
        return True

    def head(self, count: int) -> bytes:
        text, start, end = self._span
        return a2b_hex(text[start : min(end, start + 2 * count)])

    @cached_property
    def data(self) -> bytes:
        return b"".join(map(a2b_hex, self._chunks()))

    def view(self, start: int = 0) -> memoryview:
        return memoryview(self.data)[start:]

    def digits(self) -> Iterator[str]:
        return self._chunks() if self._is_upper else map(str.upper, self._chunks())

    def _chunks(self) -> Iterator[str]:
        text, start, end = self._span
        return (text[at : min(at + _CHUNK, end)] for at in range(start, end, _CHUNK))


def digits_of(data: Blob | bytes | memoryview) -> Iterator[str]:
    """Upper-case hex digits, in pieces."""
    if isinstance(data, Blob):
        return data.digits()
    return (data[at : at + _CHUNK].hex().upper() for at in range(0, len(data), _CHUNK))


class BlobBytes(Data[bytes]):
    """Stands in for the `BytesAttr` of a large `dense<"0x...">` that is no splat."""

    name = BytesAttr.name

    def __init__(self, blob: Blob) -> None:
        self.blob = blob

    @property
    def data(self) -> bytes:
        return self.blob.data

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BlobBytes) or len(self.blob) != len(other.blob):
            return False
        return self is other or all(map(str.__eq__, self.blob.digits(), other.blob.digits()))

    def __hash__(self) -> int:
        return hash(self.blob.head(256))

    def __repr__(self) -> str:
        return f"<{len(self.blob)} bytes>"

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> bytes:
        return parser.parse_bytes_literal()

    def print_parameter(self, printer: Printer) -> None:
        printer.print_bytes_literal(self.data)


def stored_bytes(dense: DenseIntOrFPElementsAttr) -> Blob | bytes:
    """The data of a `dense<...>`, without decoding it."""
    return dense.data.blob if isinstance(dense.data, BlobBytes) else dense.data.data
