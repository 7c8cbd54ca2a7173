"""A table of ops whose rarely needed entries are loaded when one of them is first asked for."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from torchdialect.ir import find_schema

T = TypeVar("T")


class TieredTable(Mapping[str, T]):
    """By kind of op. It answers as if all were loaded; only `loaded` shows the difference."""

    def __init__(self) -> None:
        self.loaded: dict[str, T] = {}
        self.load_rest: Callable[[], None] = lambda: None
        """Enters the rest. It may be called many times, and each of those ops has a schema."""

    def __getitem__(self, kind: str) -> T:
        if kind not in self.loaded and find_schema(kind):
            self.load_rest()
        return self.loaded[kind]

    def __iter__(self) -> Iterator[str]:
        self.load_rest()
        return iter(self.loaded)

    def __len__(self) -> int:
        self.load_rest()
        return len(self.loaded)
