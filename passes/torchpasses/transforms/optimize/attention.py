"""Recognising attention: two matrix products with a softmax between them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import inf, isfinite, nan
from typing import Any, TypeAlias

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect._numpy import Array, np
from torchdialect.ops import record_of
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import Size, Undecided, same
from torchdialect.symbolic.dtypes import F32
from torchpasses.support.matching import known_tensor
from torchpasses.transforms.optimize.algebra import (
    Algebra,
    is_add,
    is_mul,
    is_true_division,
    reduced_dims,
)
from torchpasses.transforms.optimize.graph import (
    MAX_DEPTH,
    Graph,
    Rule,
    expect,
    like,
    named_operands,
)
from torchpasses.transforms.optimize.layouts import is_permutation, is_reshape, order_of

_is_matmul, _is_added_matmul = like("matmul mm bmm"), like("baddbmm addmm")
_is_softmax = like("softmax.int _softmax _safe_softmax")
_is_safe_softmax = like("_safe_softmax")
_is_where, _is_fill = like("where.self"), like("masked_fill.Scalar")
_is_isnan, _is_eq, _is_expand = like("isnan"), like("eq.Scalar"), like("expand")
_is_not, _is_any, _is_all = like("logical_not bitwise_not"), like("any.dim"), like("all.dim")
_is_full, _is_zeros = like("full full_like"), like("zeros zeros_like")
_HIDING = -1e30
"""Adding a score to this or less changes nothing, and the softmax gives it no weight."""
_LEAST_FACTOR = 1e-3
"""Scaled by no less than this, such a number still hides a score."""


_Masking: TypeAlias = Callable[[Any], Term]
"""Gives the mask after an op from that before it, which is None for the first."""


@dataclass
class _Scores:
    """`scale * (query @ key) + mask`."""

    query: SSAValue
    key: SSAValue
    """With the features before the positions."""
    sizes: Sequence[Size]
    """Of the product."""
    scale: float = 1.0
    masking: list[_Masking] = field(default_factory=list)
    masked_sizes: Sequence[Size] | None = None
    """Those of the scores when the mask was put on them."""


def recognise_attention(g: Graph, op: Operation) -> None:
    """softmax(scale * (q @ k^T) + mask) @ v -> scaled_dot_product_attention(q, k, v, mask).

    The dimensions before the last two may be regrouped anywhere on the way.
    """
    algebra, (weights, values) = Algebra(g, g.dtype(op.results[0])), op.operands
    expect(g.shape(weights).rank >= 2 and g.shape(values).rank >= 2)
    expect(g.same(g.sizes(weights)[:-2], g.sizes(op.results[0])[:-2]))
    logits, gives_zeros = _softmax_operand(algebra, weights)
    scores = _scores(algebra, logits, MAX_DEPTH)
    *batch, rows, columns = scores.masked_sizes or g.sizes(logits)
    query, by_query = _operand(g, scores.query, scores.sizes[:-2], batch)
    key, by_key = _operand(g, scores.key, scores.sizes[:-2], batch, transposed=True)
    value, _ = _operand(g, values, g.sizes(weights)[:-2], batch, may_scale=False)
    scale = scores.scale * by_query * by_key
    expect(isfinite(scale) and scale > 0)
    expect(all(each.dtype is algebra.dtype for each in (query, key, value)))
    _assert_one_batch(g, query, key, value)
    mask = _mask(g, scores, algebra)
    known = None if mask is None else g.array(g.b.value(mask))
    is_causal = known is not None and _is_causal(known, rows, columns)
    shared = [x for each in (key, value) if (x := _before_repeating(g, each)) is not None]
    is_grouped = len(shared) == 2 and g.same(*(x.sym_sizes[:-2] for x in shared))
    key, value = shared if is_grouped else (key, value)
    given = None if is_causal else mask
    y = query.op(
        "scaled_dot_product_attention", key, value, given, 0.0, is_causal, scale, is_grouped
    )
    if mask is not None and not gives_zeros and _may_hide_a_row(g, mask, known):
        y = y.unless(_hidden_rows(g, mask, columns), nan)
    g.replace(op.results[0], g.viewed(y, g.sizes(op.results[0])))


def _regrouped(g: Graph, value: SSAValue) -> SSAValue | None:
    """The operand of a reshape that keeps the last two dimensions."""
    op = g.source(value, is_reshape)
    keeps = op and g.same(g.sizes(op.operands[0])[-2:], g.sizes(value)[-2:])
    return op.operands[0] if op and keeps else None


def _unwrapped(algebra: Algebra, value: SSAValue) -> SSAValue:
    """The value before it was regrouped and converted, for one user."""
    while algebra.g.only_user(value):
        source = _regrouped(algebra.g, value) or algebra.cast(value)
        if source is None:
            break
        value = source
    return value


def _choice(g: Graph, op: Operation) -> tuple[SSAValue, SSAValue, SSAValue] | None:
    """The operands of the `where` that the op is."""
    if _is_fill(record_of(op)):
        return op.operands[1], op.operands[2], op.operands[0]
    return (op.operands[0], op.operands[1], op.operands[2]) if _is_where(record_of(op)) else None


def _filler(g: Graph, value: SSAValue) -> float | None:
    """The constant that every element is."""
    while op := g.source(value, lambda record: record.picks):
        value = op.operands[0]
    if (literal := known_tensor(value)) and literal.is_splat and literal.dtype.is_float:
        return literal.scalars()[0]
    if op := g.source(value, _is_full):
        return g.number(named_operands(op)["fill_value"])
    return 0.0 if g.source(value, _is_zeros) else g.number(value)


def _softmax_operand(algebra: Algebra, weights: SSAValue) -> tuple[SSAValue, bool]:
    """And whether a row of nothing but -inf gives zeros, as in attention, rather than NaNs."""
    g, weights, test = algebra.g, _unwrapped(algebra, weights), None
    expect(g.only_user(weights))
    if choice := _choice(g, g.source_or_stop(weights)):
        expect(_filler(g, choice[1]) == 0 and g.same(g.sizes(weights), g.sizes(choice[2])))
        test, zeros, weights = choice
    softmax = g.source_or_stop(weights, _is_softmax)
    logits, rank = softmax.operands[0], g.shape(weights).rank
    expect(g.option(softmax.operands[1]) % rank == rank - 1 and g.dtype(logits).is_float)
    if test is None:
        expect(g.only_user(logits))
        return logits, _is_safe_softmax(record_of(softmax))
    if isnan := g.inner(test, _is_isnan):
        expect(isnan.operands[0] is weights and g.only_user(logits) and g.user_count(weights) == 2)
    else:
        expect(_all_hidden(g, test) is logits and g.user_count(logits) == 2)
        filling = g.source(zeros)  # A `zeros_like` is one more user.
        expect(g.user_count(weights) == 1 + bool(filling and weights in filling.operands))
    return logits, True


def _all_hidden(g: Graph, test: SSAValue) -> SSAValue:
    """`x` of `all(x == -inf)` or of `not any(not x == -inf)`, over each row."""
    if outer := g.source(test, _is_not):
        over_rows = g.source_or_stop(outer.operands[0], _is_any)
        equal = g.source_or_stop(over_rows.operands[0], _is_not).operands[0]
    else:
        over_rows = g.source_or_stop(test, _is_all)
        equal = over_rows.operands[0]
    x, other = g.source_or_stop(equal, _is_eq).operands
    expect(reduced_dims(g, over_rows, over_rows.operands[2]) == [-1] and g.number(other) == -inf)
    return x


def _scores(algebra: Algebra, value: SSAValue, depth: int) -> _Scores:
    g, op = algebra.g, algebra.g.source_or_stop(value)
    record, sizes = record_of(op), g.sizes(value)
    expect(depth and g.dtype(value).is_float)

    def before(operand: SSAValue, keeps_sizes: bool = True) -> _Scores:
        expect(g.only_user(operand) and (not keeps_sizes or g.same(g.sizes(operand), sizes)))
        return _scores(algebra, operand, depth - 1)

    def masked(scores: _Scores, step: _Masking) -> _Scores:
        expect(g.same(scores.masked_sizes or sizes, sizes))
        scores.masking.append(step)
        scores.masked_sizes = sizes
        return scores

    if _is_matmul(record):
        expect(all(g.shape(operand).rank >= 2 for operand in op.operands))
        return _Scores(op.operands[0], op.operands[1], sizes)
    if _is_added_matmul(record):
        addend, query, key, beta, alpha = op.operands
        scores = _Scores(query, key, sizes, g.option(alpha))
        return masked(scores, _adding(g, addend, g.option(beta))) if g.option(beta) else scores
    if source := _regrouped(g, value) or algebra.cast(value):
        return before(source, keeps_sizes=False)
    if scaling := _scaling(g, op):
        scores, factor = before(scaling[0]), scaling[1]
        expect(not scores.masking or factor >= _LEAST_FACTOR)
        scores.scale *= factor
        if scores.masking:
            scores.masking.append(lambda mask: mask * factor)
        return scores
    if is_add(record):
        x, addend, alpha = op.operands
        try:
            return masked(before(x), _adding(g, addend, g.option(alpha)))
        except Undecided:
            expect(g.option(alpha) == 1)
            return masked(before(addend), _adding(g, x, 1))
    choice = _choice(g, op)
    if choice is None:
        raise Undecided("the op neither scales nor masks")
    test, *sides = choice
    at = int(g.number(sides[0]) is None)
    fill = g.number(sides[at])
    expect(fill is not None and fill <= _HIDING)

    def choose(mask: Term | None) -> Term:
        kept, hidden = (g.b.cx.call("scalar_tensor", n, g.dtype(value)) for n in (0.0, fill))
        chosen = [hidden, kept if mask is None else mask]
        return g.term(test).op("where.self", *(chosen[::-1] if at else chosen))

    return masked(before(sides[1 - at]), choose)


def _adding(g: Graph, addend: SSAValue, weight: float) -> _Masking:
    expect(g.dtype(addend).is_float)

    def add(mask: Term | None) -> Term:
        term = g.term(addend) if weight == 1 else g.term(addend) * weight
        return term if mask is None else mask + term

    return add


def _scaling(g: Graph, op: Operation) -> tuple[SSAValue, float] | None:
    """`x` and `c` of `x * c`, however that is written, for a constant `c`."""
    multiplies = is_mul(record_of(op))
    if not multiplies and not is_true_division(g, op):
        return None
    x, other = op.operands[:2]
    if multiplies and g.number(other) is None:
        x, other = other, x
    number = g.number(other)
    if not number or g.dtype(x) is not g.dtype(op.results[0]):
        return None
    keeps_sizes = g.same(g.sizes(x), g.sizes(op.results[0]))
    return (x, number if multiplies else 1 / number) if keeps_sizes else None


def _operand(
    g: Graph,
    value: SSAValue,
    stretched: Sequence[Size],
    batch: Sequence[Size],
    transposed: bool = False,
    may_scale: bool = True,
) -> tuple[Term, float]:
    """An operand of a product whose batch is `stretched`, as one of attention, and its scale."""
    *own, rows, columns = g.sizes(value)
    broadcasts, scale = not g.same(own, stretched), 1.0
    matrix = (columns, rows) if transposed else (rows, columns)
    while op := g.source(value):
        rank = g.shape(value).rank
        is_placed = g.same(g.sizes(value)[:-2], batch)
        if not broadcasts and not is_placed and (source := _regrouped(g, value)):
            value = source
        elif may_scale and (scaling := _scaling(g, op)) and scaling[1] > 0:
            value, scale = scaling[0], scale * scaling[1]
        elif transposed and is_permutation(record_of(op)) and order_of(g, op) == _swap(rank):
            value, transposed = op.operands[0], False
        else:
            break
    x = g.term(value).transpose(-2, -1) if transposed else g.term(value)
    x = x.expand(*stretched, *matrix) if broadcasts else x
    return g.viewed(x, (*batch, *matrix)), scale


def _assert_one_batch(g: Graph, query: Term, *others: Term) -> None:
    """Attention would broadcast where `bmm` has required equal sizes, on which others may rely."""
    for other, dim in product(others, range(query.rank - 2)):
        if not same(query.sym_sizes[dim], other.sym_sizes[dim]):
            # The emitter knows them to be equal, and so would compare one with itself.
            sizes = [g.b.call("size.int", x, dim) for x in (query, other)]
            equal = g.b.insert(ir.create("aten.eq.int", sizes, [ir.BOOL], like=sizes[0].owner))
            message = {"message": "the batches of attention differ"}
            g.b.insert(ir.create("runtime.assert", equal.results, (), message, like=equal))


def _swap(rank: int) -> list[int]:
    return [*range(rank - 2), rank - 1, rank - 2]


def _before_repeating(g: Graph, x: Term) -> Term | None:
    """Keys or values before each head was repeated for the queries that share it."""
    value = g.b.value(x)
    while source := _regrouped(g, value):
        value = source
    expand = g.source(value, _is_expand)
    if expand is None or x.rank < 3 or g.shape(value).rank != x.rank + 1:
        return None
    (*lead, heads, _, rows, columns), source = g.sizes(value), expand.operands[0]
    fits = g.same(g.sizes(source), (*lead, heads, 1, rows, columns))
    if not fits or not g.same(lead, x.sym_sizes[:-3]) or not g.facts.proves(heads > 0):
        return None
    return g.viewed(g.term(source), (*lead, heads, rows, columns))


def _mask(g: Graph, scores: _Scores, algebra: Algebra) -> Term | None:
    mask = None
    for step in scores.masking:
        mask = step(mask)
    if mask is None:
        return None
    expect(mask.dtype is algebra.dtype or (mask.dtype is F32 and algebra.dtype.bits < 32))
    return g.viewed(mask, (1,) * (2 - mask.rank) + tuple(mask.sym_sizes))


def _is_causal(mask: Array, rows: Size, columns: Size) -> bool:
    if not (isinstance(rows, int) and isinstance(columns, int)):
        return False
    if mask.shape[-2:] != (rows, columns):
        return False
    hidden = mask.astype(np.float64) <= _HIDING
    return bool(np.where(np.tri(rows, columns, dtype=bool), mask == 0, hidden).all())


def _may_hide_a_row(g: Graph, mask: Term, known: Array | None) -> bool:
    if known is not None:
        return bool((known == -inf).all(-1).any())
    return not _is_finite(g, g.b.value(mask), MAX_DEPTH)


def _is_finite(g: Graph, value: SSAValue, depth: int) -> bool:
    """Whether each element is one of some finite constants."""
    if (number := g.number(value)) is not None:
        return isfinite(number)
    op = g.source(value)
    if op is None or not depth:
        return False
    record, choice = record_of(op), _choice(g, op)
    assert record is not None
    parts = choice[1:] if choice else op.operands[:1] if record.picks or record.reshapes else ()
    return bool(parts) and all(_is_finite(g, part, depth - 1) for part in parts)


def _hidden_rows(g: Graph, mask: Term, columns: Size) -> Term:
    """Where the softmax gave NaNs, and attention gives zeros. No row without columns is one."""
    hidden = mask.eq(-inf)
    if g.facts.proves(columns > 0):
        return hidden.op("all.dim", -1, True)
    hidden = hidden.expand(*hidden.sym_sizes[:-1], columns)
    return hidden.op("all.dim", -1, True) & hidden.op("any.dim", -1, True)


RULES = (Rule("recognised attention", _is_matmul, recognise_attention),)
