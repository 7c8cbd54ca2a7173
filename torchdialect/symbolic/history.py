"""Tables that can be put back to any earlier state, and forward again."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")

_ABSENT = object()


class Version:
    """A state of the tables, kept as its one difference from the state before."""

    __slots__ = ("cache", "depth", "key", "new", "old", "parent", "table")

    def __init__(self, parent: Version | None, table: dict[K, V], key: K, new: V) -> None:
        self.parent = parent
        self.depth: int = parent.depth + 1 if parent else 0
        self.table: dict[Any, Any] = table
        self.key: object = key
        self.new: object = new
        self.old: object = table.get(key, _ABSENT)
        self.cache: dict[Any, Any] = {}
        """For answers that hold in this state."""


class History:
    """Versions form a tree, and moving between two costs the changes on the path between them."""

    def __init__(self) -> None:
        self.version = Version(None, {}, None, None)
        self._path = [self.version]
        """From the first version to the present one."""

    def builds_on(self, version: Version) -> bool:
        """Whether the present state is that one, or has only added to it."""
        return version.depth < len(self._path) and self._path[version.depth] is version

    def write(self, table: dict[K, V], key: K, value: V) -> None:
        self.version = Version(self.version, table, key, value)
        self._path.append(self.version)
        table[key] = value

    def restore(self, target: Version) -> None:
        if target is self.version:
            return
        here: Version | None = self.version
        there: Version | None = target
        redo = []
        while here is not there:
            assert here and there, "the versions are of two histories"
            if here.depth >= there.depth:
                if here.old is _ABSENT:
                    del here.table[here.key]
                else:
                    here.table[here.key] = here.old
                here = here.parent
                self._path.pop()
            else:
                redo.append(there)
                there = there.parent
        for step in reversed(redo):
            step.table[step.key] = step.new
            self._path.append(step)
        self.version = target

    @contextmanager
    def scope(self) -> Iterator[None]:
        """What is written inside is forgotten on leaving."""
        version = self.version
        try:
            yield
        finally:
            self.restore(version)
