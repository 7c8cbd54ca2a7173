"""The context: what belongs to one module but is not part of its ops."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from importlib import import_module
from typing import Any, Self

from xdsl.context import Context
from xdsl.dialects.builtin import Builtin, ModuleOp
from xdsl.ir import Dialect, Operation

from torchdialect.diagnostics import Diagnostic
from torchdialect.ir.operation import op_class_named
from torchdialect.ir.schema import Schema
from torchdialect.ir.types import TYPE_CLASSES

TARGET_DIALECTS = ("arith", "math", "tensor", "linalg", "scf", "cf")
"""The dialects that we lower to. `torchdialect.targets` completes xDSL's versions of them."""


class TorchContext(Context):
    """An xDSL context that knows the torch dialect and loads others as they are needed."""

    def __init__(self, allow_unregistered: bool = False) -> None:
        super().__init__(allow_unregistered)
        self.resources: dict[str, bytes] = {}
        """The blob behind each `dense_resource` key, its four bytes of alignment included."""
        self.other_resources: dict[str, dict[str, dict[str, str]]] = {}
        """The text of the other entries of the file's trailer, by section, owner and key."""
        self.schemas: dict[str, Schema] = {}
        """Custom ops by kind. They give a `torch.operator` its `schema`."""
        self.diagnostics: list[Diagnostic] = []
        """The warnings that passes have reported."""
        self.statistics: Counter[str] = Counter()
        self.load_dialect(Builtin)
        self.load_dialect(Dialect("torch", [], list(TYPE_CLASSES.values())))
        self.register_dialect("func", _importer("xdsl.dialects.func", lambda module: module.Func))
        for name in TARGET_DIALECTS:
            self.register_dialect(name, _target_loader(name))

    def get_optional_op(self, name: str, **options: Any) -> type[Operation] | None:
        if found := op_class_named(name):
            return found
        self.register_if_known(name.partition(".")[0])
        return super().get_optional_op(name, **options)

    def register_if_known(self, dialect: str) -> None:
        """Make one of xDSL's other dialects available, if torch-mlir has it too."""
        if dialect in _OTHER_DIALECTS and dialect not in self.registered_dialect_names:
            from xdsl.dialects import get_all_dialects

            self.register_dialect(dialect, get_all_dialects()[dialect])

    def clone(self) -> Self:
        """A context with the same contents, which then changes on its own."""
        clone = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(clone, name, value.copy() if isinstance(value, dict | list | set) else value)
        return clone

    __eq__ = object.__eq__
    __hash__ = object.__hash__  # type: ignore[assignment]

    def __repr__(self) -> str:
        return f"<TorchContext at {id(self):#x}>"


_OTHER_DIALECTS = ("affine", "bufferization", "complex", "memref", "ml_program", "tosa")


def _importer(module: str, pick: Callable[[Any], Dialect]) -> Callable[[], Dialect]:
    return lambda: pick(import_module(module))


def _target_loader(name: str) -> Callable[[], Dialect]:
    return _importer("torchdialect.targets", lambda targets: targets.load_dialect(name))


class TorchModule(ModuleOp):
    """A `builtin.module` whose clones keep its context."""

    def clone_without_regions(self, *args: Any, **kwargs: Any) -> Self:
        clone = super().clone_without_regions(*args, **kwargs)
        vars(clone).update({k: v for k, v in vars(self).items() if k in ("context", "origin")})
        return clone


def context_of(op: Operation) -> TorchContext:
    """The context of the module that is or holds `op`. One that has none gets a new one."""
    state = vars(op.get_toplevel_object())
    if "context" not in state:
        state["context"] = TorchContext(allow_unregistered=True)
    return state["context"]
