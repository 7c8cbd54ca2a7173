"""Each further layer of a model costs the same. Calls are counted, since times are noisy."""

import cProfile
import pstats

import pytest

from benchmarks.generated import chain, many_functions
from torchdialect import parse, to_text
from torchpasses import run


def calls(lines, passes):
    text = "".join(lines)
    with cProfile.Profile() as profile:
        module = parse(text)
        run(module, passes)
        to_text(module)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("model", [chain, many_functions])
@pytest.mark.parametrize(
    ("sizes", "passes"),
    [
        ("static", "canonicalize,cse"),
        ("unranked", "torch-simplify-shapes"),
        ("dynamic", "torch-to-linalg-pipeline"),
    ],
)
def test_the_work_is_linear(model, sizes, passes):
    # The first run also imports modules and fills caches.
    _, few, more, most = (calls(model(n, sizes), passes) for n in (600, 600, 1200, 1800))
    assert most - more == pytest.approx(more - few, abs=300)
