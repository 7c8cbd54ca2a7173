"""Every pass on random programs: it keeps their results, and the analysis holds when they run.

For a long run, start this file as a script: `python tests/fuzz/test_random_programs.py 0 100000`.
A seed decides both a program and the pipeline that it goes through.
"""

import argparse
import gc
import resource
import signal
import sys
import traceback
from collections import Counter

import pytest
from random_programs.programs import Program, generate
from random_programs.properties import LOWERINGS, PIPELINES, pipeline_for
from random_programs.reduction import finding_of, reduced

from torchdialect import ir
from torchdialect.syntax import parse, to_text
from torchpasses import Canonicalize

MAX_SECONDS = 10


def search(seeds, tally, only=None, thorough=False):
    """Each seed that shows something, with its pipeline and its finding."""
    for seed in seeds:
        pipeline = pipeline_for(seed, only)
        # Reading the output back doubles the time, and for lowered text takes ten times as long.
        rereads = thorough or seed % (24 if pipeline in LOWERINGS else 3) == 0
        finding = finding_of(generate(seed), pipeline, tally, rereads)
        tally["programs"] += 1
        if finding:
            yield seed, pipeline, finding


def report(seed, pipeline, finding):
    module, inputs = generate(seed)
    text, inputs = reduced(to_text(module), inputs, pipeline, finding.kind)
    module = parse(text)
    finding = finding_of(Program(module, inputs), pipeline) or finding
    crash = finding.__cause__
    cause = "".join(traceback.format_exception(crash, limit=-6)) if crash else ""
    is_shown = not (crash or pipeline == "analysis" or pipeline in LOWERINGS)
    after = f"// After the pass:\n{to_text(module)}" if is_shown else ""
    return f"// Seed {seed}, {pipeline}, on {inputs}\n{text}{after}{cause}{finding}\n"


@pytest.mark.parametrize("start", range(0, 450, 150))
def test_random_programs(start):
    tally = Counter()
    for found in search(range(start, start + 150), tally):
        pytest.fail(report(*found), pytrace=False)
    assert tally["runs compared"] > 200
    assert tally["failing runs compared"] > 5
    assert tally["runs held against the analysis"] > 50
    assert tally["programs that the lowering refuses"] < 8


def test_a_planted_fault_is_found_and_reduced(monkeypatch):
    """Here canonicalization takes `a % b` for `a`."""
    sound = Canonicalize.apply

    def unsound(self, ctx, module):
        for op in ir.walk(module):
            if ir.kind_of(op) == "aten.remainder.int":
                ir.replace_uses(op.results[0], op.operands[0])
        sound(self, ctx, module)

    monkeypatch.setattr(Canonicalize, "apply", unsound)
    text = report(*next(search(range(2000), Counter(), only="^canonicalize")))
    original = text.partition("// After")[0]
    assert "\ncanonicalize: " in text
    assert "aten.remainder.int" in original
    assert original.count("torch.aten.") < 8


class TooSlow(BaseException):
    """Not an `Exception`, which would be taken for the crash of a pass."""


def _too_slow(*_):
    raise TooSlow


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("start", type=int, help="the first seed")
    parser.add_argument("stop", type=int, help="the seed after the last")
    parser.add_argument("--only", help=f"a pattern that picks among {', '.join(PIPELINES)}")
    parser.add_argument("--reports", type=int, default=1, help="how many of a kind to reduce")
    parser.add_argument("--thorough", action="store_true", help="read back every output")
    options = parser.parse_args()
    # A wrong size may ask for any amount of memory.
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, resource.getrlimit(resource.RLIMIT_AS)[1]))
    gc.set_threshold(100_000)
    tally, seeds_of = Counter(), {}
    signal.signal(signal.SIGVTALRM, _too_slow)
    for seed in range(options.start, options.stop):
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, MAX_SECONDS)
            found = list(search([seed], tally, options.only, options.thorough))
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        except TooSlow:
            seeds_of.setdefault(f"over {MAX_SECONDS} s", []).append(seed)
            print(f"// Seed {seed} takes too long.", flush=True)
            continue
        for _, pipeline, finding in found:
            seeds_of.setdefault(finding.kind, []).append(seed)
            if len(seeds_of[finding.kind]) <= options.reports:
                print(report(seed, pipeline, finding), flush=True)
    for what, count in sorted(tally.items(), reverse=True):
        print(f"{count:8} {what}")
    for kind, seeds in sorted(seeds_of.items()):
        print(f"{len(seeds):8} FOUND {kind} (seeds {' '.join(map(str, seeds[:5]))})")
    return bool(seeds_of)


if __name__ == "__main__":
    sys.exit(main())
