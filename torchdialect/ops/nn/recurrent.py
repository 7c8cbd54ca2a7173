"""LSTM, GRU and plain recurrent layers. Each direction of each layer is one loop over time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import isqrt
from typing import Any, NamedTuple, TypeAlias

from torchdialect.semantics.checks import (
    require_float,
    require_rank,
    require_same_dtype,
    require_sizes,
)
from torchdialect.semantics.composing import composite
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import ShapeError, Size, minimum, same
from torchdialect.symbolic.dtypes import S64

State: TypeAlias = Sequence[Term]
"""The hidden state, and for an LSTM the cell state after it."""
_FEW_STEPS = 32


class _Weights(NamedTuple):
    of_input: Term
    of_hidden: Term
    input_bias: Term | None = None
    hidden_bias: Term | None = None
    projection: Term | None = None


class _Cell(NamedTuple):
    gates: int
    states: int
    update: Callable[..., State]
    """The next state, from the gates' parts from the input and the hidden state, and the state."""

    def state_of(self, given: Term | State, rank: int) -> State:
        state = [given] if isinstance(given, Term) else given
        if len(state) != self.states:
            raise ShapeError("there are {} states, and not {}", len(state), self.states)
        for each in state:
            require_rank(each, rank)
        return state

    def gates_from(self, x: Term, state: State, weights: _Weights) -> Term:
        """What the input adds to the gates, once the weights and the state are known to fit."""
        require_same_dtype(require_float(x), *state, *weights)
        cx, (batch, features) = x.cx, x.sym_sizes[-2:]
        given, width = state[0].sym_sizes[-1], state[-1].sym_sizes[-1]
        rows = self.gates * width
        for each in state:
            require_sizes(cx, "state", each, batch, each.sym_sizes[-1])
        require_sizes(cx, "weight of the input", weights.of_input, rows, features)
        require_sizes(cx, "weight of the state", weights.of_hidden, rows, given)
        require_sizes(cx, "bias of the input", weights.input_bias, rows)
        require_sizes(cx, "bias of the state", weights.hidden_bias, rows)
        require_sizes(cx, "projection", weights.projection, given, width)
        if weights.projection is None:
            require_sizes(cx, "hidden state", state[0], batch, width)
        return x.linear(weights.of_input, weights.input_bias)

    def step(self, gates: Term, state: State, weights: _Weights) -> State:
        own = state[0].linear(weights.of_hidden, weights.hidden_bias)
        hidden, *rest = self.update(gates, own, *state)
        return [hidden if weights.projection is None else hidden.linear(weights.projection), *rest]


def _split(gates: Term, count: int, like: Term) -> list[Term]:
    width = like.sym_sizes[-1]
    return [gates.narrow(-1, index * width, width) for index in range(count)]


def _lstm(given: Term, own: Term, _hidden: Term, cell: Term) -> State:
    admit, forget, new, show = _split(given + own, 4, cell)
    cell = forget.sigmoid() * cell + admit.sigmoid() * new.tanh()
    return show.sigmoid() * cell.tanh(), cell


def _gru(given: Term, own: Term, hidden: Term) -> State:
    reset, keep, new = _split(given, 3, hidden)
    own_reset, own_keep, own_new = _split(own, 3, hidden)
    new = (new + (reset + own_reset).sigmoid() * own_new).tanh()
    return [(hidden - new) * (keep + own_keep).sigmoid() + new]


