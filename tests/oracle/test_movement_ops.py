"""The records of the ops that move data, against PyTorch."""

import pytest
from support.movement_calls import MAKERS, calls
from support.pytorch_oracle import check_calls, check_op, torch

from torchdialect.semantics.record import qualified

pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore::UserWarning")]

# The rank or the number of their results depends on a size, or a size on data.
_UNDECIDED_NAMES = (
    "squeeze squeeze.dim squeeze.dims unbind.int split.Tensor chunk nonzero nonzero_numpy one_hot"
    " repeat_interleave.Tensor repeat_interleave.self_Tensor index.Tensor masked_select _unique"
    " _unique2 unique_dim unique_consecutive"
)
UNDECIDED = [qualified(name) for name in _UNDECIDED_NAMES.split()]


@pytest.mark.parametrize("kind", MAKERS)
def test_generated_operands(kind):
    generated = [(kind, *operands) for operands in calls(kind, 30)]
    check_calls(generated, refused=0.7, undecided=UNDECIDED)


def test_infinities_and_nan():
    x = torch.tensor([float("nan"), 1, float("inf"), -0.0, float("nan"), 1])
    index = torch.tensor([0, 0, 1, 2, 3, 3])
    for how in ("sum", "prod", "mean", "amax", "amin"):
        check_op("aten.scatter_reduce.two", x.flip(0), 0, index, x, how, False)
    check_op("aten.nonzero", x, undecided=True)
    check_op("aten.unique_consecutive", x.sort().values, True, True, None, undecided=True)
    check_op("aten.tril", x.expand(6, 6), -1)
    check_op("aten.constant_pad_nd", x, [1, 1], float("-inf"))


def test_values_are_rounded_to_the_dtype():
    x = torch.ones(2, dtype=torch.bfloat16)
    check_op("aten.constant_pad_nd", x, [1, 0], 0.1, tolerance=1e-9)
    check_op("aten.cat", [x, torch.tensor([257])], 0, tolerance=1e-9)
    check_op("aten.scatter.value", x.long(), 0, torch.tensor([1]), -2.7)
