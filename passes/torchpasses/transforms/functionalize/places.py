"""Memory as SSA values: a storage has one at each point, and a view is taken from it on demand."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias

from xdsl.ir import Block, BlockArgument, Operation, SSAValue

from torchdialect import ir
from torchdialect.semantics.layouts import Layout
from torchpasses.transforms.functionalize.emitter import BodyEmitter
from torchpasses.transforms.functionalize.overlap import Accesses


@dataclass(eq=False)
class Storage:
    """The memory of a tensor that is no view; or a container whose items are not followed."""

    layout: Layout | None = None
    load: Callable[[], SSAValue] | None = None
    store: Callable[[SSAValue], object] | None = None
    """With `load`, for memory that outlasts the function."""


@dataclass(eq=False)
class View:
    parent: Place
    layout: Layout | None
    take: Callable[[SSAValue], SSAValue]
    """Gives the view of a value of the parent."""
    put: Callable[[SSAValue, SSAValue], SSAValue]
    """Gives a value of the parent with a new one of the view in it."""


Place: TypeAlias = Storage | View


def views_to(place: Place) -> tuple[Storage, list[View]]:
    """The storage of a place, and the views that lead from there to it."""
    views = []
    while isinstance(place, View):
        views.append(place)
        place = place.parent
    return place, views[::-1]


@dataclass(eq=False)
class BlockMemory:
    """What one block of the new body has done."""

    block: Block
    parent: BlockMemory | None = None
    repeats: bool = False
    """It is the body of a loop that may write."""
    values: dict[Storage, SSAValue] = field(default_factory=dict)
    taken: dict[View, tuple[SSAValue, SSAValue]] = field(default_factory=dict)
    """The last value of each view, after that of its parent at the time."""
    own: set[Storage] = field(default_factory=set)
    changed: dict[Storage, None] = field(default_factory=dict)
    """The storages from outside that it has written to, in order."""
    carried: dict[Storage, BlockArgument] = field(default_factory=dict)
    """For each one from outside that a loop has used, the argument that has it for a trip."""


@dataclass(eq=False)
class Variable:
    """A tensor object. An op such as `t_` moves it to another place."""

    place: Place
    scope: BlockMemory | None
    """The only block that may do so."""


class Memory:
    def __init__(self, b: BodyEmitter, block: Block) -> None:
        self.b, self.scope, self.accesses = b, BlockMemory(block), Accesses()

    @contextmanager
    def inside(self, scope: BlockMemory) -> Iterator[None]:
        outer, self.scope = self.scope, scope
        with self.b.inside(scope.block):
            yield
        self.scope = outer

    def allocate(
        self, op: Operation, value: SSAValue, layout: Layout | None, *sources: Place
    ) -> Variable:
        """New memory, or else that of one of the sources."""
        storage = Storage(layout)
        self.accesses.define(storage, op, [views_to(each)[0] for each in sources])
        self.scope.own.add(storage)
        self.scope.values[storage] = value
        return Variable(storage, self.scope)

    def view(self, view: View, base: SSAValue, value: SSAValue) -> Variable:
        """A new view, which has this value while its parent has that."""
        self.scope.taken[view] = base, value
        return Variable(view, self.scope)

    def read(self, op: Operation, place: Place) -> SSAValue:
        return self._read_all(op, *views_to(place))[-1]

    def write(self, op: Operation, place: Place, value: SSAValue) -> None:
        storage, views = views_to(place)
        olds = self._read_all(op, storage, views)
        value = self._fitted(value, olds.pop())
        for view, base in zip(reversed(views), reversed(olds), strict=True):
            part, value = value, self._fitted(view.put(base, value), base)
            self.scope.taken[view] = value, part
        self.accesses.write(storage, op)
        self.assign(storage, value)

    def assign(self, storage: Storage, value: SSAValue) -> None:
        if storage.store:
            storage.store(value)
            return
        self.scope.values[storage] = value
        if storage not in self.scope.own:
            self.scope.changed[storage] = None

    def value(self, storage: Storage, scope: BlockMemory | None = None) -> SSAValue:
        if storage.load:
            return storage.load()
        scope = scope or self.scope
        if storage in scope.values:
            return scope.values[storage]
        assert scope.parent is not None
        value = self.value(storage, scope.parent)
        if scope.repeats and isinstance(value.type, ir.TensorType):
            argument = scope.block.insert_arg(value.type, len(scope.block.args))
            scope.carried[storage] = argument
            value = scope.values[storage] = self.b.same_sizes(argument, value)
        return value

    def _read_all(self, op: Operation, storage: Storage, views: list[View]) -> list[SSAValue]:
        self.accesses.read(storage, op)
        values = [self.value(storage)]
        for view in views:
            values.append(self._taken(view, values[-1]))
        return values

    def _taken(self, view: View, base: SSAValue) -> SSAValue:
        scope: BlockMemory | None = self.scope
        while scope is not None and view not in scope.taken:
            scope = scope.parent
        if scope is None or scope.taken[view][0] is not base:
            scope = self.scope
            scope.taken[view] = base, view.take(base)
        return scope.taken[view][1]

    def _fitted(self, value: SSAValue, old: SSAValue) -> SSAValue:
        return self.b.same_sizes(self.b.cast(value, old.type), old)
