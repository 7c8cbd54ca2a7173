"""Runs the samples in PyTorch."""

from support import recordings
from support.pytorch_oracle import (
    REFUSALS,
    call_pytorch,
    call_torchscript,
    lacks_kernel,
    needs_torchscript,
    ours,
    torch,
)
from support.recordings import REFUSED
from support.rule_checks import assert_same
from support.samples import Maker, convert, samples_of, with_written
from torchdialect.semantics.values import Tensor, map_leaves, without_elements


def _theirs(value):
    if isinstance(value, Maker):
        return getattr(torch, value.dtype.torch)
    if isinstance(value, Tensor):
        return torch.from_numpy(value.array().copy()).to(getattr(torch, value.dtype.torch))
    return value


def pytorch_result(sample):
    kind, args = sample.kind, convert(_theirs, sample.operands())
    try:
        if needs_torchscript(kind):
            result = with_written(kind, *call_torchscript(kind, *args))
        else:
            result = call_pytorch(kind, *args)
    except REFUSALS as refusal:
        if "refused" in sample.marks and not lacks_kernel(refusal):
            return REFUSED
        raise AssertionError(f"PyTorch cannot run it: {refusal}") from None
    assert "refused" not in sample.marks, "it is marked `refused`, but PyTorch takes it"
    result = map_leaves(ours, result)
    return map_leaves(without_elements, result) if "random" in sample.marks else result


def is_current(sample, result):
    """Whether the recording has this result, but for the rounding in which processors differ."""
    recorded = recordings.read(sample.family)
    if sample.key not in recorded:
        return False
    try:
        assert_same(result, recorded[sample.key], sample.tolerance)
        assert_same(recorded[sample.key], result, sample.tolerance)
    except AssertionError:
        return False
    return True


def record(family):
    """Rewrites the recording, and keeps what is current. Returns a line for each bad sample."""
    results, problems = {}, []
    for sample in samples_of(family):
        try:
            result = pytorch_result(sample)
        except Exception as problem:
            problems.append(f"{family}.txt:{sample.line}: {sample.key}: {problem}")
            continue
        keep = is_current(sample, result)
        results[sample.key] = recordings.read(family)[sample.key] if keep else result
    recordings.write(family, results)
    return problems
