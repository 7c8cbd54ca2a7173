"""Seeded operands for any op that is written as a formula, made from its schema."""

import random
from math import inf, nan, prod

import pytest

from torchdialect.ir import find_schema
from torchdialect.ops import built_in_records

torch = pytest.importorskip("torch")

FLOATS = [0.0, -0.0, 1.0, -1.0, 0.5, -0.75, 0.1, 2.5, -3.5, 7.0, 30.0, -110.0, inf, -inf, nan]
INTS = [0, 1, -1, 2, 3, -3, -7, 7, 8, 64, 100, -128]
DTYPES = ["float32", "float32", "float64", "float16", "bfloat16"]
DTYPES += ["int64", "int64", "int32", "int8", "uint8", "bool"]
SIZES = [(2, 7), (2, 7), (7,), (2, 1), (), (), (0, 1, 1)]
OPTIONS = {
    "rounding_mode": ["floor", "trunc", None],
    "approximate": ["none", "tanh"],
    "alpha": [1, 1, 2, -3],
    "beta": [1, 2.5],
    "lambd": [0.5, 1],
    "eps": [None, 0.125],
    "decimals": [0, 1, -1],
    "rtol": [1e-5, 0.5],
    "atol": [1e-8, 1.0],
    "equal_nan": [False, True],
    "lower": [0.125],
    "upper": [0.5],
    "min_val": [0, 1],
    "max_val": [1, 6],
    "p": [0.0, 0.5],
    "dtype": [getattr(torch, name) for name in DTYPES],
    "device": ["cpu"],
    "layout": [None],
}


def kinds_of(family):
    """But for the ops that take only complex numbers, of which these samples have none."""
    return [
        kind
        for kind, record in built_in_records().items()
        if isinstance(record, family) and getattr(record, "refuses", "") != "bool int float"
    ]


def tensor(rng, sizes, dtype, floats=FLOATS):
    pool = floats if "float" in dtype else [False, True] if dtype == "bool" else INTS
    items = [rng.choice(pool) for _ in range(prod(sizes))]
    held = torch.tensor(items, dtype=torch.float64 if "float" in dtype else torch.int64)
    return held.to(getattr(torch, dtype)).reshape(sizes)


def operands(kind, seed, dtypes=DTYPES, floats=FLOATS):
    """Most samples have one dtype throughout, since many ops take no others."""
    rng = random.Random(f"{kind} {seed}")
    common = rng.choice(dtypes)
    if kind.endswith("_backward"):  # Autograd never mixes them, and the kernels disagree on how.
        dtypes = [common]
    if "polynomial" in kind:  # Of a NaN, PyTorch gives whatever its result held before.
        floats = [x for x in floats if abs(x) <= 7]

    def operand(argument):
        if argument.type == "int" and argument.name in ("n", "p"):
            return rng.choice([1, 2, 3])
        if argument.name in OPTIONS:
            return rng.choice(OPTIONS[argument.name])
        if argument.type.endswith("?") and rng.random() < 0.25:
            return None
        if argument.type.startswith("Tensor"):
            is_test = argument.name in ("mask", "condition")
            dtype = "bool" if is_test else common if rng.random() < 0.7 else rng.choice(dtypes)
            return tensor(rng, () if argument.name == "value" else rng.choice(SIZES), dtype, floats)
        if argument.type.startswith(("Scalar", "float")):
            is_int = argument.type.startswith("Scalar") and rng.random() < 0.6
            return rng.choice(INTS if is_int else floats)
        return False if argument.type.startswith("bool") else None

    return [operand(argument) for argument in find_schema(kind).arguments]
