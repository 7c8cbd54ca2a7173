"""Reading whole rows with `iree_linalg_ext.gather`, which copies each as one piece."""

from __future__ import annotations

from torchdialect.symbolic import product
from torchdialect.symbolic.dtypes import S64
from torchdialect.targets import build
from torchdialect.targets.iree import GatherOp
from torchpasses.conversion.linalg.builder import Builder, LoweredTensor

_WIDE = 16


def gather_wins(b: Builder, x: LoweredTensor, index: LoweredTensor) -> bool:
    """Not for a few rows of a weight: IREE could no longer convert or dequantize those alone."""
    if not (b.for_iree and x.dtype.is_float):
        return False
    is_wide = b.facts.proves(product(x.sym_sizes[1:]) >= _WIDE)
    is_read_all_over = not x.is_static or b.facts.proves(index.sym_numel() >= x.sym_sizes[0])
    return is_wide and is_read_all_over


def gather(b: Builder, x: LoweredTensor, index: LoweredTensor, negative: bool) -> LoweredTensor:
    """`x[index]`."""
    height, *rest = x.sym_sizes
    rows = b.map(index.with_dtype(S64), lambda each: b.clamp_index(each, height, negative), index)
    rows, table = b.reshape(rows, [index.sym_numel()]), b.reshape(x, [height, product(rest)])
    out = b.empty(x.with_sizes(index.sym_numel(), product(rest)))
    operands, properties = (
        [table.value, rows.value, out.value],
        {"dimension_map": build.integers((0,))},
    )
    picked = b.emit_once(GatherOp.name, operands, out.value.type, properties)
    return b.reshape(LoweredTensor(picked, out.sym_sizes, x.dtype), [*index.sym_sizes, *rest])
