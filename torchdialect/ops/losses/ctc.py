"""Connectionist temporal classification: the likelihood of all alignments, in a loop over time."""

from __future__ import annotations

from functools import reduce
from math import inf
from typing import TypeAlias

from torchdialect.ops.losses.reducing import MEAN, reduce_losses
from torchdialect.semantics.checks import (
    require_float,
    require_indices,
    require_rank,
    require_sizes,
)
from torchdialect.semantics.composing import composite
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Size, maximum
from torchdialect.symbolic.dtypes import S64

Lengths: TypeAlias = "Term | list[Size]"
"""A number for each sequence of the batch."""


def _as_column(lengths: Lengths, logs: Term) -> Term:
    given = lengths if isinstance(lengths, Term) else logs.cx.call("tensor", lengths, S64)
    return given.to(S64).view(logs.sym_sizes[1], 1)


def _states(logs: Term, targets: Term, lengths: Lengths, blank: Size) -> Term:
    """For each sequence, its labels with a blank around each, and blanks from there on."""
    cx, counts = logs.cx, _as_column(lengths, logs)
    batch, room = logs.sym_sizes[1], targets.sym_sizes[-1]
    if targets.rank == 1:  # The sequences follow one another.
        starts = counts.cumsum(0) - counts
    else:
        require_sizes(cx, "target", targets, batch, room)
        starts = cx.arange(batch, S64)[:, None] * room
    longest = room if isinstance(lengths, Term) else reduce(maximum, [0, *lengths])
    cx.require(longest <= room, "{} labels do not fit in {}", longest, targets.sym_sizes)
    state = cx.arange(2 * longest + 1, S64)
    is_blank = (state % 2).eq(0) | (state // 2 >= counts)
    places = (starts + state // 2).unless(is_blank, targets.sym_numel())
    return targets.to(S64).flatten().constant_pad_nd([0, 1], blank).op("index.Tensor", [places])


def _shifted(x: Term, by: int, filler: float) -> Term:
    return x.constant_pad_nd([by, 0], filler).narrow(1, 0, x.sym_sizes[1])


@composite("_ctc_loss", widens=True)
def _alignments(
    cx: Composer, logs: Term, targets: Term, times: Lengths, lengths: Lengths, blank: Size, *_: bool
) -> tuple[Term, Term]:
    """The losses, and the log-likelihood of being in each state after each time."""
    require_rank(require_float(logs), 3)
    require_indices(targets)
    require_rank(targets, 1, 2)
    states, ends = _states(logs, targets, lengths, blank), _as_column(times, logs)
    time, (batch, count) = logs.sym_sizes[0], states.sym_sizes
    cannot_skip = states.eq(_shifted(states, 2, -1))

    def trip(at: Size, history: Term, alpha: Term) -> list[Term]:
        step, skip = _shifted(alpha, 1, -inf), _shifted(alpha, 2, -inf).unless(cannot_skip, -inf)
        following = alpha.logaddexp(step).logaddexp(skip) + logs[at].gather(1, states)
        alpha = (ends > at).op("where.self", following, alpha)
        return [history.select_scatter(alpha, 1, at), alpha]

    start = logs.new_zeros([batch, count]).unless(cx.arange(count, S64) > 0, -inf)
    history, alpha = cx.loop(time, [logs.new_zeros([batch, time, count]), start], trip, blank=1)
    last = _as_column(lengths, logs) * 2
    return -alpha.gather(1, last).logaddexp(_shifted(alpha, 1, -inf).gather(1, last))[:, 0], history


@composite("ctc_loss.IntList ctc_loss.Tensor", widens=True)
def _ctc(
    cx: Composer,
    logs: Term,
    targets: Term,
    times: Lengths,
    lengths: Lengths,
    blank: Size,
    reduction: int,
    zero_infinity: bool,
) -> Term:
    require_rank(logs, 2, 3)
    sizes, logs = logs.sym_sizes[1:-1], logs if logs.rank == 3 else logs[:, None]
    losses = _alignments(cx, logs, targets, times, lengths, blank)[0]
    if zero_infinity:
        losses = losses.unless(losses.eq(inf), 0)
    if reduction == MEAN:
        losses = losses / _as_column(lengths, logs)[:, 0].clamp_min(1)
    return reduce_losses(losses.view(*sizes), reduction)
