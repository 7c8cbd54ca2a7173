"""The records of reductions, products, windows and norms, against PyTorch."""

import pytest
from support.commands import ROUNDS
from support.nn_arguments import FAMILIES, calls
from support.pytorch_oracle import check_calls, check_op, torch

pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore::UserWarning")]

INTERPOLATE = "aten.__interpolate.size_list_scale_list"


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.__name__)
def test_generated_calls(family):
    check_calls(calls(family, 25 * ROUNDS), refused=0.4)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_halves_add_up_in_single_precision(dtype):
    ones = torch.ones(4096, dtype=dtype)
    check_op("aten.sum", ones)
    check_op("aten.cumsum", ones, 0)
    check_op("aten.dot", ones, ones)
    check_op("aten.mean", ones * 100)
    check_op("aten.conv1d", ones.view(1, -1, 1), ones.view(1, -1, 1))


def test_statistics_stay_single_beside_single_parameters():
    x, weight = torch.arange(6.0).view(2, 3).bfloat16(), torch.ones(3)
    check_op("aten.native_layer_norm", x, [3], weight, weight, 1e-5)
    check_op("aten.native_group_norm", x, weight, weight, 2, 3, 1, 1, 1e-5)


def test_a_masked_row_attends_to_nothing():
    x = torch.arange(12.0).view(1, 1, 3, 4) / 8
    mask = torch.tensor([[True, False, True], [False] * 3, [True] * 3])
    check_op("aten.scaled_dot_product_attention", x, x, x, mask)


def test_traced_convolutions():
    x, weight = torch.arange(50.0).view(1, 2, 5, 5), torch.ones(3, 2, 2, 2)
    operands = x, weight, None, [2, 1], [1, 0], [1, 1], False, [0, 0], 1, False, False, True
    check_op("aten._convolution", *operands, True)
    check_op("aten._convolution.deprecated", *operands)


@pytest.mark.parametrize(
    ("spelling", "corners", "mode"),
    [
        ("nearest", False, "nearest"),
        ("nearest_half_pixel,round_prefer_ceil", False, "nearest-exact"),
        ("bilinear", False, "bilinear"),
        ("bilinear_pytorch_half_pixel", False, "bilinear"),
        ("cubic_align_corners", True, "bicubic"),
    ],
)
def test_resizes_as_converted_from_onnx(spelling, corners, mode):
    def resize(x, _, factors, *rest):
        return torch.nn.functional.interpolate(x, None, factors, mode, corners or None)

    x = torch.arange(15.0).view(1, 1, 3, 5) ** 2
    check_op(INTERPOLATE, x, None, [1.5, 2.5], spelling, corners, reference=resize)


@pytest.mark.parametrize("factor", [1.2, 2.25])
@pytest.mark.parametrize("width", [3, 54, 55, 104, 105])
def test_nearest_neighbours_in_small_and_large_images(factor, width):
    x = torch.arange(3.0 * width).view(1, 1, 3, width)
    check_op("aten.upsample_nearest2d.vec", x, None, [factor, factor])
    check_op("aten.upsample_nearest2d", x, [6, width], factor, factor)


def test_other_spellings_from_onnx():
    x, functional = torch.arange(30.0).view(1, 1, 5, 6) ** 2, torch.nn.functional
    pooled, normalized = functional.avg_pool2d(x, 2, (2, 1)), functional.layer_norm(x, [5, 6])
    check_op("aten.avg_pool2d", x, [2, 2], [2, 1, 1, 1], reference=lambda *_: pooled)
    check_op("aten.layer_norm", x, [5, -1], reference=lambda *_: normalized)
