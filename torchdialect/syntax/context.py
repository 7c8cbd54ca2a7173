"""The context: what belongs to one module but is not part of its ops."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Self

from xdsl.context import Context
from xdsl.dialects.builtin import Builtin, UnregisteredOp
from xdsl.ir import Attribute, Dialect, Operation

from torchdialect.diagnostics import Diagnostic
from torchdialect.ir.blob import Blob
from torchdialect.ir.op_classes import op_class_named, types_only_dialect
from torchdialect.ir.operation import TARGET_DIALECTS
from torchdialect.ir.schema import Schema

# torch-mlir has these too, so their ops need no `allow_unregistered`.
KEPT_DIALECTS = (
    *("affine", "bufferization", "chlo", "complex", "memref", "ml_program", "quant"),
    *("sparse_tensor", "stablehlo", "tm_tensor", "tosa", "ub", "vhlo"),
)
GLOBAL_OPS = ("ml_program.global", "ml_program.global_load", "ml_program.global_store")
IREE_OPS = (
    *("iree_linalg_ext.gather", "iree_linalg_ext.scan", "iree_linalg_ext.scatter"),
    *("iree_linalg_ext.sort", "iree_linalg_ext.yield"),
    *("util.assume.int", "util.optimization_barrier", "flow.tensor.tie_shape"),
)
IREE_ASSUMPTION = "util.int.assumption"


class TorchContext(Context):
    """An xDSL context that knows the torch dialect and loads others as they are needed."""

    def __init__(self, allow_unregistered: bool = False) -> None:
        super().__init__(allow_unregistered)
        self.resources: dict[str, Blob] = {}
        """The blob behind each `dense_resource` key, its four bytes of alignment included."""
        self.other_resources: dict[str, dict[str, dict[str, str]]] = {}
        """The text of the other entries of the file's trailer, by section, owner and key."""
        self.schemas: dict[str, Schema] = {}
        """Custom ops by kind. They give a `torch.operator` its `schema`."""
        self.diagnostics: list[Diagnostic] = []
        """The warnings that passes have reported."""
        self.statistics: Counter[str] = Counter()
        self.load_dialect(Builtin)
        self.load_dialect(types_only_dialect())
        self.register_dialect("func", _load_func)
        for name in TARGET_DIALECTS:
            self.register_dialect(name, partial(_load_target, name))

    def get_optional_op(
        self, name: str, *, dialect_stack: Sequence[str] = ()
    ) -> type[Operation] | None:
        dialect = name.partition(".")[0]
        if dialect in ("torch", "torch_c"):
            return op_class_named(name) or next(
                (op for op in self.loaded_ops if op.name == name), None
            )
        if name in GLOBAL_OPS and not self.has_dialect(dialect):
            from torchdialect.targets.ml_program import OPERATIONS

            return OPERATIONS[name]
        if name in IREE_OPS and not self.has_dialect(dialect):
            from torchdialect.targets import iree

            return iree.OPERATIONS[name]
        if dialect in KEPT_DIALECTS and not self.has_dialect(dialect):
            return _kept_op(name)
        return super().get_optional_op(name, dialect_stack=dialect_stack)

    def get_optional_attr(self, name: str) -> type[Attribute] | None:
        if name == IREE_ASSUMPTION and not self.has_dialect("util"):
            from torchdialect.targets.iree import Assumption

            return Assumption
        return super().get_optional_attr(name)

    def has_dialect(self, name: str) -> bool:
        return name in self.registered_dialect_names

    def clone(self) -> Self:
        """A context with the same contents, which then changes on its own."""
        clone = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(clone, name, value.copy() if isinstance(value, dict | list | set) else value)
        return clone

    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def __repr__(self) -> str:
        return f"<TorchContext at {id(self):#x}>"


_kept_op = lru_cache(maxsize=1024)(UnregisteredOp.with_name)


def _load_func() -> Dialect:
    from torchdialect.ir.deferred_formats import deferred_formats

    with deferred_formats():
        from xdsl.dialects.func import Func
    return Func


def _load_target(name: str) -> Dialect:
    from torchdialect import targets

    return targets.DIALECTS[name]


def context_of(op: Operation) -> TorchContext:
    """The context of the module that is or holds `op`. One that has none gets a new one."""
    state = vars(op.get_toplevel_object())
    if "context" not in state:
        state["context"] = TorchContext(allow_unregistered=True)
    return state["context"]
