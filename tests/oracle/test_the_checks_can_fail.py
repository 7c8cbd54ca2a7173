"""A check against PyTorch fails when it has compared nothing, or when a rule is wrong."""

import pytest
from support.pytorch_oracle import check_calls, check_op, torch
from support.rule_checks import check_on_symbols

from torchdialect.symbolic import Shape

pytestmark = pytest.mark.oracle

X = torch.ones(1, 3)


def test_a_refusal_must_be_expected():
    with pytest.raises(IndexError):
        check_op("aten.select.int", X, 0, 5)
    calls = [("aten.select.int", X, 0, index) for index in (0, 5)]
    with pytest.raises(AssertionError, match="of 2, refused"):
        check_calls(calls, refused=0.4)
    with pytest.raises(AssertionError, match="of 1, refused"):
        check_calls(calls[1:], refused=1)
    assert len(check_calls(calls, refused=0.5)) == 1


@pytest.mark.parametrize("kind", ["aten.squeeze", "aten.nonzero"])
def test_an_open_rank_or_size_must_be_expected(kind):
    with pytest.raises(AssertionError, match="undecided"):
        check_op(kind, X)
    with pytest.raises(AssertionError, match="undecided"):
        check_calls([(kind, X)])


def test_a_decided_rule_may_not_be_excused():
    with pytest.raises(AssertionError, match="undecided"):
        check_op("aten.t", X, undecided=True)


def test_a_wrong_symbolic_size_is_seen():
    x = Shape.parse("f32[1,3]")
    with pytest.raises(AssertionError, match="s1 is not 1"):
        check_on_symbols("aten.t", [x], x)
