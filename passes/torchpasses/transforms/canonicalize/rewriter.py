"""What a pattern is, and what it may do."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias

from xdsl.ir import Attribute, Operation, OpResult, SSAValue

from torchdialect import ir
from torchdialect.ops import has_field, synonyms
from torchpasses.support.aliasing import Memo, is_frozen_list, module_may_resize
from torchpasses.support.casting import can_replace, is_castable
from torchpasses.support.matching import is_used, producer
from torchpasses.support.rewriting import Constant, Editor, Operand
from torchpasses.transforms.canonicalize.dicts import Entries

if TYPE_CHECKING:
    from xdsl.context import Context

Pattern: TypeAlias = Callable[..., bool]
"""`pattern(r, op, *operands)` says whether it changed the IR. It matches first and changes last."""

PATTERNS: list[tuple[Pattern, tuple[str, ...], str | None]] = []
"""Each with what `pattern` was given. It is filled as the modules of patterns are imported."""


def pattern(*names: str, having: str | None = None) -> Callable[[Pattern], Pattern]:
    """Try a function on these ops and their synonyms, or on the ops whose records set a field."""

    def register(function: Pattern) -> Pattern:
        PATTERNS.append((function, names, having))
        patterns_for.cache_clear()
        return function

    return register


@lru_cache(maxsize=4096)
def patterns_for(kind: str) -> list[Pattern]:
    spellings = set(synonyms(kind))
    return [
        function
        for function, names, having in PATTERNS
        if (has_field(kind, having) if having else not spellings.isdisjoint(names))
    ]


class Rewriter(Editor):
    """An editor that keeps a stack of the ops worth another look."""

    def __init__(self, ctx: Context, scope: Operation, resizing: Memo) -> None:
        super().__init__(scope)
        self.ctx = ctx
        self.frozen: Memo = {}
        self.dicts: dict[Operation, Entries] = {}
        self._resizing = resizing
        self._made: dict[Hashable, ir.TorchOp] = {}
        self._spares: set[OpResult] = set()
        self._stack: list[Operation] = []
        self._waiting: set[Operation] = set()

    def changed(self, op: Operation) -> None:
        if op not in self._waiting:
            self._waiting.add(op)
            self._stack.append(op)

    def enqueue(self, ops: Sequence[Operation]) -> None:
        """Have them looked at next, in this order."""
        self._stack += [op for op in reversed(ops) if op not in self._waiting]
        self._waiting.update(ops)

    def released(self, value: SSAValue) -> None:
        if value not in self._spares and not is_used(value) and isinstance(value, OpResult):
            self.changed(value.op)

    def replace_op(self, op: Operation, values: Sequence[SSAValue]) -> None:
        """With a shorter way for what most folds do."""
        if len(values) != 1 or op.regions or values[0].type is not op.results[0].type:
            return super().replace_op(op, values)
        waiting = self._waiting
        for user in ir.users_of(op.results[0]):
            if user not in waiting:
                self.changed(user)
        ir.replace_uses(op.results[0], values[0])
        ir.erase(op)
        for operand in ir.operands_of(op):
            if operand not in self._spares:
                self.released(operand)

    def next_op(self) -> Operation | None:
        while self._stack:
            op = self._stack.pop()
            self._waiting.remove(op)
            if op.parent is not None:
                return op
        return None

    def constant(self, value: Constant, like: Operation | None = None) -> SSAValue:
        """A constant in the block of `like`. The next round hoists it, into MLIR's order."""
        assert like is not None
        key = repr(value)
        return self._recycled(key, like) or self._keep(key, ir.constant(value, like), like)

    def _recycled(self, key: Hashable, like: Operation) -> SSAValue | None:
        """Most folds feed another, so their constants soon fall out of use, and serve again."""
        made = self._made.get(key)
        if made is None or made.parent is not like.parent:
            return None
        (result,) = made.results
        if result.first_use is None:
            ir.erase(made)
            ir.insert_before(made, like)
            made.location, made.origin = like.location, getattr(like, "origin", None)
        return result

    def _keep(self, key: Hashable, constant: ir.TorchOp, like: Operation) -> SSAValue:
        ir.insert_before(constant, like)
        self._made[key] = constant
        self._spares.add(constant.results[0])
        return constant.results[0]

    def drop_spares(self) -> None:
        """Erase the constants that were made in this round and are not in use."""
        for value in self._spares:
            if value.op.parent is not None and not is_used(value):
                self.erase(value.op)
        self._spares.clear()
        self._made.clear()

    def device(self, name: str, like: Operation) -> SSAValue:
        new = ir.create("constant.device", (), [ir.DEVICE], {"value": name}, like=like)
        return self.insert(new, like).results[0]

    def literal(self, type: Attribute, elements: Attribute, like: Operation) -> SSAValue:
        key = type, id(elements)
        if recycled := self._recycled(key, like):
            return recycled
        new = ir.create("vtensor.literal", (), [type], {"value": elements}, like=like)
        return self._keep(key, new, like)

    def splat(self, type: ir.TensorType, value: bool | int, like: Operation) -> SSAValue:
        assert type.sizes is not None and type.dtype is not None
        sizes = tuple(size or 0 for size in type.sizes)
        return self.literal(type, ir.dense(sizes, type.dtype, value), like)

    def is_frozen(self, value: SSAValue) -> bool:
        return is_frozen_list(value, self.frozen)

    def may_resize_apart(self, op: Operation) -> bool:
        """Whether the op's result and its first operand could come to differ in their sizes."""
        is_mutable = isinstance(op.operands[0].type, ir.NonValueTensorType)
        return is_mutable and module_may_resize(op, self._resizing)

    def items(self, value: SSAValue) -> Sequence[SSAValue] | None:
        """What a list holds, if it is written out and nothing can change it."""
        source = producer(value, "prim.ListConstruct")
        return ir.operands_of(source) if source and self.is_frozen(value) else None

    def entries(self, value: SSAValue) -> Entries | None:
        """What a dict holds, if it is written out and nothing can change it."""
        source = producer(value, "prim.DictConstruct")
        if source is None or not self.is_frozen(value):
            return None
        if source not in self.dicts:
            self.dicts[source] = Entries(source)
        return self.dicts[source]

    def forward(self, op: Operation, *values: SSAValue) -> bool:
        """Replace the op by values that exist, unless their types rule that out."""
        if not can_replace(op.results, values):
            return False
        self.replace_op(op, values)
        return True

    def fold_to(self, op: Operation, value: bool | int | float) -> bool:
        return self.forward(op, self.constant(value, op))

    def respell(self, op: Operation, kind: str, operands: Iterable[Operand]) -> bool:
        """Replace the op by one of another kind, which gives its first result."""
        self.replace(op.results[0], self.create(kind, operands, op.results[0].type, op))
        self.erase(op)
        return True

    def make_list(self, op: Operation, items: Iterable[SSAValue]) -> bool:
        """Replace the op by a new list."""
        type, items = op.results[0].type, list(items)
        if not isinstance(type, ir.ListType):
            return False
        loose = [item for item in items if not ir.is_subtype(item.type, type.element)]
        if any(not is_castable(item.type, type.element) for item in loose):
            return False
        cast = {item: self.cast(item, type.element, op) for item in loose}
        return self.respell(op, "prim.ListConstruct", [cast.get(item, item) for item in items])
