"""What holds of every function in filecheck/canonicalize/, beyond its CHECK lines."""

from functools import cache

import pytest
from support.filecheck_cases import canonicalize_cases

import torchdialect
import torchpasses
from torchdialect.syntax import context_of
from torchpasses.transforms.canonicalize.rewriter import PATTERNS

TEXTS = canonicalize_cases()

NOT_RUN = {
    # An op has no value rule.
    "branches-shrink-and-effects-stay/an_unknown_op_stays",
    "literals/an_empty_triangle_has_no_indices",
    "literals/an_empty_type_says_that_there_are_no_indices",
    "spellings/stft_says_that_it_does_not_center",
    # No list that is made up fits the view.
    "views/a_static_result_replaces_an_unknown_list",
    "views/one_dynamic_size_has_no_choice",
}


@cache
def canonical(text):
    """The text after the pass, and the names of the rewrites that led to it."""
    module = torchdialect.parse(text)
    assert torchpasses.run(module, "canonicalize") == []
    return torchdialect.to_text(module), set(context_of(module).statistics)


@pytest.mark.parametrize("name", TEXTS)
def test_one_run_reaches_the_fixed_point_and_keeps_the_results(name):
    once, rewrites = canonical(TEXTS[name])
    assert canonical(once) == (once, set())
    if rewrites and name not in NOT_RUN:
        # This raises if a result differs, and also if no run could be compared.
        torchpasses.run(torchdialect.parse(TEXTS[name]), "canonicalize", validate=True)


def test_every_pattern_has_a_case():
    fired = {rewrite for text in TEXTS.values() for rewrite in canonical(text)[1]}
    patterns = {pattern.__name__ for pattern, _, _ in PATTERNS}
    assert patterns - fired == {"revisit_branch"}  # It only puts an op back on the worklist.
