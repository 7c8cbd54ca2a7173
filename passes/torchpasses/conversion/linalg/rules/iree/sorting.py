"""Sorting with `iree_linalg_ext.sort`, which takes O(n log n) steps for each row."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from xdsl.dialects.builtin import BoolAttr

from torchdialect.targets import build
from torchdialect.targets.iree import SortOp
from torchpasses.conversion.linalg.builder import Builder, Element, LoweredTensor
from torchpasses.conversion.linalg.rules.iree.bodies import body_of
from torchpasses.conversion.linalg.rules.iree.storing import stored, stored_results


def sort(
    b: Builder, tensors: Sequence[LoweredTensor], dim: int, is_before: Callable[..., Element]
) -> list[LoweredTensor]:
    """All in one order, which must have no ties. `is_before` takes two elements of each in turn."""
    body = body_of(b, [x.dtype for x in tensors for _ in range(2)], is_before)
    properties = {
        "dimension": build.integer(dim),
        "is_stable": BoolAttr.from_bool(False),
        "operandSegmentSizes": build.segments(len(tensors), len(tensors)),
    }
    operands = [*(stored(b, x) for x in tensors), *(b.empty(x).value for x in tensors)]
    op = b.emit(SortOp.name, operands, [x.value.type for x in tensors], properties, [body])
    return stored_results(b, op, tensors)
