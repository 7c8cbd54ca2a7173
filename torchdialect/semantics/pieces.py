"""A list of the pieces of a tensor, when only the run tells how many there are."""

from __future__ import annotations

from typing import NoReturn

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.sizes import from_end, with_axis
from torchdialect.semantics.values import Unknown
from torchdialect.symbolic import Shape, Size, Truth, Undecided, minimum, same, wrap


class Pieces(Unknown):
    """`whole` cut along `dim` into `count` pieces of `length`, of which the last may be shorter.

    Its length and its items can be asked for. Any other use raises `Undecided`.
    """

    def __init__(
        self, whole: Shape, dim: int, length: Size, count: Size, keeps_dim: bool = True
    ) -> None:
        super().__init__("value", *whole.sym_sizes, length, count)
        self.whole, self.dim, self.length, self.count = whole, dim, length, count
        self.keeps_dim = keeps_dim

    def item(self, cx: Evaluator, index: Size) -> Shape:
        message = "index {} is out of range for a list of {}"
        cx.require(self._has(cx, index), message, index, self.count)
        length = self.span(cx, index)[1]
        return with_axis(self.whole, self.dim, *[length] * self.keeps_dim)

    def span(self, cx: Evaluator, index: Size) -> tuple[Size, Size]:
        """The first position and the length of a piece."""
        start = from_end(cx, index, self.count) * self.length
        if not self.keeps_dim:
            return start, 1
        rest = cx.simplify(self.whole.sym_sizes[self.dim] - start)
        return start, cx.simplify(minimum(self.length, rest))

    def _has(self, cx: Evaluator, index: Size) -> Truth:
        in_range = (index >= -self.count) & (index < self.count)
        if not isinstance(index, int):
            return in_range
        # The same without a quotient of two sizes, from which the prover learns little.
        size, start = self.whole.sym_sizes[self.dim], max(index, -index - 1) * self.length
        with cx.facts.scope():
            if_empty = cx.facts.assume(size == 0) and cx.facts.decide(in_range)
        if if_empty is None or not same(wrap(start), start):
            return in_range
        return (start < size) | (if_empty & (size == 0))

    def _refuse_items(self, *_: object) -> NoReturn:
        raise Undecided(f"the number of pieces, {self.count}, is not known before the program runs")

    __iter__ = __len__ = __getitem__ = __contains__ = _refuse_items
