"""The tensors that a model holds. The large ones stay in their files."""

from __future__ import annotations

from collections.abc import Callable
from math import prod
from pathlib import Path

import numpy as np
from onnx import TensorProto, numpy_helper
from onnx.external_data_helper import uses_external_data
from xdsl.ir import Attribute

from torchdialect.importers.files import mapped
from torchdialect.importers.onnx.element_types import element_dtype
from torchdialect.ir.blob import Blob
from torchdialect.ir.weights import weight


class ModelFiles:
    """The file of a model, and those under its folder that hold its external data."""

    def __init__(self, path: str) -> None:
        self.path = Path(path)
        self.own = memoryview(mapped(path))
        self._mappings = {self.path.name: self.own}

    def external_bytes(self, tensor: TensorProto, size: int) -> memoryview:
        place = {entry.key: entry.value for entry in tensor.external_data}
        location = place.get("location", "")
        offset, length = int(place.get("offset", 0)), int(place.get("length", size))
        _check_size(length, size)
        if location not in self._mappings:
            self._mappings[location] = memoryview(mapped(str(self._data_file(location))))
        data = self._mappings[location]
        if not 0 <= offset <= len(data) - size:
            wanted = f"bytes {offset} to {offset + size} of '{location}'"
            raise ValueError(f"its data is {wanted}, which has only {len(data)}")
        return data[offset : offset + size]

    def _data_file(self, location: str) -> Path:
        # A download cache links both the model and its data into one store.
        folders = self.path.parent.resolve(), self.path.resolve().parent
        file = (folders[0] / location).resolve()
        is_plain = not Path(location).is_absolute() and ".." not in Path(location).parts
        if not (is_plain and any(map(file.is_relative_to, folders))):
            raise ValueError(f"its data file '{location}' is not under the model's folder")
        if not file.is_file():
            raise ValueError(f"its data file '{location}' is missing")
        return file


def elements_of(
    tensor: TensorProto, resources: dict[str, Blob], files: ModelFiles | None
) -> Attribute:
    """The `dense` or `dense_resource` attribute of a tensor."""
    try:
        dtype, sizes = element_dtype(tensor.data_type), tuple(tensor.dims)
        if min(sizes, default=0) < 0 or prod(filter(None, sizes)) >= 2**63:
            raise ValueError(f"no tensor has the sizes {list(sizes)}")
        read = _reader(tensor, files, prod(sizes), 8 if dtype.kind == "bool" else dtype.bits)
    except (ValueError, OSError) as failure:
        raise ValueError(f"the tensor '{tensor.name}' cannot be read: {failure}") from None
    return weight(resources, tensor.name or "constant", sizes, dtype, read).properties["value"]


def _reader(
    tensor: TensorProto, files: ModelFiles | None, count: int, bits: int
) -> Callable[[], memoryview]:
    size = (count * bits + 7) // 8
    if files and uses_external_data(tensor):
        data = files.external_bytes(tensor, size)
    else:
        is_raw = tensor.HasField("raw_data")
        raw = tensor if is_raw else numpy_helper.from_array(numpy_helper.to_array(tensor))
        data = memoryview(raw.raw_data)
        _check_size(len(data), size)
    return lambda: data if bits >= 8 else _unpacked(data, count, bits)


def _check_size(given: int, needed: int) -> None:
    if given != needed:
        raise ValueError(f"its sizes need {needed} bytes, and it has {given}")


def _unpacked(data: memoryview, count: int, bits: int) -> memoryview:
    """ONNX packs narrow elements from the low bits up. MLIR gives each a byte."""
    shifted = np.frombuffer(data, np.uint8)[:, None] >> np.arange(0, 8, bits, dtype=np.uint8)
    return (shifted & (1 << bits) - 1).ravel()[:count].data
