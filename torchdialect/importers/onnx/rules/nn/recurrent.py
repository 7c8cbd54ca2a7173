"""RNN, GRU and LSTM. Each direction is one loop over time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from torchdialect.importers.onnx.node import RULES, Node, rule
from torchdialect.ops.nn.recurrent import over_time
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import Size

Activation: TypeAlias = Callable[[Term], Term]
Step: TypeAlias = Callable[..., Sequence[Term]]
"""`step(direction, gates, *state)` gives the next state. `gates` is what the input adds."""

_PLAIN = {name.lower(): name for name in ("Relu", "Tanh", "Sigmoid", "Softsign", "Softplus")}
_WITH_ALPHA = {name.lower(): name for name in ("LeakyRelu", "ThresholdedRelu", "Elu")}
_WITH_BOTH: dict[str, Callable[..., Any]] = {
    "affine": lambda node, x, alpha=1.0, beta=0.0: x * alpha + beta,
    "scaledtanh": lambda node, x, alpha=1.0, beta=1.0: (x * beta).tanh() * alpha,
    "hardsigmoid": lambda *given, **how: RULES["HardSigmoid"].convert(*given, **how),
}


def _activation(node: Node, name: str, alphas: list[float], betas: list[float]) -> Activation:
    """It takes the parameters that it needs off the front of their lists."""
    name, taken = name.lower(), {}
    if name not in _PLAIN | _WITH_ALPHA | _WITH_BOTH:
        raise ValueError(f"there is no activation '{name}'")
    if alphas and name not in _PLAIN:
        taken["alpha"] = alphas.pop(0)
    if betas and name in _WITH_BOTH:
        taken["beta"] = betas.pop(0)
    convert: Callable[..., Any] = (
        _WITH_BOTH.get(name) or RULES[(_PLAIN | _WITH_ALPHA)[name]].convert
    )
    return partial(convert, node, **taken)


class _Direction(NamedTuple):
    number: int
    weight: Term
    bias: Term | None
    """These two are for the hidden state."""
    activations: Sequence[Activation]
    clip: float | None

    def activate(self, which: int, x: Term) -> Term:
        x = x if self.clip is None else x.op("clamp", -self.clip, self.clip)
        return self.activations[which](x)

    def of_hidden(self, hidden: Term, rows: slice | None = None) -> Term:
        if rows is None:
            return hidden.linear(self.weight, self.bias)
        return hidden.linear(self.weight[rows], None if self.bias is None else self.bias[rows])


def _sweep(
    step: Step, gates: Term, state: Sequence[Term], backwards: bool, lengths: Term | None
) -> Sequence[Term]:
    """The hidden state at each time, then the last state. A sequence that is over gives zeros."""

    def at(time: Size, *before: Term) -> list[Term]:
        after = step(gates[time], *before)
        output = after[0]
        if lengths is not None:
            is_over = lengths[:, None] <= time
            after = [is_over.op("where.self", *pair) for pair in zip(before, after, strict=True)]
            output = output.unless(is_over, 0)
        return [output, *after]

    return over_time(at, gates, state, backwards)


def _layer(
    node: Node,
    step: Step,
    usual: Sequence[str],
    first: Sequence[Term | None],
    x: Term,
    w: Term,
    r: Term,
    b: Term | None = None,
    lengths: Term | None = None,
    *,
    activations: Sequence[str] = (),
    activation_alpha: Sequence[float] = (),
    activation_beta: Sequence[float] = (),
    clip: float | None = None,
    direction: str = "forward",
    hidden_size: int | None = None,
    layout: int = 0,
) -> tuple[Term, ...]:
    """`usual` are the activations of one direction, and `first` has an item for each state."""
    ways = {"forward": [False], "reverse": [True], "bidirectional": [False, True]}[direction]
    parameters = list(activation_alpha), list(activation_beta)
    functions = [_activation(node, name, *parameters) for name in activations or [*usual] * 2]
    dtype, wide, rows = x.dtype, widened(x.dtype), r.sym_sizes[1]
    x = (x.transpose(0, 1) if layout else x).to(wide)
    zeros, sweeps = x.new_zeros([x.sym_sizes[1], r.sym_sizes[2]]), []
    for at, backwards in enumerate(ways):
        biases = [None if b is None else b.view(len(ways), 2, rows)[at, n].to(wide) for n in (0, 1)]
        own = _Direction(at, r[at].to(wide), biases[1], functions[at * len(usual) :], clip)
        state = [zeros if s is None else s.select(layout, at).to(wide) for s in first]
        gates = x.linear(w[at].to(wide), biases[0])
        sweeps.append(_sweep(partial(step, own), gates, state, backwards, lengths))
    outputs, *last = map(list, zip(*sweeps, strict=True))
    y = node.call("stack", outputs, 1).to(dtype)
    states = (node.call("stack", each, layout).to(dtype) for each in last)
    return y.permute([2, 0, 1, 3]) if layout else y, *states


def _split(gates: Term, count: int) -> list[Term]:
    width = gates.sym_sizes[-1] // count
    return [gates.narrow(-1, index * width, width) for index in range(count)]


def _optional(inputs: Sequence[Term | None], at: int) -> Term | None:
    return inputs[at] if at < len(inputs) else None


@rule("RNN")
def rnn(node: Node, *inputs: Any, **how: Any) -> tuple[Term, ...]:
    def step(own: _Direction, gates: Term, hidden: Term) -> list[Term]:
        return [own.activate(0, gates + own.of_hidden(hidden))]

    return _layer(node, step, ["Tanh"], [_optional(inputs, 5)], *inputs[:5], **how)


@rule("GRU")
def gru(node: Node, *inputs: Any, linear_before_reset: int = 0, **how: Any) -> tuple[Term, ...]:
    def step(own: _Direction, gates: Term, hidden: Term) -> list[Term]:
        both, last = slice(2 * hidden.sym_sizes[1]), slice(2 * hidden.sym_sizes[1], None)
        keep, reset = _split(own.activate(0, gates[:, both] + own.of_hidden(hidden, both)), 2)
        if linear_before_reset:
            recalled = reset * own.of_hidden(hidden, last)
        else:
            recalled = own.of_hidden(reset * hidden, last)
        return [(1 - keep) * own.activate(1, gates[:, last] + recalled) + keep * hidden]

    return _layer(node, step, ["Sigmoid", "Tanh"], [_optional(inputs, 5)], *inputs[:5], **how)


@rule("LSTM")
def lstm(node: Node, *inputs: Any, input_forget: int = 0, **how: Any) -> tuple[Term, ...]:
    *first, peepholes = (_optional(inputs, at) for at in (5, 6, 7))

    def step(own: _Direction, given: Term, hidden: Term, cell: Term) -> list[Term]:
        gates = _split(given + own.of_hidden(hidden), 4)

        def gate(at: int, seen: Term) -> Term:
            if peepholes is None:
                return own.activate(0, gates[at])
            return own.activate(0, gates[at] + peepholes[own.number].view(3, -1)[at] * seen)

        admit = gate(0, cell)
        forget = 1 - admit if input_forget else gate(2, cell)
        cell = forget * cell + admit * own.activate(1, gates[3])
        return [gate(1, cell) * own.activations[2](cell), cell]

    return _layer(node, step, ["Sigmoid", "Tanh", "Tanh"], first, *inputs[:5], **how)
