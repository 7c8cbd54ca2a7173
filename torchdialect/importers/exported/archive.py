"""The `.pt2` file: a zip of JSON and raw bytes. What it holds as pickles is never read."""

from __future__ import annotations

import io
import json
import struct
import zipfile
import zlib
from functools import cache, partial
from typing import IO, cast

from torchdialect.importers.exported.encoding import SCHEMA_VERSION, Json
from torchdialect.importers.exported.stored import Finder, StoredBytes, StoredTensor, stored_tensor
from torchdialect.importers.files import bad_file, mapped

_ARCHIVE_VERSION = "0"
_LOCAL_HEADER = struct.Struct("<4s22xHH")
_MAX_INFLATION, _ANY_INFLATION_UP_TO = 200, 1 << 24
_SAVE_AGAIN = "save it again with PyTorch 2.9 or later"


def read_archive(path: str) -> tuple[Json, Finder]:
    """The program of an archive, and its weights. Raises `ValueError` for a bad one."""
    archive = _Archive(path)
    _check_format(archive)
    name = _model_in(archive)
    program = archive.json(f"models/{name}.json")
    version = program["schema_version"]
    if version["major"] != SCHEMA_VERSION:
        found = f"{version['major']}.{version['minor']}"
        raise ValueError(f"its graph has schema version {found}, and we read {SCHEMA_VERSION}.x")
    if f"data/weights/{name}.pt" in archive.members:
        raise ValueError(f"its weights are pickled, and we never unpickle; {_SAVE_AGAIN}")
    payloads = {
        weight: (f"data/{folder}/", payload)
        for folder in ("weights", "constants")
        for weight, payload in archive.json(f"data/{folder}/{name}_{folder}_config.json")[
            "config"
        ].items()
    }
    storage = cache(archive.storage)

    def find(weight: str) -> StoredTensor:
        if weight not in payloads:
            raise ValueError(f"the archive lacks the weight '{weight}'")
        folder, payload = payloads[weight]
        if payload["use_pickle"]:
            raise ValueError(f"'{weight}' is pickled, as no plain tensor is; we never unpickle")
        return stored_tensor(weight, payload["tensor_meta"], storage(folder + payload["path_name"]))

    return program, find


def _check_format(archive: _Archive) -> None:
    if "serialized_exported_program.json" in archive.members:
        raise ValueError(f"this archive has the format of PyTorch 2.7 and before; {_SAVE_AGAIN}")
    if "archive_format" not in archive.members or archive.text("archive_format") != "pt2":
        is_checkpoint = "data.pkl" in archive.members
        what = "a file of torch.save or torch.jit.save" if is_checkpoint else "a zip file"
        raise ValueError(f"this is {what}, not an archive of torch.export.save")
    if (version := archive.text("archive_version")) != _ARCHIVE_VERSION:
        raise ValueError(f"the archive has version {version:.40}, and we read {_ARCHIVE_VERSION}")
    if "byteorder" in archive.members and archive.text("byteorder") != "little":
        raise ValueError("its weights are not little-endian")


def _model_in(archive: _Archive) -> str:
    names = [
        member.removeprefix("models/").removesuffix(".json")
        for member in archive.members
        if member.startswith("models/") and member.endswith(".json")
    ]
    if len(names) != 1 and "model" not in names:
        raise ValueError(f"the archive has {len(names)} exported programs, and none is 'model'")
    return "model" if "model" in names else names[0]


class _Archive:
    """`zipfile` reads the directory. It would copy the members, so we slice the mapping."""

    def __init__(self, path: str) -> None:
        self._path, data = path, mapped(path)
        self._data = memoryview(data)
        file = io.BytesIO(data) if isinstance(data, bytes) else cast(IO[bytes], data)
        try:
            entries = zipfile.ZipFile(file).infolist()
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            is_zip = data[:2] == b"PK"
            cause = "is cut short or damaged" if is_zip else "is no archive of torch.export.save"
            raise ValueError(f"the file {cause}") from None
        # All are in one folder, which has the name that the file was saved under.
        self.members = {each.filename.split("/", 1)[-1]: each for each in entries}

    def storage(self, name: str) -> StoredBytes:
        if name not in self.members:
            raise ValueError(f"the archive lacks '{name}'")
        entry = self.members[name]
        packed = self._packed(name, entry)
        if entry.compress_type == zipfile.ZIP_STORED:
            return StoredBytes(name, len(packed), lambda: packed)
        if entry.compress_type != zipfile.ZIP_DEFLATED:
            raise ValueError(f"'{name}' is compressed, and not with deflate")
        if entry.file_size > max(_ANY_INFLATION_UP_TO, _MAX_INFLATION * len(packed)):
            raise ValueError(f"'{name}' would grow from {len(packed)} bytes to {entry.file_size}")
        return StoredBytes(name, entry.file_size, partial(self._inflated, name, packed))

    def text(self, name: str) -> str:
        data = self.storage(name).read()
        if zlib.crc32(data) != self.members[name].CRC:
            raise ValueError(f"'{name}' is damaged")
        return str(data, "utf-8")

    def json(self, name: str) -> Json:
        try:
            return json.loads(self.text(name))
        except json.JSONDecodeError as failure:
            raise ValueError(f"'{name}' is not JSON: {failure}") from None

    def _packed(self, name: str, entry: zipfile.ZipInfo) -> memoryview:
        if 0 <= entry.header_offset <= len(self._data) - _LOCAL_HEADER.size:
            signature, *lengths = _LOCAL_HEADER.unpack_from(self._data, entry.header_offset)
            start = entry.header_offset + _LOCAL_HEADER.size + sum(lengths)
            if signature == b"PK\3\4" and start + entry.compress_size <= len(self._data):
                return self._data[start : start + entry.compress_size]
        raise ValueError(f"'{name}' is not where the archive says")

    def _inflated(self, name: str, packed: memoryview) -> memoryview:
        """A weight is read long after the import, so this raises the finished error."""
        entry = self.members[name]
        try:
            data = zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed, entry.file_size + 1)
        except zlib.error:
            data = b""
        if (len(data), zlib.crc32(data)) != (entry.file_size, entry.CRC):
            raise bad_file(self._path, f"'{name}' is damaged")
        return memoryview(data)
