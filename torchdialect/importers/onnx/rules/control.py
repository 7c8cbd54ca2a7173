"""`If`, `Loop` and `Scan`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from xdsl.ir import SSAValue

from torchdialect import ir
from torchdialect.importers.onnx.node import Item, Node, Subgraph, rule
from torchdialect.semantics.terms import Term
from torchdialect.semantics.values import leaves, map_leaves
from torchdialect.symbolic import (
    Expr,
    Shape,
    Size,
    Symbol,
    Truth,
    Undecided,
    maximum,
    negate,
    select,
)
from torchdialect.symbolic.dtypes import BOOL, S64

MAX_UNROLLED = 4096
"""The most trips of a loop that carries a sequence, which has to be written out."""

_ENDLESS = 2**63 - 1

Trip: TypeAlias = "Callable[..., tuple[Truth, Sequence[Term]]]"
"""From the counter and the state: whether to go on, and the next state and the trip's outputs."""


@rule("If")
def if_(node: Node, condition: Term) -> tuple[Item, ...]:
    otherwise, then = node.graphs
    layouts = []

    def tensors(branch: Subgraph) -> list[Term]:
        results = branch()
        layouts.append(map_leaves(lambda x: x is not None, results))
        if layouts[0] != layouts[-1]:
            raise ValueError("sequences of unknown length are not supported")
        return [x for x in leaves(results) if x is not None]

    results = iter(node.b.branch(condition, partial(tensors, then), partial(tensors, otherwise)))
    return tuple(map_leaves(lambda has: node.b.term(next(results)) if has else None, layouts[0]))


@rule("Loop")
def loop(
    node: Node, limit: Term | None = None, condition: Term | None = None, *state: Term
) -> tuple[Item, ...]:
    (body,) = node.graphs
    trips = _ENDLESS if limit is None else node.size(limit)
    begins = True if condition is None else condition.op("Bool.Tensor")

    def trip(at: Size, *state: Term) -> tuple[Truth, Sequence[Term]]:
        again, *results = body(node.tensor(at, S64), node.tensor(True, BOOL), *state)
        return again.op("Bool.Tensor"), results

    if all(isinstance(x, Term) for x in state):
        return _Repetition(node, trip, state).results(trips, begins)
    return _unrolled(node, trip, state, trips, begins)


def _unrolled(
    node: Node, trip: Trip, state: Sequence[Term], trips: Size, again: Truth
) -> tuple[Item, ...]:
    outputs: list[Sequence[Term]] = []
    for at in range(MAX_UNROLLED + 1):
        if node.proves(negate(again & (at < trips))):
            return *state, *(node.call("stack", list(each)) for each in zip(*outputs, strict=True))
        if not node.proves(again & (at < trips)):
            raise ValueError("sequences of unknown length are not supported")
        again, results = trip(at, *state)
        state, rest = results[: len(state)], results[len(state) :]
        outputs.append(rest)
    raise ValueError(f"it carries a sequence through more than {MAX_UNROLLED} trips")


@rule("Scan")
def scan(
    node: Node,
    *inputs: Term,
    num_scan_inputs: int,
    directions: Sequence[int] = (),
    scan_input_axes: Sequence[int] = (),
    scan_input_directions: Sequence[int] = (),
    scan_output_axes: Sequence[int] = (),
    scan_output_directions: Sequence[int] = (),
) -> tuple[Term, ...]:
    (body,) = node.graphs

    def one_scan(*inputs: Term) -> tuple[Term, ...]:
        state, scanned = inputs[:-num_scan_inputs], list(inputs[-num_scan_inputs:])
        for at, axis in enumerate(scan_input_axes):
            scanned[at] = scanned[at].op("movedim.int", axis, 0)
        _flip(scanned, scan_input_directions or directions)
        results = _over_rows(node, body, state, scanned)
        outputs = list(results[len(state) :])
        _flip(outputs, scan_output_directions)
        for at, axis in enumerate(scan_output_axes):
            outputs[at] = outputs[at].op("movedim.int", 0, axis)
        return *results[: len(state)], *outputs

    if node.opset > 8:
        return one_scan(*inputs)
    lengths, *batched = inputs
    if lengths is not None:
        raise ValueError("its sequence lengths are not supported")
    return _over_rows(node, one_scan, [], batched)


def _flip(tensors: list[Term], directions: Sequence[int]) -> None:
    for at, is_reversed in enumerate(directions):
        tensors[at] = tensors[at].op("flip", [0]) if is_reversed else tensors[at]


