"""Ops that are defined outside this package."""

from __future__ import annotations

from torchdialect.ir import Schema
from torchdialect.semantics.record import Record, Rule


class CustomOp(Schema):
    """An op of your own, which the IR writes as `torch.operator "mylib.double"`.

    `shape(cx, *operands)` gives its result shapes, and `value(out, *operands)` its elements in
    numpy. Or `compose(cx, *operands)` writes it with `cx.call("aten.mul.Scalar", x, 2)`, and then
    it infers, folds, runs and lowers.
    """

    def __init__(
        self,
        schema: str,
        *,
        shape: Rule | None = None,
        value: Rule | None = None,
        compose: Rule | None = None,
        has_effects: bool = False,
    ) -> None:
        parsed = Schema.parse(schema)
        tags = parsed.tags | {"effects"} if has_effects else parsed.tags
        super().__init__(parsed.kind, parsed.arguments, parsed.returns, tags)
        self.record = Record(shape=shape, value=value, compose=compose)
