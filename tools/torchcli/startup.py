"""Importing xDSL sooner, by a change to `dataclasses` that only a whole process may make."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from functools import cache
from typing import Any


def defer_dataclass_methods() -> None:
    """Compile each of xDSL's on its first call. They take a fifth of start-up, and few are used."""
    create = vars(dataclasses).get("_create_fn")  # Python 3.13 makes them in another way.
    if create is None:
        return

    def deferred(name: str, *parts: object, **scopes: Any) -> Callable[..., object]:
        method = cache(lambda: create(name, *parts, **scopes))

        def first_call(self: object, /, *arguments: object, **named: object) -> object:
            for cls in type(self).__mro__:
                if vars(cls).get(name) is first_call:
                    setattr(cls, name, method())
            return method()(self, *arguments, **named)

        first_call.__name__ = name
        module = (scopes.get("globals") or {}).get("__name__", "")
        return first_call if module.startswith("xdsl.") else method()

    vars(dataclasses)["_create_fn"] = deferred
