"""Of two ways to write an op, the one that torch-mlir prefers, so that backends see only that.

This is about names and not meaning: both spellings often share one record.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from xdsl.ir import SSAValue

from torchdialect.symbolic import DType, dtypes

Operands: TypeAlias = Sequence[SSAValue | bool | int | str | None]


class Spelling(NamedTuple):
    kind: str
    operands: Callable[..., Operands] = lambda *operands: operands
    """Those of the preferred op, from those of the other."""
    needs_dtype: bool = False
    """The two agree only where the type of the result states its dtype."""


def _cast_to(dtype: DType) -> Spelling:
    copy, memory_format = False, None
    return Spelling(
        "aten.to.dtype", lambda x, non_blocking: (x, dtype.code, non_blocking, copy, memory_format)
    )


def _uncentered(*operands: SSAValue) -> Operands:
    through_window, rest = operands[:5], operands[5:]
    center, pad_mode = False, "reflect"
    return (*through_window, center, pad_mode, *rest)


PREFERRED = {
    "aten.__and__.Scalar": Spelling("aten.bitwise_and.Scalar"),
    "aten.__or__.Tensor": Spelling("aten.bitwise_or.Tensor"),
    "aten._adaptive_avg_pool2d": Spelling("aten.adaptive_avg_pool2d"),
    "aten._cast_Float": _cast_to(dtypes.F32),
    "aten._cast_Long": _cast_to(dtypes.S64),
    "aten._int_mm": Spelling("aten.mm", needs_dtype=True),  # It accumulates in that dtype.
    "aten.dot": Spelling("aten.matmul"),
    "aten.max.other": Spelling("aten.maximum"),
    "aten.meshgrid": Spelling("aten.meshgrid.indexing", lambda tensors: (tensors, "ij")),
    "aten.min.other": Spelling("aten.minimum"),
    "aten.sign": Spelling("aten.sgn"),
    "aten.split.sizes": Spelling("aten.split_with_sizes"),
    "aten.stft": Spelling("aten.stft.center", _uncentered),
}
