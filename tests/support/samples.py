"""Reads the tables of tests/oracle/samples. docs/testing.md has their notation."""

from math import inf, nan, prod
from random import Random
from typing import NamedTuple

import numpy as np

from support.commands import ROOT
from support.lowered import RunTime, Static
from torchdialect.ir import find_schema
from torchdialect.ir.schema import REQUIRED
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import dtypes

TABLES = ROOT / "tests" / "oracle" / "samples"
FAMILIES = sorted(path.stem for path in TABLES.glob("*.txt"))
MARKS = {"refused", "random", "undecided", "static", "unlowered", "iree", "tolerance"}


def tensor_of(dtype, data):
    array = cast_array(np.array(data), dtype).copy()
    array.flags.writeable = False
    return Tensor(dtype, array.shape, array)


class Maker:
    """What `f32` is in a table: a dtype, and a maker of tensors."""

    def __init__(self, dtype, random):
        self.dtype, self._random = dtype, random

    def of(self, data):
        return tensor_of(self.dtype, data)

    def __call__(self, *sizes, low=None, high=None):
        """Elements in `[low, high)`. None comes twice before all have come, so ties are rare."""
        low = (-4 if self.dtype.signed else 0) if low is None else low
        high = (2 if self.dtype.kind == "bool" else 4) if high is None else high
        if self.dtype.is_integral:
            pool = range(low, high)
        else:
            pool = [low + (high - low) * step / 128 for step in range(128)]
        items = self._draw(pool, prod(sizes))
        if self.dtype.kind == "complex":
            items = list(map(complex, items, self._draw(pool, len(items))))
        return self.of(np.reshape(items, sizes))

    def _draw(self, pool, count):
        items = []
        while len(items) < count:
            # Python promises the same numbers in every version for `random()` alone.
            items += sorted(pool, key=lambda _: self._random.random())
        return items[:count]


class Sample(NamedTuple):
    """One op of one line of a table."""

    family: str
    line: int
    kind: str
    text: str
    marks: dict

    @property
    def key(self):
        return f"{self.kind}({self.text})"

    @property
    def tolerance(self):
        return float(self.marks["tolerance"]) if "tolerance" in self.marks else None

    def operands(self):
        """Every operand in schema order, made afresh. `RunTime` and `Static` are still on."""
        random = Random(self.text)
        names = {dtype.name: Maker(dtype, random) for dtype in dtypes.ALL}
        names |= {"inf": inf, "nan": nan, "RunTime": RunTime, "Static": Static}
        given, named = eval(f"(lambda *given, **named: (given, named))({self.text})", names)
        schema = find_schema(self.kind)
        rest = schema.arguments[len(given) :] if schema else ()
        operands = [*given, *(named.pop(each.name, each.default) for each in rest)]
        assert not named and all(each is not REQUIRED for each in operands), schema
        return operands


def samples_of(family):
    text = (TABLES / f"{family}.txt").read_text(encoding="utf-8")
    found, names = [], []
    for number, line in enumerate(text.splitlines(), 1):
        if line.startswith("#") or not line.strip():
            continue
        if not line.startswith(" "):
            head, colon, line = line.partition(":")
            assert colon, f"{family}.txt:{number}: expected ':' after the names of the ops"
            names = head.split()
        call, _, words = line.partition(" | ")
        marks = dict(word.partition("=")[::2] for word in words.split())
        assert marks.keys() <= MARKS, f"{family}.txt:{number}: the marks are {sorted(MARKS)}"
        if call := call.strip():
            found += [Sample(family, number, _kind(name), call, marks) for name in names]
    return found


def _kind(name):
    return name if find_schema(name) or name.startswith("prim.") else f"aten.{name}"


def convert(function, value):
    """Applies `function` to each tensor, dtype and number, and takes `RunTime` and `Static` off."""
    if isinstance(value, RunTime | Static):
        return convert(function, value.value)
    if isinstance(value, list | tuple):
        return type(value)(convert(function, item) for item in value)
    return function(value)


def for_rules(operands):
    return convert(lambda x: x.dtype.code if isinstance(x, Maker) else x, operands)


def with_written(kind, result, operands):
    """The result, and for an op that changes a list or a dict, that too."""
    schema = find_schema(kind)
    pairs = zip(schema.arguments, operands, strict=True) if schema else ()
    written = [x for argument, x in pairs if argument.writes and isinstance(x, list | dict)]
    return (*[result] * len(schema.returns), *written) if written else result
