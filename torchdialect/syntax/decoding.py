"""From the bytes of a file to its text, or to a message that says what the file is instead."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from torchdialect.diagnostics import DiagnosticError, Position, error

if TYPE_CHECKING:
    from mmap import mmap

_CHUNK = 1 << 24
_EXPORT = "give what torch.export.save writes, in a file whose name ends in .pt2"
_OTHER_FORMATS = (
    (rb"ML\xefR", "MLIR bytecode", "convert it with `torch-mlir-opt {0} -o model.mlir`"),
    (rb"PK\x03\x04|\x80[\x02-\x05]", "a PyTorch checkpoint or another archive", _EXPORT),
    (rb"(?s).{4}\0{4}\{", "a safetensors checkpoint", _EXPORT),
    (rb"GGUF", "a GGUF checkpoint", _EXPORT),
    (rb"\x89HDF", "an HDF5 checkpoint", _EXPORT),
    (rb"\x93NUMPY", "a numpy array", "pass it to torch-run as --input=@{0}"),
    (
        rb"\x08[\x01-\x20][\x12\x1a\x22\x28\x32\x3a\x42]",
        "an ONNX model",
        "give it as a file whose name ends in .onnx",
    ),
    (rb"\x1f\x8b|\xfd7zXZ|BZh[1-9]|\x28\xb5\x2f\xfd", "a compressed file", "decompress it first"),
    (rb"version https://git-lfs", "a Git LFS pointer", "fetch the file with `git lfs pull`"),
)


def decode(data: bytes | mmap, name: str = "<input>") -> str:
    """The text, with no byte-order mark and with `\\n` line ends."""
    head = data[:4096]
    if head.startswith((b"\xff\xfe", b"\xfe\xff")):  # PowerShell's `>` writes UTF-16.
        return str(data, "utf-16", "replace").replace("\r\n", "\n")
    if problem := _other_format(head, name):
        raise DiagnosticError(error(Position(name, 1, 1), problem))
    if len(data) > _CHUNK:
        return _decode_large(data)
    return str(data, "utf-8-sig", "surrogateescape").replace("\r\n", "\n")


def _other_format(head: bytes, name: str) -> str | None:
    if head.startswith((b"module", b"func", b"//", b"#")):  # Spares a plain run the patterns.
        return None
    for signature, what, advice in _OTHER_FORMATS:
        if re.match(signature, head):
            return f"this is {what}, not MLIR text; {advice.format(name)}"
    return "this is a binary file, not MLIR text" if b"\0" in head else None


def _decode_large(data: bytes | mmap) -> str:
    """One wide character would make Python store every digit of the weights in 2 or 4 bytes.

    Only strings and comments can hold such characters, and there an escape means the same.
    """
    if data.find(b"\r") < 0:
        with suppress(UnicodeDecodeError):
            return str(data, "ascii")
    text = ""
    for start in range(3 * (data[:3] == b"\xef\xbb\xbf"), len(data), _CHUNK):
        chunk = data[start : start + _CHUNK].replace(b"\r\n", b"\n")
        if not chunk.isascii():
            chunk = re.sub(rb"[\x80-\xff]", lambda byte: b"\\%02X" % ord(byte[0]), chunk)
        text += chunk.decode("ascii")
    return text
