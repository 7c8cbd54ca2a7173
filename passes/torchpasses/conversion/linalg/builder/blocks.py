"""Where ops go: the blocks under construction, innermost last."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from xdsl.ir import Attribute, Operation, Region, SSAValue

from torchdialect.ir.raw import append, copy_op, new_block, new_region, operands_of
from torchdialect.targets.build import Properties, default_properties, make


class Scope:
    """A block under construction, and the values in it that need not be computed again."""

    __slots__ = ("block", "defined", "kept", "memo", "ops", "parent", "shared")

    def __init__(self, parent: Scope | None, arg_types: Iterable[Attribute]) -> None:
        self.parent = parent
        self.block = new_block(arg_types)
        self.ops: list[Operation] = []
        self.kept: set[Operation] = set()
        """The ops that stay even if unused."""
        self.memo: dict[Hashable, Any] = {}
        self.shared: list[Operation] = []
        """The ops that were asked for again, and found in `memo`."""
        self.defined: set[Hashable] = parent.defined if parent else set()
        """The symbols that have a value here. The set is the parent's until one is added."""

    def define(self, symbol: Hashable) -> None:
        if self.parent and self.defined is self.parent.defined:
            self.defined = set(self.defined)
        self.defined.add(symbol)

    def recall(self, key: Hashable) -> Any:
        """What this block or one around it remembers under the key, or None."""
        scope: Scope | None = self
        while scope is not None:
            if (found := scope.memo.get(key)) is not None:
                return found
            scope = scope.parent
        return None

    def close(self) -> Region:
        """Fill the block, leaving out what turned out to be unused."""
        live = []
        for op in reversed(self.ops):
            for result in op.results:
                if result.first_use is not None:
                    break
            else:
                if op.results and op not in self.kept:
                    op.drop_all_references()
                    continue
            live.append(op)
        for op in reversed(live):
            append(self.block, op)
        return new_region(self.block)


class Blocks:
    """Emits the ops of one function."""

    def __init__(self, arg_types: Iterable[Attribute]) -> None:
        self.entry = Scope(None, arg_types)
        self.scope = self.entry
        self.host = self.entry
        """The innermost block that stands for a torch block. Sizes are computed there."""
        self.constants: list[Operation] = []
        self.origin: Operation | None = None
        """The torch op being lowered. New ops take its location."""

    def emit(
        self,
        name: str,
        operands: Iterable[SSAValue],
        result_types: Iterable[Attribute] = (),
        properties: Properties | None = None,
        regions: Sequence[Region] = (),
    ) -> Operation:
        """Any op of the lowered form. One with results is dropped if none of them gets used."""
        op = make(name, operands, result_types, properties, regions, self.origin)
        self.scope.ops.append(op)
        return op

    def emit_once(
        self,
        name: str,
        operands: Sequence[SSAValue],
        result_type: Attribute,
        properties: Properties | None = None,
    ) -> SSAValue:
        """The result of a pure op, shared with an equal one earlier in this block."""
        key = (name, id(result_type), *map(id, operands), *map(id, (properties or {}).values()))
        memo = self.scope.memo
        if key in memo:
            self.scope.shared.append(memo[key].op)
        else:
            memo[key] = self.emit(name, operands, (result_type,), properties).results[0]
        return memo[key]

    def emit_copy(self, op: Operation, values: dict[SSAValue, SSAValue]) -> None:
        """A pure op again, with `values` in place of its operands. Its results are added there."""
        if op.regions or len(op.results) > 1:
            self.place(copy_op(op, values, self.origin))
            return
        operands = [values.get(each, each) for each in operands_of(op)]
        defaults = default_properties(op.name)
        given = {key: each for key, each in op.properties.items() if each is not defaults.get(key)}
        (result,) = op.results
        values[result] = self.emit_once(op.name, operands, result.type, given)

    def place(self, op: Operation) -> Operation:
        """An op of any other dialect."""
        self.scope.ops.append(op)
        return op

    def keep(self, op: Operation) -> Operation:
        """Have an op stay for its effects."""
        self.scope.kept.add(op)
        return op

    def abandon(self, scope: Scope) -> None:
        """Go back to a block, discarding the nested ones that a failed lowering left open."""
        while self.scope is not scope:
            self.close().drop_all_references()

    def open(self, arg_types: Iterable[Attribute] = ()) -> Sequence[SSAValue]:
        """Start a nested block, and give its arguments."""
        self.scope = Scope(self.scope, arg_types)
        return self.scope.block.args

    def close(self, terminator: str | None = None, operands: Iterable[SSAValue] = ()) -> Region:
        """End the innermost block."""
        if terminator:
            self.emit(terminator, operands)
        scope = self.scope
        if scope.parent is None:
            scope.ops[:0] = self.constants
        else:
            self.scope = scope.parent
        return scope.close()
