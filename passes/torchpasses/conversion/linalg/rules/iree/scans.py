"""A scan as `iree_linalg_ext.scan`, which takes one element after another."""

from __future__ import annotations

from collections.abc import Callable

from xdsl.dialects.builtin import BoolAttr

from torchdialect.targets import build
from torchdialect.targets.iree import ScanOp
from torchpasses.conversion.linalg.builder import Builder, Element, LoweredTensor
from torchpasses.conversion.linalg.rules.iree.bodies import body_of
from torchpasses.conversion.linalg.rules.iree.storing import stored, stored_results


def scan(b: Builder, x: LoweredTensor, dim: int, join: Callable[..., Element]) -> LoweredTensor:
    last = b.empty(x.with_sizes(*x.sym_sizes[:dim], *x.sym_sizes[dim + 1 :]))
    body = body_of(b, [x.dtype] * 2, join)
    properties = {
        "dimension": build.integer(dim),
        "inclusive": BoolAttr.from_bool(True),
        "operandSegmentSizes": build.segments(1, 2),
    }
    operands = stored(b, x), b.empty(x).value, last.value
    op = b.emit(ScanOp.name, operands, [x.value.type, last.value.type], properties, [body])
    return stored_results(b, op, [x, last])[0]
