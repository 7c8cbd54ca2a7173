"""Keeping expressions small: one that has grown too large gives way to a fresh symbol."""

from __future__ import annotations

from torchdialect import ir
from torchdialect.semantics.declared import value_of_type
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.values import Tensor, Value, without_elements
from torchdialect.symbolic import Cond, Expr, Shape, Symbol, same, wrap
from torchdialect.symbolic.expr import weight_of
from torchdialect.symbolic.intervals import INT64

MAX_SIZE_WEIGHT = 120
"""A size or a scalar whose expression has more nodes than this becomes a fresh symbol."""


def within_limits(cx: Evaluator, known: Value, symbolic: bool) -> Value:
    """`known` itself, or a value that says less. Unless `symbolic`, only bare symbols are kept."""
    most = MAX_SIZE_WEIGHT if symbolic else 1
    if isinstance(known, Shape):
        if isinstance(known, Tensor):
            return without_elements(known) if not symbolic and known.has_symbols else known
        if not known.is_ranked or known.is_static or max(map(weight_of, known.sym_sizes)) <= most:
            return known
        sizes = (size if weight_of(size) <= most else Symbol().expr for size in known.sym_sizes)
        return known.with_sizes(*sizes)
    if not isinstance(known, Expr | Cond) or known.weight <= most:
        return known
    if isinstance(known, Cond):
        return value_of_type(cx, ir.BOOL)
    if symbolic and all(symbol.is_size for symbol in known.symbols) and same(wrap(known), known):
        low, high = cx.facts.interval(known)
        if low >= 0:
            return Symbol(None, (low, high)).expr
    return Symbol(None, INT64, is_size=False).expr
