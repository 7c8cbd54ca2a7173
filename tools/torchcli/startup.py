"""Importing xDSL sooner, by changes to the standard library that only a whole process may make."""

from __future__ import annotations

import dataclasses
import sys
from collections.abc import Callable
from importlib.util import find_spec, module_from_spec
from typing import Any

_DEFERRED = ("xdsl.", "torchdialect.", "torchpasses.", "torchcli.")


def hasten_imports() -> None:
    _defer_dataclass_methods()
    _defer_package("importlib.resources")  # xDSL imports one submodule, which needs none of it.


def _defer_dataclass_methods() -> None:
    """Compile each on its first call. They take a fifth of start-up, and few are used."""
    create = vars(dataclasses).get("_create_fn")  # Python 3.13 makes them in another way.
    if create is None:
        return
    process = vars(dataclasses)["_process_class"]

    def deferred(name: str, *parts: object, **scopes: Any) -> Callable[..., object]:
        made: list[Callable[..., object]] = []

        def first_call(self: object, /, *arguments: object, **named: object) -> object:
            if not made:
                made.append(create(name, *parts, **scopes))
            for cls in type(self).__mro__:
                if vars(cls).get(name) is first_call:
                    setattr(cls, name, made[0])
            return made[0](self, *arguments, **named)

        first_call.__name__ = name
        module = (scopes.get("globals") or {}).get("__name__", "")
        return first_call if module.startswith(_DEFERRED) else create(name, *parts, **scopes)

    def undocumented(cls: type, *options: object) -> type:
        if not cls.__doc__ and cls.__module__.startswith(_DEFERRED):
            cls.__doc__ = cls.__name__  # Or it would get its signature, which is slow to work out.
        return process(cls, *options)

    vars(dataclasses).update(_create_fn=deferred, _process_class=undocumented)


def _defer_package(name: str) -> None:
    """Run the package's own code when one of its names is first asked for."""
    if name in sys.modules or not (spec := find_spec(name)) or not (loader := spec.loader):
        return
    package = sys.modules[name] = module_from_spec(spec)

    def load(attribute: str) -> object:
        del vars(package)["__getattr__"]
        loader.exec_module(package)
        return getattr(package, attribute)

    vars(package)["__getattr__"] = load
    parent, _, child = name.rpartition(".")
    setattr(sys.modules[parent], child, package)
