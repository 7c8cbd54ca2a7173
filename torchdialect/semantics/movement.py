"""The record of an op that only moves elements. It says where each comes from, once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from torchdialect._numpy import Array, np
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.backends import Arrays
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.primitives import Operand
from torchdialect.semantics.record import Record, Rule, members, op
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Shape
from torchdialect.symbolic.dtypes import S64

C = TypeVar("C", bound=type)


class Movement(Record):
    """An op whose result holds elements of its first operand `x`, and perhaps one other number.

    Beside `shape` it has the rules below. Their `at` is a position in the result: an `Element` for
    each dimension. They run on whole arrays of positions, and in the body of a `linalg.generic`.
    """

    moves = (0,)

    source: Rule | None = None
    """`source(cx, at, x, *operands)` gives the position in `x`. Without it, that is `at`."""

    keeps: Rule | None = None
    """`keeps(cx, at, x, *operands)` is false where the result has the filler. There `source` may
    lie outside `x`."""

    filler: Rule | None = None
    """`filler(x, *operands)` gives that number. Without it, that is 0."""

    flattens: Rule | None = None
    """`flattens(x, *operands)`: do the rules above see `x` and the result as vectors?"""

    @property
    def picks(self) -> bool:  # type: ignore[override]
        return self.keeps is None

    def seen_as(self, out: Shape, x: Shape, operands: Sequence[Value]) -> tuple[Shape, Shape]:
        """The shapes of the result and of `x` that positions are counted in."""
        if self.flattens and self.flattens(x, *operands):
            return out.with_sizes(out.sym_numel()), x.with_sizes(x.sym_numel())
        return out, x

    def value(self, out: Shape, array: Array, *operands: Value) -> Array:
        sizes = [int(size) for size in out.sym_sizes]
        if 0 in sizes:
            return np.empty(sizes, array.dtype)
        grid, x = self.seen_as(out, out.with_sizes(*array.shape), operands)
        backend, cx = Arrays(), Evaluator()
        extents = [int(size) for size in grid.sym_sizes]
        at = [backend.element(each, S64) for each in np.indices(extents, sparse=True)]
        moved = array.reshape([int(size) for size in x.sym_sizes])
        if self.source:
            moved = self._read(moved, self.source(cx, at, x, *operands))
        if self.keeps:
            kept = self.keeps(cx, at, x, *operands)
            filler = cast_array(self.filler(x, *operands) if self.filler else 0, out.dtype)
            if kept is not True:
                moved = np.where(kept.value, moved, filler.astype(array.dtype))
        return np.broadcast_to(moved, extents).reshape(sizes)

    def _read(self, array: Array, position: Sequence[Operand]) -> Array:
        if not array.size:  # Then the result is all filler.
            return np.zeros((), array.dtype)
        indices = [Arrays().cast(each, S64).value for each in position]
        if self.keeps:
            indices = [np.clip(i, 0, n - 1) for i, n in zip(indices, array.shape, strict=True)]
        return array[(*indices, ...)]


def movement(names: str, **fields: object) -> Callable[[C], C]:
    """Define ops by a class whose static members are the rules of a `Movement`."""

    def register(rules: C) -> C:
        op(names, Movement(**members(rules)), **fields)
        return rules

    return register
