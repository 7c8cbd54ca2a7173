"""Ops that are defined outside this package."""

from __future__ import annotations

from typing import ClassVar

from torchdialect.ir import Schema, TorchOp, find_schema
from torchdialect.ir.calls import misfit
from torchdialect.semantics.record import Record, Rule, qualified


class CustomOp(Schema):
    """An op of your own, which the IR writes as `torch.operator "mylib.double"`.

    `shape(cx, *operands)` gives its result shapes, and `value(out, *operands)` its elements in
    numpy. Or `compose(cx, *operands)` writes it with `cx.call("aten.mul.Scalar", x, 2)`, and then
    it infers, folds, runs and lowers. To give rules to an op of PyTorch's, its name is enough.
    """

    kinds: ClassVar[set[str]] = set()
    """Of every one that was made. Only for these is it worth asking a module's context."""

    def __init__(
        self,
        schema: str,
        *,
        shape: Rule | None = None,
        value: Rule | None = None,
        compose: Rule | None = None,
        has_effects: bool = False,
    ) -> None:
        parsed = Schema.parse(schema) if "(" in schema else _named(schema)
        tags = parsed.tags | {"effects"} if has_effects else parsed.tags
        super().__init__(parsed.kind, parsed.arguments, parsed.returns, tags)
        self.record = Record(shape=shape, value=value, compose=compose)
        self.kinds.add(self.kind)


def _named(name: str) -> Schema:
    schema = find_schema(qualified(name.removeprefix("torch.").replace("::", ".")))
    if schema is None:
        raise ValueError(f"PyTorch has no op '{name}'; give the whole schema of an op of your own")
    return schema


def custom_op_of(op: TorchOp) -> CustomOp | None:
    """What the plugins of the op's module say of it."""
    context = getattr(op.get_toplevel_object(), "context", None)
    custom = context.schemas.get(op.kind) if context else None
    return custom if isinstance(custom, CustomOp) and not misfit(op, custom) else None
