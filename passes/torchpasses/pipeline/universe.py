"""What `xdsl-opt` finds through our entry point. It imports this on every run, so all is lazy."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from xdsl.universe import XDSL_UNIVERSE, Universe

from torchpasses.pipeline.registry import BUILT_IN

if TYPE_CHECKING:
    from xdsl.ir import Dialect
    from xdsl.passes import ModulePass
    from xdsl.utils.frontend import Frontend


def _dialect(name: str) -> Callable[[], Dialect]:
    def load() -> Dialect:
        from torchdialect.dialect import Torch, TorchConversion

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


def _frontend() -> type[Frontend]:
    from torchpasses.adapters.frontend import MendedFrontend

    return MendedFrontend


# Two universes may not both define `mlir`, or `linalg`. All are loaded before any is consulted, so
# xDSL's own takes our subclass of its frontend.
XDSL_UNIVERSE.all_frontends["mlir"] = _frontend

UNIVERSE = Universe(
    all_dialects={name: _dialect(name) for name in ("torch", "torch_c")},
    all_passes={_xdsl_name(name): _pass(name) for name in BUILT_IN},
)
