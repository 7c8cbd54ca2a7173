"""The two ways in which a question about sizes ends without an answer."""

from __future__ import annotations


class Undecided(TypeError):
    """The answer depends on something that is known only at run time."""


class ShapeError(ValueError):
    """An op fails on these operands, whatever the unknown sizes turn out to be."""

    def __init__(self, message: str, *culprits: object) -> None:
        """`message` has a `{}` for each of the sizes, shapes or values to blame."""
        super().__init__(fill(message, culprits))
        self.culprits = culprits


def fill(message: str, values: tuple[object, ...]) -> str:
    """Put `values` into `message`, writing a list of sizes as `[2,n]`."""
    return message.format(*map(_written, values)) if values else message


def _written(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_written, value))}]"
    return str(value)
