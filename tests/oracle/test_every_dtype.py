"""Whatever its operands are, an op lowers to valid IR or is refused, and no pass crashes.

The calls come from the sample tables, and MLIR's verifier judges. A run tries a seeded share of
them, and TORCHDIALECT_ROUNDS=20 tries all.
"""

from random import Random

import pytest
from support import recordings
from support.commands import ROUNDS
from support.lowered import RunTime, lower, map_operands, program_of
from support.samples import FAMILIES, Maker, convert, for_rules, samples_of
from support.upstream import verified

from torchdialect import DiagnosticError, parse
from torchdialect.ir import find_schema
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.values import leaves, map_leaves
from torchdialect.symbolic import Shape, ShapeError, Undecided, dtypes
from torchpasses.pipeline.runner import PassCrash

CONVERSION = "convert-torch-to-linalg"
PIPELINES = [CONVERSION, "canonicalize", "torch-decompose-complex-ops", "torch-to-linalg-pipeline"]
STRANGERS = [1, 0.5, True, None, "text", [0], [0.5], RunTime(1), RunTime(0.5)]
STRANGERS += [Shape(dtypes.F32, [2]), [Shape(dtypes.F32, [2])]]


def calls_of(family):
    """The first sample of each op that PyTorch takes, and its result."""
    taken = [each for each in samples_of(family) if "refused" not in each.marks]
    first = {each.kind: each for each in reversed(taken) if find_schema(each.kind)}
    results = recordings.read(family)
    return [(each, results[each.key]) for each in first.values()]


def without_elements(x):
    return Shape(x.dtype, x.sym_sizes) if isinstance(x, Shape) else x


def with_dtype(sample, result, dtype, random):
    """The call with `dtype` in one place, and with it for the first dtype wherever that stands."""
    operands = sample.operands()
    typed = [x for x in leaves(convert(lambda x: x, operands)) if isinstance(x, Shape | Maker)]
    if not typed:
        return []
    choices = [random.choice(typed)], [x for x in typed if x.dtype is typed[0].dtype]
    return [retyped(sample.kind, operands, result, dtype, chosen) for chosen in choices]


def retyped(kind, operands, result, dtype, chosen):
    def changed(x):
        if not any(x is each for each in chosen):
            return for_rules(without_elements(x))
        return Shape(dtype, x.sym_sizes) if isinstance(x, Shape) else dtype.code or 0

    operands = map_operands(changed, operands)
    try:
        return operands, Evaluator().call(kind, *for_rules(operands))
    except (ShapeError, Undecided):  # A file may declare a type all the same.
        return operands, map_leaves(
            lambda x: Shape(dtype, x.sym_sizes) if isinstance(x, Shape) else x, result
        )


def check_valid_or_refused(sample, operands, result, random, pipeline):
    result = () if result is None else map_leaves(without_elements, result)
    text = program_of("main", sample.kind, operands, result, random.random() < 0.5).text
    print(pipeline, text)  # The last one is the culprit.
    try:
        output = lower(text, pipeline)
    except DiagnosticError as failure:
        if isinstance(failure, PassCrash):
            raise
    else:
        (verified if "linalg" in pipeline else parse)(output)


def share_of(cases, random):
    """At least ten, so that a small family is tried too."""
    return random.sample(cases, min(len(cases), max(10, len(cases) * ROUNDS // 20)))


@pytest.mark.oracle
@pytest.mark.parametrize("family", FAMILIES)
def test_every_op_on_every_dtype(family):
    random = Random(family)
    cases = [(*call, dtype) for call in calls_of(family) for dtype in dtypes.ALL]
    for sample, result, dtype in share_of(cases, random):
        for call in with_dtype(sample, result, dtype, random):
            check_valid_or_refused(sample, *call, random, CONVERSION)


@pytest.mark.oracle
@pytest.mark.parametrize("family", FAMILIES)
def test_every_operand_of_another_type(family):
    random = Random(family)
    cases = [
        (sample, result, position, stranger)
        for sample, result in calls_of(family)
        for position in range(len(find_schema(sample.kind).arguments))
        for stranger in STRANGERS
    ]
    for sample, result, position, stranger in share_of(cases, random):
        operands = map_operands(for_rules, sample.operands())
        operands[position] = stranger
        check_valid_or_refused(sample, operands, result, random, random.choice(PIPELINES))
