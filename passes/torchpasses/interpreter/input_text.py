"""Inputs as a command line writes them: `@x.npy`, `2x3xf32`, `2xi64=3,4`, `7`, `[2,3]`, `none`."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from math import prod

from torchdialect._numpy import Array, np
from torchdialect.diagnostics import DiagnosticError, error
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import DType, Undecided, dtypes
from torchpasses.interpreter.values import dtype_of_array

_TENSOR = r"((?:\d+x)*)([a-z]+\d\w*|bool)(?:=(.*))?"
_SHOWN_ELEMENTS = 12
_FORMS = "write @file.npy, a shape such as 2x3xf32 or 2xi64=3,4, a number, or a list"


def read_inputs(texts: Sequence[object], seed: int = 0) -> list[object]:
    """Anything but a string is passed on as it is."""
    inputs = []
    for index, text in enumerate(texts):
        try:
            inputs.append(_read(text, (seed, index)) if isinstance(text, str) else text)
        except (ValueError, OverflowError, Undecided) as failure:
            raise DiagnosticError(error(None, f"bad input '{text}': {failure}")) from None
    return inputs


def written_input(value: object) -> str:
    """As a command line writes it. A large tensor is shown by its shape alone."""
    if isinstance(value, str):
        return f"'{json.dumps(value)}'"
    if value is None or isinstance(value, bool | int | float):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return f"[{','.join(map(written_input, value))}]"
    if isinstance(value, Tensor):
        dtype, array = value.dtype, value.array()
    else:
        array = np.asarray(value)
        dtype = dtype_of_array(array)
    shape = "".join(f"{size}x" for size in array.shape) + dtype.mlir
    if not 0 < array.size <= _SHOWN_ELEMENTS:
        return shape
    return f"{shape}={','.join(str(each).lower() for each in array.flat)}"


def random_tensor(dtype: DType, sizes: Sequence[int], seed: int | Sequence[int]) -> Tensor:
    """Floats are normal. Integers are 0 and 1, which serve as indices and as masks."""
    random = np.random.default_rng(seed)
    values: Array = random.integers(0, 2, sizes) if dtype.is_integral else random.normal(size=sizes)
    if dtype.kind == "complex":
        values = values + 1j * random.normal(size=sizes)
    return Tensor(dtype, sizes, cast_array(values, dtype))


def _read(text: str, seed: int | Sequence[int]) -> object:
    if text.startswith("@"):
        return _load(text[1:])
    match = re.fullmatch(_TENSOR, text, re.ASCII | re.DOTALL)
    if match is None:
        return _plain(text)
    sizes = [int(size) for size in match[1].split("x")[:-1]]
    dtype = dtypes.BY_MLIR.get(f"s{match[2]}") or dtypes.named(match[2])
    return (
        random_tensor(dtype, sizes, seed) if match[3] is None else _listed(dtype, sizes, match[3])
    )


def _plain(text: str) -> object:
    if text.lstrip("+-") in ("inf", "nan"):
        return float(text)
    try:
        value = json.loads("null" if text == "none" else text)
    except (ValueError, RecursionError):
        raise ValueError(f"did you mean '@{text}'?" if text.endswith(".npy") else _FORMS) from None
    if isinstance(value, dict):
        raise ValueError(_FORMS)
    return value


def _listed(dtype: DType, sizes: Sequence[int], text: str) -> Tensor:
    """One value stands for all."""
    words = re.findall(r"[^\s,\[\]]+", text)
    if len(words) not in (1, prod(sizes)):
        raise ValueError(f"{len(words)} values cannot fill {prod(sizes)} elements")
    values = [_element(word, dtype) for word in words]
    flat = cast_array(np.array(values, dtype.torch if dtype.is_integral else None), dtype)
    return Tensor(dtype, sizes, np.resize(flat, sizes))


def _element(word: str, dtype: DType) -> int | float | complex:
    try:
        if not dtype.is_integral:
            return float(word) if dtype.is_float else complex(word)
        value = int({"false": "0", "true": "1"}.get(word, word))
        if dtype.range[0] <= value <= dtype.range[1]:
            return value
    except ValueError:
        pass
    raise ValueError(f"'{word}' is not a value of {dtype}")


def _load(path: str) -> Array:
    try:
        with open(path, "rb") as file:
            if not file.peek(6).startswith(b"\x93NUMPY"):
                raise ValueError("it is not a .npy file; write one array with numpy.save")
            return np.lib.format.read_array(file, allow_pickle=False)
    except OSError as failure:
        raise ValueError(failure.strerror or failure) from None
