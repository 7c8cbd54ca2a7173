"""Multiples, strides and windows, each held against Python's integers."""

from itertools import product
from math import lcm
from random import Random

import pytest

from torchdialect.ops.movement.slicing import span
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.symbolic import Facts, Symbol, same, substitute, total


@pytest.mark.parametrize(("a", "b"), [(2, 3), (4, 6), (6, 4), (6, 10), (9, 6), (7, 32), (8, 4)])
def test_two_divisors_give_their_least_common_multiple_and_no_more(a, b):
    n, facts = Symbol("n").expr, Facts()
    assert facts.assume(n % a == 0) and facts.assume(n % b == 0)
    for divisor in range(2, 2 * a * b + 1):
        assert facts.proves(n % divisor == 0) == (lcm(a, b) % divisor == 0), divisor


def test_a_factor_in_a_remainder_keeps_its_meaning():
    n = Symbol("n", (-50, 50))
    for k, c, d in product(range(-6, 7), range(3), range(2, 9)):
        claim = (k * n.expr + c) % d == 0
        assert all(substitute(claim, {n: x}) == ((k * x + c) % d == 0) for x in range(-9, 10))


@pytest.mark.parametrize("step", range(1, 6))
def test_strided_slices_make_up_the_whole(step):
    n, cx = Symbol("n"), Evaluator()
    lengths = [span(cx, n.expr, start, None, step)[1] for start in range(step + 2)]
    assert same(cx.simplify(total(lengths[:step])), n.expr)
    for size, (start, length) in product(range(12), enumerate(lengths)):
        assert substitute(length, {n: size}) == len(range(size)[start::step])


def test_sums_of_quotients_keep_their_value():
    random, n, m = Random(0), Symbol("n"), Symbol("m")
    for _ in range(200):
        d, k = random.randint(2, 4), random.choice([1, 1, 2, -1])
        terms = [
            (random.choice([1, 1, 1, 2]), i + random.choice([0, 0, 0, 1, d])) for i in range(d)
        ]
        plain = Facts().simplify(total(c * m.expr * ((k * n.expr + i) // d) for c, i in terms))
        for x in range(9):
            assert substitute(plain, {n: x, m: 3}) == sum(
                c * 3 * ((k * x + i) // d) for c, i in terms
            )


def test_the_batch_is_recovered_from_the_windows_even_if_it_is_empty():
    symbols = [Symbol(name) for name in "bhw"]
    b, h, w = (symbol.expr for symbol in symbols)
    facts, windows = Facts(), b * (h // 2) * (w // 2)
    assert facts.assume(4 * windows == b * h * w)
    assert same(facts.simplify(windows // (h * w // 4)), b)
    assert not facts.proves(h % 2 == 0)
    for dividend in (windows, 3 * windows, windows + 1, b * h):
        quotient = dividend // (h * w // 4)
        plain = facts.simplify(quotient)
        for x, y, z in product(range(3), range(7), range(7)):
            if 4 * x * (y // 2) * (z // 2) == x * y * z and y * z >= 4:
                values = dict(zip(symbols, (x, y, z), strict=True))
                assert substitute(plain, values) == substitute(quotient, values)
