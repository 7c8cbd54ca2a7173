"""Every pass on random programs: it keeps their results, and the analysis holds when they run.

For a long run, start this file as a script: `python tests/fuzz/test_random_programs.py 0 100000`.
A seed decides a program, the pipeline that it goes through, and whether TorchScript judges it. The
run goes on after a finding, and lists all such seeds at its end.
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
from torchdialect.ops import built_in_records
from torchdialect.syntax import parse, to_text
from torchpasses import Canonicalize

MAX_SECONDS = 10


def judge_for(seed, every):
    """TorchScript for one seed in `every`, and for none if that is 0."""
    if not every or seed % every:
        return None
    from random_programs.torchscript import judge  # It skips the test if PyTorch is missing.

    return judge


def search(seeds, tally, only=None, thorough=False, every=0):
    """Each seed that shows something, with its pipeline and its finding."""
    for seed in seeds:
        pipeline = pipeline_for(seed, only)
        # Reading the output back doubles the time, and for lowered text takes ten times as long.
        rereads = thorough or seed % (47 if pipeline in LOWERINGS else 7) == 0
        judge = judge_for(seed, every)
        finding = finding_of(generate(seed), pipeline, tally, rereads, judge)
        tally["programs"] += 1
        if finding:
            yield seed, pipeline, finding, judge


def report(seed, pipeline, finding, judge):
    module, inputs = generate(seed)
    text, inputs = reduced(to_text(module), inputs, pipeline, finding.kind, judge)
    module = parse(text)
    finding = finding_of(Program(module, inputs), pipeline, judge=judge) or finding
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
    assert tally["runs judged by the interpreter"] > 200
    assert tally["failing runs judged by the interpreter"] > 5
    assert tally["runs held against the analysis"] > 50
    assert tally["programs that the lowering refuses"] < 15


@pytest.mark.parametrize("seed", [255659, 260004])
def test_programs_that_once_showed_a_fault(seed):
    for pipeline in LOWERINGS:
        assert finding_of(generate(seed), pipeline, Counter(), True, None) is None


def test_random_programs_against_torchscript():
    tally = Counter()
    for found in search(range(450, 650), tally, every=1):
        pytest.fail(report(*found), pytrace=False)
    assert tally["runs judged by TorchScript"] > 3 * tally["runs judged by the interpreter"] > 0


def test_torchscript_finds_a_fault_that_the_interpreter_shares(monkeypatch):
    """Here `append` does nothing, whoever runs it."""
    monkeypatch.setattr(built_in_records()["aten.append.t"], "function", lambda items, _: items)
    _, _, finding, _ = next(search(range(2000), Counter(), every=1))
    assert finding.kind.startswith("the interpreter: ")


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
    parser.add_argument("--every", type=int, default=2, help="TorchScript judges one in so many")
    options = parser.parse_args()
    judge_for(0, options.every)  # PyTorch loads before the limits apply.
    # A wrong size may ask for any amount of memory.
    resource.setrlimit(resource.RLIMIT_DATA, (3 << 30, resource.getrlimit(resource.RLIMIT_DATA)[1]))
    gc.freeze()
    gc.set_threshold(100_000)
    tally, seeds_of = Counter(), {}
    signal.signal(signal.SIGVTALRM, _too_slow)
    for seed in range(options.start, options.stop):
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, MAX_SECONDS)
            found = list(search([seed], tally, options.only, options.thorough, options.every))
        except (TooSlow, Exception) as failure:  # A rule may crash while a program is built.
            seeds_of.setdefault(repr(failure)[:100], []).append(seed)
            print(f"// Seed {seed}\n{traceback.format_exc(limit=-6)}", flush=True)
            continue
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        for _, pipeline, finding, judge in found:
            seeds_of.setdefault(finding.kind, []).append(seed)
            if len(seeds_of[finding.kind]) <= options.reports:
                print(report(seed, pipeline, finding, judge), flush=True)
    for what, count in sorted(tally.items(), reverse=True):
        print(f"{count:8} {what}")
    for kind, seeds in sorted(seeds_of.items()):
        print(f"{len(seeds):8} FOUND {kind} (seeds {' '.join(map(str, seeds))})")
    return bool(seeds_of)


if __name__ == "__main__":
    sys.exit(main())
