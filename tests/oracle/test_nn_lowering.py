"""Lowered reductions, products, windows and norms give PyTorch's results."""

import pytest
from support.lowered import (
    Case,
    Program,
    RunTime,
    Static,
    agree_in_iree,
    agree_in_numpy,
    dynamic,
    sample,
)
from support.nn_arguments import FAMILIES, calls, torch

pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore::UserWarning")]

DYNAMIC = ("dynamic",)


def generated(family, rounds):
    """The calls that PyTorch takes. numpy has no bf16 in which to pass an argument."""
    for kind, *operands in calls(family, rounds, seed=1):
        dtypes = {each.dtype for each in operands if isinstance(each, torch.Tensor)}
        case = Case(kind, *operands, tolerance=1e-2 if torch.float16 in dtypes else 1e-4)
        try:
            case.reference()
        except (RuntimeError, IndexError, ValueError):
            continue
        if torch.bfloat16 not in dtypes:
            yield case


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.__name__)
def test_generated_calls(family):
    cases = list(generated(family, 4))
    assert cases
    agree_in_numpy(cases)


def test_operands_that_are_known_only_at_run_time():
    x, image = sample(3, 5), sample(1, 2, 6, 7)
    agree_in_numpy(
        [
            Case("aten.topk", x, RunTime(2), -1, RunTime(False), forms=DYNAMIC),
            Case("aten.addmm", x / 0, x, sample(5, 5), RunTime(0.0), RunTime(2.0)),
            Case("aten.layer_norm", x, [5], None, None, RunTime(0.5)),
            Case("aten.var.correction", x, [1], RunTime(2)),
            Case("aten.avg_pool2d", image, [RunTime(2), RunTime(3)], forms=DYNAMIC),
            Case("aten.adaptive_max_pool2d", image, [RunTime(4), 2], forms=DYNAMIC),
            Case("aten.upsample_bilinear2d", image, [RunTime(9), 4], False, forms=DYNAMIC),
        ]
    )


def test_sizes_that_pytorch_refuses():
    image = sample(1, 2, 2, 2)
    agree_in_numpy(
        [
            Case("aten.bmm", sample(1, 2, 3), sample(2, 3, 2), refused=sample(1, 1, 1)),
            Case("aten.argmax", sample(2, 0), 1, refused=sample(1, dtype="int64")),
            Case("aten.conv2d", image, sample(1, 2, 3, 3), refused=image),
            Case("aten.conv2d", image, sample(1, 3, 1, 1), refused=image),
            Case("aten.max_pool2d", image, [3, 3], refused=image),
            Case("aten.upsample_nearest1d.vec", sample(1, 1, 1), None, [0.7], refused=image[0]),
            Case("aten.layer_norm", image, [3], refused=image),
            Case("aten.addmm", sample(2, 2), sample(1, 3), sample(3, 2), refused=sample(1, 1)),
        ]
    )


def test_rows_that_are_widened_and_cropped_again():
    image, line = sample(1, 64, 3, 14) / 8, sample(2, 128, 23) / 8
    agree_in_numpy(
        [
            Case("aten.conv2d", image, sample(2, 64, 3, 3), sample(2), [1], [1]),
            Case("aten.conv2d", image, sample(4, 32, 3, 3), None, [2], [1], [1], 2),
            Case("aten.conv1d", line, sample(2, 128, 2), None, [3], [0], [2]),
        ]
    )


def test_reductions_in_iree():
    x, whole = sample(3, 37), sample(2, 21, dtype="int64")
    odd = x.clone()
    odd[0, 5:7], odd[1] = torch.nan, -torch.inf
    agree_in_iree(
        [
            Case("aten.sum", torch.ones(4096, dtype=torch.float16)),
            dynamic("prod.dim_int", whole, 0),
            dynamic("all.dim", sample(5, 2, dtype="bool"), 1, True),
            dynamic("amin", sample(3, 4, dtype="uint8", low=0, high=256), [0]),
            dynamic("max.dim", odd, 1, True),
            dynamic("argmin", whole),
            dynamic("var_mean.correction", x, [0], 1),
            Case("aten.cumsum", whole, 1),
            dynamic("cumprod", x / 2, 0),
            Case("aten.sort.stable", odd, True, 1, True),
            dynamic("topk", x, 4),
            dynamic("sort.stable", sample(70, 4, dtype="int64"), True, 0),
            dynamic("_safe_softmax", odd, 1),
            dynamic("log_softmax.int", sample(2, 0), 1),
        ]
    )