def over_time(
    step: Callable[..., State], gates: Term, state: State, backwards: bool
) -> Sequence[Term]:
    """Each output of `output, *state = step(time, *state)`, stacked, and then the last state.

    IREE copies all outputs to write one, so a long static run collects them in blocks first.
    """
    cx, length, sizes = gates.cx, gates.sym_sizes[0], state[0].sym_sizes

    def steps(first: Size, count: Size, room: Size, state: State) -> Sequence[Term]:
        def trip(index: Size, outputs: Term, *before: Term) -> list[Term]:
            time = length - 1 - first - index if backwards else first + index
            output, *after = step(time, *before)
            return [outputs.select_scatter(output, 0, index), *after]

        blank = 1 if same(count, room) else 0
        return cx.loop(count, [gates.new_zeros([room, *sizes]), *state], trip, blank)

    if isinstance(length, int) and length > _FEW_STEPS and all(x.is_static for x in state):
        size = isqrt(length)
        count = -(-length // size)

        def block(index: Size, blocks: Term, *before: Term) -> list[Term]:
            outputs, *after = steps(
                index * size, minimum(size, length - index * size), size, before
            )
            return [blocks.select_scatter(outputs, 0, index), *after]

        blocks, *last = cx.loop(count, [gates.new_zeros([count, size, *sizes]), *state], block, 1)
        outputs = blocks.reshape([count * size, *sizes]).narrow(0, 0, length)
    else:
        outputs, *last = steps(0, length, length, state)
    return [outputs.flip([0]) if backwards else outputs, *last]


def _sweep(
    cell: _Cell, x: Term, state: State, weights: _Weights, backwards: bool, live: Term | None
) -> Sequence[Term]:
    """The hidden state at each time, then the last state. It changes only where `live` holds."""
    gates = cell.gates_from(x, state, weights)

    def step(time: Size, *before: Term) -> State:
        after = cell.step(gates[time], before, weights)
        if live is not None:
            after = [live[time].op("where.self", *pair) for pair in zip(after, before, strict=True)]
        return [after[0], *after]

    return over_time(step, gates, state, backwards)


def _layers(
    cell: _Cell,
    x: Term,
    live: Term | None,
    first: Term | State,
    parameters: list[Term],
    has_biases: bool,
    layers: int,
    dropout: float,
    train: bool,
    bidirectional: bool,
) -> tuple[Term, ...]:
    cx, directions, first = x.cx, 2 if bidirectional else 1, cell.state_of(first, 3)
    count = layers * directions
    if count < 1 or len(parameters) % count or len(parameters) < count * (4 if has_biases else 2):
        raise ShapeError("{} parameters do not make {} layers", len(parameters), count)
    require_rank(x, 3)
    for each in first:
        require_sizes(cx, "first state", each, count, *each.sym_sizes[1:])
    cx.require(x.sym_sizes[0] > 0, "the sequence {} is empty", x.sym_sizes)
    per_sweep, finals = len(parameters) // count, []
    for layer in range(layers):
        if layer and train:
            x = x.dropout(dropout, train)
        outputs = []
        for direction in range(directions):
            at = layer * directions + direction
            own = parameters[at * per_sweep : (at + 1) * per_sweep]
            biases = own[2:4] if has_biases else (None, None)
            weights = _Weights(
                own[0], own[1], biases[0], biases[1], own[-1] if len(own) % 2 else None
            )
            output, *final = _sweep(cell, x, [s[at] for s in first], weights, direction > 0, live)
            outputs.append(output)
            finals.append(final)
        x = cx.call("cat", outputs, 2)
    return x, *(cx.call("stack", list(parts)) for parts in zip(*finals, strict=True))


def _define(name: str, cell: _Cell) -> None:
    @composite(f"{name}_cell", widens=True)
    def one_step(cx: Composer, x: Term, given: Term | State, *own: Term) -> Term | State:
        require_rank(x, 2)
        state, weights = cell.state_of(given, 2), _Weights(*own)
        after = cell.step(cell.gates_from(x, state, weights), state, weights)
        return tuple(after) if len(after) > 1 else after[0]

    @composite(f"{name}.input", widens=True)
    def padded(cx: Composer, x: Term, *rest: Any) -> tuple[Term, ...]:
        *options, batch_first = rest
        y, *state = _layers(cell, x.transpose(0, 1) if batch_first else x, None, *options)
        return y.transpose(0, 1) if batch_first else y, *state

    @composite(f"{name}.data", widens=True)
    def packed(
        cx: Composer, rows: Term, batches: Term, first: Term | State, *options: Any
    ) -> tuple[Term, ...]:
        """`rows` has `batches[t]` sequences for each time. The others read and write a spare."""
        require_rank(rows, 2)
        require_rank(batches, 1)
        spare, sequence = rows.sym_sizes[0], cx.arange(cell.state_of(first, 3)[0].sym_sizes[1], S64)
        live = sequence < batches[:, None]
        places = ((batches.cumsum(0) - batches)[:, None] + sequence).unless(~live, spare)
        x = rows.constant_pad_nd([0, 0, 0, 1]).op("index.Tensor", [places])
        y, *state = _layers(cell, x, live[..., None], first, *options)
        written = y.new_zeros([spare + 1, y.sym_sizes[2]]).op("index_put", [places], y)
        return written.narrow(0, 0, spare), *state


_define("lstm", _Cell(4, 2, _lstm))
_define("gru", _Cell(3, 1, _gru))
_define("rnn_tanh", _Cell(1, 1, lambda given, own, _: [(given + own).tanh()]))
_define("rnn_relu", _Cell(1, 1, lambda given, own, _: [(given + own).relu()]))
