"""Making equal abstract values one object, and tables that are keyed by such objects."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Generic, TypeVar

from torchdialect.semantics.values import Value
from torchdialect.symbolic import Cond, Expr, Shape

T = TypeVar("T")


class IdentityTable(Generic[T]):
    """A dict whose key is some objects, each compared with `is`.

    `==` would not do: on sizes it builds a condition, 0.0 equals -0.0, and on a literal it reads
    every weight. An entry holds on to its objects, so no other object can come to have their ids.
    """

    def __init__(self) -> None:
        self._entries: dict[tuple[int, ...], tuple[Sequence[object], T]] = {}

    def get(self, objects: Sequence[object]) -> T | None:
        entry = self._entries.get(tuple(map(id, objects)))
        return None if entry is None else entry[1]

    def put(self, objects: Sequence[object], item: T) -> T:
        self._entries[tuple(map(id, objects))] = tuple(objects), item
        return item


class Interner:
    """Gives one object for equal shapes, scalars and lists. Any other value stays as it is."""

    def __init__(self) -> None:
        self._by_content: dict[tuple[object, object], Value] = {}
        self._lists: IdentityTable[list[Value]] = IdentityTable()

    def intern(self, value: Value) -> Value:
        content: tuple[object, object]
        if type(value) is Shape:
            content = value.scalar_type, value.sym_sizes if value.is_ranked else None
        elif type(value) is list:
            items = [self.intern(item) for item in value]
            earlier = self._lists.get(items)
            return self._lists.put(items, items) if earlier is None else earlier
        elif type(value) is float:
            content = float, value.hex()
        elif type(value) in (int, Expr, Cond, str):
            content = type(value), value
        else:
            return value
        return self._by_content.setdefault(content, value)