def _over_rows(
    node: Node, body: Callable[..., Sequence[Term]], state: Sequence[Term], scanned: Sequence[Term]
) -> tuple[Term, ...]:
    length = scanned[0].sym_sizes[0]
    for x in scanned:
        node.require(x.sym_sizes[0] == length, "cannot scan {} along with {}", x, scanned[0])

    def trip(at: Size, *state: Term) -> tuple[Truth, Sequence[Term]]:
        return True, body(*state, *(x[at] for x in scanned))

    return _Repetition(node, trip, state).results(length, True)


class _Learned(Exception):
    """A try at the loop has shown that it has to be made differently."""


class _Repetition:
    """A `prim.Loop` that carries the state, and a stack for each output of a trip.

    Only converting the body tells which sizes change and what the outputs are, so it tries until
    it learns nothing new.
    """

    def __init__(self, node: Node, trip: Trip, state: Sequence[Term]) -> None:
        self._node, self._b, self._trip, self._state = node, node.b, trip, state
        self._changing: set[tuple[int, int]] = set()
        """Which dimension of which carried tensor."""
        self._outputs: Sequence[Shape] = ()
        self._may_stop = False

    def results(self, trips: Size, begins: Truth) -> tuple[Term, ...]:
        trips = self._node.simplify(select(begins, maximum(trips, 0), 0))
        while True:
            with suppress(_Learned), self._b.attempt():
                return self._loop(trips)

    def _loop(self, trips: Size) -> tuple[Term, ...]:
        stacks = [self._stack(output, trips) for output in self._outputs]
        carried = [*self._state, *(stack for stack, _ in stacks)]

        def body(counter: SSAValue, *arguments: SSAValue) -> list[Term | Truth]:
            self._b.assume(counter, at := self._b.cx.fresh_trip(trips))
            held, count = self._held(arguments, carried), len(self._state)
            again, results = self._trip(at, *held[:count])
            may_stop, outputs = not self._node.proves(again), results[count:]
            if may_stop > self._may_stop or len(outputs) != len(stacks):
                self._may_stop, self._outputs = may_stop, outputs
                raise _Learned
            following = [*results[:count]]
            for stack, x, (_, is_whole) in zip(held[count:], outputs, stacks, strict=True):
                following.append(
                    stack.op("select_scatter", x, 0, at) if is_whole else _grown(stack, x)
                )
            if changing := self._differences(carried, following) - self._changing:
                self._changing |= changing
                self._outputs = outputs
                raise _Learned
            return [again, *following]

        starts = [self._b.value(x, self._type(at, x)) for at, x in enumerate(carried)]
        return self._held(self._b.loop(trips, starts, body, condition=True), carried)

    def _stack(self, output: Shape, trips: Size) -> tuple[Term, bool]:
        """What the outputs go into, and whether it has room for all. If not, it is empty."""
        if not self._may_stop:
            with suppress(Undecided), self._b.attempt():  # Only the body may know its sizes.
                sizes = [trips, *output.sym_sizes]
                return self._node.call("empty.memory_format", sizes, output.dtype), True
        sizes = [size if isinstance(size, int) else 0 for size in output.sym_sizes]
        return self._node.call("zeros", [0, *sizes], output.dtype), False

    def _sizes(self, at: int, x: Shape) -> list[Size]:
        return [
            Symbol().expr if (at, dim) in self._changing else size
            for dim, size in enumerate(x.sym_sizes)
        ]

    def _type(self, at: int, x: Shape) -> ir.TensorType:
        return ir.vtensor([None if isinstance(n, Expr) else n for n in self._sizes(at, x)], x.dtype)

    def _held(self, values: Sequence[SSAValue], carried: Sequence[Term]) -> tuple[Term, ...]:
        for at, (value, x) in enumerate(zip(values, carried, strict=True)):
            self._b.assume(value, x.with_sizes(*self._sizes(at, x)))
        return tuple(map(self._b.term, values))

    def _differences(self, before: Sequence[Term], after: Sequence[Term]) -> set[tuple[int, int]]:
        pairs = list(enumerate(zip(before, after, strict=True)))
        for _, (a, b) in pairs:
            self._node.require(a.rank == b.rank, "a trip turns {} into {}", a, b)
        return {
            (at, dim)
            for at, (a, b) in pairs
            for dim in range(a.rank)
            if not self._node.proves(a.sym_sizes[dim] == b.sym_sizes[dim])
        }


def _grown(stack: Term, x: Term) -> Term:
    """The stack starts out empty, and so can take on the sizes of its first row."""
    return x.cx.call("cat", [stack.view(stack.sym_sizes[0], *x.sym_sizes), x[None]])
