"""The `cx` of a run, which has what no record can: the random generator, and `qint` tensors."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, prod
from typing import Any

from torchdialect._numpy import np
from torchdialect.ops.quantization.qint import (
    Quantized,
    apply_quantized,
    is_quantizing,
    quantized_of,
)
from torchdialect.ops.random.generator import OFFSET, SEED, Draw
from torchdialect.semantics.backends import Arrays
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import Record
from torchdialect.semantics.terms import Composer, unwrapped
from torchdialect.semantics.values import Tensor, Value, leaves, map_leaves
from torchdialect.symbolic import Shape
from torchdialect.symbolic.dtypes import S64
from torchpasses.interpreter.values import RunValue, check_addressable


class _QInts(Tensor):
    """A `qint` tensor. Its elements are its integers."""

    def __init__(self, parts: Quantized) -> None:
        ints = unwrapped(parts.ints)
        super().__init__(quantized_of(ints.dtype), ints.extents, ints.array())
        self.parts = parts


class RunEvaluator(Evaluator):
    """Computes every element, so it refuses a result that numpy could not address."""

    def __init__(self, globals: dict[str, RunValue]) -> None:
        super().__init__(limit=inf)
        self._globals = globals

    def shapes(self, record: Record, operands: Sequence[Value]) -> Any:
        out = super().shapes(record, operands)
        for x in leaves(out):
            if isinstance(x, Shape) and x.is_ranked:
                check_addressable(size for size in x.sym_sizes if isinstance(size, int))
        return out

    def apply(self, kind: str, record: Record, operands: Sequence[Value]) -> Any:
        if isinstance(record, Draw):
            return self._draw(self.shapes(record, operands))
        if is_quantizing(record, operands):
            return self._on_quantized(kind, record, operands)
        return super().apply(kind, record, operands)

    def _on_quantized(self, kind: str, record: Record, operands: Sequence[Value]) -> Any:
        if not record.on_quantized:
            out = self.shapes(record, operands)
            if not any(isinstance(x, Shape) for x in leaves(out)):
                return out  # It asks for sizes, or the like.
        cx = Composer(self)
        given = map_leaves(lambda x: x.parts if isinstance(x, _QInts) else cx.terms(x), operands)
        result = apply_quantized(cx, kind, record, given)
        return map_leaves(lambda x: _QInts(x) if isinstance(x, Quantized) else unwrapped(x), result)

    def _draw(self, out: Shape) -> Tensor:
        sizes, backend = [int(size) for size in out.sym_sizes], Arrays()
        seed, offset = (backend.cast(self._globals.get(name, 0), S64) for name in (SEED, OFFSET))
        self._globals[OFFSET] = (offset + prod(sizes)).value
        drawn = Draw.element(out.dtype, seed, offset + backend.cast(np.arange(prod(sizes)), S64))
        return Tensor(out.dtype, sizes, drawn.value.reshape(sizes))
