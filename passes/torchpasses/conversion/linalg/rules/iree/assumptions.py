"""Telling IREE what is proved of a tensor's sizes."""

from __future__ import annotations

from math import inf

from xdsl.dialects.builtin import ArrayAttr
from xdsl.ir import SSAValue

from torchdialect.symbolic import Expr, Shape
from torchdialect.targets.iree import AssumeOp, Assumption, TieShapeOp
from torchpasses.conversion.linalg.builder import INDEX, Builder, Element, LoweredTensor

_TILES = [2**bits for bits in range(8, -1, -1)]
"""The divisors that a kernel can make use of."""


def with_assumptions(b: Builder, x: LoweredTensor) -> LoweredTensor:
    """Call it once the sizes are checked: IREE would drop a check of what it is to assume."""
    for size in x.sym_sizes:
        if isinstance(size, Expr) and b.host.recall(("assumed", size)) is None:
            b.host.memo["assumed", size] = b.host.memo["index", size] = _assumed(b, size)
    return LoweredTensor(with_sizes_of(b, x.value, x), x.sym_sizes, x.dtype)


def with_sizes_of(b: Builder, tensor: SSAValue, shape: Shape) -> SSAValue:
    sizes = [b.size(size).value for size in shape.sym_sizes if isinstance(size, Expr)]
    return b.emit_once(TieShapeOp.name, [tensor, *sizes], tensor.type) if sizes else tensor


def _assumed(b: Builder, size: Expr) -> Element:
    low, high = b.facts.interval(size)
    limits = {
        "umin": max(low, 0),
        "umax": high if high < 2**63 else inf,
        "udiv": next(tile for tile in _TILES if b.facts.proves(size % tile == 0)),
    }
    assumption = Assumption(tuple((key, int(n)) for key, n in limits.items() if n < inf))
    plain = b.size(size).value
    cases = ArrayAttr([ArrayAttr([assumption])])
    op = b.emit(AssumeOp.name, [plain], [plain.type], {"assumptions": cases})
    assumed = Element(b, op.results[0], INDEX)
    assumed.natural = True
    return assumed
