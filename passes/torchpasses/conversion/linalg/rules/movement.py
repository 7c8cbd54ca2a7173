"""Every op whose record says where each element comes from, as one loop nest over the result."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from torchdialect.semantics.movement import Movement
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Shape
from torchpasses.conversion.linalg.builder import Builder, Element, LoweredTensor, family_lowering
from torchpasses.conversion.linalg.rules.common import has_no_elements


class _LoopPosition(Sequence[Element]):
    """Where the loops stand. Only an index that a rule looks at is emitted."""

    def __init__(self, b: Builder, rank: int) -> None:
        self._b, self._loops = b, range(rank)

    def __len__(self) -> int:
        return len(self._loops)

    def __getitem__(self, key: int | slice) -> Any:
        if isinstance(key, slice):
            return [self._b.index(loop) for loop in self._loops[key]]
        return self._b.index(self._loops[key])


@family_lowering(Movement)
def move(
    record: Movement, b: Builder, out: Shape, x: LoweredTensor, *operands: Value
) -> LoweredTensor:
    grid, seen = record.seen_as(out, x, operands)
    x = b.reshape(x, seen.sym_sizes)
    source, keeps = record.source, record.keeps
    filler = record.filler(x, *operands) if record.filler else 0

    def in_place(element: Element) -> Element:
        assert keeps is not None, "a movement has a `source` or a `keeps`"
        return b.where(keeps(b.cx, _LoopPosition(b, grid.rank), x, *operands), element, filler)

    def from_elsewhere(*at: Element) -> Element:
        def read() -> list[Element]:
            assert source is not None
            return [b.extract(x, *source(b.cx, at, x, *operands))]

        if keeps is None:
            return read()[0]
        is_kept = b.scalar(keeps(b.cx, at, x, *operands))
        return b.branch(is_kept, read, lambda: [b.cast(filler, x.dtype)])[0]

    if source is None:
        moved = b.map(grid, in_place, x)
    elif keeps and has_no_elements(x):
        moved = b.fill(grid, filler)
    else:
        moved = b.generate(grid, from_elsewhere)
    return b.reshape(moved, out.sym_sizes)
