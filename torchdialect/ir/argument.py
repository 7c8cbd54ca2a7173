"""An argument or a result in a schema."""

from typing import Any, NamedTuple


class _Required:
    def __repr__(self) -> str:
        return "REQUIRED"


REQUIRED: Any = _Required()
"""The `default` of an argument that has none."""


class Argument(NamedTuple):
    """An argument or a result of an op."""

    name: str
    type: str
    """As PyTorch writes it, less aliases and lengths, and with `int` for `SymInt`: `int[]?`."""
    default: Any = REQUIRED
    keyword_only: bool = False
    writes: bool = False
    """The op mutates it: `Tensor(a!)`."""
    length: int | None = None
    """The 2 of `int[2]`, to which PyTorch repeats a single value."""
    aliases: bool = False
    """It shares memory with a result or an argument: `Tensor(a)`."""
