"""Connectionist temporal classification: the likelihood of all alignments, in a loop over time."""

from __future__ import annotations

from math import inf

from torchdialect.ops.losses.reducing import MEAN, reduce_losses
from torchdialect.semantics.checks import require_rank, require_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Size
from torchdialect.symbolic.dtypes import S64


def _states(targets: Term, counts: Term, blank: Size) -> Term:
    """For each sequence, its labels with a blank around each, and blanks from there on."""
    cx, batch, longest = targets.cx, counts.sym_sizes[0], targets.sym_sizes[-1]
    starts = counts.cumsum(0) - counts if targets.rank == 1 else cx.arange(batch, S64) * longest
    state = cx.arange(2 * longest + 1, S64)
    is_blank = (state % 2).eq(0) | (state // 2 >= counts[:, None])
    places = (starts[:, None] + state // 2).unless(is_blank, targets.sym_numel())
    return targets.to(S64).flatten().constant_pad_nd([0, 1], blank).op("index.Tensor", [places])


def _shifted(x: Term, by: int, filler: float) -> Term:
    return x.constant_pad_nd([by, 0], filler).narrow(1, 0, x.sym_sizes[1])


@composite("ctc_loss.IntList ctc_loss.Tensor", widens=True)
def _ctc(
    cx: Composer,
    logs: Term,
    targets: Term,
    durations: Term | list[Size],
    lengths: Term | list[Size],
    blank: Size,
    reduction: int,
    zero_infinity: bool,
) -> Term:
    require_rank(logs, 2, 3)
    require_rank(targets, 1, 2)
    sizes, logs = logs.sym_sizes[1:-1], logs if logs.rank == 3 else logs[:, None]
    time, batch, _ = logs.sym_sizes
    require_sizes(
        cx, "target", targets if targets.rank == 2 else None, batch, targets.sym_sizes[-1]
    )
    ends, counts = (
        (each if isinstance(each, Term) else cx.call("tensor", each, S64)).to(S64).view(batch)
        for each in (durations, lengths)
    )
    states = _states(targets, counts, blank)
    cannot_skip = states.eq(_shifted(states, 2, -1))

    def trip(at: Size, alpha: Term) -> list[Term]:
        step, skip = _shifted(alpha, 1, -inf), _shifted(alpha, 2, -inf).unless(cannot_skip, -inf)
        following = alpha.logaddexp(step).logaddexp(skip) + logs[at].gather(1, states)
        return [(ends[:, None] > at).op("where.self", following, alpha)]

    start = logs.new_zeros(list(states.sym_sizes))
    (alpha,) = cx.loop(time, [start.unless(cx.arange(states.sym_sizes[1], S64) > 0, -inf)], trip)
    last = counts[:, None] * 2
    losses = -alpha.gather(1, last).logaddexp(_shifted(alpha, 1, -inf).gather(1, last))[:, 0]
    if zero_infinity:
        losses = losses.unless(losses.eq(inf), 0)
    if reduction == MEAN:
        losses = losses / counts.clamp_min(1)
    return reduce_losses(losses.view(*sizes), reduction)
