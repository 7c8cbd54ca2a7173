"""Every simplification and every proof is compared with brute force over small integers."""

import operator
import random
from itertools import product

import pytest
from support.commands import ROUNDS

from torchdialect.symbolic import (
    Facts,
    ShapeError,
    Symbol,
    Undecided,
    maximum,
    minimum,
    negate,
    range_of,
    select,
    substitute,
    wrap,
)

SEEDS = range(6 * ROUNDS)
RANGES = {"a": range(6), "b": range(5), "x": range(-3, 4)}
POINTS = [dict(zip(RANGES, values, strict=True)) for values in product(*RANGES.values())]
ARITHMETIC = [operator.add, operator.sub, operator.mul, operator.floordiv, operator.mod]
COMPARISONS = [operator.eq, operator.eq, operator.ne, operator.lt, operator.ge]


def symbols():
    return {"a": Symbol("a"), "b": Symbol("b"), "x": Symbol("x", (-(2**63), 2**63 - 1), False)}


def random_size(rng, depth):
    if depth == 0 or rng.random() < 0.15:
        return rng.choice(["a", "a", "b", "b", "x", -1, 0, 1, 2, 2, 3, 4])
    if rng.random() < 0.1:
        return (select, random_truth(rng, depth - 1), *(random_size(rng, depth - 1) for _ in "12"))
    function = rng.choice([*ARITHMETIC, operator.mul, operator.floordiv, minimum, maximum])
    return (function, random_size(rng, depth - 1), random_size(rng, depth - 1))


def random_truth(rng, depth):
    roll = rng.random()
    if roll < 0.15 and depth:
        join = rng.choice([operator.and_, operator.or_])
        return (join, random_truth(rng, depth - 1), random_truth(rng, depth - 1))
    if roll < 0.3:
        return (operator.eq, (operator.mod, random_size(rng, 1), rng.choice([2, 3, 4, "b"])), 0)
    return (rng.choice(COMPARISONS), random_size(rng, depth), random_size(rng, depth))


def build(tree, leaves):
    """The same tree gives an expression from symbols and a number from numbers."""
    if not isinstance(tree, tuple):
        return leaves.get(tree, tree)
    plain = {minimum: min, maximum: max, select: lambda c, a, b: a if c else b}
    function = plain.get(tree[0], tree[0]) if isinstance(leaves["a"], int) else tree[0]
    return function(*(build(child, leaves) for child in tree[1:]))


def values(tree, points):
    """The tree's value at each point where it does not divide by zero."""
    for point in points:
        try:
            yield point, build(tree, point)
        except ZeroDivisionError:
            continue


def at(node, names, point):
    return substitute(node, {names[name]: value for name, value in point.items()})


def expression(tree, names):
    try:
        return build(tree, {name: symbol.expr for name, symbol in names.items()})
    except (ZeroDivisionError, Undecided):
        return None


@pytest.mark.parametrize("seed", SEEDS)
def test_the_normal_form_keeps_values_and_ranges(seed):
    rng, names, compared = random.Random(seed), symbols(), 0
    for _ in range(60):
        tree = random_size(rng, 3)
        if (size := expression(tree, names)) is not None:
            low, high = range_of(size)
            for point, value in values(tree, rng.sample(POINTS, 25)):
                assert at(size, names, point) == value, (size, point)
                assert low <= value <= high, (size, point)
                compared += 1
    assert compared > 500


@pytest.mark.parametrize("seed", SEEDS)
def test_what_follows_from_facts_holds_wherever_they_do(seed):
    rng, proved = random.Random(seed), 0
    for _ in range(25):
        names, facts, points, given = symbols(), Facts(), POINTS, []
        for _ in range(rng.randint(1, 4)):
            tree = random_truth(rng, rng.randint(0, 2))
            if (fact := expression(tree, names)) is not None:
                given.append(fact)
                points = [point for point, holds in values(tree, points) if holds]
                assert facts.assume(fact) or not points, given
        points = rng.sample(points, min(len(points), 20))
        for tree in [random_size(rng, 2) for _ in range(4)]:
            if (size := expression(tree, names)) is not None:
                plain, (low, high) = facts.simplify(size), facts.interval(size)
                for point, value in values(tree, points):
                    assert at(plain, names, point) == value, (given, size, plain, point)
                    assert low <= value <= high, (given, size, point)
        for tree in [random_truth(rng, rng.randint(0, 2)) for _ in range(4)]:
            if (claim := expression(tree, names)) is not None:
                answer, plain = facts.decide(claim), facts.simplify(claim)
                proved += answer is not None and not isinstance(claim, bool)
                for point, value in values(tree, points):
                    assert answer in (None, value), (given, claim, point)
                    assert at(plain, names, point) == value, (given, claim, plain, point)
                    assert at(negate(claim), names, point) != value
    assert proved


@pytest.mark.parametrize("seed", SEEDS)
def test_broadcasts_accept_and_give_what_numpy_does(seed):
    rng = random.Random(seed)
    pool = [
        "a",
        "b",
        1,
        2,
        (minimum, "a", 3),
        (operator.floordiv, "a", 2),
        (operator.mul, "a", "b"),
    ]
    for _ in range(20):
        names, facts, trees = symbols(), Facts(), rng.sample(pool, 3)
        sizes = [expression(tree, names) for tree in trees]
        try:
            result = facts.broadcast(facts.broadcast(*sizes[:2]), sizes[2])
        except ShapeError:
            result = None
        for point in POINTS[:: len(RANGES["x"])]:
            stretched = {build(tree, point) for tree in trees} - {1}
            accepted = result is not None and all(
                at(need.condition, names, point) for need in facts.required
            )
            assert accepted == (len(stretched) <= 1), (sizes, point)
            if accepted:
                assert at(result, names, point) == max(stretched, default=1), (sizes, point)


def test_wrapping_gives_the_bits_of_64_bit_arithmetic():
    names = symbols()
    x = names["x"].expr
    size = wrap(wrap(wrap(x * 4) + 2**62) * 3) // 4
    for value in (0, -1, 2**61, 2**62, 2**63 - 1, -(2**63)):
        want = ((value * 4 + 2**62) * 3 + 2**63) % 2**64 - 2**63
        assert at(size, names, {"x": value}) == want // 4
