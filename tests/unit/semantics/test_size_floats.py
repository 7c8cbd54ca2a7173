"""Whatever is claimed of a float made from sizes must hold in numpy's f32 and f64."""

import operator
from random import Random

import numpy as np
import pytest
from support.commands import ROUNDS

from torchdialect.ops.nn.interpolation import _scaled_size
from torchdialect.semantics import primitives as p
from torchdialect.semantics.backends import Arrays, Scalars
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.symbolic import Symbol, Undecided, same, substitute
from torchdialect.symbolic.dtypes import F32, F64, S64

CONSTANTS = [
    1,
    2,
    3,
    7,
    8,
    49,
    -2,
    -3,
    0.5,
    0.25,
    1.5,
    0.1,
    0.7,
    0.9,
    1.1,
    1 / 3,
    -0.2,
    1e-3,
    2.0**30,
]
ARITHMETIC = [*[operator.truediv, operator.mul] * 3, operator.add, operator.sub]
BINARY = [*ARITHMETIC, p.minimum, p.maximum, p.remainder]
ROUNDINGS = [p.floor, p.ceil, p.trunc, p.roundeven]


def random_formula(random, depth):
    """A function of two elements."""
    if not depth:
        return random.choice([lambda n, m: n, lambda n, m: n, lambda n, m: m])
    inner, way = random_formula(random, depth - 1), random.random()
    if way < 0.2:
        unary = random.choice([*ROUNDINGS, abs, operator.neg])
        return lambda n, m: unary(inner(n, m))
    binary, constant = random.choice(BINARY), float(random.choice(CONSTANTS))
    other = random_formula(random, depth // 2) if way < 0.4 else lambda n, m: n.like(constant)
    first, second = (other, inner) if random.random() < 0.15 else (inner, other)
    return lambda n, m: binary(first(n, m), second(n, m))


def claim(formula, dtype, *symbols):
    backend = Scalars(Evaluator())
    return formula(*(backend.cast(symbol.expr, dtype) for symbol in symbols)).value


@pytest.mark.parametrize("dtype", [F32, F64])
def test_every_claim_holds_in_real_floats(dtype):
    random, claims = Random(dtype.bits), 0
    for _ in range(400 * ROUNDS):
        most = random.choice([300, 2**12, 2**20, 2**24, 2**31 - 1])
        n, m = Symbol("n", (0, most)), Symbol("m", (1, 100))
        inner, bound = random_formula(random, random.randint(1, 3)), random.choice(CONSTANTS)
        last = random.choice([*ROUNDINGS, lambda x: x, lambda x, c=bound: x < c, lambda x: x == 1])

        def formula(a, b, inner=inner, last=last):
            return last(inner(a, b)).to(S64)

        try:
            said = claim(formula, dtype, n, m)
        except Undecided:
            continue
        claims += 1
        ns = [*range(60), *(random.randint(0, most) for _ in range(30)), *range(most - 30, most)]
        ms = [random.choice([1, 3, 49, random.randint(1, 100)]) for _ in ns]
        with np.errstate(all="ignore"):
            actual = formula(*(Arrays().cast(np.array(x), dtype) for x in (ns, ms))).value
        assert [substitute(said, {n: x, m: y}) for x, y in zip(ns, ms, strict=True)] == list(actual)
    assert claims > 100 * ROUNDS


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        (lambda x: p.ceil(x / 8), lambda n: (n + 7) // 8),
        (lambda x: p.ceil(x / 3), lambda n: (n + 2) // 3),
        (lambda x: x * 2.0, lambda n: 2 * n),
        (lambda x: x * 0.5, lambda n: n // 2),
        (lambda x: x * 0.1, lambda n: n // 10),
        (lambda x: x / 7 / 7, lambda n: n // 49),
        (lambda x: x / 8 * 8, lambda n: n),
        (lambda x: p.floor((x - 3) / 3 + 1), lambda n: n // 3),
    ],
)
def test_common_formulas_are_exact(formula, expected):
    n = Symbol("n")
    assert same(claim(lambda x: formula(x).to(S64), F64, n), expected(n.expr))


@pytest.mark.parametrize(
    ("formula", "dtype", "witness", "tempting"),
    [
        (lambda x: x / 49 * 49, F64, 1, 1),
        (lambda x: x * 0.7, F64, 90, 63),
        (lambda x: x, F32, 2**24 + 1, 2**24 + 1),
    ],
)
def test_nothing_is_claimed_where_rounding_shows(formula, dtype, witness, tempting):
    assert formula(Arrays().cast(np.array(witness), dtype)).to(S64).value != tempting
    with pytest.raises(Undecided):
        claim(lambda x: formula(x).to(S64), dtype, Symbol("n"))


def test_a_scale_factor_gives_the_size_that_python_does():
    n, random = Symbol("n"), Random(0)
    factors = [a / b for a in range(1, 13) for b in (1, 2, 3, 5, 7, 10)]
    for factor in factors:
        if (said := _scaled_size(n.expr, factor)) is not None:
            sizes = [*range(100), *(210 * random.randrange(10**7) for _ in range(30))]
            assert [substitute(said, {n: x}) for x in sizes] == [int(x * factor) for x in sizes]
