"""Recognising GELU and softmax."""

from __future__ import annotations

from collections import defaultdict
from itertools import product as pairs_of
from math import pi, sqrt

from xdsl.ir import Operation, SSAValue

from torchdialect.ops import record_of
from torchpasses.transforms.optimize.algebra import Algebra, Product, is_product, reduced_dims
from torchpasses.transforms.optimize.graph import MAX_DEPTH, Graph, Rule, expect, like

_is_erf, _is_sigmoidal = like("erf"), like("erf tanh")
_is_exp, _is_sum, _is_peak = like("exp"), like("sum.dim_IntList"), like("amax max.dim")
_ARGUMENTS = {"none": {1: sqrt(0.5)}, "tanh": {1: sqrt(2 / pi), 3: sqrt(2 / pi) * 0.044715}}
"""The polynomial inside `erf` or `tanh`: its coefficients by degree."""


def recognise_gelu(g: Graph, op: Operation) -> None:
    """x * (1 + f(polynomial of x)) / 2 -> gelu(x), where f is `erf` or `tanh`."""
    algebra = Algebra(g, g.dtype(op.results[0]))
    whole = algebra.product(op.results[0])
    expect(len(whole.powers) == len(whole.bases()) == 2)
    x, gate = sorted(whole.bases(), key=lambda base: g.only_user(base) is not None)
    term, constant = algebra.plus_constant(gate)
    expect(algebra.is_close(whole.coefficient * constant, 0.5))
    expect(algebra.is_close(whole.coefficient * term.coefficient, 0.5))
    curve = g.source_or_stop(term.only_base(), _is_sigmoidal)
    approximate = "none" if _is_erf(record_of(curve)) else "tanh"
    found = _polynomial(algebra, algebra.factor(curve.operands[0]), x, MAX_DEPTH)
    wanted = _ARGUMENTS[approximate]
    expect(found.keys() == wanted.keys())
    expect(all(algebra.is_close(found[degree], wanted[degree]) for degree in wanted))
    g.replace(op.results[0], g.term(x).to(algebra.dtype).op("gelu", approximate))


def _polynomial(algebra: Algebra, term: Product, x: SSAValue, depth: int) -> dict[int, float]:
    """The coefficients by degree of a product of `x` and of sums of such products."""
    expect(depth and len(term.bases()) == len(term.powers))
    result = {0: term.coefficient}
    for base in term.bases():
        parts = [{1: 1.0}]
        if base is not x:
            terms = algebra.terms(base)
            expect(len(terms) > 1 and algebra.g.only_user(base))
            parts = [_polynomial(algebra, each, x, depth - 1) for each in terms]
        sums: dict[int, float] = defaultdict(float)
        for part in parts:
            for (i, a), (j, b) in pairs_of(result.items(), part.items()):
                sums[i + j] += a * b
        result = sums
    return result


def recognise_softmax(g: Graph, op: Operation) -> None:
    """e / sum(e) -> softmax(x), where e is exp(x - max(x))."""
    algebra = Algebra(g, g.dtype(op.results[0]))
    whole = algebra.product(op.results[0])
    expect(whole.coefficient == 1 and sorted(n for _, n in whole.powers) == [-1, 1])
    (powers,), (total,) = whole.bases(), whole.bases(-1)
    exp, adding = g.source_or_stop(powers, _is_exp), g.source_or_stop(total, _is_sum)
    x, shift = algebra.difference(algebra.plain(exp.operands[0]))
    peak = g.source_or_stop(shift.only_base(), _is_peak)
    expect(shift.coefficient == 1 and shift.only_base() is peak.results[0])
    expect(algebra.plain(peak.operands[0]) is x and algebra.plain(adding.operands[0]) is powers)
    dims = reduced_dims(g, adding, adding.operands[2])
    expect(len(dims) == 1 and dims == reduced_dims(g, peak, peak.operands[2]))
    expect(g.dtype(total).is_float and g.dtype(x).is_float)
    g.replace(op.results[0], g.term(x).to(algebra.dtype).op("softmax.int", dims[0], None))


RULES = (
    Rule("recognised a GELU", is_product, recognise_gelu),
    Rule("recognised a softmax", is_product, recognise_softmax),
)
