"""Every op's rules and lowering against the recorded results of PyTorch. See docs/testing.md."""

import pytest
from support import recordings
from support.lowered import (
    RunTime,
    Static,
    agree_in_iree,
    agree_in_numpy,
    lower,
    map_operands,
    program_of,
)
from support.rule_checks import assert_same, check_on_symbols, evaluate, hide_sizes
from support.samples import FAMILIES, for_rules, samples_of, with_written
from support.upstream import BUFFERIZE, HAS_MLIR, after

from torchdialect import DiagnosticError
from torchdialect.ir import find_schema
from torchdialect.ops import built_in_records
from torchdialect.ops.quantization.qint import is_quantizing
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.values import leaves
from torchdialect.symbolic import Shape, ShapeError, Undecided, dtypes

TABLES = {family: samples_of(family) for family in FAMILIES}
SAMPLES = [sample for table in TABLES.values() for sample in table]
WITH_IREE = sorted({sample.family for sample in SAMPLES if "iree" in sample.marks})


def recorded(sample):
    results = recordings.read(sample.family)
    assert sample.key in results, f"run `python tools/record_pytorch.py {sample.family}`"
    want = results[sample.key]
    assert (want is recordings.REFUSED) == ("refused" in sample.marks), "record it again"
    return want


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda s: f"{s.family}:{s.line}:{s.kind}")
def test_sample(sample):
    print(sample.key)
    want = recorded(sample)
    if want is recordings.REFUSED:
        check_refusal(sample)
    else:
        check_rules(sample, want)
        check_lowering(sample, want)


def check_rules(sample, want):
    kind, operands = sample.kind, for_rules(sample.operands())
    is_random = "random" in sample.marks
    got = Evaluator(limit=0).call(kind, *operands) if is_random else evaluate(kind, operands)
    assert_same(with_written(kind, got, operands), want, sample.tolerance)
    if any(isinstance(x, Shape) for x in leaves(operands)):
        given = sample.operands()
        kept = [each.value for each in given if isinstance(each, Static)]
        decided = check_on_symbols(kind, for_rules(given), want, kept)
        assert decided != ("undecided" in sample.marks), "the mark `undecided` is wrong or missing"


def check_lowering(sample, want):
    if not has_lowered_form(sample, want):
        return
    for dynamic in (False, True):
        program = program_for(sample, want, dynamic)
        if "unlowered" in sample.marks or (dynamic and "static" in sample.marks):
            with pytest.raises(DiagnosticError, match="cannot lower"):
                lower(program.text)
        else:
            agree_in_numpy([program])
            if HAS_MLIR:
                after(BUFFERIZE, lower(program.text))


def has_lowered_form(sample, want):
    """Strings, dicts, tuples and lists that change exist only at compile time."""
    schema = find_schema(sample.kind)
    if not schema or any(x.writes and "Tensor" not in x.type for x in schema.arguments):
        return False
    is_plain = not any(each.type.startswith(("Dict", "Any")) for each in schema.arguments)
    return is_plain and not any(isinstance(x, str) for x in leaves(want))


def program_for(sample, want, dynamic, name="main"):
    operands = map_operands(for_rules, sample.operands())
    tensors = [x for x in leaves([operands, want]) if isinstance(x, Shape)]
    if dynamic and not tensors:  # On constants, an op on numbers would only be folded.
        operands = [RunTime(x) if isinstance(x, int | float) else x for x in operands]
    program = program_of(name, sample.kind, operands, () if want is None else want, dynamic)
    is_coarse = any(x.dtype is dtypes.BF16 for x in tensors)  # Arrays hold bf16 as f32.
    return program._replace(tolerance=sample.tolerance or (2e-2 if is_coarse else None))


def check_refusal(sample):
    """The rules refuse too. Where only the sizes or the data are at fault, lowered code fails."""
    operands = for_rules(sample.operands())
    with pytest.raises(ShapeError):
        evaluate(sample.kind, operands)
    try:
        out = Evaluator().call(sample.kind, *hide_sizes(operands)[0])
    except ShapeError:
        return
    except Undecided:
        assert "undecided" in sample.marks, "the mark `undecided` is missing"
        return
    program = program_for(sample, out, dynamic=True)._replace(expected=None)
    agree_in_numpy([program], "convert-torch-to-linalg{check-indices=true}")


def test_every_op_with_a_record_has_a_sample():
    compared = {sample.kind for sample in SAMPLES if "refused" not in sample.marks}
    # A table cannot hold a `qint` tensor, so `test_quantization.py` has the ops on those alone.
    compared |= {kind for kind, each in built_in_records().items() if is_quantizing(each, ())}
    assert sorted(built_in_records().keys() - compared) == []


@pytest.mark.parametrize("family", FAMILIES)
def test_the_recording_holds_these_samples_alone(family):
    assert recordings.read(family).keys() == {sample.key for sample in TABLES[family]}


@pytest.mark.oracle
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("family", FAMILIES)
def test_the_recording_is_still_pytorchs(family):
    from support.recorder import is_current, pytorch_result  # It skips without PyTorch.

    assert [each.key for each in TABLES[family] if not is_current(each, pytorch_result(each))] == []


@pytest.mark.oracle
@pytest.mark.parametrize("family", WITH_IREE)
def test_marked_samples_in_iree(family):
    marked = [sample for sample in TABLES[family] if "iree" in sample.marks]
    agree_in_iree(
        [
            program_for(each, recorded(each), "static" not in each.marks, f"sample{index}")
            for index, each in enumerate(marked)
        ]
    )