def test_products_in_iree():
    heads, small = sample(2, 4, 5, 8), sample(3, 8, dtype="int8", low=-128, high=128)
    half = sample(2, 3, 64, dtype="float16")
    options = None, 0.0, True, None, True
    agree_in_iree(
        [
            dynamic("matmul", sample(2, 1, 3, 4), sample(3, 4, 5)),
            dynamic("mm", sample(2, 0), sample(0, 3)),
            dynamic("linear", half, Static(half[0]), Static(half[0, :, 0].contiguous())),
            dynamic("_int_mm", small, small.t().contiguous()),
            dynamic("einsum", "bid,bjd->bji", [sample(2, 3, 4), sample(2, 5, 4)]),
            Case("aten.scaled_dot_product_attention", heads, heads[:, :2], heads[:, 2:], *options),
        ]
    )


def test_windows_in_iree():
    line, image, volume = sample(2, 4, 9), sample(2, 4, 7, 6), sample(1, 4, 4, 5, 4)
    bias, kernel = Static(sample(4)), Static(sample(4, 2, 3, 2))
    agree_in_iree(
        [
            dynamic("conv1d", line, Static(sample(4, 2, 3)), bias, [2], [1], [1], 2),
            dynamic("conv2d", image, Static(sample(4, 4, 3, 2)), bias, [2, 1], [1], [1, 2]),
            dynamic("conv2d", image, kernel, None, [1], [0], [1], 2),
            dynamic("conv2d", image, Static(sample(4, 1, 3, 3)), bias, [2], [1], [1], 4),
            dynamic("conv3d", volume, Static(sample(2, 4, 2, 2, 2))),
            dynamic("conv_transpose2d.input", image, kernel, bias, [2], [2], [1], 2),
            dynamic("max_pool2d_with_indices", image, [3, 3], [2, 2], [1, 1], [1, 1], True),
            dynamic("avg_pool3d", volume, [2, 3, 2], [2, 2, 1], [1, 1, 0], True, False),
            dynamic("adaptive_avg_pool2d", image, [3, 4]),
            dynamic("adaptive_avg_pool1d", line, [1]),
            dynamic("group_norm", image, 2, bias, bias),
            dynamic("upsample_nearest2d.vec", image, None, [2.0, 1.5]),
            dynamic("upsample_nearest2d.vec", sample(1, 1, 3, 3), None, [2.25, 1.2]),
            dynamic("upsample_linear1d.vec", sample(1, 1, 90), None, False, [0.7]),
            dynamic("upsample_bilinear2d.vec", image, [5, 9], False, None),
            dynamic("grid_sampler_2d", image, sample(2, 3, 3, 2) / 3, 0, 0, False),
        ]
    )


def test_loops_over_results_that_share_a_buffer_in_iree():
    x, matrix, indices = sample(5, 9), "!torch.vtensor<[?,?],f32>", "!torch.vtensor<[?,?],si64>"
    text = f"""func.func @loops(%x: {matrix}) -> ({matrix}, {matrix}, {matrix}) {{
      %none = torch.constant.none
      %no = torch.constant.bool false
      %c1 = torch.constant.int 1
      %a = torch.aten.relu %x : {matrix} -> {matrix}
      %b = torch.aten.neg %x : {matrix} -> {matrix}
      %sums = torch.aten.cumsum %b, %c1, %none : {matrix}, !torch.int, !torch.none -> {matrix}
      %c:2 = torch.aten.sort %a, %c1, %no : {matrix}, !torch.int, !torch.bool -> {matrix}, {indices}
      %d:2 = torch.aten.sort %b, %c1, %no : {matrix}, !torch.int, !torch.bool -> {matrix}, {indices}
      return %sums, %c#0, %d#0 : {matrix}, {matrix}, {matrix}
    }}"""
    expected = (-x).cumsum(1), x.relu().sort().values, (-x).sort().values
    agree_in_iree([Program("loops", text, [x.numpy()], [each.numpy() for each in expected])])
