"""Keeping tensors out of the stack of a kernel, which cannot hold them.

IREE would compute there the operands of its own ops, and put there a result that is not used.
"""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.ir import Operation, SSAValue

from torchdialect.symbolic import Shape
from torchdialect.targets.iree import BarrierOp
from torchpasses.conversion.linalg.builder import Builder, LoweredTensor
from torchpasses.conversion.linalg.rules.iree.assumptions import with_sizes_of


def stored(b: Builder, x: LoweredTensor) -> SSAValue:
    return with_sizes_of(b, b.emit_once(BarrierOp.name, [x.value], x.value.type), x)


def stored_results(b: Builder, op: Operation, shapes: Sequence[Shape]) -> list[LoweredTensor]:
    results = []
    for result, x in zip(op.results, shapes, strict=True):
        (kept,) = b.keep(b.emit(BarrierOp.name, [result], [result.type])).results
        results.append(LoweredTensor(with_sizes_of(b, kept, x), x.sym_sizes, x.dtype))
    return results
