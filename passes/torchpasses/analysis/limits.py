"""Keeping what is remembered of a value small: what has grown too large gives way to a symbol."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from operator import is_
from typing import cast

from torchdialect import ir
from torchdialect.semantics.declared import value_of_type
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.sizes import MAX_FOLDED_LENGTH
from torchdialect.semantics.values import Tensor, Value, without_elements
from torchdialect.symbolic import Cond, Expr, Sealed, Shape, Size, range_of, same, wrap
from torchdialect.symbolic.expr import is_opaque, sealed_truth
from torchdialect.symbolic.intervals import INT64, meet
from torchdialect.symbolic.piecewise import broadcast_members

MAX_SIZE_WEIGHT = 120
MAX_SIZE_DEPTH = 16
"""A size or a scalar with more nodes, or more atoms inside one another, becomes a symbol."""

_MAX_BROADCAST = 8
_MAX_NESTED_LISTS = 8


def within_limits(cx: Evaluator, known: Value, symbolic: bool) -> Value:
    """`known` itself, or a value that says less. Unless `symbolic`, only bare symbols are kept."""
    if isinstance(known, list | tuple) and symbolic:
        items = [within_limits(cx, item, symbolic) for item in known]
        return known if all(map(is_, items, known)) else type(known)(items)
    if isinstance(known, Tensor):
        if not known.has_symbols:
            return known
        if not symbolic:
            return without_elements(known)
        scalars = within_limits(cx, old := known.scalars(), symbolic)
        return known if scalars is old else Tensor(known.dtype, known.extents, cast(tuple, scalars))
    if isinstance(known, Shape) and known.is_ranked and not known.is_static:
        sizes = [_size_within_limits(size, symbolic) for size in known.sym_sizes]
        return known if all(map(is_, sizes, known.sym_sizes)) else known.with_sizes(*sizes)
    if not isinstance(known, Expr | Cond) or _is_small(known, symbolic):
        return known
    if not symbolic:
        return value_of_type(cx, ir.BOOL if isinstance(known, Cond) else ir.INT)
    if isinstance(known, Cond):
        return sealed_truth(known)
    if all(symbol.is_size for symbol in known.symbols) and same(wrap(known), known):
        low, high = cx.facts.interval(known)
        if low >= 0:
            return Sealed(known, (low, high), is_size=True).expr
    return Sealed(known, meet(range_of(known), INT64)).expr


def _size_within_limits(size: Size, symbolic: bool) -> Size:
    if isinstance(size, int) or _is_small(size, symbolic):
        return size
    return Sealed(size, (0, inf), is_size=True).expr


def _is_small(node: Expr | Cond, symbolic: bool) -> bool:
    if isinstance(node, Expr) and len(broadcast_members(node)) > _MAX_BROADCAST:
        return False
    if node.depth > 1 and (node.depth > MAX_SIZE_DEPTH or is_opaque(node)):
        return False
    return node.weight <= (MAX_SIZE_WEIGHT if symbolic else 1)


def nests_too_much(items: Sequence[Value]) -> bool:
    """Whether the lists and tuples among these are too long or too deep to be followed.

    A list that holds the one before it twice doubles with each line of the program.
    """
    count = 0
    for _ in range(_MAX_NESTED_LISTS):
        inner = [item for item in items if isinstance(item, list | tuple)]
        count += sum(map(len, inner))
        if not inner or count > MAX_FOLDED_LENGTH:
            return bool(inner)
        items = [item for each in inner for item in each]
    return True
