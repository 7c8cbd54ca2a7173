"""Recognising layer and RMS norms over the last dimensions."""

from __future__ import annotations

from math import prod

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.ops import record_of
from torchdialect.symbolic import Undecided
from torchpasses.transforms.optimize.algebra import (
    Algebra,
    Product,
    is_add,
    is_mul,
    is_product,
    reduced_dims,
)
from torchpasses.transforms.optimize.graph import Graph, Rule, expect, like, named_operands

_is_sum, _is_mean = like("sum.dim_IntList"), like("mean.dim")
_is_variance = like("var.dim var.correction var_mean.dim var_mean.correction")
_is_norm = like("layer_norm rms_norm")


def recognise_norm(g: Graph, op: Operation) -> None:
    """x / sqrt(mean(x * x) + eps) -> rms_norm(x), or layer_norm(y) if x is y - mean(y).

    One more factor stays, for `absorb_parameter`.
    """
    algebra = Algebra(g, g.dtype(op.results[0]))
    whole = algebra.product(op.results[0])
    factors, roots = whole.bases(), whole.bases(-0.5)
    expect(whole.coefficient == 1 and len(roots) == 1 and len(factors) == len(whole.powers) - 1)
    expect(len(factors) <= 2)
    spread, eps = algebra.plus_constant(roots[0])
    x, count, is_variance = _second_moment(algebra, spread)
    centered = [each for each in factors if _center(algebra, each, count) is x]
    kind, used = ("layer_norm", centered) if is_variance else ("rms_norm", [x])
    expect(used and used[0] in factors)
    factors.remove(used[0])
    y = g.term(x).to(algebra.dtype)
    y = y.op(kind, list(y.sym_sizes[-count:]), eps=float(eps))
    g.replace(op.results[0], y * g.term(factors[0]) if factors else y)


def _second_moment(algebra: Algebra, term: Product) -> tuple[SSAValue, int, bool]:
    """Of which tensor, over how many of its last dimensions, and whether about their mean."""
    g, value = algebra.g, term.only_base()
    if (op := g.source(value, _is_variance)) and value is op.results[0]:
        correction = g.option(op.operands[2])  # Or `unbiased`. None stands for 1.
        expect(term.coefficient == 1 and correction is not None and not correction)
        expect(g.dtype(op.operands[0]).is_float)
        return algebra.plain(op.operands[0]), _last_dims(g, op, op.operands[3]), True
    squares, count = _mean(algebra, term)
    square = algebra.product(squares)
    x = square.powers[0][0] if square.powers else squares
    expect(square == Product(1, ((x, 1), (x, 1))) and count <= g.shape(x).rank)
    source = _center(algebra, x, count)
    return source or x, count, source is not None


def _mean(algebra: Algebra, term: Product) -> tuple[SSAValue, int]:
    """Of which tensor, and over how many of its last dimensions."""
    g, value = algebra.g, term.only_base()
    op = g.source_or_stop(value, lambda r: _is_sum(r) or _is_mean(r) or _is_variance(r))
    x, record = op.operands[0], record_of(op)
    expect(g.dtype(x).is_float and g.dtype(value).is_float)
    expect(not _is_variance(record) or value is not op.results[0])
    count = _last_dims(g, op, named_operands(op)["keepdim"])
    elements = prod(map(int, g.sizes(x)[-count:])) if _is_sum(record) else 1
    expect(algebra.is_close(term.coefficient * elements, 1))
    return algebra.plain(x), count


def _last_dims(g: Graph, op: Operation, keep: SSAValue) -> int:
    dims = reduced_dims(g, op, keep)
    expect(dims == list(range(-len(dims), 0)))
    return len(dims)


def _center(algebra: Algebra, value: SSAValue, count: int) -> SSAValue | None:
    """`x`, if the value is `x` less its mean over so many of the last dimensions."""
    try:
        x, mean = algebra.difference(value)
        return x if _mean(algebra, mean) == (x, count) else None
    except Undecided:
        return None


def absorb_parameter(g: Graph, op: Operation) -> None:
    """norm(x) * w -> norm(x, weight=w), and layer_norm(x) + b -> layer_norm(x, bias=b)."""
    name = "weight" if is_mul(record_of(op)) else "bias"
    expect(all(g.option(alpha) == 1 for alpha in op.operands[2:]))
    y, parameter = op.operands[:2]
    y, parameter = (y, parameter) if g.inner(y, _is_norm) else (parameter, y)
    norm = g.source_or_stop(y, _is_norm)
    operands = named_operands(norm)
    expect(g.only_user(y) and name in operands and g.dtype(parameter) is g.dtype(y))
    expect(all(operands[each].type is ir.NONE for each in {name, "bias"} & operands.keys()))
    sizes, listed = g.sizes(parameter), g.known(operands["normalized_shape"])
    wanted = g.sizes(y)[-len(listed) :] if isinstance(listed, list) else ()
    expect(wanted and g.same(sizes, (1,) * (len(sizes) - len(wanted)) + wanted))
    changes = {"input": g.term(operands["input"]), name: g.viewed(g.term(parameter), wanted)}
    g.replace(op.results[0], g.again(norm, [changes.get(key, x) for key, x in operands.items()]))


RULES = (
    Rule("recognised a norm", is_product, recognise_norm),
    Rule("gave a norm its weight or bias", lambda r: is_mul(r) or is_add(r), absorb_parameter),
)
