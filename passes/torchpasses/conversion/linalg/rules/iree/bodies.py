"""The regions of IREE's own ops."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from xdsl.ir import Region

from torchdialect.symbolic import DType
from torchdialect.targets import build
from torchdialect.targets.iree import YieldOp
from torchpasses.conversion.linalg.builder import Builder, Element


def body_of(b: Builder, dtypes: Sequence[DType], function: Callable[..., Element]) -> Region:
    """It takes an element of each dtype, and yields what `function` makes of them."""
    pairs = zip(b.open(map(build.scalar_type, dtypes)), dtypes, strict=True)
    return b.close(YieldOp.name, [function(*(Element(b, *each) for each in pairs)).value])
