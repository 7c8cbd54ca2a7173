"""A grouped product reads each row's matrix where it lies, so no expert's weights are copied."""

from __future__ import annotations

from torchdialect.semantics.promotion import widened
from torchdialect.symbolic import Shape
from torchdialect.symbolic.dtypes import S64
from torchpasses.conversion.linalg.builder import Builder, Element, LoweredTensor, lowering
from torchpasses.conversion.linalg.rules.common import has_no_elements


@lowering("aten._grouped_mm")
def grouped_product(
    b: Builder,
    out: Shape,
    x: LoweredTensor,
    matrices: LoweredTensor,
    ends: LoweredTensor,
    *_: object,
) -> LoweredTensor:
    if has_no_elements(x) or has_no_elements(matrices):
        return b.fill(out, 0)
    count = matrices.sym_sizes[0]
    b.check(count > 0, "there are no matrices")

    def count_ended(end: Element, ended: Element) -> Element:
        return ended + b.cast(b.size(end) <= b.index(0), S64)

    def add_product(element: Element, group: Element, total: Element) -> Element:
        matrix = b.minimum(b.size(group), count - 1)
        return total + total.like(element) * b.extract(matrices, matrix, b.index(2), b.index(1))

    groups = b.generic([ends.at(1)], b.fill(Shape(S64, x.sym_sizes[:1]), 0).at(0), count_ended)
    zeros = b.fill(out.with_dtype(widened(out.dtype)), 0)
    sums = b.generic([x.at(0, 2), groups.at(0)], zeros.at(0, 1), add_product)
    return b.generic(
        [sums.at(0, 1), groups.at(0)],
        b.empty(out),
        lambda total, group, _: b.where(b.size(group) < count, total, 0),
    )
