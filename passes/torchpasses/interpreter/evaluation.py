"""The `cx` of a run, which has what no record can: the state of the random generator."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, prod
from typing import Any

from torchdialect._numpy import np
from torchdialect.ops.random.generator import OFFSET, SEED, Draw
from torchdialect.semantics.backends import Arrays
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import Record
from torchdialect.semantics.values import Tensor, Value, leaves
from torchdialect.symbolic import Shape
from torchdialect.symbolic.dtypes import S64
from torchpasses.interpreter.values import RunValue, check_addressable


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
        return super().apply(kind, record, operands)

    def _draw(self, out: Shape) -> Tensor:
        sizes, backend = [int(size) for size in out.sym_sizes], Arrays()
        seed, offset = (backend.cast(self._globals.get(name, 0), S64) for name in (SEED, OFFSET))
        self._globals[OFFSET] = (offset + prod(sizes)).value
        drawn = Draw.element(out.dtype, seed, offset + backend.cast(np.arange(prod(sizes)), S64))
        return Tensor(out.dtype, sizes, drawn.value.reshape(sizes))
