"""Skimming protobuf's wire format, so that onnx parses a model without the bytes of its weights."""

from __future__ import annotations

from collections.abc import Iterator

from google.protobuf.message import DecodeError
from onnx import StringStringEntryProto, TensorProto

MAX_COPIED = 1024
"""A field of no more bytes is handed to onnx as it is."""

_MAX_DEPTH = 100  # Protobuf's own limit.
_WAYS_TO_TENSORS: dict[str, dict[int, str]] = {
    "model": {7: "graph", 25: "function"},
    "function": {7: "node"},
    "graph": {1: "node", 5: "tensor"},
    "node": {5: "attribute"},
    "attribute": {5: "tensor", 6: "graph"},
    "tensor": {TensorProto.RAW_DATA_FIELD_NUMBER: "raw_data"},
}
_VARINT, _FIXED64, _SIZED, _FIXED32 = 0, 1, 2, 5


def without_weights(data: memoryview, file_name: str) -> bytes:
    """The model, with each large `raw_data` turned into external data that lies in its own file."""

    def skimmed(message: str, start: int, end: int, depth: int) -> Iterator[bytes | memoryview]:
        if depth > _MAX_DEPTH:
            raise DecodeError("its graphs are nested too deeply")
        copied = at = start
        while at < end:
            field, (tag, at) = at, _varint(data, at, end)
            payload, at = _payload(data, tag & 7, at, end)
            inner = _WAYS_TO_TENSORS[message].get(tag >> 3)
            if inner is None or at - payload <= MAX_COPIED:
                continue
            yield data[copied:field]
            copied = at
            if inner == "raw_data":
                yield _reference(location=file_name, offset=payload, length=at - payload)
            else:
                content = b"".join(skimmed(inner, payload, at, depth + 1))
                yield _as_varint(tag) + _as_varint(len(content)) + content
        yield data[copied:end]

    return b"".join(skimmed("model", 0, len(data), 0))


def _reference(**place: str | int) -> bytes:
    """The fields that say where a tensor's bytes are. A message is the sum of its fields."""
    entries = [StringStringEntryProto(key=key, value=str(value)) for key, value in place.items()]
    return TensorProto(data_location="EXTERNAL", external_data=entries).SerializeToString()


def _payload(data: memoryview, wire_type: int, at: int, end: int) -> tuple[int, int]:
    """Where the value of a field starts and ends."""
    if wire_type == _VARINT:
        return at, _varint(data, at, end)[1]
    if wire_type == _SIZED:
        size, at = _varint(data, at, end)
    elif wire_type in (_FIXED32, _FIXED64):
        size = 4 if wire_type == _FIXED32 else 8
    else:
        raise DecodeError(f"no field can start before byte {at}")
    if size > end - at:
        raise DecodeError(f"the field at byte {at} claims {size} bytes, and {end - at} are left")
    return at, at + size


def _varint(data: memoryview, start: int, end: int) -> tuple[int, int]:
    value = 0
    for at in range(start, min(end, start + 10)):
        value |= (data[at] & 0x7F) << 7 * (at - start)
        if data[at] < 0x80:
            return value, at + 1
    raise DecodeError(f"the number at byte {start} has no end")


def _as_varint(value: int) -> bytes:
    rest = value >> 7
    return bytes([value & 0x7F | 0x80]) + _as_varint(rest) if rest else bytes([value])
