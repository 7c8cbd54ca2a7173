"""The records of the ops that move data, against PyTorch."""

import pytest
from support.movement_calls import MAKERS, calls
from support.pytorch_oracle import check_op, torch

pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore::UserWarning")]


@pytest.mark.parametrize("kind", MAKERS)
def test_generated_operands(kind):
    accepted = [check_op(kind, *operands) for operands in calls(kind, 30)]
    assert sum(accepted) >= 5


def test_infinities_and_nan():
    x = torch.tensor([float("nan"), 1, float("inf"), -0.0, float("nan"), 1])
    index = torch.tensor([0, 0, 1, 2, 3, 3])
    for how in ("sum", "prod", "mean", "amax", "amin"):
        assert check_op("aten.scatter_reduce.two", x.flip(0), 0, index, x, how, False)
    assert check_op("aten.nonzero", x)
    assert check_op("aten.unique_consecutive", x.sort().values, True, True, None)
    assert check_op("aten.tril", x.expand(6, 6), -1)
    assert check_op("aten.constant_pad_nd", x, [1, 1], float("-inf"))


def test_values_are_rounded_to_the_dtype():
    x = torch.ones(2, dtype=torch.bfloat16)
    assert check_op("aten.constant_pad_nd", x, [1, 0], 0.1, tolerance=1e-9)
    assert check_op("aten.cat", [x, torch.tensor([257])], 0, tolerance=1e-9)
    assert check_op("aten.scatter.value", x.long(), 0, torch.tensor([1]), -2.7)
