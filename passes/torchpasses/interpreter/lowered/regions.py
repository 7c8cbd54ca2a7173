"""Running a region of lowered code, where every value is an array."""

from __future__ import annotations

from collections.abc import Iterable
from typing import cast

from xdsl.ir import Region

from torchdialect._numpy import Array
from torchpasses.interpreter.machine import Frame


def run_region(frame: Frame, region: Region, arguments: Iterable[Array]) -> list[Array]:
    return cast(list[Array], frame.run(region, arguments))
