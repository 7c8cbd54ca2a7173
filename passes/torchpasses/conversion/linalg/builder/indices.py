"""Indices that come from data: clamped so that no read is out of bounds, and checked on request."""

from __future__ import annotations

from torchdialect.semantics.primitives import Element
from torchdialect.symbolic.dtypes import BOOL, S64
from torchdialect.symbolic.expr import Size
from torchdialect.symbolic.shape import Shape
from torchpasses.conversion.linalg.builder.complex_numbers import ComplexNumbers
from torchpasses.conversion.linalg.builder.values import LoweredTensor

_OUT_OF_RANGE = "an index is out of range for a dimension of size {}"


class Indices(ComplexNumbers):
    checks_indices = False

    def check_indices(self, indices: LoweredTensor, size: Size, negative: bool = False) -> None:
        """Call this before the loop that uses `clamp_index` on the elements of `indices`."""
        # No clamping helps in an empty dimension.
        self.check((size != 0) | (indices.sym_numel() == 0), _OUT_OF_RANGE, size)
        if not self.checks_indices:
            return

        def all_fit(index: Element, so_far: Element) -> Element:
            index = self.cast(index, S64)
            return so_far & (index >= (-size if negative else 0)) & (index < size)

        fit = self.generic([indices], self.fill(Shape(BOOL, ()), True), all_fit)
        self.check(self.extract(fit), _OUT_OF_RANGE, size)

    def clamp_index(self, index: Element, size: Size, negative: bool = False) -> Element:
        """The nearest position within the size. If `negative`, -1 counts as the last."""
        index = self.cast(index, S64)
        if negative:
            index = self.where(index < 0, index + size, index)
        position = self.size(self.maximum(self.minimum(index, size - 1), 0))
        position.natural = True
        return position
