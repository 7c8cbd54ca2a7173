"""What `xdsl-opt` finds through our entry point. It imports this on every run, so all is lazy."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from xdsl.universe import Universe

from torchpasses.pipeline.registry import BUILT_IN

if TYPE_CHECKING:
    from xdsl.ir import Dialect
    from xdsl.passes import ModulePass


def _dialect(name: str) -> Callable[[], Dialect]:
    def load() -> Dialect:
        from torchdialect.ir import Torch, TorchConversion

        return Torch if name == "torch" else TorchConversion

    return load


def _xdsl_name(name: str) -> str:
    """xDSL has a `canonicalize` and a `cse` of its own, and one clash stops every run."""
    return name if "torch" in name else f"torch-{name}"


def _pass(name: str) -> Callable[[], type[ModulePass]]:
    def load() -> type[ModulePass]:
        cls = BUILT_IN[name].load()
        return type(cls.__name__, (cls,), {"name": _xdsl_name(name), "__doc__": cls.__doc__})

    return load


UNIVERSE = Universe(
    all_dialects={name: _dialect(name) for name in ("torch", "torch_c")},
    all_passes={_xdsl_name(name): _pass(name) for name in BUILT_IN},
)
