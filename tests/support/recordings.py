"""What PyTorch gave for each sample: a JSON file for each table, with a line for each sample."""

import json
from functools import cache

import numpy as np

from support.samples import TABLES, tensor_of
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import Shape, dtypes

RECORDED = TABLES.parent / "recorded"
REFUSED = object()
"""Stands for the result of a call that PyTorch refuses."""


@cache
def read(family):
    path = RECORDED / f"{family}.json"
    entries = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    return {key: _decode(entry) for key, entry in entries.items()}


def write(family, results):
    lines = [
        f"{json.dumps(key)}: {json.dumps(_encode(results[key]), separators=',:')}"
        for key in sorted(results)
    ]
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    (RECORDED / f"{family}.json").write_text(text, encoding="utf-8", newline="\n")


def _encode(value):
    if value is REFUSED:
        return {"refused": True}
    if isinstance(value, Shape):
        elements = {"elements": _elements(value.array())} if isinstance(value, Tensor) else {}
        return {"dtype": value.dtype.name, "sizes": value.sym_sizes, **elements}
    if isinstance(value, tuple):
        return {"tuple": _encode(list(value))}
    if isinstance(value, dict):
        return {"dict": [_encode(list(pair)) for pair in value.items()]}
    if isinstance(value, complex):
        return {"complex": [value.real, value.imag]}
    return list(map(_encode, value)) if isinstance(value, list) else value


def _elements(array):
    if array.dtype.kind == "c":
        return [_elements(np.array([x.real, x.imag])) for x in array.ravel()]
    if array.dtype.kind == "f":  # numpy prints the fewest digits that tell a float32 apart.
        return [float(str(x)) for x in array.ravel()]
    return array.ravel().tolist()


def _decode(entry):
    match entry:
        case {"refused": _}:
            return REFUSED
        case {"dtype": name, "sizes": sizes, "elements": items}:
            items = [complex(*x) if isinstance(x, list) else x for x in items]
            return tensor_of(dtypes.named(name), np.reshape(items, sizes))
        case {"dtype": name, "sizes": sizes}:
            return Shape(dtypes.named(name), sizes)
        case {"tuple": items}:
            return tuple(_decode(items))
        case {"dict": pairs}:
            return dict(_decode(pairs))
        case {"complex": parts}:
            return complex(*parts)
    return list(map(_decode, entry)) if isinstance(entry, list) else entry
