"""No small file makes a pass slow, deep or large. Calls and steps are counted, never time."""

import cProfile
import pstats

import numpy as np
import pytest
from support import chains

from torchdialect import DiagnosticError, parse, to_text
from torchdialect.symbolic import Facts, Sealed, Symbol, maximum, minimum, product, same
from torchdialect.symbolic.budget import MAX_STEPS
from torchpasses import execute, run

LOWER = "torch-to-linalg-pipeline"


def after(text, passes):
    module = parse(text)
    run(module, passes)
    return module


def calls(text, passes):
    module = parse(text)
    with cProfile.Profile() as profile:
        run(module, passes)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize(
    ("program", "n", "passes"),
    [
        (chains.broadcasts, 16, LOWER),
        (chains.residual_blocks, 16, "torch-simplify-shapes"),
        (chains.clamps, 20, LOWER),
        (chains.pieces, 70, "convert-torch-to-linalg"),
        (chains.lookups, 100, "canonicalize"),
        (chains.calls, 50, "inline"),
        (chains.doubling_string, 20, "torch-simplify-shapes"),
        (chains.doubling_list, 20, "torch-simplify-shapes"),
        (chains.doubling_nest, 20, "torch-simplify-shapes"),
    ],
)
def test_three_times_the_program_is_about_three_times_the_work(program, n, passes):
    after(program(2), passes)  # It imports modules and fills caches.
    assert calls(program(3 * n), passes) < 3.5 * calls(program(n), passes)


def test_a_question_stops_at_its_budget():
    facts, (a, b, c) = Facts(), (Symbol(name).expr for name in "abc")
    size = a
    for step in range(20):
        size = (minimum, maximum)[step % 2](size - (b, c, 1)[step % 3] // 2, (b, c)[step % 2])
    before = facts.budget.spent
    assert facts.decide(size == a) is None
    assert MAX_STEPS // 16 <= facts.budget.spent - before < MAX_STEPS // 4


def test_a_broadcast_of_unrelated_sizes_takes_no_search():
    facts, size = Facts(), Symbol().expr
    for _ in range(6):
        size = facts.broadcast(size, Symbol().expr)
    assert len(facts.required) == 6
    assert facts.budget.spent < 200


def test_a_product_past_the_cap_becomes_symbols():
    size = product(Symbol().expr + 1 for _ in range(40))
    assert any(isinstance(symbol, Sealed) for symbol in size.symbols)
    assert Facts().proves(size >= 1)
    assert same(size - size, 0)


def test_a_long_chain_of_equalities_is_followed_to_its_end():
    text = to_text(after(chains.equalities(300), "torch-simplify-shapes"))
    assert "return %int8" in text


def test_a_size_past_the_cap_is_still_computed_and_checked():
    lowered = after(chains.wide_cat(300), LOWER)
    parts = [np.full(i % 3, i, np.float32) for i in range(300)]
    (result,) = execute(lowered, *parts, np.full(300, 2, np.float32))
    np.testing.assert_array_equal(result, 2 * np.concatenate(parts))
    with pytest.raises(DiagnosticError, match="do not broadcast"):
        execute(lowered, *parts, np.ones(299, np.float32))


@pytest.mark.parametrize("longest", [0, 150, 299])
def test_a_size_that_nests_past_the_cap_is_still_computed(longest):
    parts = [np.zeros(9 if i == longest else i % 5, np.float32) for i in range(300)]
    assert list(execute(after(chains.greatest_size(300), LOWER), *parts)) == [9]


def test_nested_clamps_keep_their_value():
    lengths = [(i * 7) % 11 + 5 * (i % 2) for i in range(41)]
    want = lengths[0] + 1
    for i, length in enumerate(lengths[1:]):
        want = (min, max)[i % 2](want, length)
    parts = [np.zeros(length, np.float32) for length in lengths]
    assert list(execute(after(chains.clamps(40), LOWER), *parts)) == [want]


def test_a_run_stops_at_a_string_that_would_fill_the_memory():
    with pytest.raises(DiagnosticError, match="longer than 16777216"):
        execute(parse(chains.doubling_string(40)))


def test_a_run_stops_at_a_result_that_would_fill_the_memory():
    with pytest.raises(DiagnosticError, match="hold more than 16777216 items"):
        execute(parse(chains.doubling_nest(40)))


def test_inlining_that_would_explode_copies_nothing():
    text = chains.calls(30, times=2)
    assert to_text(after(text, "inline")).count("aten.tanh") == text.count("aten.tanh")


def test_an_unknown_op_is_refused_before_any_analysis(monkeypatch):
    monkeypatch.setattr(Facts, "__init__", lambda self: pytest.fail("shapes were analyzed"))
    with pytest.raises(DiagnosticError, match="it has no lowering") as refusal:
        after(chains.residual_blocks(3), LOWER)
    assert len(refusal.value.diagnostics) == 3
